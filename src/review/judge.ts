import type { Row } from "../ledger/row.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import { recheckFindings } from "./evidence.ts";
import type { ReviewRequest } from "./reviewer.ts";
import { parseVerdict } from "./verdict.ts";

export interface ReviewerFinding {
  kind: string;
  claim: string;
  path: string;
  quote: string;
  fixHint?: string;
  hard?: boolean;
}

export interface Judgement extends Pick<
  Row,
  "verdict" | "headline" | "reasoning" | "abstainedFindings"
> {
  status: "clean" | "flagged" | "gap";
  findings: ReviewerFinding[];
}

function describeUnproven(abstained: number): string {
  if (abstained === 0) return "The reviewer objected but gave no finding.";
  const subject = abstained === 1 ? "finding was" : `${abstained} findings were`;
  return `The reviewer's ${subject} dropped: the evidence did not hold.`;
}

/** Turns a reply into what the ledger may say: only proven findings, redacted and bounded. */
export async function judge(
  reply: string,
  request: ReviewRequest,
  redact: Redact,
): Promise<Judgement | { error: string }> {
  const parsed = parseVerdict(reply);
  if ("error" in parsed) return parsed;
  const { verdict } = parsed;
  const { findings, abstained } = await recheckFindings(verdict.findings, request);
  const safe = (text: string, maxChars: number) => excerpt(text, maxChars, redact);
  const proven = findings.map((finding) => ({
    kind: safe(finding.kind || (verdict.verdict === "gap" ? "gap" : "correctness"), 40),
    claim: safe(finding.claim, 600),
    path: safe(finding.path, 600),
    quote: safe(finding.quote, 1_000),
    fixHint: finding.fix_hint && safe(finding.fix_hint, 600),
    hard: finding.hard,
  }));
  const [first] = proven;
  // The reviewer's own headline may repeat a claim that was dropped.
  const isBorneOut = abstained === 0 && (verdict.verdict === "clean") === !first;
  const headline = isBorneOut
    ? (verdict.headline ?? first?.claim)
    : (first?.claim ?? describeUnproven(abstained));
  return {
    status: !first ? "clean" : proven.every(({ kind }) => kind === "gap") ? "gap" : "flagged",
    verdict: verdict.verdict,
    headline: headline && safe(headline, 300),
    reasoning: verdict.reasoning && safe(verdict.reasoning, 2_000),
    findings: proven,
    abstainedFindings: abstained,
  };
}
