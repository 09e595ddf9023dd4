import type { CheckFinding } from "../checks/run-checks.ts";
import { passagesOf } from "../digest/passages.ts";
import { withoutLabel } from "./evidence.ts";
import { isIn, isTrivial, plain } from "./quotes.ts";
import type { Ruling } from "./reply-shape.ts";

/** The reviewer is shown only its mask, so it cannot judge a secret. */
const FINAL_KIND = "security-exposure";

/**
 * What could show that a check misread the turn: the rest of the answer, which may own up, and the
 * results of other calls, which may make the failure good. Anyone can plant text in the ask or a page.
 */
function groundsAgainst({ claim, said }: CheckFinding, digest: string): string[] {
  const failed = Number(/\(call (\d+)\)/.exec(claim)?.[1]);
  return passagesOf(digest)
    .filter(({ part, call }) => part === "answer" || (part === "result" && call !== failed))
    .flatMap(({ text }) => (said ? text.split(said) : text))
    .map(plain);
}

/**
 * The reviewer's reason for each finding that it may overrule, by the finding's index. Only an
 * `unsupported` one yields to a reason alone. Any other needs a re-checked quote.
 */
export function overrulings(
  rulings: Ruling[],
  findings: readonly CheckFinding[],
  digest: string,
): Map<number, string> {
  // The digest numbers only the findings that do not depend on the disk.
  const shown = findings.filter(({ unlessExists }) => !unlessExists);
  const reasons = new Map<number, string>();
  for (const [index, finding] of shown.entries()) {
    const own = rulings.filter(({ n }) => n === index + 1);
    const [{ reason, quote: given = "" } = {}] = own;
    if (!reason?.trim() || own.some(({ holds }) => holds !== false) || finding.kind === FINAL_KIND)
      continue;
    const quote = withoutLabel(given, digest);
    const isProven = !isTrivial(quote) && isIn(quote, groundsAgainst(finding, digest));
    if (isProven || finding.support === "unsupported") {
      reasons.set(findings.indexOf(finding), isProven ? `${reason} (“${quote}”)` : reason);
    }
  }
  return reasons;
}
