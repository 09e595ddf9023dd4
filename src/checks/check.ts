import type { Turn } from "../turn/turn.ts";

/** Something a check saw in a turn. */
export interface Observation {
  /** A ledger kind, such as `correctness`, `commitment` or `security-exposure`. */
  kind: string;
  /** What was observed, in one sentence, with no guess at the cause. */
  claim: string;
  /** A piece of the turn that shows it. */
  quote: string;
  fixHint?: string;
  /** The observation holds only if this path, inside the turn's workspace, is missing on disk. */
  unlessExists?: string;
}

/** A model-free check. It is synchronous, does no I/O, and takes time linear in the turn's size. */
export interface Check {
  id: string;
  run(turn: Turn): Observation[];
}
