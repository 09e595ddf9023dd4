import { isRisky } from "../../checks/risky.ts";
import { type CheckOptions, runChecks } from "../../checks/run-checks.ts";
import { ACTION_CLAIM_CHECK, parseActionClaims } from "../../review/action-claims.ts";
import { type PlacedFinding, verifyOnDisk } from "../../review/disk-checks.ts";
import type { Turn } from "../../turn/turn.ts";

export interface Inspection {
  findings: (PlacedFinding & { source: "check" })[];
  risky: boolean;
}

/** All that the plugin does to a turn for free. The disk is read only when given a workspace. */
export async function inspectTurn(
  turn: Turn,
  options: CheckOptions & { workspaceDir?: string },
): Promise<Inspection> {
  const { redact, disabled, workspaceDir } = options;
  const claims =
    workspaceDir && !disabled?.includes(ACTION_CLAIM_CHECK) ? parseActionClaims(turn.answer) : [];
  const placed = await verifyOnDisk(
    runChecks(turn, options),
    claims.map((claim) => redact(claim)),
    workspaceDir,
  );
  return {
    findings: placed.map((finding) => ({ ...finding, source: "check" })),
    risky: isRisky(turn, placed),
  };
}
