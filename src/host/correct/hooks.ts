import { policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { chatOf } from "../audience.ts";
import { isLane } from "../lane/identity.ts";
import { spentIn } from "../prices.ts";
import { type Api, currentHostConfig, loggerOf } from "../sdk.ts";
import { type Running, running } from "../service/running.ts";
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
  async function ask<T>(work: (service: Running) => T): Promise<Awaited<T> | undefined> {
    try {
      const service = running();
      return service && (await work(service));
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
      const run = { ...runOf(context), chat: chatOf(context) };
      const prependContext = await ask((service) =>
        service.pipeline.corrector.noteFor(run, policyOf(service.config), prompt),
      );
      return prependContext ? { prependContext } : undefined;
    });
  }

  if (correct.includes("revise")) {
    api.on("before_agent_finalize", async ({ messages, runId }, context) => {
      if (!messages || !runId || isLane({ ...context, runId })) return undefined;
      const instruction = await ask(({ attempts, pipeline }) => {
        const draft = attempts.captureDraft(api, config, { messages }, { ...context, runId });
        return draft && pipeline.corrector.revisionOf(pipeline.turns.of(draft), draft);
      });
      if (!instruction) return undefined;
      const retry = { instruction, idempotencyKey: "fractal", maxAttempts: 1 };
      return { action: "revise", reason: instruction, retry };
    });
    api.on("model_call_started", ({ runId }) =>
      ask(({ pipeline }) => {
        const turn = pipeline.turns.get(runId);
        if (turn) pipeline.corrector.modelCalled(turn);
      }),
    );
  }

  if (correct.includes("revise") || correct.includes("follow-up")) {
    api.on("llm_output", (event, context) =>
      ask(({ pipeline }) => {
        const spent = spentIn(currentHostConfig(api.runtime), event);
        pipeline.corrector.used(runOf({ ...context, runId: event.runId }), spent);
      }),
    );
  }

  if (correct.includes("follow-up")) {
    api.on("cron_changed", ({ action, job }) =>
      ask(({ removeFollowUp }) => (action === "finished" && job ? removeFollowUp(job) : undefined)),
    );
  }

  if (correct.includes("warn")) {
    api.on("reply_payload_sending", async ({ payload, kind, channel, runId }) => {
      const { text, isError, isReasoning, isCommentary, isStatusNotice } = payload;
      const isAside = isError || isReasoning || isCommentary || isStatusNotice;
      // Web chat has shown the reply by now, and drops any change to it.
      if (kind !== "final" || channel === "webchat" || !runId || !text || isAside) return undefined;
      const line = await ask(({ pipeline }) => {
        const turn = pipeline.turns.get(runId);
        return turn && pipeline.corrector.lineFor(turn);
      });
      return line ? { payload: { ...payload, text: `${text}\n\n${line}` } } : undefined;
    });
  }
}
