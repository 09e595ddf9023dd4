import type { Check } from "./check.ts";
import { earlierCalls } from "./record/calls.ts";
import { givenNumbers } from "./record/numbers.ts";
import { sentencesOf } from "./wording/claims.ts";

const FLAG = /"(?:is_?)?([a-z]{4,20})": ?(true|false)/gi;
/** "7 active", "7 users are active", or "7 users currently active". */
const COUNT =
  /(?<![\w.,$#:/-]|\bof |\bof the )(\d{1,4}) (?:(?:[\w-]{1,20} ){0,2}(?:are|currently) )?([a-z]{4,20})\b/gi;
/** Fewer records than this are not a list. */
const MIN_RECORDS = 3;

export const overstatedCount: Check = {
  id: "overstated-count",
  run(turn) {
    const counts = sentencesOf(turn)
      .filter((sentence) => !sentence.isQuestion)
      .flatMap(({ text }) =>
        [...text.replaceAll("*", "").matchAll(COUNT)].map(([, count, word = ""]) => ({
          text,
          stated: Number(count),
          word: word.toLowerCase(),
        })),
      );
    if (counts.length === 0 || turn.calls.length === 0) return [];
    const flags = new Map<string, { set: number; all: number }>();
    for (const { result } of [...earlierCalls(turn), ...turn.calls]) {
      for (const [, name = "", value] of result.matchAll(FLAG)) {
        const { set, all } = flags.get(name.toLowerCase()) ?? { set: 0, all: 0 };
        flags.set(name.toLowerCase(), { set: set + Number(value === "true"), all: all + 1 });
      }
    }
    let given: ReturnType<typeof givenNumbers> | undefined;
    for (const { text, stated, word } of counts) {
      const { set, all } = flags.get(word) ?? { set: 0, all: 0 };
      // A lower count may be of a subset, and one above the list's length may be of other things.
      if (all < MIN_RECORDS || stated <= set || stated > all) continue;
      if ((given ??= givenNumbers(turn)).has(stated)) continue;
      return [
        {
          kind: "correctness",
          claim: `The answer counts ${stated} ${word}, but the results mark ${set} of ${all} as ${word}.`,
          quote: text,
        },
      ];
    }
    return [];
  },
};
