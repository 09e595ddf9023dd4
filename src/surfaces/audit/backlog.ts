// Sorts past turns into those that have a verdict, those that need none, and a bounded queue of the rest.
import { RANKS } from "../../admission/priority.ts";
import { policyOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { type Evidence, withoutPast } from "../../digest/evidence.ts";
import { Fault, readVerdict, type Verdict } from "../../ledger/audit-verdicts.ts";
import { dismissalsOrNone } from "../../ledger/dismissals.ts";
import { forgottenAt } from "../../ledger/forgotten.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { isUnproven, isUnreviewed, type Row, standingIn } from "../../ledger/row.ts";
import type { Source } from "../../sessions.ts";
import type { Job } from "../../turn/follow-up.ts";
import { gravest } from "../present/gravity.ts";
import { withDismissals } from "../present/shown-row.ts";
import { isReviewed, type PastTurn } from "./past-turn.ts";
import { type AuditedTurn, MAX_KEPT_TURNS } from "./tally.ts";

/** A turn whose reviews keep failing goes last, or a few of them would stop every later run. */
const LAST_AFTER_FAILURES = 2;

/** All of its text is masked. */
interface Known {
  id: string;
  source: Source;
  readAt: number;
  place: Omit<AuditedTurn, "findings" | "doubts">;
  /** The findings of its row that the owner dismissed as wrong. */
  wrong: Pick<Fault, "check" | "quote">[];
}

export interface Queued extends Known {
  evidence: Evidence;
  job?: Job;
  /** The same for turns that have the same reviewer and rules. */
  group: string;
  isDoubtful: boolean;
  failures: number;
}

export type Confirmed = Known & Verdict;

type Urgency = Pick<Queued, "isDoubtful" | "failures"> & { place: { at: number } };
const urgencyOf = ({ isDoubtful, failures }: Urgency): number =>
  failures >= LAST_AFTER_FAILURES ? -1 : Number(isDoubtful);
const byUrgency = (a: Urgency, b: Urgency) =>
  urgencyOf(b) - urgencyOf(a) || b.place.at - a.place.at;

const wasPrivate = ({ forgotten, skipReason = "" }: Row): boolean =>
  forgotten || ["incognito", "excluded", "forgotten"].includes(skipReason);

/** Findings on an answer that nobody read are left out. */
function verdictIn(row: Row): Verdict {
  const findings = standingIn(row).flatMap((it) => (it.revised ? [] : Fault.parse(it)));
  return { model: row.model, truth: row.truth, findings, isUnproven: isUnproven(row) };
}

export class Backlog {
  /** Turns with a verdict: from this run, from an earlier one, or in the ledger. */
  readonly reviewed = { now: 0, earlier: 0, live: 0 };
  /** Turns with none. `doubtful` and `risky` ones wait for it. */
  readonly unreviewed = { doubtful: 0, risky: 0, harmless: 0, skipped: 0, private: 0 };
  confirmed = 0;
  /** Reviewed turns with an objection and no proof. */
  unproven = 0;
  readonly dir: string;
  readonly #config: Config;
  readonly #ledger: Ledger;
  readonly #readAt: number;
  /** The sessions that have had a private turn, which later ones would bring along as history. */
  readonly #oncePrivate = new Set<string>();
  #queue: Queued[] = [];
  /** The last turn in the queue, once that has been full. */
  #last?: Queued;
  #worst: Confirmed[] = [];

  /** Make it before the history is listed. */
  constructor(config: Config, ledger: Ledger, now: number) {
    this.dir = ledger.dir;
    this.#config = { ...config, review: "risky" };
    this.#ledger = ledger;
    this.#readAt = now;
  }

  async add(past: PastTurn): Promise<void> {
    const { id, audited, whose, rank, turn } = past;
    const { findings: _findings, doubts: _doubts, ...place } = audited;
    const { sessionKey, agentId, runId } = place;
    const source = { sessionKey, agentId, spawnedBy: whose.spawnedBy, runId };
    const row = runId === undefined ? undefined : await this.#ledger.byRunId(runId);
    if (row && wasPrivate(row)) {
      this.#oncePrivate.add(sessionKey);
      return void this.unreviewed.private++;
    }
    const shown = row && withDismissals(row, await dismissalsOrNone(this.dir));
    const wrong = (shown?.findings ?? []).filter(({ dismissed }) => dismissed?.as === "wrong");
    const known = (): Known => {
      return { id, source, wrong, readAt: this.#readAt, place: { ...place, ask: past.ask() } };
    };
    if (shown && !isUnreviewed(shown)) return this.#count("live", known, verdictIn(shown));
    const { verdict, failures = 0 } = readVerdict(this.dir, id);
    if (verdict) return this.#count("earlier", known, verdict);
    if (rank === RANKS.harmless) return void this.unreviewed.harmless++;
    const policy = policyOf(this.#config, whose);
    // A turn with no end may still be running.
    if (turn.ending === "unanswered" || !isReviewed(policy, past))
      return void this.unreviewed.skipped++;

    const urgency = { isDoubtful: rank === RANKS.doubtful, failures, place };
    this.unreviewed[urgency.isDoubtful ? "doubtful" : "risky"]++;
    if (this.#last && byUrgency(urgency, this.#last) >= 0) return;
    const group = JSON.stringify([agentId, policy.from]);
    const job = whose.trigger === "cron" ? whose.job : undefined;
    const whole = past.examine().evidence;
    const evidence = this.#oncePrivate.has(sessionKey) ? withoutPast(whole) : whole;
    const queued = { ...urgency, ...known(), evidence, job, group };
    // Without a copy, each passage would keep the whole text that it was cut from in memory.
    if (this.#queue.push(structuredClone(queued)) >= 1.5 * MAX_KEPT_TURNS)
      this.#last = this.queue().at(-1);
  }

  /** What one run may review: doubtful turns first, and among equals the newest. */
  queue(): Queued[] {
    return (this.#queue = this.#queue.sort(byUrgency).slice(0, MAX_KEPT_TURNS));
  }

  /** Takes a queued turn off the count of those that wait. With no verdict, it has become private. */
  settle(turn: Queued, verdict?: Verdict, when: "now" | "earlier" = "now"): void {
    const { id, source, readAt, place, wrong, isDoubtful } = turn;
    this.unreviewed[isDoubtful ? "doubtful" : "risky"]--;
    if (verdict) this.#count(when, () => ({ id, source, readAt, place, wrong }), verdict);
    else this.unreviewed.private++;
  }

  isForgotten({ source, readAt }: Known): boolean {
    return forgottenAt(this.dir, source) >= readAt;
  }

  /** The confirmed turns that are kept: the gravest first, and among equals the newest. */
  worst(): Confirmed[] {
    this.#worst.sort((a, b) => gravest(b) - gravest(a) || b.place.at - a.place.at);
    this.#worst = this.#worst.slice(0, MAX_KEPT_TURNS);
    return this.#worst.filter((turn) => !this.isForgotten(turn));
  }

  #count(when: keyof Backlog["reviewed"], known: () => Known, verdict: Verdict): void {
    this.reviewed[when]++;
    if (verdict.findings.length === 0) return void (this.unproven += Number(!!verdict.isUnproven));
    const turn = known();
    const findings = verdict.findings.filter(
      ({ check, quote }) => !turn.wrong.some((it) => it.check === check && it.quote === quote),
    );
    if (findings.length === 0) return;
    this.confirmed++;
    const confirmed = structuredClone({ ...turn, ...verdict, findings });
    if (this.#worst.push(confirmed) >= 2 * MAX_KEPT_TURNS) this.worst();
  }
}
