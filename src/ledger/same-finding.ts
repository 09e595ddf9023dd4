// When two findings are the same. Recurrence counts, the dashboard's groups, notifications and
// dismissals all decide it here.
import { sha256 } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import type { Finding } from "./row.ts";

const normalize = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

export const namesFile = ({ path }: Finding): boolean => path !== TURN_PATH && path !== "";

/**
 * Findings are the same when they have this key: one kind of fault in one file, one check's finding
 * in a turn, one rule broken, or one claim by the reviewer about a turn, whatever figures it holds.
 */
export function findingKey(finding: Finding): string {
  const { kind, check, path, claim } = finding;
  if (finding.rule) return JSON.stringify([kind, TURN_PATH, normalize(finding.rule)]);
  if (namesFile(finding)) return JSON.stringify([kind, path]);
  return JSON.stringify(check ?? [kind, TURN_PATH, normalize(claim.replace(/\d+/g, "0"))]);
}

/**
 * Names the same finding with the same evidence, which is what may be silenced: a new quote may
 * show a new fault. It is stored in `dismissals.jsonl` and `notify.json`, so it must never change.
 */
export function fingerprintOf({ kind, check, path, quote, claim }: Finding): string {
  // A quote from a file is evidence enough. One from a turn, such as "All done.", needs its claim.
  const isFromFile = path !== TURN_PATH && !check && quote !== "";
  const parts = [kind, check, path, normalize(quote), isFromFile ? "" : normalize(claim)];
  return sha256(JSON.stringify(parts)).slice(0, 16);
}
