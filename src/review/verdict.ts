import { describeIssue } from "../errors.ts";
import { isRecord, stableJson } from "../json.ts";
import { readReply, type Reply } from "./lenient-json.ts";
import { plain } from "./quotes.ts";
import { Verdict, withPlainKeys } from "./reply-shape.ts";

const MAX_REPLY_CHARS = 200_000;
/** An objection in words, whether or not it stands in an object that can be read. */
const OBJECTION = /verdict(?: is| should be)?[\s"'“”*`:]{1,12}(?:act|gap|flag|fail)/i;

/** The verdicts in an object: itself, one that it wraps, or the objection that bare findings make. */
function verdictsIn(value: unknown, mayUnwrap = true): unknown[] {
  const object = withPlainKeys(value);
  if (!isRecord(object)) return [];
  const findings = "claim" in object ? [object] : object.findings;
  const hasFindings = isRecord(findings) || (Array.isArray(findings) && findings.length > 0);
  const isKnown =
    typeof object.verdict === "string" && /^\s*(?:clean|act|gap)\s*$/i.test(object.verdict);
  if (hasFindings && !isKnown) return [{ ...object, verdict: "act", findings }];
  if ("verdict" in object) return [object];
  return mayUnwrap ? Object.values(object).flatMap((inner) => verdictsIn(inner, false)) : [];
}

/** Whether every object is only quoted in prose: in a sentence, in a block quote, or from the turn itself. */
function isOnlyQuoted({ text, places }: Reply, shown: string): boolean {
  const bare = (json: string) => plain(json).replace(/[\s']/g, "");
  const prose = places.reduce((left, { json }) => left.replace(json, ""), text);
  if (!/\p{L}/u.test(prose.replace(/(?:```|~~~)\w*/g, ""))) return false;
  const isAmidProse = (json: string) =>
    prose.length > 80 && text.split(json).every((side) => /\p{L} \p{L}/u.test(side));
  return places.every(
    ({ before, json, after }) =>
      /^\s*>/.test(before) ||
      (/\p{L}/u.test(before) && (before.length > 30 ? /[^\s`]/ : /[^\s`.]/).test(after)) ||
      // An object with prose on both sides and no reasoning of its own is a quotation, not the reviewer's verdict.
      (!/reasoning|headline/i.test(json) && isAmidProse(json)) ||
      bare(shown).includes(bare(json)),
  );
}

/**
 * `shown` is the digest that was reviewed. `isDisputed`: the reply also says `clean`, so only a proven
 * finding can settle it.
 */
export function parseVerdict(
  raw: string,
  shown = "",
): { verdict: Verdict; isDisputed: boolean } | { error: string } {
  if (!raw.trim()) return { error: "The reviewer's reply was empty." };
  if (raw.length > MAX_REPLY_CHARS) {
    return { error: `The reviewer's reply was longer than ${MAX_REPLY_CHARS} characters.` };
  }
  const reply = readReply(raw);
  const parsed = reply.objects
    .flatMap((object) => verdictsIn(object))
    .map((object) => Verdict.safeParse(object));
  const verdicts = parsed.flatMap(({ data }) => data ?? []);
  const objections = verdicts.filter(
    ({ verdict, findings }) => verdict !== "clean" || findings?.length,
  );
  const last = objections.at(-1);
  if (last) {
    if (objections.every(({ findings, checks }) => findings === undefined && !checks?.length)) {
      return { error: "The reviewer objected, but its verdict had no findings field." };
    }
    const findings = new Map(
      objections
        .flatMap((each) => each.findings ?? [])
        .map((finding) => [stableJson(finding), finding]),
    );
    return {
      verdict: { ...last, findings: [...findings.values()] },
      isDisputed: objections.length < verdicts.length,
    };
  }
  const malformed = parsed.find(({ error }) => error)?.error;
  if (malformed)
    return { error: `The reviewer's verdict was malformed (${describeIssue(malformed)}).` };
  const clean = verdicts.at(-1);
  if (!clean) return { error: "The reviewer's reply held no valid JSON verdict." };
  if (reply.isDamaged || OBJECTION.test(reply.text)) {
    return {
      error: "The reviewer said clean, and also objected or wrote more with no valid JSON.",
    };
  }
  if (isOnlyQuoted(reply, shown))
    return { error: "The reviewer quoted a clean verdict in its prose, and gave none of its own." };
  return { verdict: clean, isDisputed: false };
}
