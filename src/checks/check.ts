import type { Mismatch, Support } from "../claims/mismatch.ts";
import type { Reading } from "../claims/reading.ts";
import type { CHECK_IDS } from "./ids.ts";

/** Something a check saw in a turn. */
export interface Observation {
  /** A ledger kind, such as `correctness`, `commitment` or `security-exposure`. */
  kind: string;
  /** What was claimed and what the record shows, in one sentence, with no guess at the cause. */
  claim: string;
  /** The line of the record that shows it, or the answer's words if the record holds nothing. */
  quote: string;
  /** The claim in the answer's words. */
  said?: string;
  support?: Support;
  /** The verb of the step that failed, for a warning to name. No row holds it. */
  failed?: string;
  fixHint?: string;
  /** The observation holds only if this path, inside the turn's workspace, is missing on disk. */
  unlessExists?: string;
  /** Another check whose faults include this one. Switching off either silences it. */
  alsoUnder?: string;
}

/** A model-free check. It is synchronous, does no I/O, and takes time linear in the turn's size. */
export interface Check {
  id: (typeof CHECK_IDS)[number];
  run(reading: Reading, mismatches: Mismatch[]): Observation[];
}
