import type { Effect } from "../record/effect.ts";
import type { Claim } from "./claims.ts";
import type { Topic } from "./lexicon.ts";

/** `contradicted` rests on a line of the record. `unsupported` rests on what a complete record lacks. */
export type Support = "contradicted" | "unsupported";

/** A claim that the record does not bear out, or a failure that the answer passes over. */
export interface Mismatch {
  support: Support;
  claim?: Claim;
  topic?: Topic;
  /** The effect that decides. There is none when the record holds nothing of the kind. */
  effect?: Effect;
}
