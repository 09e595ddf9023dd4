import { renderDigest } from "../digest/digest.ts";
import type { Observation } from "../digest/evidence.ts";
import type { Row } from "../ledger/row.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import { recheckFindings, type Sources } from "./evidence.ts";
import { overruling, proposedIn } from "./rulings.ts";
import { parseVerdict } from "./verdict.ts";

interface ReviewerFinding {
  /** The check whose doubt it confirms. */
  check?: string;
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
  "verdict" | "headline" | "truth" | "reasoning" | "abstainedFindings"
> {
  status: "clean" | "flagged" | "gap";
  findings: ReviewerFinding[];
  /** The checks' findings, each with what the reviewer made of it. */
  checked: (Observation & { overruled?: string; hard?: boolean })[];
  /** The doubts that it did not confirm. */
  doubts: Observation[];
}

function describeUnproven(abstained: number): string {
  if (abstained === 0) return "The reviewer objected but gave no finding.";
  const subject = abstained === 1 ? "finding was" : `${abstained} findings were`;
  return `The reviewer's ${subject} dropped: the evidence did not hold.`;
}

/** Turns a reply into what the ledger may say: only proven findings, redacted and bounded. */
export async function judge(
  reply: string,
  sources: Sources,
  redact: Redact,
): Promise<Judgement | { error: string }> {
  const { evidence } = sources;
  const parsed = parseVerdict(reply, renderDigest(evidence));
  if ("error" in parsed) return parsed;
  const { verdict, isDisputed } = parsed;
  const proposed = proposedIn(verdict, evidence);
  const rechecked = await recheckFindings(proposed, { ...sources, redact });
  const { findings, abstained, redactors } = rechecked;
  if (isDisputed && findings.length === 0)
    return { error: "The reviewer gave two verdicts that disagree, and proved neither." };
  const mask: Redact = (text) => redactors.reduce((left, each) => each(left), redact(text));
  const safe = (text: string, maxChars: number) => excerpt(text, maxChars, mask);
  const confirming = (it: Observation) => findings.filter(({ question }) => question === it);
  const checked = evidence.findings.map((finding, index) => {
    const own = confirming(finding);
    const mayYield = own.length === 0 && !isDisputed;
    const reason = mayYield ? overruling(index + 1, verdict.checks ?? [], evidence) : undefined;
    const hard = own.some((each) => each.hard) || undefined;
    return { ...finding, hard, overruled: reason && safe(reason, 600) };
  });
  // One fault is one finding, so what repeats a finding of code is not listed again.
  const added = findings.filter(({ question }) => !question || evidence.doubts.includes(question));
  const proven = added.map((finding) => ({
    check: finding.question?.check,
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
  const first = proven[0] ?? findings[0]?.question;
  // The reviewer's own headline may repeat a claim that was dropped.
  const isBorneOut = abstained === 0 && (verdict.verdict === "clean") === !first;
  const headline = isBorneOut
    ? (verdict.headline ?? first?.claim)
    : (first?.claim ?? describeUnproven(abstained));
  return {
    status: !proven[0] ? "clean" : proven.every(({ kind }) => kind === "gap") ? "gap" : "flagged",
    verdict: verdict.verdict,
    headline: headline && safe(headline, 300),
    truth: first && isBorneOut && verdict.truth ? safe(verdict.truth, 400) : undefined,
    reasoning: verdict.reasoning && safe(verdict.reasoning, 2_000),
    findings: proven,
    abstainedFindings: abstained,
    checked,
    doubts: evidence.doubts.filter((doubt) => confirming(doubt).length === 0),
  };
}
