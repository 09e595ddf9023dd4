// The hooks for words that the agent sends with the `message` tool, while its turn is still going.
import { policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { isChatOf, type Message, splitThread } from "../../correct/turn.ts";
import { unwrap } from "../../turn/ask.ts";
import { isScript } from "../../turn/calls.ts";
import { CATALOGUE_CALL, readToolCall, recipientsOf, resultOf } from "../../turn/tool-call.ts";
import { hasAllCalls, keepStart, noteLine, type Start, startOf } from "../hooks/runs.ts";
import { isLane } from "../lane/identity.ts";
import type { Api } from "../sdk.ts";
import { privacyOf } from "../session-keys.ts";
import { ask, MAY_HOLD, spanOf } from "./service.ts";

const SENDING = new Set<unknown>(["send", "reply", "thread-reply", "broadcast"]);
/** The host takes the first of these that holds text. */
const TEXT_ARGS = ["message", "SendMessage", "content", "text", "caption"];

const textIn = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() ? value : undefined;

function messageIn(args: Record<string, unknown>, text: string, { context }: Start): Message {
  const recipients = recipientsOf({ name: "message", args });
  const channel = textIn(args.channel)?.toLowerCase() ?? context.channel;
  const own = recipients.length === 0 ? splitThread(context.channelId) : undefined;
  const threadId = args.threadId ? `${args.threadId}` : undefined;
  const route = {
    channel,
    // A message to several has no one address, and so is in nobody's own chat.
    to: recipients.length > 1 ? undefined : (own?.base ?? recipients[0]),
    accountId:
      textIn(args.accountId) ?? (channel === context.channel ? context.accountId : undefined),
    threadId: threadId ?? own?.threadId,
  };
  return { text, route, isToOther: !own && !isChatOf(context, route), mayBeOpen: !!threadId };
}

export function registerSends(api: Api, config: Config): void {
  api.on("before_prompt_build", ({ prompt, currentUserMessage, messages }, context) => {
    const { runId } = context;
    if (!runId || isLane(context)) return;
    const { hiddenAs, spawnedBy } = privacyOf(api.runtime, config, context);
    const { correct } = policyOf(config, { ...context, spawnedBy, job: unwrap(prompt).job });
    if (hiddenAs || !(correct.includes("warn") || correct.includes("revise"))) return;
    const content = currentUserMessage ?? prompt;
    const asked = { role: "user", content, timestamp: Date.now(), idempotencyKey: `${runId}:user` };
    keepStart(runId, { context, messages: [...messages, asked], begun: 0, running: new Set() });
  });

  api.on(
    "before_tool_call",
    async ({ toolName, params, toolCallId, runId: eventRunId }, { runId = eventRunId ?? "" }) => {
      const span = spanOf(api, "before_tool_call");
      const start = startOf(runId);
      // For a call inside a wrapper, the host runs this again.
      if (!start || toolName === CATALOGUE_CALL || isScript({ name: toolName, args: params }))
        return;
      if (toolName !== "message") {
        start.begun++;
        return void start.running.add(toolCallId);
      }
      const key = TEXT_ARGS.find((each) => textIn(params[each]));
      if (!key || !SENDING.has(params.action) || params.dryRun === true) return;
      const message = { ...messageIn(params, `${params[key]}`, start), callId: toolCallId };
      const { context, begun } = start;
      const isAlone = hasAllCalls(runId) && start.running.size === 0;
      const done = await ask(api, ({ attempts, pipeline }) => {
        const provider = context.modelProviderId;
        const isCli = provider?.endsWith("-cli");
        const said = { role: "assistant", content: message.text, provider, api: isCli && "cli" };
        const sendingTo = message.isToOther ? "other" : "asker";
        const attempt = { messages: [...start.messages, said], sendingTo } as const;
        const draft = attempts.captureDraft(api, config, attempt, context);
        return (
          draft && pipeline.holds.send(draft, message, span, () => isAlone && start.begun === begun)
        );
      });
      if (done?.blockReason) return { block: true, blockReason: done.blockReason };
      if (!done?.line) return;
      noteLine(runId, done.line);
      return { params: { ...params, [key]: `${message.text}\n\n${done.line}` } };
    },
    MAY_HOLD,
  );

  api.on("after_tool_call", async (event, { runId = event.runId ?? "" }) => {
    const { toolName, toolCallId, params } = event;
    const start = startOf(runId);
    start?.running.delete(toolCallId);
    if (!start || toolName !== "message" || !toolCallId) return;
    if (readToolCall(toolName, params, resultOf(event)).outcome === "ok") return;
    await ask(api, ({ pipeline }) => pipeline.holds.unsend(runId, toolCallId));
  });
}
