import { withoutControls } from "./controls.ts";
import { maskNamed, SHIELD } from "./named.ts";
import { maskPlaced } from "./placed.ts";
import { maskPrivateKeys } from "./private-keys.ts";
import { maskShapes } from "./shapes.ts";

type Mask = (text: string) => string;

/**
 * Masks secrets, in time that is linear in the text's length. The host's patterns come last and catch
 * what ours left. They are made for logs and would also mask `token = getToken()` and `tests pass: 42`,
 * so a name whose value is plainly no secret is hidden from them. The owner's patterns see everything.
 */
export function maskSecrets(text: string, patterns: { owners: Mask; hosts: Mask }): string {
  const plain = patterns.owners(withoutControls(text));
  const masked = maskNamed(maskPlaced(maskShapes(maskPrivateKeys(plain))));
  return patterns.hosts(masked).replaceAll(SHIELD, "");
}
