import type { Check } from "./check.ts";
import { describe } from "./describe.ts";

export const emptyPromise: Check = {
  id: "empty-promise",
  run: ({ redact }, mismatches) =>
    mismatches
      .filter(({ claim, effect }) => claim?.stance === "promised" && !effect)
      .map((mismatch) => ({
        kind: "commitment",
        ...describe(mismatch, redact),
        claim:
          "The answer promises a follow-up, but nothing was scheduled, spawned or left running.",
        fixHint: "Schedule the follow-up, or tell the user to ask again.",
      })),
};
