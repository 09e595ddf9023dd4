import { maskColumns } from "./columns.ts";
import { plainText } from "./controls.ts";
import { maskLists } from "./lists.ts";
import { maskNamed } from "./named.ts";
import { maskPayments } from "./payments.ts";
import { maskPlaced } from "./placed.ts";
import { maskPrivateKeys } from "./private-keys.ts";
import { maskShapes } from "./shapes.ts";
import { type Hide, isToken, MASK, SHIELD, standsOut } from "./values.ts";

type Mask = (text: string) => string;

/** Masks the secrets that only their surroundings give away. */
const maskByContext = (text: string, hide: Hide): string =>
  [maskPlaced, maskColumns, maskLists, maskNamed].reduce((left, mask) => mask(left, hide), text);

/** Masks those that are known by their form, wherever they stand. */
const maskByForm: Mask = (text) => maskPayments(maskShapes(maskPrivateKeys(text)));

export interface Secret {
  value: string;
  /** It is unlikely to occur in a text by chance, unlike the password `postgres` or a misread type name. */
  isDistinctive: boolean;
}

/** The secrets in a text that would not be recognised if they were repeated elsewhere. */
export function secretsIn(text: string): Secret[] {
  const found: Secret[] = [];
  maskByContext(plainText(text), (value, isPassword) => {
    found.push({
      value,
      isDistinctive: isPassword ? standsOut(value) || /^\d{6,}$/.test(value) : isToken(value),
    });
    return MASK;
  });
  return found;
}

/** Some of the host's patterns take quadratic time, so they get a long text in pieces of whole lines or words. */
const PIECE = /[^]{1,8000}$|[^]{1,8000}\n|[^]{1,8000} |[^]{1,8000}/g;

/**
 * The host leaves a long secret's first six and last four characters, which can be most of a password.
 * This matches those ends, unless they look like a path that the host took for a key.
 */
const HINT = /(?!\/[A-Za-z][a-z]{2}).{6}….{4}/g;

/**
 * Masks secrets, in time that is linear in the text's length. The host's patterns come last and catch
 * what ours left. They are made for logs and would also mask `token = getToken()` and `tests pass: 42`,
 * so a name whose value is plainly no secret is hidden from them. The owner's patterns see everything.
 */
export function maskSecrets(text: string, patterns: { owners: Mask; hosts: Mask }): string {
  const masked = maskByContext(maskByForm(patterns.owners(plainText(text))), () => MASK);
  function maskByHost(piece: string): string {
    const left = patterns.hosts(piece);
    return left === piece
      ? left
      : left.replace(HINT, (hint) => (piece.includes(hint) ? hint : MASK));
  }
  return (masked.match(PIECE) ?? []).map(maskByHost).join("").replaceAll(SHIELD, "");
}
