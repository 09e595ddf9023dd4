import type { Language } from "../claims/lexicon.ts";
import { readingOf } from "../claims/reading.ts";
import { buildDigest } from "../digest/digest.ts";
import { isLook } from "../record/effect.ts";
import { redactorForTurn } from "../record/secrets.ts";
import { excerpt } from "../turn/excerpt.ts";
import { withOwnersAsk } from "../turn/follow-up.ts";
import type { Turn } from "../turn/turn.ts";
import { ACTION_CLAIM_CHECK, parseActionClaims } from "./action-claims.ts";
import { describeEffect } from "./describe.ts";
import { isRisky } from "./risky.ts";
import { type CheckFinding, type CheckOptions, runChecks } from "./run-checks.ts";

export const MAX_ASK_CHARS = 300;

/** All of it is redacted. `verifyOnDisk` turns `findings` and `actionClaims` into a row's findings. */
export interface Examination {
  /** The start of what was asked. */
  ask: string;
  findings: CheckFinding[];
  actionClaims: string[];
  /** Whether a model reviews the turn under `review: "risky"`. */
  risky: boolean;
  digest: string;
  language?: Language;
  /** Whether any call did more than talk to the user. */
  hasWork: boolean;
  /** How the answer went out, if there was one. */
  repliedBy?: "text" | "tool";
}

/** Everything that is learnt from a turn without a model or the disk. The hook, `check` and `eval` share it. */
export function examine(
  turn: Turn,
  options: CheckOptions & { workspaceDir?: string },
): Examination {
  const { disabled = [], workspaceDir } = options;
  const redact = redactorForTurn(turn, options.redact);
  const reading = readingOf(withOwnersAsk(turn), redact);
  const findings = runChecks(reading, { ...options, redact });
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  // A finding that the disk may yet disprove is not given to the reviewer.
  const observations = findings.filter((finding) => !finding.unlessExists);
  const failures = reading.open
    .filter(
      ({ verb, call }) => call > 0 && verb !== "prepare" && !(isLook(verb) && reading.language),
    )
    .map((effect) => describeEffect(effect, redact));
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact),
    findings,
    actionClaims: claims.map((claim) => redact(claim)),
    risky: claims.length > 0 || findings.length > 0 || isRisky(reading),
    digest: buildDigest(turn, { redact, workspaceDir, observations, failures }),
    language: reading.language,
    hasWork: turn.calls.some(({ role }) => role !== "reply" && role !== "inert"),
    repliedBy: turn.answer ? (isByTool ? "tool" : "text") : undefined,
  };
}
