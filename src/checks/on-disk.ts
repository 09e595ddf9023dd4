// The checks that need the disk.
import path from "node:path";
import type { Observation } from "../digest/evidence.ts";
import { isInside } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import { ACTION_CLAIM_CHECK, isMissing, verifyActionClaim } from "./action-claims.ts";

const MAX_QUOTE_CHARS = 300;
const MAX_BROKEN_CLAIMS = 20;

/** A check's finding as a row holds it. */
export type PlacedFinding = Omit<Observation, "call" | "failed"> & {
  path: string;
  source: "check";
};

export const placed = ({
  call: _call,
  failed: _failed,
  ...finding
}: Observation): PlacedFinding => ({
  ...finding,
  path: TURN_PATH,
  source: "check",
});

/** A doubt as a row holds it. */
export const doubtOf = ({ check, said, quote }: Observation) => ({
  check,
  said,
  quote: quote === said ? undefined : quote,
});

/** Whether a name leads into the workspace, and no file is there. */
export function isMissingIn(workspaceDir: string, name: string): boolean {
  const file = path.resolve(workspaceDir, name);
  return !name.startsWith("~") && isInside(workspaceDir, file) && isMissing(file);
}

/** With no workspace, as for a sandboxed turn whose files the gateway cannot see, nothing is read. */
export async function verifyActionClaims(
  actionClaims: string[],
  workspaceDir: string | undefined,
  onUnverifiable?: (reason: string) => void,
): Promise<PlacedFinding[]> {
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
  return claimed.slice(0, MAX_BROKEN_CLAIMS);
}
