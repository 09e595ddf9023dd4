import type { CheckFinding } from "../checks/run-checks.ts";
import { partsOf, withoutLabel } from "./evidence.ts";
import { isIn, isTrivial, plain } from "./quotes.ts";
import type { Ruling } from "./verdict.ts";

/** A quote that only repeats the claim or its failure shows nothing against the finding. */
function isNew(quote: string, { said, quote: evidence }: CheckFinding): boolean {
  return [said, evidence].every((known) => !known || !isIn(quote, [plain(known)]));
}

/**
 * The reviewer's reason for each finding that it may overrule, by the finding's index. Only an
 * `unsupported` one yields to a reason alone. Any other needs a quote from the answer or a call, and
 * not from the ask or the web, where anyone could plant one.
 */
export function overrulings(
  rulings: Ruling[],
  findings: readonly CheckFinding[],
  digest: string,
): Map<number, string> {
  const grounds = partsOf(digest)("answer", "call");
  // The digest numbers only the findings that do not depend on the disk.
  const shown = findings.filter(({ unlessExists }) => !unlessExists);
  const reasons = new Map<number, string>();
  for (const [index, finding] of shown.entries()) {
    const own = rulings.filter(({ n }) => n === index + 1);
    const [{ reason, quote: given = "" } = {}] = own;
    if (!reason?.trim() || own.some(({ holds }) => holds !== false)) continue;
    const quote = withoutLabel(given, digest);
    const isProven = !isTrivial(quote) && isIn(quote, grounds) && isNew(quote, finding);
    if (isProven || finding.support === "unsupported") {
      reasons.set(findings.indexOf(finding), isProven ? `${reason} (“${quote}”)` : reason);
    }
  }
  return reasons;
}
