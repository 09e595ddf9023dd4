import { isRandom } from "./values.ts";

const KEY_MASK = "[private key, redacted]";
/** The edge of any PEM block, or a line of Base64 that is long enough to be from one. */
const PIECE = /-----(BEGIN|END) ([A-Z\d ]{1,60})-----|[A-Za-z\d+/]{24,}={0,2}/g;
/** How the Base64 of an OpenSSH, RSA, PKCS #8, EC or Ed25519 private key starts. */
const OPENING = /^n?(?:b3BlbnNzaC1rZXktdjE|MII...IBA[AD]|M(?:Hc|IGk|IHc)[CA]|MIGHAgEA|MC4CAQAw)/;
/** The widths at which OpenSSL and OpenSSH wrap a key. */
const WIDTHS = new Set([64, 70]);
/** What may stand between two lines of a key: an indent, a line number, a log's prefix, quotes. */
const MAX_GUTTER = 100;
/** The same after a BEGIN line, where an encrypted key has headers. */
const MAX_HEADERS = 300;
/** A key's last line, which may be too short to be a piece. */
const LAST_LINE =
  /(?:\n|\\n)(?:[^\n]{0,40}?[^A-Za-z\d+/\n])?(?:[A-Za-z\d+/]{2,23}={1,2}|[A-Za-z\d+/]{16,23}(?=\n|$))/y;

/** Lines of Base64 that follow one another, with the edges that they touch. */
interface Block {
  start: number;
  end: number;
  lines: string[];
  /** From the BEGIN or END line, such as `RSA PRIVATE KEY` or `CERTIFICATE`. */
  label?: string;
  isClosed?: boolean;
}

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  for (const { 0: piece, 1: edge, 2: label, index: start } of text.matchAll(PIECE)) {
    const last = blocks.at(-1);
    const isOpening = last?.label !== undefined && last.lines.length === 0;
    if (!edge && !isRandom(piece) && !OPENING.test(piece) && !last?.label) continue;
    const gap = last && !last.isClosed && edge !== "BEGIN" ? start - last.end : Infinity;
    const isNext =
      last &&
      gap <= (isOpening ? MAX_HEADERS : MAX_GUTTER) &&
      (isOpening || edge || /^\s*$|\n|\\$/.test(text.slice(last.end, start)));
    const block: Block = isNext ? last : { start, end: start, lines: [] };
    if (!isNext) blocks.push(block);
    block.end = start + piece.length;
    block.label ??= label;
    block.isClosed = edge === "END";
    if (!edge) block.lines.push(piece);
  }
  return blocks;
}

function isPrivateKey({ label, lines }: Block): boolean {
  if (label) return label.includes("PRIVATE KEY") && lines.length > 0;
  // The `n` of an escaped line break, or the `+` of a diff, is counted with the line.
  const isFull = (line: string) =>
    WIDTHS.has(line.length) || (/^[n+]/.test(line) && WIDTHS.has(line.length - 1));
  const full = lines.filter((line) => isFull(line) && /[g-z]/.test(line) && /[G-Z]/.test(line));
  return full.length >= 2 || lines.some((line) => line.length >= 60 && OPENING.test(line));
}

/** Masks a private key or any part of one, with or without its BEGIN and END lines. */
export function maskPrivateKeys(text: string): string {
  let kept = "";
  let position = 0;
  for (const { start, end, isClosed } of blocksIn(text).filter(isPrivateKey)) {
    kept += text.slice(position, Math.max(position, start)) + KEY_MASK;
    LAST_LINE.lastIndex = end;
    position = !isClosed && LAST_LINE.test(text) ? LAST_LINE.lastIndex : end;
  }
  return kept + text.slice(position);
}
