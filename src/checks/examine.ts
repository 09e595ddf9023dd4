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
  /** How many of the turn's own calls did more than talk. */
  deeds: number;
  /** The answer says only that something was sent. */
  isReceipt?: boolean;
  /** How the answer went out, if there was one. */
  repliedBy?: "text" | "tool";
}

/** What code makes of the turn's calls and words. If that fails, the reviewer still gets the record. */
export function readAndCheck(turn: Turn, options: ExamineOptions) {
  const { disabled = [], redact, isMissing, onError } = options;
  try {
    const reading = readingOf(turn, { redact, isMissing });
    const checked = runChecks(reading, options);
    const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
    const seen = claims.length + checked.findings.length + checked.doubts.length;
    const risky = seen > 0 || !isHarmless(reading);
    const { effects, lexicon } = reading;
    const isReceipt = reading.claims.every(({ topics }) => topics.join() === "send") || undefined;
    return { ...checked, effects, claims, risky, isReceipt, language: lexicon?.language };
  } catch (error) {
    const clause = "the checks failed";
    onError?.(clause, error);
    return {
      findings: [],
      doubts: [],
      limits: [clause],
      effects: [],
      claims: [],
      risky: true,
      isReceipt: undefined,
      language: undefined,
    };
  }
}

/** Everything that is learnt from a turn without a model. The hook, `check` and `eval` share it. */
export function examine(turn: Turn, options: ExamineOptions): Examination {
  const { workspaceDir, zone = "UTC" } = options;
  const redact = redactorForTurn(turn, options.redact);
  const { claims, risky, language, isReceipt, ...checked } = readAndCheck(turn, {
    ...options,
    redact,
  });
  const clock = turn.at ? { at: turn.at, zone } : undefined;
  const isByTool = turn.calls.some(({ role }) => role === "reply");
  return {
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact),
    evidence: gatherEvidence(turn, { ...checked, clock, redact, workspaceDir }),
    actionClaims: claims.map((claim) => redact(claim)),
    risky,
    language,
    deeds: turn.calls.filter(({ name, role }) => !role && name !== "message").length,
    isReceipt,
    repliedBy: turn.answer ? (isByTool ? "tool" : "text") : undefined,
  };
}
