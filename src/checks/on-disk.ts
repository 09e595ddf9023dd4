import path from "node:path";
import { isInside } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import { ACTION_CLAIM_CHECK, isMissing, verifyActionClaim } from "./action-claims.ts";
import type { Examination } from "./examine.ts";
import type { CheckFinding } from "./run-checks.ts";

const MAX_QUOTE_CHARS = 300;
const MAX_BROKEN_CLAIMS = 20;

export type PlacedFinding = Omit<CheckFinding, "unlessExists" | "failed"> & {
  path: string;
  source: "check";
  overruled?: string;
};

async function isMissingIn(workspaceDir: string, name: string): Promise<boolean> {
  const file = path.resolve(workspaceDir, name);
  return isInside(workspaceDir, file) && isMissing(file);
}

/**
 * Finishes the checks that need the disk. With no workspace, as for a sandboxed turn whose files
 * the gateway cannot see, nothing is read and those checks stay quiet.
 */
export async function verifyOnDisk(
  { findings, actionClaims }: Pick<Examination, "findings" | "actionClaims">,
  workspaceDir: string | undefined,
  onUnverifiable?: (reason: string) => void,
): Promise<PlacedFinding[]> {
  const kept: PlacedFinding[] = [];
  for (const { unlessExists, failed: _failed, ...finding } of findings) {
    if (!unlessExists || (workspaceDir && (await isMissingIn(workspaceDir, unlessExists)))) {
      kept.push({ ...finding, path: TURN_PATH, source: "check" });
    }
  }
  const claimed: PlacedFinding[] = [];
  for (const text of actionClaims) {
    const { broken, unverifiable } = workspaceDir
      ? await verifyActionClaim(text)
      : { broken: [], unverifiable: "the turn's files cannot be seen from here" };
    if (unverifiable) onUnverifiable?.(unverifiable);
    const quote = text.trim().slice(0, MAX_QUOTE_CHARS);
    for (const fault of broken) {
      claimed.push({
        check: ACTION_CLAIM_CHECK,
        kind: "persistence",
        quote,
        ...fault,
        source: "check",
      });
    }
  }
  return [...kept, ...claimed.slice(0, MAX_BROKEN_CLAIMS)];
}
