import type { Erased } from "../../ledger/forget.ts";
import { count } from "./figures.ts";

const NOUNS: Record<keyof Erased, string> = {
  rows: "row",
  evidence: "kept digest",
  verdicts: "audit verdict",
  notes: "dismissal note",
  reasons: "suspend reason",
  waiting: "waiting turn",
  corrections: "pending correction or promise",
  damaged: "damaged file",
  artifacts: "turn artifact",
  goals: "goal",
  actions: "governed action",
  research: "Re-TRAC group",
};

/** As in "3 rows and 1 goal". Empty if every count is 0. */
export const erasedList = (counts: Erased): string =>
  new Intl.ListFormat("en").format(
    (Object.keys(NOUNS) as (keyof Erased)[])
      .filter((key) => counts[key] > 0)
      .map((key) => count(counts[key], NOUNS[key])),
  );
