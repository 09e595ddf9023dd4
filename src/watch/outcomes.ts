// Takes what the watch has seen to a row, with the corrections that its policy asks for.
import type { OutcomeCheck } from "../checks/ids.ts";
import type { Language } from "../claims/lexicon.ts";
import { type Policy, summaryOf } from "../config/policy.ts";
import { faultOf, undismissed } from "../correct/faults.ts";
import type { StoreOptions } from "../correct/run-store.ts";
import { canReach, HOST_MS, type Route } from "../correct/turn.ts";
import { notDone } from "../correct/warnings.ts";
import { messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import { findingId, OUTCOME_PREFIX, type Row } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import type { LiveTurn } from "../pipeline/turns.ts";
import type { Source } from "../sessions.ts";
import { sha256 } from "../storage/files.ts";
import { within } from "../time.ts";
import { excerpt } from "../turn/excerpt.ts";
import { type Redact, TURN_PATH } from "../turn/turn.ts";

const MAX_TEXT_CHARS = 600;

const HINTS: Record<OutcomeCheck, string> = {
  "job-failed": "See why in: openclaw automations runs",
  "job-missed": "See its state in: openclaw automations show",
  "unmet-expectation": "See what the run did in: openclaw automations runs",
  "broken-promise": "Tell the person, and do the work again if they still want it.",
};

export interface LaterOutcome {
  /** Names the event. The same event gets no second row, even after a crash. */
  key: string;
  whose: Source &
    Pick<Row, "trigger" | "job" | "ask" | "about" | "hostAlerted" | "unchecked" | "recovers">;
  policy: Policy;
  headline: string;
  /** Absent if nothing is wrong. */
  check?: OutcomeCheck;
  /** The host's own words for the cause. */
  cause?: string;
  /** The chat that waits for the work, if it is to hear that this failed. */
  reader?: { route?: Route; language?: Language };
  /** The run that may get a follow-up. */
  turn?: LiveTurn;
}

export const rowIdOf = (key: string): string => OUTCOME_PREFIX + sha256(key).slice(0, 24);

export class Outcomes {
  readonly #pipeline: Pipeline;
  readonly #options: StoreOptions & { redact: Redact };

  constructor(pipeline: Pipeline, options: StoreOptions & { redact: Redact }) {
    this.#pipeline = pipeline;
    this.#options = options;
  }

  /** Resolves when the row is stored or waits for the disk. Never rejects. */
  async record(outcome: LaterOutcome): Promise<void> {
    const { ledger, writer } = this.#pipeline;
    const { log, now } = this.#options;
    const row = this.#rowOf(outcome);
    if (writer.has(row.parentRunId) || (await ledger.hasRecent(row.parentRunId).catch(() => false)))
      return;
    const corrections: string[] = [];
    await this.#correct(row, outcome, corrections).catch((error) =>
      log.warn(`Could not act on ${row.parentRunId}: ${messageOf(error)}`),
    );
    const done = corrections.length > 0 ? { corrections } : {};
    await writer.write({ row: { ...row, ...done, ts: new Date(now()).toISOString() } });
  }

  #rowOf({ key, whose, policy, check, ...told }: LaterOutcome): Row {
    const safe = (text = "") => excerpt(text, MAX_TEXT_CHARS, this.#options.redact);
    const [parentRunId, headline] = [rowIdOf(key), safe(told.headline)];
    const finding = check && {
      id: findingId(parentRunId, 0),
      source: "check" as const,
      check,
      kind: check === "broken-promise" ? "commitment" : "process",
      claim: headline,
      path: TURN_PATH,
      quote: safe(told.cause),
      fixHint: check === "broken-promise" ? HINTS[check] : `${HINTS[check]} ${whose.job?.id}`,
    };
    const isUnchecked = !finding && !whose.recovers;
    return {
      v: 1,
      ts: "",
      parentRunId,
      ...whose,
      status: finding ? "flagged" : isUnchecked ? "skipped" : "clean",
      skipReason: isUnchecked ? "unchecked" : undefined,
      headline,
      findings: finding ? [finding] : [],
      escalated: false,
      policy: summaryOf(policy),
    };
  }

  async #correct(row: Row, { policy, reader, turn }: LaterOutcome, done: string[]): Promise<void> {
    const { corrector } = this.#pipeline;
    const { misled, channels } = corrector;
    const runId = row.parentRunId;
    const found = row.findings.map((finding) => faultOf(row, finding));
    if (found.length === 0) return;
    const [fault] = undismissed(found, runId, await readDismissals(this.#options.dir));
    if (!fault) return;
    if (turn && (await corrector.followUp(turn, [fault]))) done.push("follow-up");
    // A chat that is known for this row was dealt with before a crash.
    if (!canReach(reader?.route) || misled.of(runId)) return;
    const { route, language } = reader;
    const keep = (warnedOf?: string[]) =>
      misled.keep({ ...row, runId, language }, "reply", {
        route,
        findings: [fault.fingerprint],
        warnedOf,
      });
    keep();
    if (!policy.correct.includes("warn")) return;
    const more = channels.isOwners(route) ? ` ${channels.inert(row.headline ?? "")}` : "";
    if (!(await within(HOST_MS, channels.send(route, notDone(language) + more)))) return;
    keep([fault.fingerprint]);
    done.unshift("warn");
  }
}
