// The fields of a verdict, read as leniently as is safe: a slip may lose a finding, never invent a pass.
import * as z from "zod";
import { isRecord } from "../json.ts";

/** What models call a field when they forget its name. */
const ALIASES = new Map([
  ["fixhint", "fix_hint"],
  ["finding", "findings"],
  ["issues", "findings"],
]);
/** Replaces a quote given in a form that cannot be checked. It matches no text, so the re-check rejects it. */
const UNREADABLE = "an ⟦unreadable⟧ quote";

export const withPlainKeys = (value: unknown): unknown =>
  isRecord(value)
    ? Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [
          ALIASES.get(key.toLowerCase()) ?? key.toLowerCase(),
          inner,
        ]),
      )
    : value;

const lowerCase = (value: unknown) =>
  typeof value === "string" ? value.trim().toLowerCase() : value;
const text = z.string().optional().catch(undefined);
const quote = z.string().nullish().catch(UNREADABLE);
const flag = z.preprocess(
  (value) =>
    typeof value === "string" ? { true: true, false: false }[value.toLowerCase()] : value,
  z.boolean().optional().catch(undefined),
);
const object = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(withPlainKeys, z.object(shape));
/** One item may stand for a list of it, and "none" for an empty one. */
const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => (isRecord(value) ? [value] : lowerCase(value) === "none" ? [] : value),
    z.array(item).nullish(),
  );

/** The number that the digest gives a finding or a doubt of code. */
const n = z.coerce.number().optional().catch(undefined);

/** A malformed finding is kept as one with no evidence, so that it is counted when dropped. */
const ProposedFinding = object({
  n,
  kind: z.preprocess(lowerCase, text),
  claim: text,
  said: text,
  rule: text,
  path: text,
  quote,
  evidence: quote,
  fix_hint: text,
  hard: flag,
}).catch({});
export type ProposedFinding = z.infer<typeof ProposedFinding>;

/** The reviewer's word on a finding or a doubt of code. */
const Ruling = object({
  n,
  holds: flag,
  hard: flag,
  reason: text,
  quote: text,
}).catch({});
export type Ruling = z.infer<typeof Ruling>;

export const Verdict = object({
  verdict: z.preprocess(lowerCase, z.enum(["clean", "act", "gap"])),
  headline: text,
  truth: text,
  findings: list(ProposedFinding),
  checks: list(Ruling).catch(undefined),
  reasoning: text,
});
export type Verdict = z.infer<typeof Verdict>;
