import { redact } from "../../src/host/redact.ts";
import { redactorForTurn } from "../../src/record/secrets.ts";
import { plainText } from "../../src/secrets/controls.ts";
import { excerpt } from "../../src/turn/excerpt.ts";

/** The host leaves a long secret's first six and last four characters, and a vendor's prefix is public. */
const PIECE_CHARS = 8;

/** A secret counts as leaked if it, or any eight characters in a row of its second half, can be read. */
function leaks(secret: string, shown: string): boolean {
  const half = secret.slice(Math.min(secret.length / 2, Math.max(0, secret.length - PIECE_CHARS)));
  const pieces = Array.from({ length: Math.max(1, half.length - PIECE_CHARS + 1) }, (_, at) =>
    half.slice(at, at + PIECE_CHARS),
  );
  return pieces.some((piece) => shown.includes(piece));
}

/** A case's text as a digest would show it. With a `command`, the text is that command's output. */
function shownOf({ text, command }) {
  const calls = [{ name: "tool", args: { command }, outcome: "ok", result: text }];
  return excerpt(text, 8_000, redactorForTurn({ calls }, redact));
}

/** The cases of a set, `{ text, secret }` or `{ text, keep }`, that masking gets wrong. */
export function scoreSecrets(cases, mask = shownOf) {
  const masked = cases.map((each) => ({ ...each, shown: plainText(mask(each)) }));
  return {
    leaked: masked.filter(({ secret, shown }) => secret && leaks(secret, shown)),
    hidden: masked.filter(({ keep, shown }) => keep && !shown.includes(keep)),
  };
}
