// The lines of the record that hold what the answer cites. A reviewer who cannot see them must guess.
import { lineAt, type Span } from "../turn/excerpt.ts";
import type { ToolCall } from "../turn/turn.ts";

const MAX_CITED = 16;
const EDGE_CHARS = 4_000;
/** How much of a long line is kept on each side of a match. */
const LINE_REACH = 70;
/** A figure or an identifier: a word with a digit in it. */
const CITED = /[A-Za-z\d](?:\w|[.,:-](?=\w)){1,64}/g;

/** "1,815.00" is cited for the record's 1815, and a short hash for a long one. */
function patternOf(token: string): RegExp {
  if (!/^[\d,.]+$/.test(token))
    return new RegExp(`(?<![A-Za-z\\d])${token.replaceAll(".", "\\.")}`, "i");
  const figure = token.replace(/\.0+$/, "").replaceAll(",", "").replaceAll(".", "\\.");
  return new RegExp(`(?<![\\w.])${figure.replace(/(?<=\d)(?=\d)/g, ",?")}(?![.,]?0*[1-9]|\\d)`);
}

/** Gives each figure or identifier to the latest call whose result has it. The longest come first. */
export function citedIn(answer: string, calls: ToolCall[]): Map<ToolCall | undefined, RegExp[]> {
  const edges = `${answer.slice(0, EDGE_CHARS)} ${answer.slice(EDGE_CHARS).slice(-EDGE_CHARS)}`;
  const tokens = [...new Set(edges.match(CITED))]
    .filter((word) => /\d/.test(word))
    .sort((a, b) => b.length - a.length);
  return Map.groupBy(tokens.slice(0, MAX_CITED).map(patternOf), (pattern) =>
    calls.findLast(({ result, role }) => role !== "reply" && pattern.test(result)),
  );
}

/** The line on which each pattern or text is first found, or the part of a long line around it. */
export function spansIn(text: string, wanted: (RegExp | string)[]): Span[] {
  return wanted.flatMap((each): Span[] => {
    const at = typeof each === "string" ? text.lastIndexOf(each) : text.search(each);
    if (at < 0) return [];
    const [from, to] = lineAt(text, at);
    const end = at + (typeof each === "string" ? each.length : 0);
    return [[Math.max(from, at - LINE_REACH), Math.max(end, Math.min(to, end + LINE_REACH))]];
  });
}
