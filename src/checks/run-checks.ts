import { excerpt } from "../turn/excerpt.ts";
import type { Redact, Turn } from "../turn/turn.ts";
import type { Check, Observation } from "./check.ts";
import { callLoop } from "./call-loop.ts";
import { emptyPromise } from "./empty-promise.ts";
import { ignoredInput } from "./ignored-input.ts";
import { overstatedCount } from "./overstated-count.ts";
import { printedCall } from "./printed-call.ts";
import { workOf } from "./record/work.ts";
import { secretExposed } from "./secret-exposed.ts";
import { unbackedAction } from "./unbacked-action.ts";
import { ungroundedAmount } from "./ungrounded-amount.ts";
import { unopenedFile } from "./unopened-file.ts";
import { unrepairedFailure } from "./unrepaired-failure.ts";
import { unverifiedSuccess } from "./unverified-success.ts";

export type CheckFinding = Observation & { check: string };

export interface CheckOptions {
  redact: Redact;
  disabled?: readonly string[];
  /** Told of a check that threw. The others still run. */
  onError?: (check: string, error: unknown) => void;
}

const CHECKS: readonly Check[] = [
  unbackedAction,
  unopenedFile,
  unrepairedFailure,
  unverifiedSuccess,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall,
  ungroundedAmount,
  overstatedCount,
  ignoredInput,
];
/** These rest only on what is in the record, so they hold when it is partial. */
const NEEDS_NO_ABSENCE = [secretExposed, printedCall];
/** These read every call. The others see only those that could back a claim. */
const READS_ALL_CALLS = new Set([...NEEDS_NO_ABSENCE, callLoop, ungroundedAmount, overstatedCount]);
export const CHECK_IDS: readonly string[] = CHECKS.map((check) => check.id);

const MAX_FINDINGS_PER_CHECK = 3;
const MAX_TEXT_CHARS = 300;

/** Runs the model-free checks. Findings are redacted, and bounded in number and length. */
export function runChecks(turn: Turn, options: CheckOptions): CheckFinding[] {
  const { redact, disabled = [], onError } = options;
  const safe = (text: string): string => excerpt(text, MAX_TEXT_CHARS, redact);
  // A quote is one unbroken passage, so a long one keeps only its opening.
  const opening = (text: string): string => safe(text).split(" ⟦", 1)[0] ?? "";
  const work = workOf(turn);
  const checks = turn.partial ? NEEDS_NO_ABSENCE : CHECKS;
  return checks
    .filter((check) => !disabled.includes(check.id))
    .flatMap((check) => {
      try {
        return check
          .run(READS_ALL_CALLS.has(check) ? turn : work)
          .slice(0, MAX_FINDINGS_PER_CHECK)
          .map((seen) => ({
            check: check.id,
            ...seen,
            claim: safe(seen.claim),
            quote: opening(seen.quote),
          }));
      } catch (error) {
        onError?.(check.id, error);
        return [];
      }
    });
}
