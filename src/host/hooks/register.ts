import TRIAGE_PROMPT from "../../../triage-prompt.md";
import { setBounded } from "../../bounded-map.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { hub } from "../hub.ts";
import { countModelCall, countUsage, guardToolCall, LANE_TOOLS } from "../lane/guard.ts";
import { isLane } from "../lane/identity.ts";
import { type Api, loggerOf } from "../sdk.ts";
import { watchGateway } from "../service/gateway-life.ts";
import { privacyOf } from "../session-keys.ts";
import { noteCall, noteStart } from "./runs.ts";

const REMEMBERED_RUNS = 1_000;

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
      const recordAttempt =
        hub.recordAttempt ?? (await (loading ??= import("./hand-over.ts"))).recordAttempt;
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
  api.on("llm_output", (event) => countUsage(event.runId, event.usage));

  api.on("after_tool_call", (event, context) =>
    noteCall(context.runId ?? event.runId ?? "", event),
  );

  api.on("before_prompt_build", ({ prompt }, context) => {
    const { runId = "" } = context;
    if (isLane(context)) {
      return { systemPrompt: TRIAGE_PROMPT, toolsAllow: [...(hub.lanes.get(runId)?.tools ?? [])] };
    }
    if (runId && !privacyOf(api.runtime, config, context).hiddenAs) noteStart(runId, prompt);
    return undefined;
  });

  // Notes which read-only tools the turn may use, since its reviewer must get no others. Only a
  // handler that asks for tool authority sees the final policy, after sender, group and cron rules.
  api.on(
    "before_prompt_build",
    (_event, { runId, toolAuthority }) => {
      if (!runId || !toolAuthority) return;
      const tools = LANE_TOOLS.filter((tool) => toolAuthority.allows(tool));
      setBounded(hub.readTools, runId, tools, REMEMBERED_RUNS);
    },
    { requiresToolAuthority: true },
  );
}
