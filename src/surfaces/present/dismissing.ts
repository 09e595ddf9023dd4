// How every surface words dismissing a finding.
import type { dismiss } from "../../ledger/dismiss.ts";

/** When to choose each way. */
export const MEANINGS = {
  wrong: "the finding is mistaken",
  handled: "it was right, and has been dealt with",
};

export const EFFECTS = {
  wrong: "It leaves the scorecards, and its repeats will not notify.",
  handled: "It stays in the scorecards. If it comes back, it notifies again.",
};

export const BOTH_WAYS = `wrong (${MEANINGS.wrong}) or handled (${MEANINGS.handled})`;

export function whatChanged({
  as,
  note,
  was,
  isOpen,
}: Awaited<ReturnType<typeof dismiss>>): string {
  if (as) return `Dismissed as ${as}${note ? ", with your note" : ""}. ${EFFECTS[as]}`;
  if (!was) return "The finding was not dismissed, so nothing changed.";
  return isOpen ? "The finding is open again." : "The dismissal is taken back.";
}
