import type { Turn } from "../../turn/turn.ts";
import { argsText, earlierCalls } from "./calls.ts";

/** A number with optional thousands separators and decimals, as a pattern's source. */
export const NUMBER = String.raw`(?<![\d.])(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?(?!\d)`;

export const parseNumber = (text: string): number => Number(text.replaceAll(",", ""));

/** In more text than this, any number is taken to occur somewhere. */
const MAX_SOURCE_CHARS = 500_000;
/** These only give back what the agent put in. */
const SCRATCHPAD = /^(?:think|calculat\w+)$/;

/** Every number that the user or a tool gave. The agent's own earlier estimates are no source. */
export function givenNumbers(turn: Turn): Pick<Set<number>, "has"> {
  const calls = [
    ...earlierCalls(turn).filter((call) => !SCRATCHPAD.test(call.name)),
    ...turn.calls,
  ];
  const texts = [
    ...[...turn.earlier, turn].map(({ ask }) => ask),
    ...calls.flatMap((call) => [argsText(call), call.result]),
  ];
  if (texts.reduce((sum, text) => sum + text.length, 0) > MAX_SOURCE_CHARS)
    return { has: () => true };
  const numbers = new Set<number>();
  for (const text of texts) {
    for (const [found] of text.matchAll(new RegExp(NUMBER, "g"))) {
      // "120,340" is one number in prose and two in a list.
      for (const part of [found, ...found.split(",")]) numbers.add(parseNumber(part));
    }
  }
  return numbers;
}
