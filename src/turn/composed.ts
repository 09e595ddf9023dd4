import { composeText } from "../secrets/controls.ts";
import type { Exchange, ToolCall, Turn } from "./turn.ts";

function composeCall(call: ToolCall): ToolCall {
  const texts = Object.entries(call.args).filter(
    (entry): entry is [string, string] =>
      typeof entry[1] === "string" && entry[1] !== composeText(entry[1]),
  );
  const result = composeText(call.result);
  // An unchanged call is returned as the same object, since caches are keyed by that object.
  if (texts.length === 0 && result === call.result) return call;
  const args = Object.fromEntries(texts.map(([key, text]) => [key, composeText(text)]));
  return { ...call, args: { ...call.args, ...args }, result };
}

const composeExchange = <T extends Exchange>(exchange: T): T => ({
  ...exchange,
  ask: composeText(exchange.ask),
  answer: composeText(exchange.answer),
  remarks: exchange.remarks.map((text) => composeText(text)),
  calls: exchange.calls.map(composeCall),
});

/** The turn in Unicode's composed form. macOS lists `é` as two characters, and a model writes it as one. */
export const composed = (turn: Turn): Turn => ({
  ...composeExchange(turn),
  earlier: turn.earlier.map(composeExchange),
});
