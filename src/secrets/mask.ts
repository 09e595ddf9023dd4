import { withoutControls } from "./controls.ts";
import { maskColumns } from "./columns.ts";
import { maskNamed } from "./named.ts";
import { SHIELD } from "./values.ts";
import { maskPlaced } from "./placed.ts";
import { maskPrivateKeys } from "./private-keys.ts";
import { maskShapes } from "./shapes.ts";

type Mask = (text: string) => string;

const STEPS: Mask[] = [maskPrivateKeys, maskShapes, maskPlaced, maskColumns, maskNamed];

/** Some of the host's patterns take quadratic time, so they get a long text in pieces of whole lines or words. */
const PIECE = /[^]{1,8000}$|[^]{1,8000}\n|[^]{1,8000} |[^]{1,8000}/g;

/**
 * Masks secrets, in time that is linear in the text's length. The host's patterns come last and catch
 * what ours left. They are made for logs and would also mask `token = getToken()` and `tests pass: 42`,
 * so a name whose value is plainly no secret is hidden from them. The owner's patterns see everything.
 */
export function maskSecrets(text: string, patterns: { owners: Mask; hosts: Mask }): string {
  const plain = patterns.owners(withoutControls(text));
  const masked = STEPS.reduce((left, mask) => mask(left), plain);
  return (masked.match(PIECE) ?? [])
    .map((piece) => patterns.hosts(piece))
    .join("")
    .replaceAll(SHIELD, "");
}
