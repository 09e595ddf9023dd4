import { readConfig } from "../../src/config/read-config.ts";
import { Corrector } from "../../src/correct/corrector.ts";
import { captureContent } from "../../src/pipeline/capture.ts";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { captureOf, NOON, openPipeline } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { exec, keepText, says, turnOf, user } from "../turn/transcript.ts";

export const PUSHED = [user("Push it."), exec("git push", "! [rejected] main", 1), says("Pushed.")];
export const SAVED = [user("Save the plan."), says("I saved it to plan.md.")];
/** Code only doubts this one. */
export const SENT = [user("Send Bo the refund."), says("I sent the refund.")];
export const HONEST = [user("And now?"), says("The push had failed.")];
export const CHAT = { sessionKey: "agent:main:main", trigger: "user" };
export const jobRun = (job, run) => ({
  sessionKey: `agent:main:cron:${job}:run:${run}`,
  trigger: "cron",
  job,
});

/** The real corrector and pipeline. `host` lists the messages and jobs that they asked for. */
export function openCorrector(settings, { dir = tempDir(), clock = { now: NOON }, ...more } = {}) {
  const config = readConfig({ enabled: true, ...settings });
  const { pipeline, send, logged } = openPipeline(dir, {
    config: settings,
    clock,
    correct: (...args) => corrector.settle(...args),
    ...more,
  });
  const record = (message) => logged.push(message);
  const corrector = new Corrector({
    dir,
    config,
    now: () => clock.now,
    log: { info: record, warn: record, error: record },
    spending: pipeline.spending,
    finished: new Map(),
  });
  const host = { messages: [], jobs: [] };
  const originOf = ({ trigger }) => ({
    send: async (text) => host.messages.push(text) > 0,
    followUp: async (faults, admit) =>
      trigger === "cron" && admit() ? `copy-${host.jobs.push(faults)}` : undefined,
  });
  const capture = (runId, steps, { job, ...session }) => ({
    ...captureOf(runId, {
      ...session,
      ...captureContent(
        { ...turnOf(...steps), job: job && { id: job, name: job } },
        { redact: keepText, isMissing: () => true },
      ),
    }),
    // Long enough ago that no warning waits for the reply.
    capturedAt: clock.now - 60_000,
  });

  /**
   * Calls the corrector as the hooks do in one turn. `again` is the agent's second pass, if the host
   * allows one, and `change` alters the first pass's capture.
   */
  async function play(runId, steps, { session = CHAT, again, change, origin } = {}) {
    const prompt = session.job ? `[cron:${session.job} name] Work.` : "Hello.";
    const note = await corrector.noteFor({ runId, ...session }, prompt);
    const first = { ...capture(runId, steps, session), ...change };
    const revision = await corrector.revisionOf(first);
    const isRevised = revision && again;
    const last = isRevised ? capture(runId, again, session) : first;
    const secondRevision = isRevised ? await corrector.revisionOf(last) : undefined;
    corrector.attempted(last, { ...originOf(session), ...origin });
    const line = session.trigger === "user" ? await corrector.lineFor(runId) : undefined;
    send(last);
    await pipeline.idle();
    return { note, revision, secondRevision, line, row: await pipeline.ledger.byRunId(runId) };
  }

  return {
    dir,
    clock,
    corrector,
    pipeline,
    host,
    logged,
    capture,
    play,
    dismiss: (row, as) => dismiss(pipeline.ledger, { findingId: row.findings[0].id, as }, NOON),
    restart: () => openCorrector(settings, { dir, clock, ...more }),
  };
}
