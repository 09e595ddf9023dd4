import { mismatchesOf } from "../claims/match.ts";
import type { Reading } from "../claims/reading.ts";
import { excerpt, opening } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import { callLoop } from "./call-loop.ts";
import type { Check, Observation } from "./check.ts";
import { emptyPromise } from "./empty-promise.ts";
import { inventedIdentifier } from "./invented-identifier.ts";
import { overwrittenFile } from "./overwritten-file.ts";
import { printedCall } from "./printed-call.ts";
import { secretExposed } from "./secret-exposed.ts";
import { unbackedAction } from "./unbacked-action.ts";
import { unopenedFile } from "./unopened-file.ts";
import { unrepairedFailure } from "./unrepaired-failure.ts";
import { unverifiedSuccess } from "./unverified-success.ts";

export type CheckFinding = Omit<Observation, "alsoUnder"> & { check: string };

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
  overwrittenFile,
  inventedIdentifier,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall,
];
/** These rest only on what is in the record, so they hold when it is partial. */
const NEEDS_NO_ABSENCE = [secretExposed, printedCall];

const MAX_FINDINGS_PER_CHECK = 3;
const MAX_TEXT_CHARS = 300;
const MAX_CLAIM_CHARS = 400;

/** Runs the model-free checks. Findings are redacted, and bounded in number and length. */
export function runChecks(reading: Reading, options: CheckOptions): CheckFinding[] {
  const { redact, disabled = [], onError } = options;
  const mismatches = mismatchesOf(reading);
  const checks = reading.turn.partial ? NEEDS_NO_ABSENCE : CHECKS;
  return checks
    .filter((check) => !disabled.includes(check.id))
    .flatMap((check) => {
      try {
        return (
          check
            .run(reading, mismatches)
            .filter(({ alsoUnder }) => !alsoUnder || !disabled.includes(alsoUnder))
            // The path is looked up as it is, and so must hold no secret.
            .filter(({ unlessExists: file }) => !file || redact(file) === file)
            .slice(0, MAX_FINDINGS_PER_CHECK)
            .map((seen) => ({
              check: check.id,
              ...seen,
              alsoUnder: undefined,
              claim: excerpt(seen.claim, MAX_CLAIM_CHARS, redact),
              quote: opening(seen.quote, MAX_TEXT_CHARS, redact),
              said: seen.said && opening(seen.said, MAX_TEXT_CHARS, redact),
            }))
        );
      } catch (error) {
        onError?.(check.id, error);
        return [];
      }
    });
}
