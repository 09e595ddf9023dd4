import { onTestFinished } from "vitest";
import { policyOf } from "../../src/config/policy.ts";
import { captureContent } from "../../src/capture/capture.ts";
import { textOf } from "../../src/digest/evidence.ts";
import { inertSentence } from "../../src/surfaces/chat/text.ts";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { captureOf, NOON, openPipeline, USAGE } from "../support/pipeline.ts";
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

export const LINE = "Fractal: this may be wrong or not done. Check it before you rely on it.";
export const LATER = "Fractal: a recent reply here may be wrong. Check it before you rely on it.";
export const RETRACTION =
  "Fractal: the warning about an earlier reply here was mistaken. Please ignore it.";
export const routeTo = (to) => ({ channel: "chat", to });
export const chatWith = (to) => ({ channel: "chat", channelId: to });
/** The time that a hook has, from now. */
export const span = (ms = 60_000) => ({ from: performance.now(), to: performance.now() + ms });

/** The real pipeline. `host` lists the messages and jobs that its corrector asked for. Its owner is `owner`. */
export function openCorrector(settings, { dir = tempDir(), clock = { now: NOON }, ...more } = {}) {
  const host = { messages: [], jobs: [] };
  const sentTo = [];
  const channels = {
    send: async ({ to }, text) => sentTo.push([to, text]) > 0 && host.messages.push(text) > 0,
    isOwners: ({ to }) => to === "owner",
    inert: inertSentence,
  };
  const originOf = ({ trigger }, { channelId }) => ({
    route: async () => channelId && routeTo(channelId),
    followUp: async (faults, admit) =>
      trigger === "cron" && admit() ? `copy-${host.jobs.push(faults)}` : undefined,
  });
  const runs = new Map();
  /** The run goes on until the result is called. */
  const holdRun = (runId) => runs.set(runId, Promise.withResolvers()).get(runId).resolve;
  const waitForRunEnd = async (runId) => runs.get(runId)?.promise;
  const opened = openPipeline(dir, {
    config: settings,
    clock,
    originOf,
    channels,
    waitForRunEnd,
    ...more,
  });
  const { pipeline, config, send, logged } = opened;
  const { corrector, turns, holds } = pipeline;
  const noteFor = (run, prompt = "") => corrector.noteFor(run, policyOf(config), prompt);
  const revisionOf = (draft) => holds.draft(draft, span());
  /** What the reply's hook does. Resolves to the line. */
  function reply(runId, to = "bo", time = span(), text = undefined) {
    const turn = turns.get(runId);
    text ??= textOf(turn.capture.body.evidence ?? { passages: [] }, "answer") ?? "";
    return holds.reply(turn, { text, route: routeTo(to) }, time);
  }
  const capture = (runId, steps, { job, sendingTo, ...session }) => ({
    ...captureOf(runId, {
      ...session,
      ...captureContent(
        { ...turnOf(...steps), sendingTo, job: job && { id: job, name: job } },
        { redact: keepText, isMissing: () => true },
      ),
    }),
    // Long enough ago that no warning waits for the reply.
    capturedAt: clock.now - 60_000,
  });

  /** So that a later warning need not wait. */
  function backdate(runId) {
    for (const message of turns.get(runId).messages ?? []) message.at -= 60_000;
  }

  /**
   * Calls the corrector as the hooks do in one turn. `again` is the agent's second pass, if the host
   * allows one, and `change` alters the first pass's capture. A job's report passes no hook.
   */
  async function play(runId, steps, { session = CHAT, again, change, origin, to = "bo" } = {}) {
    const prompt = session.job ? `[cron:${session.job} name] Work.` : "Hello.";
    const note = await noteFor({ runId, ...session }, prompt);
    const first = { ...capture(runId, steps, session), ...change };
    const revision = await revisionOf(first);
    const isRevised = revision && again;
    const last = isRevised ? capture(runId, again, session) : first;
    const secondRevision = isRevised ? await revisionOf(last) : undefined;
    const end = holdRun(runId);
    send(last, { chat: chatWith(to), origin });
    const line = session.trigger === "user" ? await reply(runId, to) : undefined;
    backdate(runId);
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
    sentTo,
    reply,
    backdate,
    logged,
    capture,
    play,
    dismiss: (row, as) => dismiss(pipeline.ledger, { findingId: row.findings[0].id, as }, NOON),
    restart: () => openCorrector(settings, { dir, clock, ...more }),
  };
}

/**
 * `openCorrector` with a reviewer that gives these answers in order, and the last again. Each is a
 * verdict, a text, or a function of the request and its signal. `reviews` lists the requests.
 */
export function openReviewed(settings, ...answers) {
  const reviews = [];
  async function reviewer(request, signal) {
    const next = answers[Math.min(reviews.push(request), answers.length) - 1];
    const answer = typeof next === "function" ? await next(request, signal) : next;
    const reply = typeof answer === "string" ? answer : JSON.stringify(answer);
    return {
      reviewer: request.policy.reviewer,
      usage: USAGE,
      ...(reply ? { reply } : { error: "stopped" }),
    };
  }
  const stage = openCorrector(settings, { reviewer });
  const { pipeline, capture, send, reply, backdate, clock } = stage;
  const { holds } = pipeline;
  // A turn that is left open would go on writing to a directory that is gone.
  onTestFinished(() => pipeline.stop());

  /** The turn ends just now, and its reply has yet to pass a hook. */
  const end = (runId, steps, session = CHAT, to = "bo") =>
    send(
      { ...capture(runId, steps, session), capturedAt: clock.now },
      { chat: chatWith(to), answer: turnOf(...steps).answer },
    );

  return {
    ...stage,
    reviews,
    end,
    /** What `message_sending` does. Resolves to the line. */
    report: (text, to = "bo") => holds.report({ text, route: routeTo(to) }, span()),
    /** The last step's words are sent with the `message` tool, to `other` or else to the asker. */
    message(runId, steps, other = undefined) {
      const draft = capture(runId, steps, { ...CHAT, sendingTo: other ? "other" : "asker" });
      const text = turnOf(...steps).answer;
      const message = { text, route: routeTo(other ?? "bo"), isToOther: !!other, callId: "call" };
      return holds.send(draft, message, span(), () => true);
    },
    /** The turn ends in these steps, and their last words go out unless they are silence. */
    async finish(runId, steps) {
      const [{ text }] = steps.at(-1)[0].content;
      backdate(runId);
      send(capture(runId, steps, CHAT), { chat: chatWith("bo"), answer: turnOf(...steps).answer });
      const line = text === "NO_REPLY" ? undefined : await reply(runId, "bo", span(), text);
      await pipeline.idle();
      return { line, row: await pipeline.ledger.byRunId(runId) };
    },
  };
}
