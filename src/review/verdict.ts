import * as z from "zod";
import { describeIssue } from "../errors.ts";
import { isRecord } from "../json.ts";
import { readReply } from "./lenient-json.ts";

const MAX_REPLY_CHARS = 200_000;
/** Each verdict that a reply gives, whether or not it stands in an object that can be read. */
const STATED = /verdict[\s"'”*]{0,4}:[\s"'“*]{0,9}(clean|act|gap)\b/gi;

const text = z.string().optional().catch(undefined);
const lowerCase = (value: unknown) =>
  typeof value === "string" ? value.trim().toLowerCase() : value;
const flag = z.preprocess(
  (value) => ({ true: true, false: false })[String(lowerCase(value))],
  z.boolean().optional().catch(undefined),
);

/** An object whose keys may be in any case, and `fixHint` for `fix_hint`. */
const anyCase = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      isRecord(value)
        ? Object.fromEntries(
            Object.entries(value).map(([key, inner]) => [
              key.toLowerCase().replace("fixhint", "fix_hint"),
              inner,
            ]),
          )
        : value,
    z.object(shape),
  );

/** A malformed finding is kept as one with no evidence, so that it is counted when dropped. */
const ProposedFinding = anyCase({
  kind: z.preprocess(lowerCase, text),
  claim: text,
  said: text,
  rule: text,
  path: text,
  quote: text,
  fix_hint: text,
  hard: flag,
}).catch({});
export type ProposedFinding = z.infer<typeof ProposedFinding>;

/** The reviewer's word on a check's finding. `n` is that finding's number in the digest. */
const Ruling = anyCase({
  n: z.coerce.number().optional().catch(undefined),
  holds: flag,
  reason: text,
  quote: text,
}).catch({});
export type Ruling = z.infer<typeof Ruling>;

const Verdict = anyCase({
  verdict: z.preprocess(lowerCase, z.enum(["clean", "act", "gap"])),
  headline: text,
  findings: z.array(ProposedFinding).nullish(),
  checks: z.array(Ruling).optional().catch(undefined),
  reasoning: text,
});
export type Verdict = z.infer<typeof Verdict>;

/** `isDisputed`: the reply also says `clean`, so only a proven finding can settle it. */
export function parseVerdict(
  raw: string,
): { verdict: Verdict; isDisputed: boolean } | { error: string } {
  if (!raw.trim()) return { error: "The reviewer's reply was empty." };
  if (raw.length > MAX_REPLY_CHARS) {
    return { error: `The reviewer's reply was longer than ${MAX_REPLY_CHARS} characters.` };
  }
  const reply = readReply(raw);
  const given = reply.objects.filter((object) =>
    Object.keys(object).some((key) => key.toLowerCase() === "verdict"),
  );
  if (given.length === 0) return { error: "The reviewer's reply held no valid JSON verdict." };
  const parsed = given.map((object) => Verdict.safeParse(object));
  const verdicts = parsed.flatMap(({ data }) => data ?? []);
  const objections = verdicts.filter(
    ({ verdict, findings }) => verdict !== "clean" || findings?.length,
  );
  const verdict = objections.findLast(({ findings }) => findings?.length) ?? objections.at(-1);
  if (verdict) {
    const isBare = verdict.findings === undefined && !verdict.checks?.length;
    if (isBare) return { error: "The reviewer objected, but its verdict had no findings field." };
    return { verdict, isDisputed: objections.length < verdicts.length };
  }
  const malformed = parsed.find(({ error }) => error)?.error;
  if (malformed)
    return { error: `The reviewer's verdict was malformed (${describeIssue(malformed)}).` };
  if (reply.text.matchAll(STATED).some(([, value]) => value?.toLowerCase() !== "clean")) {
    return { error: "The reviewer said clean, and also objected with no valid JSON." };
  }
  return { verdict: verdicts.at(-1) as Verdict, isDisputed: false };
}
