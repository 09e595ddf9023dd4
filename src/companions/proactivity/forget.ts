import { isSelected, type Selection } from "../../sessions.ts";
import { drop } from "./envelope.ts";
import { type Data, sessionsOf, Store } from "./store.ts";

/** Deletes the goals that these sessions wrote to. Their actions stay without words, for the limits. */
export async function forget(file: string, selection: Selection, isDryRun: boolean) {
  const isWanted = (sessionKey: string) => isSelected(selection, { sessionKey });
  function erase(data: Data) {
    const kept = data.goals.filter(({ writtenIn = [] }) => !writtenIn.some(isWanted));
    const actions = data.attempts.filter((row) => sessionsOf(row).some(isWanted) && !row.forgotten);
    const goals = data.goals.length - kept.length;
    data.goals = kept;
    for (const row of actions) {
      const isHeld = row.governanceOutcome === "pending_approval";
      Object.assign(row, {
        forgotten: true,
        governanceOutcome: isHeld ? "hard_denied" : row.governanceOutcome,
        target: { toolName: row.target?.toolName },
        payload: null,
        denialReason: null,
        error: null,
      });
      if (row.governanceOutcome === "held") drop(row, "Its session was forgotten.");
    }
    return { goals, actions: actions.length };
  }
  const store = new Store(file);
  const found = erase(store.read());
  return isDryRun || found.goals + found.actions === 0 ? found : store.update(erase);
}
