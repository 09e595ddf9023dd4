// Secrets that were found in one place, masked wherever else they turn up.
import { MASK } from "./values.ts";

/** A shorter value would be met everywhere. */
const MIN_CHARS = 4;
/** A long value is looked for in pieces, which bounds the number of lengths to try. */
const PIECE = /[^]{1,80}$|[^]{64}/g;
/** A value this long is masked inside a longer word too. */
const UNMISTAKABLE_CHARS = 10;
const WORD_CHAR = /[A-Za-z\d]/;

/** A function that masks these values. Its time does not grow with their number. */
export function maskerOf(secrets: Iterable<string>): (text: string) => string {
  const known = new Set(
    Iterator.from(secrets)
      .filter(({ length }) => length >= MIN_CHARS)
      .flatMap((secret) => secret.match(PIECE) ?? []),
  );
  if (known.size === 0) return (text) => text;
  const lengthsByStart = new Map(
    Map.groupBy(known, (secret) => secret.slice(0, MIN_CHARS))
      .entries()
      .map(([start, same]) => [
        start,
        [...new Set(same.map(({ length }) => length))].sort((a, b) => b - a),
      ]),
  );
  const isAt = (text: string, at: number, length: number): boolean =>
    known.has(text.slice(at, at + length)) &&
    (length >= UNMISTAKABLE_CHARS ||
      !WORD_CHAR.test(text.charAt(at - 1) + text.charAt(at + length)));

  return (text) => {
    let kept = "";
    let position = 0;
    for (let at = 0; at < text.length; at = Math.max(at + 1, position)) {
      const lengths = lengthsByStart.get(text.slice(at, at + MIN_CHARS));
      const length = lengths?.find((each) => isAt(text, at, each));
      if (length === undefined) continue;
      kept += text.slice(position, at) + MASK;
      position = at + length;
    }
    return kept + text.slice(position);
  };
}
