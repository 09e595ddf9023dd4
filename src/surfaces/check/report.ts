import { excerpt } from "../../turn/excerpt.ts";
import type { Redact, Turn } from "../../turn/turn.ts";
import type { Inspection } from "./inspect.ts";

export type Result = Inspection & { id: string; digest?: string };

export interface Totals {
  turns: number;
  flagged: number;
  risky: number;
  badLines: number;
}

const ASK_CHARS = 140;

/** Empty for a turn with nothing to show. */
export function formatReadable(
  { id, findings, digest }: Result,
  turn: Turn,
  { redact, sanitize }: { redact: Redact; sanitize(text: string): string },
): string {
  if (findings.length === 0 && digest === undefined) return "";
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const lines = [
    `${oneLine(id)}: ${oneLine(excerpt(turn.ask, ASK_CHARS, redact))}`,
    ...findings.flatMap(({ check, claim, quote }) => [
      `  ${check}: ${oneLine(claim)}`,
      `    > ${oneLine(quote)}`,
    ]),
    ...(digest?.split("\n").map((line) => `  | ${line}`) ?? []),
  ];
  return `${lines.map((line) => sanitize(line)).join("\n")}\n\n`;
}

export function formatSummary({ turns, flagged, risky, badLines }: Totals): string {
  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? "" : "s"}`;
  const skipped = badLines > 0 ? ` Skipped ${count(badLines, "bad line")}.` : "";
  return `Checked ${count(turns, "turn")}: ${flagged} flagged. With review: "risky", a model would see ${risky}.${skipped}\n`;
}
