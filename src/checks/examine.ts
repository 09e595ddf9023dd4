import type { Language } from "../claims/lexicon.ts";
import type { Evidence } from "../digest/evidence.ts";
import { gatherEvidence } from "../digest/gather.ts";
import { redactorForTurn } from "../record/secrets.ts";
import { type Work, workOf } from "../record/work.ts";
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
  /** The answer's last sentence, if that only says that something was sent, as "Sent." does. */
  receipt?: string;
  work?: Work;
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
    const last = reading.claims.at(-1);
    const isReceipt = last?.topics.join() === "send" && /^\D{1,24}$/.test(last.text);
    const receipt = isReceipt && last.text.split(" ").length <= 3 ? redact(last.text) : undefined;
    return { ...checked, effects, claims, risky, receipt, language: lexicon?.language };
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
      receipt: undefined,
      language: undefined,
    };
  }
}

/** Everything that is learnt from a turn without a model. The hook, `check` and `eval` share it. */
export function examine(turn: Turn, options: ExamineOptions): Examination {
  const { workspaceDir, zone = "UTC" } = options;
  const redact = redactorForTurn(turn, options.redact);
  const { claims, risky, language, receipt, ...checked } = readAndCheck(turn, {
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
    receipt,
    work: workOf(turn.calls, redact),
    repliedBy: turn.answer ? (isByTool ? "tool" : "text") : undefined,
  };
}
