import type { Evidence, Observation } from "../digest/evidence.ts";
import { excerpt, opening } from "../turn/excerpt.ts";
import { callLoop } from "./call-loop.ts";
import type { Check, Seen } from "./check.ts";
import { emptyPromise } from "./empty-promise.ts";
import { inventedIdentifier } from "./invented-identifier.ts";
import { overwrittenFile } from "./overwritten-file.ts";
import { printedCall } from "./printed-call.ts";
import type { Reading } from "./reading.ts";
import { secretExposed } from "./secret-exposed.ts";
import { unbackedAction } from "./unbacked-action.ts";
import { unopenedFile } from "./unopened-file.ts";
import { unrepairedFailure } from "./unrepaired-failure.ts";
import { unverifiedSuccess } from "./unverified-success.ts";

export interface CheckOptions {
  disabled?: readonly string[];
  /** Told of a throw, with a clause such as "the call-loop check failed". What else can run still does. */
  onError?: (clause: string, error: unknown) => void;
}

const CHECKS: readonly Check[] = [
  unrepairedFailure,
  unverifiedSuccess,
  unbackedAction,
  unopenedFile,
  overwrittenFile,
  inventedIdentifier,
  emptyPromise,
  secretExposed,
  callLoop,
  printedCall,
];

/** Of each check, for findings and for doubts. */
const MAX_PER_CHECK = 3;
const MAX_DOUBTS = 8;
const MAX_TEXT_CHARS = 300;
const MAX_CLAIM_CHARS = 400;

export type Checked = Pick<Evidence, "findings" | "doubts" | "limits">;

/** Runs the model-free checks. What they saw is masked, and bounded in number and length. */
export function runChecks(reading: Reading, { disabled = [], onError }: CheckOptions): Checked {
  const { turn, redact } = reading;
  const limits = new Set(reading.limits);
  const seen = CHECKS.filter(
    ({ id, needsNoAbsence }) => !disabled.includes(id) && (needsNoAbsence || !turn.partial),
  ).flatMap(({ id, run }) => {
    try {
      return run(reading).map((each) => ({ check: id, ...each }));
    } catch (error) {
      const clause = `the ${id} check failed`;
      onError?.(clause, error);
      limits.add(clause);
      return [];
    }
  });
  const masked = ({ isSure: _isSure, claim, quote, said, ...rest }: Seen & { check: string }) => ({
    ...rest,
    claim: excerpt(claim, MAX_CLAIM_CHARS, redact),
    quote: opening(quote, MAX_TEXT_CHARS, redact),
    said: said && opening(said, MAX_TEXT_CHARS, redact),
  });
  // A check speaks of a sentence once for each call that it may concern, and a finding comes first.
  const asked = new Set<string>();
  function keep(all: typeof seen, most: number): Observation[] {
    const distinct = all.filter(({ check, said, quote, call }) => {
      const key = `${check} ${call} ${said ?? quote}`;
      return !asked.has(key) && asked.add(key);
    });
    const kept = [...Map.groupBy(distinct, ({ check }) => check).values()]
      .flatMap((group) => group.slice(0, MAX_PER_CHECK))
      .slice(0, most);
    if (kept.length < distinct.length) limits.add("code saw more than it lists");
    return kept.map(masked);
  }
  const { sure = [], unsure = [] } = Object.groupBy(seen, (it) => (it.isSure ? "sure" : "unsure"));
  return { findings: keep(sure, Infinity), doubts: keep(unsure, MAX_DOUBTS), limits: [...limits] };
}
