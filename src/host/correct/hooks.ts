import { policyOf, waysOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { splitThread } from "../../correct/turn.ts";
import { unwrap } from "../../turn/ask.ts";
import { isRecord } from "../../json.ts";
import { chatOf } from "../audience.ts";
import { noteRecovered, noteReply } from "../hooks/runs.ts";
import { isLane } from "../lane/identity.ts";
import { spentIn } from "../prices.ts";
import { type Api, currentHostConfig } from "../sdk.ts";
import { privacyOf, triggerOf } from "../session-keys.ts";
import { registerSends } from "./sends.ts";
import { ask, MAY_HOLD, spanOf } from "./service.ts";

const runOf = (context: { runId?: string; sessionKey?: string; trigger?: string }) => {
  const { runId = "", sessionKey = "", trigger } = context;
  return { runId, sessionKey, trigger: triggerOf(sessionKey, trigger) };
};

function registerNotes(api: Api, config: Config): void {
  api.on("before_prompt_build", async ({ prompt }, context) => {
    // The reply to another agent's message may never reach a person.
    if (!context.runId || context.inputProvenance?.kind === "inter_session") return undefined;
    const { hiddenAs, spawnedBy } = privacyOf(api.runtime, config, context);
    // A note may be older than the setting that excludes its session.
    if (hiddenAs) return undefined;
    const run = { ...runOf(context), chat: chatOf(context) };
    const prependContext = await ask(api, ({ pipeline }) => {
      const policy = policyOf(config, { ...context, spawnedBy, job: unwrap(prompt).job });
      return pipeline.corrector.noteFor(run, policy, prompt);
    });
    return prependContext ? { prependContext } : undefined;
  });
}

function registerRevisions(api: Api, config: Config): void {
  api.on(
    "before_agent_finalize",
    async ({ messages, runId }, context) => {
      if (!messages || !runId || isLane({ ...context, runId })) return undefined;
      const span = spanOf(api, "before_agent_finalize");
      const instruction = await ask(api, ({ attempts, pipeline }) => {
        const draft = attempts.captureDraft(api, config, { messages }, { ...context, runId });
        return draft && pipeline.holds.draft(draft, span);
      });
      if (!instruction) return undefined;
      const retry = { instruction, idempotencyKey: "fractal", maxAttempts: 1 };
      return { action: "revise", reason: instruction, retry };
    },
    MAY_HOLD,
  );
  api.on("model_call_started", ({ runId }) =>
    ask(api, ({ pipeline }) => {
      const turn = pipeline.turns.get(runId);
      if (turn) pipeline.corrector.revising(turn);
    }),
  );
}

function registerWarnings(api: Api): void {
  api.on(
    "reply_payload_sending",
    async ({ payload, kind, channel, runId, sessionKey }, { conversationId: to, accountId }) => {
      const { text, isError, isReasoning, isCommentary, isStatusNotice } = payload;
      const isAside = isError || isReasoning || isCommentary || isStatusNotice;
      if (runId && !isAside && kind !== "tool") noteReply(runId);
      // Web chat has shown the reply by now, and drops any change to it.
      if (kind !== "final" || channel === "webchat" || !runId || !text || isAside) return undefined;
      const span = spanOf(api, "reply_payload_sending");
      const line = await ask(api, ({ pipeline, takeInbox }) => {
        noteRecovered(runId, text);
        takeInbox();
        const turn = pipeline.turns.get(runId);
        const { threadId } = splitThread(sessionKey);
        return (
          turn &&
          pipeline.holds.reply(turn, { text, route: { channel, to, accountId, threadId } }, span)
        );
      });
      return line ? { payload: { ...payload, text: `${text}\n\n${line}` } } : undefined;
    },
    MAY_HOLD,
  );
  // The only hook that a job's or a heartbeat's report passes.
  api.on(
    "message_sending",
    async ({ to, content: text, threadId }, { channelId: channel, accountId }) => {
      const span = spanOf(api, "message_sending");
      const message = { text, route: { channel, to, accountId, threadId } };
      const line = await ask(api, ({ pipeline }) => pipeline.holds.report(message, span));
      return line ? { content: `${text}\n\n${line}` } : undefined;
    },
    MAY_HOLD,
  );
}

/** Only the hooks of the ways that some policy has on, since the host streams less while some are registered. */
export function registerCorrections(api: Api, config: Config): void {
  const ways = new Set(waysOf(config));
  if (ways.has("note")) registerNotes(api, config);
  if (ways.has("revise")) registerRevisions(api, config);
  if (ways.has("warn")) registerWarnings(api);
  if (ways.has("warn") || ways.has("revise")) registerSends(api, config);

  if (ways.has("revise") || ways.has("follow-up")) {
    api.on("llm_output", (event, context) =>
      ask(api, ({ pipeline }) => {
        // A blocked message costs about one more call of the model, and not the whole attempt.
        const last = pipeline.turns.get(event.runId)?.wasBlocked && event.lastAssistant;
        const usage = isRecord(last) ? last.usage : event.usage;
        const spent = spentIn(currentHostConfig(api.runtime), { ...event, usage });
        pipeline.corrector.used(runOf({ ...context, runId: event.runId }), spent);
      }),
    );
  }

  if (ways.has("follow-up")) {
    api.on("cron_changed", ({ action, job }) =>
      ask(api, ({ removeFollowUp }) =>
        action === "finished" && job ? removeFollowUp(job) : undefined,
      ),
    );
  }
}
