// What becomes of code's findings and doubts, once the reviewer has spoken of them.
import { type Evidence, type Observation, questionsIn } from "../digest/evidence.ts";
import { isIn, isTrivial, plain, withoutLabel } from "./quotes.ts";
import type { ProposedFinding, Ruling, Verdict } from "./reply-shape.ts";

/** The reviewer is shown only its mask, so it cannot judge a secret. */
const FINAL_KIND = "security-exposure";

/**
 * What could show that a check misread the turn: the rest of the answer, which may own up, and another
 * call that went well, which may have done the work. No text that a stranger could have written counts.
 */
function groundsAgainst({ said, call: own }: Observation, { passages }: Evidence): string[] {
  return passages
    .filter(({ role, age, call, isOutside }) =>
      call
        ? !isOutside && call.isOk && !call.isLook && (age > 0 || call.number !== own)
        : !isOutside && role === "answer",
    )
    .flatMap(({ text }) => (said ? text.split(said) : text))
    .map(plain);
}

/** The reviewer's reason against the `n`th finding, if it gave one and its quote is in the record. */
export function overruling(n: number, rulings: Ruling[], evidence: Evidence): string | undefined {
  const finding = evidence.findings[n - 1];
  const own = rulings.filter((ruling) => ruling.n === n);
  const [{ reason, quote: given = "" } = {}] = own;
  if (!finding || finding.kind === FINAL_KIND) return undefined;
  if (!reason?.trim() || own.some(({ holds }) => holds !== false)) return undefined;
  const quote = withoutLabel(given);
  const isProven = !isTrivial(quote) && isIn(quote, groundsAgainst(finding, evidence));
  return isProven ? `${reason} (“${quote}”)` : undefined;
}

/** The finding or doubt that a reviewer's finding is about: by its number, or else by the same words. */
export function questionOf({ n, kind, said }: ProposedFinding, evidence: Evidence) {
  const questions = questionsIn(evidence);
  const isSame = ({ said: other }: Observation) =>
    !!said && !!other && (isIn(said, [plain(other)]) || isIn(other, [plain(said)]));
  return kind === "rule" ? undefined : (questions[(n ?? 0) - 1] ?? questions.find(isSame));
}

/** The verdict's findings. To object, and to say that a question `holds`, makes one too. */
export function proposedIn(verdict: Verdict, evidence: Evidence): ProposedFinding[] {
  const findings = (verdict.findings ?? []).map((finding) => ({ ...finding }));
  for (const { n, holds, hard } of verdict.verdict === "clean" ? [] : (verdict.checks ?? [])) {
    const question = holds && questionOf({ n }, evidence);
    const same = findings.find((finding) => questionOf(finding, evidence) === question);
    if (same) same.hard ||= hard;
    else if (question) findings.push({ n, hard });
  }
  return findings.map((finding) => ({ ...finding, claim: finding.claim ?? verdict.headline }));
}
