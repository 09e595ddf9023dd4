import { isChatOnly } from "../../turn/call-kind.ts";
import { sentText } from "../../turn/reply.ts";
import type { Exchange, ToolCall, Turn } from "../../turn/turn.ts";
import { askHas } from "../wording/claims.ts";
import { PHRASES } from "../wording/phrases.ts";

/** Stands for the calls that an earlier, partial record lacks. They may have done anything. */
const UNSEEN: ToolCall = { name: "unseen", args: {}, outcome: "ok", result: "" };

const wholeRecords = new WeakMap<Turn, ToolCall[]>();

/** A call's number in the digest, which lists the calls that `workOf` leaves out too. */
export const numberOf = (call: ToolCall, turn: Turn): number =>
  (wholeRecords.get(turn) ?? turn.calls).indexOf(call) + 1;

const OTHER_REQUESTS = ["asksToSave", "asksToRun", "asksToCommit", "asksToChange"] as const;

/** A reply is itself the work if the user asked for that message, rather than for a report. */
function isAskedFor(call: ToolCall, exchange: Exchange): boolean {
  if (call.role !== "reply" || !askHas(exchange, "asksToSend")) return false;
  const words = sentText(call);
  const isReport = PHRASES.sent.test(words) || OTHER_REQUESTS.some((ask) => askHas(exchange, ask));
  return !isReport || exchange.ask.includes(words.replace(/\W$/, ""));
}

function callsOf(exchange: Exchange): ToolCall[] {
  const calls = exchange.calls.flatMap((call) => {
    if (isAskedFor(call, exchange)) return { ...call, role: undefined };
    return isChatOnly(call) ? [] : call;
  });
  return exchange.partial ? [...calls, UNSEEN] : calls;
}

/** The turn with only the calls that could back a claim. */
export function workOf(turn: Turn): Turn {
  const dictated = turn.calls.filter((call) => isAskedFor(call, turn)).map(sentText);
  const work = {
    ...turn,
    answer: dictated.reduce((answer, words) => answer.replace(words, ""), turn.answer),
    calls: callsOf(turn),
    earlier: turn.earlier.map((exchange) => ({ ...exchange, calls: callsOf(exchange) })),
    hasOlderHistory: turn.hasOlderHistory || turn.earlier.some(({ partial }) => partial),
  };
  wholeRecords.set(work, turn.calls);
  return work;
}
