// The lines of the record that hold what the answer cites. A reviewer who cannot see them must guess.
import { lineAround } from "../turn/excerpt.ts";
import type { Redact, Turn } from "../turn/turn.ts";

export const CITED_LABEL = "lines that the answer cites, from results that were cut";

export interface CitedLine {
  call: number;
  line: string;
}

const MAX_CITED = 16;
const EDGE_CHARS = 4_000;
/** A figure or an identifier: a word with a digit in it. */
const CITED = /[A-Za-z\d](?:\w|[.,:-](?=\w)){1,64}/g;

/** "1,815.00" is cited for the record's 1815, and a short hash for a long one. */
function patternOf(token: string): RegExp {
  if (!/^[\d,.]+$/.test(token))
    return new RegExp(`(?<![A-Za-z\\d])${token.replaceAll(".", "\\.")}`, "i");
  const figure = token.replace(/\.0+$/, "").replaceAll(",", "").replaceAll(".", "\\.");
  return new RegExp(`(?<![\\w.])${figure.replace(/(?<=\d)(?=\d)/g, ",?")}(?![.,]?0*[1-9]|\\d)`);
}

/** For each figure or identifier, its line in the latest result that has it. Identifiers and long figures come first. */
export function citedLines({ answer, calls }: Turn, redact: Redact): CitedLine[] {
  const words =
    `${answer.slice(0, EDGE_CHARS)} ${answer.slice(EDGE_CHARS).slice(-EDGE_CHARS)}`.match(CITED) ??
    [];
  const tokens = [...new Set(words.filter((word) => /\d/.test(word)))].sort(
    (a, b) => b.length - a.length,
  );
  const lines = new Map<string, number>();
  for (const pattern of tokens.slice(0, MAX_CITED).map(patternOf)) {
    const index = calls.findLastIndex(
      ({ result, role }) => role !== "reply" && pattern.test(result),
    );
    const line = index < 0 ? "" : lineAround(calls[index]?.result ?? "", pattern, redact);
    if (line) lines.set(line, index + 1);
  }
  return [...lines].map(([line, call]) => ({ call, line }));
}
