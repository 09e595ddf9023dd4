import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { chatOf } from "../audience.ts";
import { type Corrections, hub } from "../hub.ts";
import { isLane } from "../lane/identity.ts";
import { type Api, loggerOf } from "../sdk.ts";
import { privacyOf, triggerOf } from "../session-keys.ts";

const runOf = (context: { runId?: string; sessionKey?: string; trigger?: string }) => {
  const { runId = "", sessionKey = "", trigger } = context;
  return { runId, sessionKey, trigger: triggerOf(sessionKey, trigger) };
};

/** Only the hooks of the ways that are on, since the host streams less while some are registered. */
export function registerCorrections(api: Api, config: Config): void {
  const { correct } = config;
  const log = loggerOf(api);

  /** With no service, or on any failure, the turn goes on unchanged. */
  async function ask<T>(work: (corrections: Corrections) => T): Promise<Awaited<T> | undefined> {
    try {
      return hub.corrections && (await work(hub.corrections));
    } catch (error) {
      log.warn(`A correction was left out: ${messageOf(error)}`);
      return undefined;
    }
  }

  if (correct.includes("note")) {
    api.on("before_prompt_build", async ({ prompt }, context) => {
      // The reply to another agent's message may never reach a person.
      if (!context.runId || context.inputProvenance?.kind === "inter_session") return undefined;
      // A note may be older than the setting that excludes its session.
      if (privacyOf(api.runtime, config, context).hiddenAs) return undefined;
      const prependContext = await ask(({ corrector }) =>
        corrector.noteFor({ ...runOf(context), chat: chatOf(context) }, prompt),
      );
      return prependContext ? { prependContext } : undefined;
    });
  }

  if (correct.includes("revise")) {
    api.on("before_agent_finalize", async ({ messages, runId }, context) => {
      if (!messages || !runId || isLane({ ...context, runId })) return undefined;
      const instruction = await ask(({ revisionOf }) =>
        revisionOf(messages, { ...context, runId }),
      );
      if (!instruction) return undefined;
      const retry = { instruction, idempotencyKey: "fractal", maxAttempts: 1 };
      return { action: "revise", reason: instruction, retry };
    });
    api.on("model_call_started", ({ runId }) => ask(({ corrector }) => corrector.passBegan(runId)));
  }

  if (correct.includes("revise") || correct.includes("follow-up")) {
    api.on("llm_output", ({ runId, usage = {} }, context) => {
      const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
      const tokens = input + output + cacheRead + cacheWrite;
      return ask(({ corrector }) => corrector.used(runOf({ ...context, runId }), tokens));
    });
  }

  if (correct.includes("follow-up")) {
    api.on("cron_changed", ({ action, job }) =>
      ask(({ jobEnded }) => (action === "finished" && job ? jobEnded(job) : undefined)),
    );
  }

  if (correct.includes("warn")) {
    api.on("reply_payload_sending", async ({ payload, kind, channel, runId }) => {
      const { text, isError, isReasoning, isCommentary, isStatusNotice } = payload;
      const isAside = isError || isReasoning || isCommentary || isStatusNotice;
      // Web chat has shown the reply by now, and drops any change to it.
      if (kind !== "final" || channel === "webchat" || !runId || !text || isAside) return undefined;
      const line = await ask(({ corrector }) => corrector.lineFor(runId));
      return line ? { payload: { ...payload, text: `${text}\n\n${line}` } } : undefined;
    });
  }
}
