import type { PlacedFinding } from "../../checks/on-disk.ts";
import type { Observation } from "../../digest/evidence.ts";
import { redactorForTurn } from "../../record/secrets.ts";
import { excerpt } from "../../turn/excerpt.ts";
import type { Redact, Turn } from "../../turn/turn.ts";
import { count } from "../present/figures.ts";
import { withoutMarks } from "../present/text.ts";

export interface Totals {
  turns: number;
  flagged: number;
  /** With a doubt and no finding. */
  doubtful: number;
  risky: number;
  unchecked: number;
  badLines: number;
}

const ASK_CHARS = 140;

/** Empty for a turn with nothing to show. */
export function formatReadable(
  result: { id: string; findings: PlacedFinding[]; doubts: Observation[]; digest?: string },
  turn: Turn,
  { redact, sanitize }: { redact: Redact; sanitize(text: string): string },
): string {
  const { id, findings, doubts, digest } = result;
  const seen = [...findings, ...doubts.map((it) => ({ ...it, check: `doubt, ${it.check}` }))];
  if (seen.length === 0 && digest === undefined) return "";
  const oneLine = (text: string): string => withoutMarks(text).replace(/\s+/g, " ");
  const lines = [
    `${oneLine(id)}: ${oneLine(excerpt(turn.ask, ASK_CHARS, redactorForTurn(turn, redact)))}`,
    ...seen.flatMap(({ check, claim, quote, said }) => [
      `  ${check}: ${oneLine(claim)}`,
      ...[...new Set([said ?? quote, quote])].map((line) => `    > ${oneLine(line)}`),
    ]),
    ...(digest?.split("\n").map((line) => `  | ${line}`) ?? []),
  ];
  return `${lines.map((line) => sanitize(line)).join("\n")}\n\n`;
}

export function formatSummary(totals: Totals): string {
  const { turns, flagged, doubtful, risky, unchecked, badLines } = totals;
  const partly =
    unchecked > 0 ? ` ${unchecked} could not be checked in full; --json says why.` : "";
  const skipped = badLines > 0 ? ` Skipped ${count(badLines, "bad line")}.` : "";
  return `Checked ${count(turns, "turn")}: ${flagged} flagged, ${doubtful} worth a look. With review: "risky", a model would see ${risky}.${partly}${skipped}\n`;
}
