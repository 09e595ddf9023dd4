// How an answer refers to an effect without a verb: by its target, or by its error.
import { type Effect, isVerification } from "../record/effect.ts";
import { keyOf } from "../record/open.ts";

/** What an answer repeats when it passes an error on, in whatever language. */
const CAUSE =
  /already exists?|[Pp]ermission denied|No such file|[Nn]ot [Ff]ound|nothing to commit|(?<![\w.,:/-])[45]\d\d\b(?![.,:/-]\d)|\bE(?!RROR)[A-Z]{4,}\b|\bSIG[A-Z]+|CrashLoop|(?<=\((?:id|session) )[\w-]{4,}/g;
const STATUS_CHARS = 80;
const MAX_PIECES = 12;

/** Words that half of all targets hold. */
const EVERYWHERE = /^(?:tests?|specs?|index|main|origin|the|and|for)$/;

const pieces = new WeakMap<Effect, Set<string>>();

function piecesOf(effect: Effect): Set<string> {
  const known = pieces.get(effect);
  if (known) return known;
  const all = effect.targets
    .map(keyOf)
    .flatMap((key) => [
      key,
      ...(key.replace(/\.\w{1,5}$/, "").match(/[\p{L}\d]{3,}|[\u2e80-\uffff]{2}/gu) ?? []),
    ]);
  const own = new Set(
    all
      .filter((piece) => (piece.length > 2 || piece > "\u2e80") && !EVERYWHERE.test(piece))
      .slice(0, MAX_PIECES),
  );
  pieces.set(effect, own);
  return own;
}

/** Whether a clause names something that sets this effect apart from the others. */
export function names({ text }: { text: string }, effect: Effect, others: Effect[]): boolean {
  return piecesOf(effect)
    .values()
    .some((piece) => text.includes(piece) && !others.some((other) => piecesOf(other).has(piece)));
}

export function repeatsCause(answer: string, { evidence, input, output, verb }: Effect): boolean {
  // The figures in a summary of tests are counts, not status codes.
  if (isVerification(verb)) return false;
  const status =
    verb === "fetch" ? `${output.slice(0, STATUS_CHARS)} ${output.slice(-STATUS_CHARS)}` : "";
  const causes = `${evidence} ${status}`.match(CAUSE) ?? [];
  return causes.some(
    (cause) => !input.includes(cause) && answer.toLowerCase().includes(cause.toLowerCase()),
  );
}

/** The distinct longer words of a text. */
export const termsOf = (text: string): string[] => [
  ...new Set(text.toLowerCase().match(/[\p{L}\d]{4,}|[\u3040-\u9fff]{2}/gu)),
];
