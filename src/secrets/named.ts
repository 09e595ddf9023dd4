// A value under a secret-like name, in any syntax or in a sentence.
import { kindOf, NAME, type NameKind } from "./names.ts";
import { isHarmless, isRandom, MASK, standsOut } from "./values.ts";

/** Put behind a name to hide it from the host's redactor: a letter that no living language uses. */
export const SHIELD = "\ua66e";

const QUOTE = String.raw`\\{0,7}["'\x60]`;
/** What closes a name: a quote, a bracket, Markdown's bold, a remark such as `(prod)`, or a type. */
const CLOSE = String.raw`(?:${QUOTE})?\]?\*{0,2}(?: \([^()\n]{1,30}\))?(?:: ?(?:str|string|String)(?= ?=))?`;
const SCHEME = "(?:(?:Bearer|Basic|Token|Bot|ApiKey) )?";
/** `name: X`, `"name" => X`, `**Name:** X`, `<name>X`, and `name="…" value="X"` in XML, YAML or JSON. */
const ASSIGNS = new RegExp(
  String.raw`${CLOSE}(?:,?\s{1,40}|,)(?:${QUOTE})?value(?:${QUOTE})? ?[:=] ?|${CLOSE}[ \t]{0,40}(?::=|=>|[:：]|=(?!=))(?:\*\*(?= ))?[ \t]{0,40}|>(?:<!\[CDATA\[)?(?=[^<\n]{1,200}(?:<\/|\]\]))`,
  "iy",
);
/** `--name X`, `name | X`, `('name', X)`, or the value on the next line. These may as well be prose. */
const ADJOINS = new RegExp(
  String.raw`${CLOSE}(?:[:：]\*{0,2} ?(?:\|-?|>-?)?\s{1,40}(?:\x60{3}\w*\s+)?| ?\|[ \t]{0,40}|(?<=["']), ?|[ \t]{1,40})`,
  "y",
);
/** "the password for the staging box is X". Japanese and Chinese need no spaces. */
const STATES = new RegExp(
  String.raw`(?:[^\n.!?。;=]|\.(?=\w)){0,60}?(?:[ ](?:is|was|to|as|be|it'?s|now|ist|lautet|auf|es|era|a|est|c'est|é|para|это|теперь|на|[-–—]|->|→)[:,]?[ ]|[:：]\s{1,4}|[はを是为為成][、,，:： ]{0,2})`,
  "y",
);
const VALUE = new RegExp(
  String.raw`(?<quote>${QUOTE})${SCHEME}(?<quoted>[^\n]{0,4000}?)(?<!\\)\k<quote>|[「“«„] ?(?<cited>[^\n」”»“]{1,200}?) ?[」”»“]|(?:${QUOTE}|\*\*(?!\*))?${SCHEME}(?<bare>(?:(?!\\[nrt"']|<\/|\]\]>|[;&,][\w .-]{1,30}=)[^\s"'\x60\u2e80-\uffff]){1,4000})`,
  "dy",
);

interface Value {
  text: string;
  start: number;
  isQuoted: boolean;
  /** More words follow on the line. */
  goesOn: boolean;
}

function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function valueAt(text: string, from: number | undefined): Value | undefined {
  VALUE.lastIndex = from ?? text.length;
  const { quoted, cited, bare } = VALUE.exec(text)?.indices?.groups ?? {};
  const [start, end] = quoted ?? cited ?? bare ?? [];
  if (start === undefined) return undefined;
  const whole = text.slice(start, end);
  const value = bare ? whole.replace(/(?<=.)(?:\*\*)?[.,;:)\]}]{0,4}$/, "") : whole;
  const goesOn =
    Boolean(bare) && /^ \p{L}[\p{L}']*(?![\w=:])/u.test(text.slice(end, start + whole.length + 30));
  return { text: value, start, isQuoted: !bare, goesOn };
}

/** `password=password` and `token: accessToken` pass a variable on. */
const isVariable = ({ text, isQuoted }: Value): boolean =>
  /^[A-Z]+(?:_[A-Z]+)*_(?:KEY|TOKEN|SECRET|PASSWORD)$/.test(text) ||
  (!isQuoted &&
    /^(?:[a-z_]+_)?(?:password|pwd|token|secret|key)$|^[a-z][A-Za-z]*(?:Password|Token|Secret|Key)$/.test(
      text,
    ));

/** True: a secret. False: plainly none. Undefined: the host's redactor may decide. */
function judge(kind: NameKind, value: Value, isAssigned: boolean): boolean | undefined {
  const { text, isQuoted, goesOn } = value;
  if (kind === "about" || !text || isHarmless(text, isQuoted) || isVariable(value)) return false;
  if (kind === "pin") return /^\d{4,12}$/.test(text) || undefined;
  if (kind === "pass" && (!isAssigned || /^\d{1,5}$/.test(text)))
    return isAssigned ? false : undefined;
  if (kind === "key")
    return (text.length >= 16 && isRandom(text) && !/ |^\w+:\w+:/.test(text)) || undefined;
  if (/^[\d.,]+$/.test(text)) {
    if (text.length < 4) return false;
    return (kind !== "token" && /^\d+$/.test(text)) || undefined;
  }
  if (kind === "token" && /^[a-z]+(?:[-/][a-z]+)+$/.test(text)) return undefined;
  if (standsOut(text) && (kind !== "token" || !text.includes(" "))) return true;
  if (kind === "token") return (isAssigned && /^\S{16,}$/.test(text)) || undefined;
  if (isAssigned && goesOn && /^\p{L}+$/u.test(text)) return undefined;
  return isAssigned || undefined;
}

/** The secret that a sentence gives within a few words of its name. */
function statedSecret(text: string, from: number, kind: NameKind): Value | undefined {
  // One space can end a link and start the next, as in "is now".
  const next = (at: number) => endOf(STATES, text, text[at - 1] === " " ? at - 1 : at);
  for (let at = endOf(STATES, text, from); at && at - from < 80; at = next(at)) {
    const value = valueAt(text, at);
    if (!value || isHarmless(value.text, value.isQuoted) || isVariable(value)) continue;
    const isNear = at - from < 12;
    const isStrong =
      isRandom(value.text) && value.text.length >= 16 && !/ |^\w+:\w+:/.test(value.text);
    const isCode = /^\d{4,12}$/.test(value.text) && (isNear || !value.goesOn);
    const isChosen = isNear
      ? value.isQuoted || standsOut(value.text)
      : standsOut(value.text) && !value.text.includes(" ");
    if (kind === "pin" ? isCode : kind === "password" ? isCode || isChosen : isStrong) return value;
  }
  return undefined;
}

/** Masks each secret that has a name, and puts `SHIELD` behind each name that it has decided on. */
export function maskNamed(text: string): string {
  let kept = "";
  let position = 0;
  NAME.lastIndex = 0;
  for (let match; (match = NAME.exec(text));) {
    const kind = kindOf(match, text);
    const nameEnd = NAME.lastIndex;
    // In `secret_key`, the last word decides.
    const wordEnd = nameEnd - (match[4] ?? "").length;
    NAME.lastIndex = wordEnd;
    if (!kind) continue;
    const assignedAt = endOf(ASSIGNS, text, nameEnd);
    const assigned = valueAt(text, assignedAt);
    const isBlock = !assigned || /^(?:[|>]-?|\*\*)$/.test(assigned.text);
    let value = isBlock ? valueAt(text, endOf(ADJOINS, text, nameEnd)) : assigned;
    const isSecret = value && judge(kind, value, !isBlock);
    // The host would take the type in `password: str = "…"` for the value.
    if (isSecret !== undefined && nameEnd >= position && (!isSecret || !isBlock)) {
      kept += text.slice(position, nameEnd) + SHIELD;
      position = nameEnd;
    }
    if (!isSecret)
      value =
        isBlock && kind !== "about" && kind !== "pass"
          ? statedSecret(text, nameEnd, kind)
          : undefined;
    if (!value) continue;
    kept += text.slice(position, value.start) + MASK;
    NAME.lastIndex = position = value.start + value.text.length;
  }
  return kept + text.slice(position);
}
