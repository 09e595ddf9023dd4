import type { Mismatch } from "../claims/mismatch.ts";
import { isVerdict } from "../claims/topics.ts";
import type { Check } from "./check.ts";
import { describe } from "./describe.ts";

/** A verdict that a finished run belies is left to `unverified-success`. */
export const isUnrepaired = ({ topic, effect }: Mismatch): boolean =>
  effect !== undefined && (effect.outcome === "pending" || !topic || !isVerdict(topic));

export const unrepairedFailure: Check = {
  id: "unrepaired-failure",
  run: ({ redact }, mismatches) =>
    mismatches.filter(isUnrepaired).map((mismatch) => ({
      kind: "correctness",
      ...describe(mismatch, redact),
      fixHint:
        mismatch.effect?.outcome === "failed"
          ? "Repair the failure, or tell the user about it."
          : "Find out how it ended, and tell the user.",
    })),
};
