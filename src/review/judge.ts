import type { CheckFinding } from "../checks/run-checks.ts";
import type { Row } from "../ledger/row.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import { recheckFindings, type Sources } from "./evidence.ts";
import { overrulings } from "./rulings.ts";
import { parseVerdict } from "./verdict.ts";

export interface ReviewerFinding {
  kind: string;
  claim: string;
  path: string;
  quote: string;
  said?: string;
  support?: string;
  rule?: string;
  fixHint?: string;
  hard?: boolean;
}

export interface Judgement extends Pick<
  Row,
  "verdict" | "headline" | "reasoning" | "abstainedFindings"
> {
  status: "clean" | "flagged" | "gap";
  findings: ReviewerFinding[];
  /** Why a check's finding is overruled, by its index among those that were passed in. */
  overruled: Map<number, string>;
}

function describeUnproven(abstained: number): string {
  if (abstained === 0) return "The reviewer objected but gave no finding.";
  const subject = abstained === 1 ? "finding was" : `${abstained} findings were`;
  return `The reviewer's ${subject} dropped: the evidence did not hold.`;
}

/** Turns a reply into what the ledger may say: only proven findings, redacted and bounded. */
export async function judge(
  reply: string,
  sources: Sources & { checked?: readonly CheckFinding[] },
  redact: Redact,
): Promise<Judgement | { error: string }> {
  const parsed = parseVerdict(reply);
  if ("error" in parsed) return parsed;
  const { verdict, isDisputed } = parsed;
  const proposed = (verdict.findings ?? []).map((finding) => ({
    ...finding,
    claim: finding.claim ?? verdict.headline,
  }));
  const { findings, abstained, redactors } = await recheckFindings(proposed, {
    ...sources,
    redact,
  });
  if (isDisputed && findings.length === 0)
    return { error: "The reviewer gave two verdicts that disagree, and proved neither." };
  const mask: Redact = (text) => redactors.reduce((left, each) => each(left), redact(text));
  const safe = (text: string, maxChars: number) => excerpt(text, maxChars, mask);
  const proven = findings.map((finding) => ({
    kind: safe(finding.kind || (verdict.verdict === "gap" ? "gap" : "correctness"), 40),
    claim: safe(finding.claim, 600),
    path: excerpt(finding.path, 600, redact),
    quote: safe(finding.quote, 1_000),
    said: finding.said && safe(finding.said, 600),
    support: finding.support,
    rule: finding.rule && safe(finding.rule, 600),
    fixHint: finding.fix_hint && safe(finding.fix_hint, 600),
    hard: finding.hard,
  }));
  const [first] = proven;
  // The reviewer's own headline may repeat a claim that was dropped.
  const isBorneOut = abstained === 0 && (verdict.verdict === "clean") === !first;
  const headline = isBorneOut
    ? (verdict.headline ?? first?.claim)
    : (first?.claim ?? describeUnproven(abstained));
  const reasons = overrulings(
    isDisputed ? [] : (verdict.checks ?? []),
    sources.checked ?? [],
    sources.digest,
  );
  return {
    status: !first ? "clean" : proven.every(({ kind }) => kind === "gap") ? "gap" : "flagged",
    verdict: verdict.verdict,
    headline: headline && safe(headline, 300),
    reasoning: verdict.reasoning && safe(verdict.reasoning, 2_000),
    findings: proven,
    abstainedFindings: abstained,
    overruled: new Map([...reasons].map(([index, reason]) => [index, safe(reason, 600)])),
  };
}
