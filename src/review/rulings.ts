// What becomes of code's findings and doubts, once the reviewer has spoken of them.
import {
  type Evidence,
  type Observation,
  type Passage,
  questionsIn,
  textOf,
} from "../digest/evidence.ts";
import { isIn, isTrivial, plain, withoutLabel } from "./quotes.ts";
import type { ProposedFinding, Ruling, Verdict } from "./reply-shape.ts";

/** The reviewer cannot overrule this kind, since it sees the secret only masked. */
const FINAL_KIND = "security-exposure";

/**
 * Whether a quote is good enough to overrule a check. It must be from the rest of the answer, which
 * may admit the failure, or from another call that did the same kind of work. Text that a third party
 * may have written never counts, even where the agent repeats it.
 */
function isGround(quote: string, finding: Observation, { passages }: Evidence): boolean {
  const { said, failed, kind } = finding;
  const verb = failed ?? (kind === "persistence" ? "write" : "");
  const others = passages.filter(
    ({ age, call }) => !call || age > 0 || call.number !== finding.call,
  );
  const isAmong = (some: Passage[]) =>
    isIn(quote, some.flatMap(({ text }) => (said ? text.split(said) : text)).map(plain));
  const grounds = others.filter(
    ({ role, call, isOutside }) =>
      !isOutside && (call ? call.isOk && call.verbs?.includes(verb) : role === "answer"),
  );
  return !isTrivial(quote) && isAmong(grounds) && !isAmong(others.filter((it) => it.isOutside));
}

/** The reviewer's reason against the `n`th finding, if it gave one and its quote is in the record. */
export function overruling(n: number, rulings: Ruling[], evidence: Evidence): string | undefined {
  const finding = evidence.findings[n - 1];
  const own = rulings.filter((ruling) => ruling.n === n);
  const [{ reason, quote: given = "" } = {}] = own;
  if (!finding || finding.kind === FINAL_KIND) return undefined;
  if (!reason?.trim() || own.some(({ holds }) => holds !== false)) return undefined;
  const quote = withoutLabel(given);
  return isGround(quote, finding, evidence) ? `${reason} (“${quote}”)` : undefined;
}

/** The finding or doubt that a reviewer's finding is about: by its number, or else by the same words or silence. */
export function questionOf({ n, kind, said }: ProposedFinding, evidence: Evidence) {
  const questions = questionsIn(evidence);
  const isSilent = !textOf(evidence, "answer") && questions.length === 1;
  const isSame = ({ said: other }: Observation) =>
    isSilent || (!!said && !!other && (isIn(said, [plain(other)]) || isIn(other, [plain(said)])));
  return kind === "rule" ? undefined : (questions[(n ?? 0) - 1] ?? questions.find(isSame));
}

/** The verdict's findings. If the verdict objects, each ruling that a question `holds` counts as one too. */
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
