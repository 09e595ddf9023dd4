import type { Language } from "../claims/lexicon.ts";
import type { Evidence } from "../digest/evidence.ts";
import { gatherEvidence } from "../digest/gather.ts";
import { redactorForTurn } from "../record/secrets.ts";
import { excerpt } from "../turn/excerpt.ts";
import type { Turn } from "../turn/turn.ts";
import { ACTION_CLAIM_CHECK, parseActionClaims } from "./action-claims.ts";
import { readingOf, type Surroundings } from "./reading.ts";
import { isHarmless } from "./risky.ts";
import { type CheckOptions, runChecks } from "./run-checks.ts";

export const MAX_ASK_CHARS = 300;

export interface ExamineOptions extends CheckOptions, Surroundings {
  workspaceDir?: string;
  /** The owner's time zone. */
  zone?: string;
}

/** All of it is masked. */
export interface Examination {
  /** The start of what was asked. */
  ask: string;
  evidence: Evidence;
  /** They are held against the disk later, since that reads files. */
  actionClaims: string[];
  /** Whether a model reviews the turn under `review: "risky"`. */
  risky: boolean;
  language?: Language;
  /** Whether any call did more than talk to the user. */
  hasWork: boolean;
  /** How the answer went out, if there was one. */
  repliedBy?: "text" | "tool";
}

/** Everything that is learnt from a turn without a model. The hook, `check` and `eval` share it. */
export function examine(turn: Turn, options: ExamineOptions): Examination {
  const { disabled = [], workspaceDir, isMissing, zone = "UTC" } = options;
  const redact = redactorForTurn(turn, options.redact);
  const reading = readingOf(turn, { redact, isMissing });
  const checked = runChecks(reading, options);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  const clock = turn.at ? { at: turn.at, zone } : undefined;
  const { effects } = reading;
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  const seen = claims.length + checked.findings.length + checked.doubts.length;
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact),
    evidence: gatherEvidence(turn, { ...checked, effects, clock, redact, workspaceDir }),
    actionClaims: claims.map((claim) => redact(claim)),
    risky: seen > 0 || !isHarmless(reading),
    language: reading.lexicon?.language,
    hasWork: turn.calls.some(({ role }) => role !== "reply" && role !== "inert"),
    repliedBy: turn.answer ? (isByTool ? "tool" : "text") : undefined,
  };
}
