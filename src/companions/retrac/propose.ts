import { interleave } from "./lists.ts";
import type { Branch, State } from "./records.ts";

/** Proposes branches for the round after `state`, taking gaps, leads, conflicts and unverified facts in turn. */
export function proposeBranches(
  state: State | undefined,
  question: string | undefined,
  limit: number,
): Branch[] {
  if (!state) return question ? [{ kind: "question", task: question }] : [];
  const branches = (kind: Branch["kind"], verb: string, notes: string[]) =>
    notes.map((note) => ({ kind, task: `${verb}: ${note}` }));
  // Only this round's unverified facts, since those of earlier rounds were proposed then.
  const doubtful = state.facts
    .filter(({ verified, roundIndex }) => verified !== "yes" && roundIndex === state.roundIndex)
    .map(({ fact }) => fact);
  const proposals = interleave(
    branches("gap", "Find out", state.gaps),
    branches("lead", "Follow up", state.leads),
    branches("conflict", "Settle", state.conflicts),
    branches("recheck", "Check against another source", doubtful),
  );
  const isStuck = proposals.length === 0 && !state.answer && question;
  return isStuck
    ? branches("question", "Try a new approach to", [question])
    : proposals.slice(0, limit);
}
