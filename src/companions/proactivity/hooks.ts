import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { isLane } from "../../host/lane/identity.ts";
import { type Api, loggerOf } from "../../host/sdk.ts";
import { privacyOf, triggerOf } from "../../host/session-keys.ts";
import type { Gate } from "./gate.ts";

/** After other plugins' hooks, so that what they cancel is not counted. */
const LAST = { priority: -1_000 };

export function registerGate(api: Api, config: Config): void {
  const log = loggerOf(api);
  const { governedTools } = config.proactivity;
  const isWatched = (tool: string) => tool === "message" || governedTools.includes(tool);
  const isPrivate = (sessionKey?: string) =>
    !!privacyOf(api.runtime, config, { sessionKey }).hiddenAs;
  let loading: Promise<Gate> | undefined;

  /** It never rejects, since the host blocks a tool whose hook does. */
  async function withGate<T>(work: (gate: Gate) => T): Promise<Awaited<T> | undefined> {
    if (!config.proactivity.enabled) return undefined;
    try {
      loading ??= import("./gate.ts").then(({ Gate }) => new Gate(config, log, isPrivate));
      return await work(await loading);
    } catch (error) {
      log.warn(`A proactivity hook failed: ${messageOf(error)}`);
      return undefined;
    }
  }

  api.on("message_received", ({ from }, { channelId: channel, conversationId, sessionKey }) =>
    withGate((gate) =>
      gate.conversations.asked({ channel, ids: [conversationId, from], sessionKey }),
    ),
  );
  api.on(
    "reply_payload_sending",
    ({ payload }, { channelId: channel, conversationId, senderId, sessionKey }) =>
      withGate(({ conversations }) => {
        conversations.replying(
          { channel, ids: [conversationId, senderId], sessionKey },
          payload.text ?? "",
        );
      }),
    LAST,
  );
  api.on("before_prompt_build", (_event, context) =>
    withGate(({ conversations }) => {
      const { sessionKey, runId, channel, chatId, senderId } = context;
      if (!sessionKey || isLane(context)) return;
      const trigger = triggerOf(sessionKey, context.trigger);
      conversations.runStarted({ sessionKey, runId, trigger, channel, ids: [chatId, senderId] });
    }),
  );
  api.on("agent_end", (event, { sessionKey = "", runId = event.runId, trigger }) =>
    withGate((gate) => {
      gate.conversations.runEnded(sessionKey, runId);
      if (trigger === "cron") gate.afterJob(sessionKey, event.messages);
    }),
  );

  api.on(
    "message_sending",
    async (event, context) => {
      const cancelReason = await withGate((gate) => gate.beforeSend(event, context));
      return cancelReason ? { cancel: true, cancelReason } : undefined;
    },
    LAST,
  );
  api.on("message_sent", (event) => withGate((gate) => gate.afterSend(event)));

  // For a call through `tool_call`, the host runs these again with the tool inside.
  api.on(
    "before_tool_call",
    async ({ toolName, params }, context) => {
      if (!isWatched(toolName) || isLane(context)) return undefined;
      const blockReason = await withGate((gate) =>
        gate.beforeTool(params, { ...context, toolName }),
      );
      return blockReason ? { block: true, blockReason } : undefined;
    },
    LAST,
  );
  api.on("after_tool_call", async (event, context) => {
    if (isWatched(event.toolName)) await withGate((gate) => gate.afterTool(event, context));
  });

  api.registerAgentToolResultMiddleware(
    ({ result }, { sessionKey = "" }) =>
      withGate((gate) => {
        const notes = gate.takeDenials(sessionKey).map((text) => ({ type: "text" as const, text }));
        if (notes.length === 0) return undefined;
        return { result: { ...result, content: [...result.content, ...notes] } };
      }),
    { matcher: ["message", "tool_call"] },
  );
}
