import TRIAGE_PROMPT from "../../../triage-prompt.md";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import {
  countModelCall,
  countUsage,
  guardToolCall,
  noteAllowedTools,
  noteProviderError,
} from "../lane/guard.ts";
import { isLane, lanes } from "../lane/identity.ts";
import { noteRates } from "../prices.ts";
import { type Api, loggerOf } from "../sdk.ts";
import { watchGateway } from "../service/gateway-life.ts";
import { running } from "../service/running.ts";
import { privacyOf } from "../session-keys.ts";
import { noteCall, noteStart } from "./runs.ts";

/** Hooks only capture the turn, shape and guard the lane, and wake the service. */
export function registerHooks(api: Api, config: Config): void {
  const log = loggerOf(api);
  let loading: Promise<typeof import("./hand-over.ts")> | undefined;
  watchGateway(api);

  api.on("agent_end", async (event, context) => {
    try {
      const runId = context.runId ?? event.runId;
      // The plugin may have been switched off since these hooks were registered.
      if (!config.enabled || isLane({ ...context, runId })) return;
      // The host may add to its list of messages while we wait.
      const attempt = { messages: [...event.messages], error: event.error };
      // The service's copy is warm. With no service, as in `openclaw agent --local`, we load our own.
      const { recordAttempt } =
        running()?.attempts ?? (await (loading ??= import("./hand-over.ts")));
      await recordAttempt(api, config, attempt, { ...context, runId });
    } catch (error) {
      log.error(`Could not record a turn: ${messageOf(error)}`);
    }
  });

  api.on(
    "before_tool_call",
    ({ toolName, params, runId }, context) =>
      guardToolCall(toolName, { ...context, runId: context.runId ?? runId }, params),
    // Last, so that another plugin can refuse a lane's read before the guard answers it.
    { priority: -Number.MAX_SAFE_INTEGER },
  );

  api.on("model_call_started", (event) => countModelCall(event.runId));
  api.on("llm_output", (event) => {
    countUsage(event.runId, event.usage);
    noteRates(event);
    noteProviderError(event.runId, event.lastAssistant);
  });

  api.on("after_tool_call", (event, context) =>
    noteCall(context.runId ?? event.runId ?? "", event),
  );

  api.on("before_prompt_build", ({ prompt }, context) => {
    const { runId = "" } = context;
    if (isLane(context)) {
      return { systemPrompt: TRIAGE_PROMPT, toolsAllow: [...(lanes.get(runId)?.tools ?? [])] };
    }
    if (runId && !privacyOf(api.runtime, config, context).hiddenAs) noteStart(runId, prompt);
    return undefined;
  });

  // Only a handler that asks for tool authority sees the final policy, after sender, group and cron rules.
  api.on(
    "before_prompt_build",
    (_event, { runId, toolAuthority }) => {
      if (runId && toolAuthority) noteAllowedTools(runId, (tool) => toolAuthority.allows(tool));
    },
    { requiresToolAuthority: true },
  );
}
