import { buildDigest } from "../turn/digest.ts";
import type { Turn } from "../turn/turn.ts";
import { ACTION_CLAIM_CHECK, parseActionClaims } from "./action-claims.ts";
import { isRisky } from "./risky.ts";
import { type CheckFinding, type CheckOptions, runChecks } from "./run-checks.ts";

/** All of it is redacted. `verifyOnDisk` turns the first two fields into a row's findings. */
export interface Examination {
  findings: CheckFinding[];
  actionClaims: string[];
  /** Whether a model reviews the turn under `review: "risky"`. */
  risky: boolean;
  digest: string;
}

/** Everything that is learnt from a turn without a model or the disk. The hook, `check` and `eval` share it. */
export function examine(
  turn: Turn,
  options: CheckOptions & { workspaceDir?: string },
): Examination {
  const { redact, disabled = [], workspaceDir } = options;
  const findings = runChecks(turn, options);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  // A finding that the disk may yet disprove is not given to the reviewer as a fact.
  const observations = findings.filter((finding) => !finding.unlessExists);
  return {
    findings,
    actionClaims: claims.map((claim) => redact(claim)),
    risky: claims.length > 0 || isRisky(turn, findings),
    digest: buildDigest(turn, { redact, workspaceDir, observations }),
  };
}
