export interface Sentence {
  /** As written, for a quote. */
  text: string;
  /** In lower case and of the same length, with code, quotations, paths and addresses blotted out. */
  prose: string;
  isQuestion: boolean;
}

/** Stands for each character that is not the writer's own prose. */
const BLOT = "¤";

const EXTENSIONS =
  "md|txt|jsonl?|ya?ml|toml|ini|conf|env|csv|tsv|log|xml|html|css|py|[cm]?[jt]sx?|sh|sql|go|rs|java|rb|pdf|docx|xlsx|png|jpe?g|gif|webp";
const FILE_NAME = new RegExp(
  String.raw`(?<![\w./~:-])(?!(?:node|next|vue|three|chart|d3)\.js)[\w./~-]{1,200}\.(?:${EXTENSIONS})(?![\w/-])`,
  "gi",
);
const SENTENCE = /(?:[^.!?。！？]|[.!?](?![*_)]{0,3}(?: |$)))+[.!?。！？*_)]*/g;
const NOT_PROSE = new RegExp(
  [
    /`[^`\n]{0,400}`|"[^"\n]{0,400}"|[“„][^“”\n]{0,400}[”“]|「[^「」\n]{0,400}」|«[^«»\n]{0,400}»/,
    /(?<![\p{L}\d])['‘](?:[^'‘\n]|\b'\b){1,200}?['’](?![\p{L}\d])/u,
    // A path, an address, a file or an identifier: word characters joined by one of `./_@`.
    /(?<![\w./@:~-])(?:https?:\/\/)?[\w~:-]{0,100}(?:[./_@][\w~:?=&%#-]{0,99}\w){1,20}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

export function textEdges(text: string, edge: number, gap: string): string {
  return text.length > 2 * edge ? text.slice(0, edge) + gap + text.slice(-edge) : text;
}

export const fileNamesIn = (text: string): string[] => text.match(FILE_NAME) ?? [];

/** The lines in the writer's own voice: not fenced code, and not a block quote. */
export function proseLines(text: string): string[] {
  let fence: string | undefined;
  return text.split("\n").filter((line) => {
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
}

/** A command keeps the word that says what it checks, as in "`go test ./...` is green". */
const blot = (part: string): string =>
  part.startsWith("`") && part.includes(" ")
    ? part.replace(/(\b(?:test|lint|build|typecheck|pytest|tsc)\b)|[^]/g, (_, word) => word ?? BLOT)
    : BLOT.repeat(part.length);

/** A quotation is blotted out first, since it may hold full stops of its own. */
function splitLine(line: string): Sentence[] {
  const blotted = line
    .replace(NOT_PROSE, blot)
    .replaceAll("İ", "I")
    .toLowerCase()
    .replaceAll("’", "'");
  return [...blotted.matchAll(SENTENCE)].map(({ 0: part, index }) => {
    const start = index + part.length - part.trimStart().length;
    return {
      text: line.slice(start, index + part.length).trimEnd(),
      prose: part.trim(),
      isQuestion: /[?？][\s*)]{0,4}$/.test(part),
    };
  });
}

export const readSentences = (text: string): Sentence[] =>
  proseLines(text)
    .flatMap(splitLine)
    .filter(({ text }) => !/^\d*\.?$/.test(text));
