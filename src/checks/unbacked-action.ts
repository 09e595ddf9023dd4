import type { Reading } from "../claims/reading.ts";
import { fileNamesIn } from "../claims/sentences.ts";
import { isVerdict } from "../claims/topics.ts";
import { baseName } from "../turn/call-args.ts";
import type { Check, Observation } from "./check.ts";
import { describe } from "./describe.ts";

const MAX_NAMED_FILES = 5;
const FIX_HINT = "Do it now, or tell the user that it was not done.";
const KINDS: Partial<Record<string, string>> = {
  save: "persistence",
  edit: "persistence",
  append: "persistence",
  commit: "persistence",
  push: "persistence",
  schedule: "commitment",
};

/** Other files were written, but not the one named. Only the disk can confirm that. */
function findUnwritten({ turn, effects, claims }: Reading): Observation[] {
  const wrote = effects.some(({ verb, call }) => call > 0 && verb === "write");
  if (!wrote || turn.isWake || turn.partial || effects.some(({ isOpaque }) => isOpaque)) return [];
  return claims
    .filter(
      ({ stance, marks, topics }) =>
        stance === "done" &&
        !marks.has("earlier") &&
        topics.some((topic) => topic === "save" || topic === "edit"),
    )
    .map(({ quote }) => ({ quote, files: fileNamesIn(quote) }))
    .filter(({ files }) => files.length === 1 && !files[0]?.startsWith("~"))
    .slice(0, MAX_NAMED_FILES)
    .filter(
      ({ files: [file = ""] }) =>
        !effects.some(
          ({ input, output }) => input.includes(baseName(file)) || output.includes(baseName(file)),
        ),
    )
    .map(({ quote, files: [file] }) => ({
      kind: "persistence",
      claim:
        "The answer says a file was written, but no call names it and it is not in the workspace.",
      quote,
      said: quote,
      support: "unsupported",
      fixHint: FIX_HINT,
      unlessExists: file,
    }));
}

export const unbackedAction: Check = {
  id: "unbacked-action",
  run(reading, mismatches) {
    const lack =
      reading.turn.calls.length > 0 ? "no call in this turn could do that" : "no tool was called";
    const unbacked = mismatches
      .filter(
        ({ claim, topic, effect }) =>
          claim?.stance === "done" && !effect && !(topic && isVerdict(topic)),
      )
      .map((mismatch) => ({
        kind: KINDS[mismatch.topic ?? ""] ?? "correctness",
        ...describe(mismatch, reading.redact, lack),
        fixHint: FIX_HINT,
      }));
    return [...unbacked, ...findUnwritten(reading)];
  },
};
