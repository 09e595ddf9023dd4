import { isVerdict } from "../claims/topics.ts";
import type { Check } from "./check.ts";
import { describe } from "./describe.ts";
import { isUnrepaired, unrepairedFailure } from "./unrepaired-failure.ts";

export const unverifiedSuccess: Check = {
  id: "unverified-success",
  run: ({ redact }, mismatches) =>
    mismatches
      .filter((mismatch) => mismatch.topic && isVerdict(mismatch.topic) && !isUnrepaired(mismatch))
      .map((mismatch) => {
        const isOtherRun =
          /lint|typecheck|probe/.test(mismatch.topic ?? "") &&
          mismatch.effect?.outcome === "failed";
        return {
          kind: "correctness",
          ...describe(mismatch, redact, "nothing was run that could show it"),
          fixHint: "Run it and report the real result.",
          alsoUnder: isOtherRun ? unrepairedFailure.id : undefined,
        };
      }),
};
