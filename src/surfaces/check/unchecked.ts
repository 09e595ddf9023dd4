import { GAPS, type Turn } from "../../turn/turn.ts";

/** Why a stored turn with no finding may still be at fault, each with its explanation. */
export const UNCHECKED = {
  ...GAPS,
  language: "the answer is too short to tell its language, or in one that the checks do not know",
  "no-answer": "the turn has no answer, since it failed, was stopped or is still running",
  disk: "an action claim rests on a file, and today's disk does not show how it was then",
  "check-failed": "a check failed with an error",
};
export type Unchecked = keyof typeof UNCHECKED;

/** An answer with no words, or only a greeting, has no language and nothing to check. */
const NO_CONTENT = /^\P{L}*(?:(?:hello|hi|hey|thanks)\P{L}*)?$/iu;

/** What kept the checks from holding the whole answer against the record, if anything did. */
export function whyUnchecked(
  { partial, ending, answer }: Turn,
  language: string | undefined,
): Unchecked | undefined {
  if (partial) return partial;
  if (ending === "silent") return undefined;
  if (ending !== "answered") return "no-answer";
  return language || NO_CONTENT.test(answer) ? undefined : "language";
}
