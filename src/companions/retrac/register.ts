import type { TObject } from "@sinclair/typebox";
import { RETRAC_TOOLS } from "../../config/retrac.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { isLane } from "../../host/lane/identity.ts";
import { type Api, loggerOf } from "../../host/sdk.ts";
import { privacyOf } from "../../host/session-keys.ts";
import { jsonTool } from "../json-tool.ts";
import type { Handlers } from "./host.ts";
import { type ToolKind, toolSpecs } from "./tool-specs.ts";

export function registerRetrac(api: Api, config: Config): void {
  const isEligible = (sessionKey: string | undefined): sessionKey is string =>
    !!sessionKey &&
    !isLane({ sessionKey }) &&
    config.retrac.enabled &&
    !privacyOf(api.runtime, config, { sessionKey }).hiddenAs;
  let loading: Promise<Handlers> | undefined;
  const load = () =>
    (loading ??= import("./host.ts").then((host) => host.createHandlers(api, config.retrac)));

  let lastFailure: string | undefined;
  /** Never rejects: a middleware that did would replace the tool's result with an error. */
  async function observe<T>(
    sessionKey: string | undefined,
    handle: (handlers: Handlers, sessionKey: string) => T,
  ): Promise<T | undefined> {
    try {
      if (!isEligible(sessionKey)) return undefined;
      const handlers = await load();
      return handlers.isShared(sessionKey) ? undefined : handle(handlers, sessionKey);
    } catch (error) {
      if (lastFailure !== messageOf(error)) loggerOf(api).warn(`Re-TRAC: ${messageOf(error)}`);
      lastFailure = messageOf(error);
      return undefined;
    }
  }

  for (const [kind, spec] of Object.entries(toolSpecs())) {
    const names = RETRAC_TOOLS[kind as ToolKind];
    api.registerTool(
      ({ sessionKey, sessionId, agentId, workspaceDir }) => {
        if (!isEligible(sessionKey)) return null;
        const caller = { sessionKey, sessionId, agentId, workspaceDir };
        return names.map((name) => {
          const description =
            name === names[0] ? spec.description : `An older name of ${names[0]}.`;
          const named = { ...spec, name, description, diagnosticKey: "llmRun" };
          return jsonTool<TObject>(named, async (params, signal) =>
            (await load()).runTool(kind as ToolKind, params, caller, signal),
          );
        });
      },
      { names: [...names] },
    );
  }

  api.on("before_prompt_build", (_event, context) =>
    observe(context.sessionKey, (on, sessionKey) => on.prompt(sessionKey)),
  );
  api.on("after_tool_call", (event, { sessionKey, sessionId }) =>
    observe(sessionKey, (on, sessionKey) => on.toolCalled({ sessionKey, sessionId }, event)),
  );
  api.on("agent_end", ({ messages }, { sessionKey, sessionId, runId }) =>
    observe(sessionKey, (on, sessionKey) =>
      on.turnEnded({ sessionKey, sessionId }, messages, runId),
    ),
  );
  api.on("subagent_spawned", (event, context) =>
    observe(event.childSessionKey, (on, child) => on.spawned(child, context.requesterSessionKey)),
  );
  // `subagent_ended` comes only after the parent has heard from the child, and has planned again.
  api.on("subagent_progress", (event) =>
    event.phase === "ended"
      ? observe(event.childSessionKey, (on, child) => on.ended(child, event.outcome))
      : undefined,
  );
  api.on("session_end", (event, context) =>
    observe(event.sessionKey ?? context.sessionKey, (on, key) =>
      on.sessionEnded(key, event.reason),
    ),
  );
  if (!config.retrac.enableRedundancyCheck) return;
  api.registerAgentToolResultMiddleware((event, context) =>
    observe(context.sessionKey, (on, sessionKey) => on.toolResult(sessionKey, event)),
  );
}
