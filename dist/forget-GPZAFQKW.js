import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Store
} from "./chunk-VKYDIBDB.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/retrac/forget.ts
async function forget(root, selection, isDryRun) {
  const store = new Store(root);
  const isWanted = ({ sessionKey }) => isSelected(selection, { sessionKey });
  const groups = store.groupIds().flatMap((id) => store.group(id).peek() ?? []).filter(({ owner, trajectories }) => [{ sessionKey: owner }, ...trajectories].some(isWanted));
  if (!isDryRun) for (const group of groups) store.removeGroup(group);
  return { research: groups.length };
}
export {
  forget
};
