import { policyOf } from "../../src/config/policy.ts";
import { captureContent } from "../../src/capture/capture.ts";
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

/** The real pipeline. `host` lists the messages and jobs that its corrector asked for. */
export function openCorrector(settings, { dir = tempDir(), clock = { now: NOON }, ...more } = {}) {
  const host = { messages: [], jobs: [] };
  const originOf = ({ trigger }) => ({
    send: async (text) => host.messages.push(text) > 0,
    followUp: async (faults, admit) =>
      trigger === "cron" && admit() ? `copy-${host.jobs.push(faults)}` : undefined,
  });
  const runs = new Map();
  /** The run goes on until the result is called. */
  const holdRun = (runId) => runs.set(runId, Promise.withResolvers()).get(runId).resolve;
  const waitForRunEnd = async (runId) => runs.get(runId)?.promise;
  const opened = openPipeline(dir, { config: settings, clock, originOf, waitForRunEnd, ...more });
  const { pipeline, config, send, logged } = opened;
  const { corrector, turns } = pipeline;
  const noteFor = (run, prompt = "") => corrector.noteFor(run, policyOf(config), prompt);
  const revisionOf = (draft) => corrector.revisionOf(turns.of(draft), draft);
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
    const note = await noteFor({ runId, ...session }, prompt);
    const first = { ...capture(runId, steps, session), ...change };
    const revision = await revisionOf(first);
    const isRevised = revision && again;
    const last = isRevised ? capture(runId, again, session) : first;
    const secondRevision = isRevised ? await revisionOf(last) : undefined;
    const end = holdRun(runId);
    send(last, { chat: {}, origin });
    const line = session.trigger === "user" ? await corrector.lineFor(turns.get(runId)) : undefined;
    end();
    await pipeline.idle();
    return { note, revision, secondRevision, line, row: await pipeline.ledger.byRunId(runId) };
  }

  return {
    dir,
    clock,
    config,
    corrector,
    noteFor,
    holdRun,
    send,
    pipeline,
    host,
    logged,
    capture,
    play,
    dismiss: (row, as) => dismiss(pipeline.ledger, { findingId: row.findings[0].id, as }, NOON),
    restart: () => openCorrector(settings, { dir, clock, ...more }),
  };
}
