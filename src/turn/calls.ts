import * as z from "zod";
import { Message, textOf } from "./messages.ts";
import { CATALOGUE_CALL, readToolCall, resultOf } from "./tool-call.ts";
import { jsonObject } from "./outcome.ts";
import type { CallEvent, Gap, ToolCall } from "./turn.ts";

/** The entry that the host adds to the messages for each call made inside another. */
export const NESTED_ENTRY = "openclaw.nested-tool.v1";
/** The name given to a Code Mode script, which the host calls `exec` like a shell command. */
const SCRIPT = "code_mode";
/** How the id of a call made inside another begins. */
const NESTED_ID = "tool_search_code:";
/** What the host puts in a nested entry in place of a large input or result. */
const OMITTED = /^\[Nested tool (?:in|out)put omitted/;

export const Nested = z.object({
  toolName: z.string(),
  parentToolCallId: z.string(),
  startOrder: z.number().catch(0),
  input: z.unknown().optional(),
  result: Message,
  isError: z.boolean().optional().catch(undefined),
});
const Telemetry = z.object({ telemetry: z.object({ callCount: z.number() }) });

/** A call as the host gives it, with the calls that were made inside it. */
interface RawCall {
  name: string;
  args: unknown;
  reply?: Message;
  inner: RawCall[];
}

export interface Calls {
  calls: ToolCall[];
  partial?: Gap;
}

/** A script that outlasts its call is resumed by `wait`. */
export function isScript({ name, args }: Pick<RawCall, "name" | "args">): boolean {
  const { code, runId } = jsonObject(args);
  if (name === "wait") return typeof runId === "string";
  return (name === "exec" || name === "tool_search_code") && typeof code === "string";
}

const read = ({ name, args, reply }: RawCall): ToolCall => readToolCall(name, args, reply);

/** A script's calls stand in for it. It is listed itself only if it failed or made none. */
function flatten(raw: RawCall[], areInnerKnown: boolean): ToolCall[] {
  return raw.flatMap((call) => {
    if (!isScript(call)) return read(call);
    const script = read({ ...call, name: SCRIPT, args: { code: jsonObject(call.args).code } });
    const inner = call.inner.map(read);
    if (!areInnerKnown) return [...inner, script];
    const isShown = script.outcome === "failed" || inner.length === 0;
    return isShown ? [...inner, { ...script, role: "inert" }] : inner;
  });
}

function pairCalls(messages: Message[]): RawCall[] {
  const calls: RawCall[] = [];
  // Call ids repeat, so a result answers the oldest open call with its id in the latest batch.
  const open = new Map<string | undefined, RawCall[]>();
  const byId = new Map<string | undefined, RawCall>();
  const nested = messages
    .flatMap(({ customType, details }) =>
      customType === NESTED_ENTRY ? (Nested.safeParse(details).data ?? []) : [],
    )
    .sort((a, b) => a.startOrder - b.startOrder);
  for (const message of messages) {
    if (message.role === "toolResult") {
      const call = open.get(message.toolCallId)?.shift();
      if (call) call.reply = message;
    } else if (message.role === "assistant") {
      const blocks = message.content.filter((block) => block.type === "toolCall");
      for (const block of blocks) open.set(block.id, []);
      for (const block of blocks) {
        const call = { name: block.name ?? "unknown", args: block.arguments, inner: [] };
        calls.push(call);
        open.get(block.id)?.push(call);
        byId.set(block.id, call);
      }
    }
  }
  for (const { parentToolCallId, toolName: name, input: args, result, isError } of nested) {
    const call = { name, args, reply: { ...result, isError }, inner: [] };
    (byId.get(parentToolCallId)?.inner ?? calls).push(call);
  }
  return calls;
}

/** The host drops nested entries after a retry, and empties those that are large. */
function hasAllInner(raw: RawCall[]): boolean {
  const listed = raw.reduce((sum, { inner }) => sum + inner.length, 0);
  const isWhole = ({ args, reply }: RawCall) =>
    !(typeof args === "string" && OMITTED.test(args)) && !(reply && OMITTED.test(textOf(reply)));
  return raw.filter(isScript).every(({ reply, inner }) => {
    // The host's count runs on from one script to the next.
    const made = Telemetry.safeParse(reply && jsonObject(textOf(reply))).data?.telemetry.callCount;
    const isCounted = made === undefined ? inner.length > 0 || reply?.isError : made <= listed;
    return isCounted && inner.every(isWhole);
  });
}

/** The calls in a turn's messages. */
export function callsInMessages(messages: Message[]): Calls {
  const raw = pairCalls(messages);
  const isWhole = hasAllInner(raw);
  return { calls: flatten(raw, isWhole), partial: isWhole ? undefined : "code-mode" };
}

/** The calls that the host reported one by one as they ended: inner ones before their wrapper. */
export function callsInEvents(events: readonly CallEvent[]): ToolCall[] {
  const raw: RawCall[] = [];
  let inner: RawCall[] = [];
  for (const event of events) {
    const call = { name: event.toolName, args: event.params, reply: resultOf(event), inner: [] };
    if (event.toolCallId?.startsWith(NESTED_ID)) inner.push(call);
    else if (isScript(call)) raw.push({ ...call, inner: inner.splice(0) });
    else {
      // A catalogue call repeats the call inside it, unless it failed before making one.
      const isRepeat = call.name === CATALOGUE_CALL && inner.length > 0;
      raw.push(...inner, ...(isRepeat ? [] : [call]));
      inner = [];
    }
  }
  return flatten([...raw, ...inner], true);
}
