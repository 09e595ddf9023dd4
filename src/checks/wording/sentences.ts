export interface Sentence {
  /** As written, for a quote. */
  text: string;
  /** For matching: no Markdown, and `FILE`, `CODE` or `QUOTE` in place of those. */
  plain: string;
  files: string[];
  isQuestion: boolean;
}

/** Claims stand at the start or end of an answer; the middle of a huge one is not read. */
const EDGE_LINES = 200;
const EDGE_LINE_CHARS = 2_000;
const EDGE_SENTENCES = 200;
/** Longer runs are data, not prose. */
const MAX_SENTENCE_CHARS = 600;

/** Stands for the middle of a long line. It makes the sentences that it breaks too long to be read. */
const GAP = "_".repeat(MAX_SENTENCE_CHARS);

const EXTENSIONS =
  "md|txt|jsonl?|ya?ml|toml|ini|conf|env|csv|tsv|log|xml|html|css|py|[cm]?[jt]sx?|sh|sql|go|rs|java|rb|pdf|docx|xlsx|png|jpe?g|gif|webp";
const FILE_NAME = new RegExp(
  String.raw`(?<![\w./~:-])(?!(?:node|next|vue|three|chart|d3)\.js)[\w./~-]{1,200}\.(?:${EXTENSIONS})(?![\w/-])`,
  "gi",
);
const SENTENCE_END = /(?<=[.!?]) |(?<=[。！？])/;
const QUOTED =
  /"[^"\n]{0,400}"|“[^“”\n]{0,400}”|「[^「」\n]{0,400}」|(?<!\w)['‘](?:[^'‘\n]|\b'\b){1,200}?['’](?!\w)/g;

function keepEdges<T>(items: T[], edge: number): T[] {
  return items.length > 2 * edge ? [...items.slice(0, edge), ...items.slice(-edge)] : items;
}

export function textEdges(text: string, edge: number, gap: string): string {
  return text.length > 2 * edge ? text.slice(0, edge) + gap + text.slice(-edge) : text;
}

export const fileNamesIn = (text: string): string[] => text.match(FILE_NAME) ?? [];

/** The lines in the writer's own voice: not fenced code, and not a block quote. */
export function proseLines(text: string): string[] {
  let fence: string | undefined;
  const lines = text.split("\n").filter((line) => {
    const mayBeFence = line.includes("```") || line.includes("~~~");
    const marker = !mayBeFence
      ? undefined
      : /^\s{0,12}(`{3,9}(?!.{0,400}```)|~{3,9})/.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence)) fence = undefined;
      return false;
    }
    fence = marker;
    return !marker && line.trim() !== "" && !line.trimStart().startsWith(">");
  });
  return keepEdges(lines, EDGE_LINES).map((line) => textEdges(line, EDGE_LINE_CHARS, GAP));
}

function simplify(text: string): string {
  return text
    .replace(/`[^`]*`/g, (code) =>
      !code.includes(" ") && fileNamesIn(code).length ? "FILE" : "CODE",
    )
    .replace(FILE_NAME, "FILE")
    .replace(/\*/g, "")
    .replaceAll("’", "'")
    .replace(/^[^\p{L}$€£¥]+/u, "")
    .trim();
}

/** A line's sentences. A quotation is hidden first, since it may hold full stops of its own. */
function splitLine(line: string): { text: string; unquoted: string }[] {
  let offset = 0;
  const hidden = line.replace(QUOTED, (quote) => "\0".repeat(quote.length));
  return hidden.split(SENTENCE_END).map((part) => {
    const start = hidden.indexOf(part, offset);
    offset = start + part.length;
    // oxlint-disable-next-line no-control-regex
    return { text: line.slice(start, offset).trim(), unquoted: part.replace(/\0+/g, "QUOTE") };
  });
}

export function readSentences(text: string): Sentence[] {
  const parts = proseLines(text).flatMap(splitLine);
  return keepEdges(parts, EDGE_SENTENCES)
    .filter((part) => part.text && part.text.length <= MAX_SENTENCE_CHARS)
    .map((part) => ({
      text: part.text,
      plain: simplify(part.unquoted),
      files: fileNamesIn(part.text),
      isQuestion: /[?？][\s*)]{0,4}$/.test(part.text),
    }));
}
