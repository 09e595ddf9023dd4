import * as z from "zod";
import { describeIssue } from "../errors.ts";
import { tryParseJson } from "../json.ts";

const MAX_REPLY_CHARS = 200_000;
const FENCE = "```";

const text = z.string().optional().catch(undefined);

/** A malformed finding is kept as one with no evidence, so that it is counted when dropped. */
const ProposedFinding = z
  .object({
    kind: text,
    claim: text,
    path: text,
    quote: text,
    fix_hint: text,
    hard: z.boolean().optional().catch(undefined),
  })
  .catch({});
export type ProposedFinding = z.infer<typeof ProposedFinding>;

const Verdict = z.object({
  verdict: z.enum(["clean", "act", "gap"]),
  headline: text,
  findings: z
    .array(ProposedFinding)
    .nullish()
    .transform((findings) => findings ?? []),
  reasoning: text,
});
export type Verdict = z.infer<typeof Verdict>;

/** A fence closes only at the end of a line, where a quote inside a JSON string cannot put one. */
function lastJsonBlock(reply: string): string | undefined {
  const blocks: { language: string; lines: string[] }[] = [];
  let open: (typeof blocks)[number] | undefined;
  for (let line of reply.split("\n").map((raw) => raw.trim())) {
    if (!open) {
      const opening = /```(\w*) ?(\{.*)?$/s.exec(line);
      if (!opening) continue;
      open = { language: opening[1]?.toLowerCase() ?? "", lines: [] };
      blocks.push(open);
      line = opening[2] ?? "";
    }
    const closes = line.endsWith(FENCE);
    open.lines.push(closes ? line.slice(0, line.lastIndexOf("}") + 1) : line);
    if (closes) open = undefined;
  }
  return blocks
    .map(({ language, lines }) => ({ language, body: lines.join("\n").trim() }))
    .findLast(({ language, body }) => language === "json" || (!language && body.startsWith("{")))
    ?.body;
}

/** A model's reply that is bare JSON, or else its last fenced JSON block; undefined for neither. */
export const jsonIn = (reply: string): unknown =>
  tryParseJson(reply) ?? tryParseJson(lastJsonBlock(reply) ?? "");

export function parseVerdict(reply: string): { verdict: Verdict } | { error: string } {
  if (!reply.trim()) return { error: "The reviewer's reply was empty." };
  if (reply.length > MAX_REPLY_CHARS) {
    return { error: `The reviewer's reply was longer than ${MAX_REPLY_CHARS} characters.` };
  }
  const json = jsonIn(reply);
  if (json === undefined) return { error: "The reviewer's reply held no valid JSON block." };
  const parsed = Verdict.safeParse(json);
  if (parsed.success && parsed.data.verdict !== "clean" && !("findings" in (json as object))) {
    return { error: "The reviewer objected, but its verdict had no findings field." };
  }
  return parsed.success
    ? { verdict: parsed.data }
    : { error: `The reviewer's verdict was malformed (${describeIssue(parsed.error)}).` };
}
