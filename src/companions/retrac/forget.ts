import { isSelected, type Selection } from "../../sessions.ts";
import { Store } from "./store.ts";

/** Deletes each group that these sessions worked in. Its states mix the words of all its members. */
export async function forget(root: string, selection: Selection, isDryRun: boolean) {
  const store = new Store(root);
  const isWanted = ({ sessionKey }: { sessionKey: string }) =>
    isSelected(selection, { sessionKey });
  const groups = store
    .groupIds()
    .flatMap((id) => store.group(id).peek() ?? [])
    .filter(({ owner, trajectories }) => [{ sessionKey: owner }, ...trajectories].some(isWanted));
  if (!isDryRun) for (const group of groups) store.removeGroup(group);
  return { research: groups.length };
}
