import { TURN_PATH } from "../review/evidence.ts";
import { sha256 } from "../storage/files.ts";
import type { Finding } from "./row.ts";

const normalize = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

/**
 * What a finding shares with its repeats. A quote from a file pins the fault down however the
 * reviewer words its claim; a quote from a turn, such as "All done.", does not.
 */
export function fingerprintOf({ kind, check, path, quote, claim }: Finding): string {
  const isPinned = path !== TURN_PATH && !check && quote !== "";
  const parts = [kind, check, path, normalize(quote), isPinned ? "" : normalize(claim)];
  return sha256(JSON.stringify(parts)).slice(0, 16);
}
