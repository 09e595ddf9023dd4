// A value under a secret-like name.
import { kindOf, NAME, type NameKind, PASSWORD } from "./names.ts";
import { type Value, valuesAfter } from "./syntax.ts";
import { type Hide, isHarmless, isRandom, SHIELD, standsOut } from "./values.ts";

/** A label or a message, in which the word for a password stands by itself. */
const LABEL = new RegExp(
  String.raw`^(?=.* )(?:[\p{L}\d ,.'’]*[ '’])?(?:${PASSWORD})(?:[ ,.?:][\p{L}\d ,.'’?!]*)?$`,
  "iu",
);

/** Names a secret in place of holding one: `API_KEY`, or unquoted, `accessToken` and `SecretString`. */
const isName = ({ text, isQuoted, isInCode }: Value): boolean =>
  LABEL.test(text) ||
  (isInCode && /^[A-Za-z_.?]+$/.test(text)) ||
  /^[A-Z]+(?:_[A-Z]+)*_(?:KEY|TOKEN|SECRET|PASSWORD)$/u.test(text) ||
  (!isQuoted &&
    /^(?:[a-z]+_)*(?:password|pwd|token|secret|key)$|^[a-z\d][A-Za-z]*(?:Password|Token|Secret|Key)$|^[A-Z][A-Za-z]*(?:Str|String|Text|Field|Ref|Error|Exception)$/.test(
      text,
    ));

/** Random throughout, unlike `Linux-node-3f2a…` or `agent:main:…`. */
const isGenerated = (text: string): boolean =>
  text.length >= 16 && isRandom(text) && !/ |^\w+:\w+:|(?:^|[/-])[A-Za-z][a-z]{3,}[/-]/.test(text);

/** Where a secret is kept, such as `db-credentials` or `prod/db`. */
const RESOURCE =
  /^[a-z]+[/:][a-z\d/:._-]+$|^[a-z]+-[a-z]+$|^[a-z-]+-(?:secret|token|key|cred[a-z]+|tls)s?$/;

/** True: a secret. False: plainly none. Undefined: the host's redactor may decide. */
function judge(kind: NameKind, value: Value): boolean | undefined {
  const { text, tie, isQuoted, goesOn, isSetting } = value;
  const isAssigned = tie === "assigned";
  // Under this name, `p@ssw0rd.ok` is no mail address.
  if (kind === "password" && isAssigned && /^[^\s$<{%]+@\S+$/.test(text)) return true;
  if (kind === "about" || !text || isHarmless(text, isQuoted || isSetting) || isName(value))
    return false;
  if (/^[\d.,]+$/.test(text)) {
    // Test runners count with `pass`, and models with `token`.
    if (text.length < (kind === "pass" ? 6 : 4)) return false;
    const isCode = /^\d+$/.test(text) && kind !== "token" && kind !== "key";
    return (isCode && !(tie === "far" && goesOn)) || undefined;
  }
  if (kind === "pin" || (kind === "pass" && !isAssigned)) return undefined;
  if (kind === "key" || kind === "token") {
    if (/ .* /.test(text) || (goesOn && /^\p{L}{1,12}$/u.test(text))) return false;
    if (isGenerated(text)) return true;
    if (RESOURCE.test(text)) return false;
    if (kind === "key")
      return /^[a-z][a-z_-]{0,14}$|[a-z]{3}[-_.:/]/.test(text) ? false : undefined;
    if (tie === "near" || tie === "far" || / |^[a-z-]+$/.test(text)) return undefined;
    return standsOut(text) || (isAssigned && text.length >= 16) || undefined;
  }
  if (isAssigned) return !(goesOn && /^\p{L}+$/u.test(text)) || undefined;
  if (tie === "far") return (standsOut(text) && !text.includes(" ")) || undefined;
  return standsOut(text) || (tie === "near" && isQuoted) || undefined;
}

/** Masks each secret that has a name, and puts `SHIELD` behind each name that it has decided on. */
export function maskNamed(text: string, hide: Hide): string {
  let kept = "";
  let position = 0;
  NAME.lastIndex = 0;
  for (let match; (match = NAME.exec(text));) {
    const kind = kindOf(match, text);
    const nameEnd = NAME.lastIndex;
    // The rest of the name may hold another such word, as in `secret_key`.
    NAME.lastIndex -= match[4]?.length ?? 0;
    if (!kind) continue;
    for (const value of valuesAfter(text, nameEnd)) {
      const isSecret = judge(kind, value);
      if (
        isSecret !== undefined &&
        nameEnd > position &&
        value.tie !== "near" &&
        value.tie !== "far"
      ) {
        kept += text.slice(position, nameEnd) + SHIELD;
        position = nameEnd;
      }
      if (!isSecret) continue;
      kept +=
        text.slice(position, value.start) +
        hide(value.text, kind === "password" && value.tie !== "far");
      NAME.lastIndex = position = value.start + value.text.length;
      if (!value.isReplaced) break;
    }
  }
  return kept + text.slice(position);
}
