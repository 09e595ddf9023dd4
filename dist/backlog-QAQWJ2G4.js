import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_KEPT_TURNS
} from "./chunk-MRWZWDOL.js";
import {
  isReviewed
} from "./chunk-XZMGLPRQ.js";
import {
  gravest
} from "./chunk-VVOK7GGO.js";
import {
  Fault,
  readVerdict
} from "./chunk-DT3TH5ZC.js";
import {
  withDismissals
} from "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-HIMBSIIB.js";
import {
  forgottenAt
} from "./chunk-2SWKM3EM.js";
import {
  RANKS
} from "./chunk-DJGODX2E.js";
import {
  withoutPast
} from "./chunk-ONNHVQHM.js";
import "./chunk-L6M4BXF2.js";
import {
  policyOf
} from "./chunk-VUSCWHI5.js";
import "./chunk-47VORTJA.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-MYB73OMW.js";
import {
  dismissalsOrNone
} from "./chunk-CXLM3TRK.js";
import {
  isUnproven,
  isUnreviewed,
  standingIn
} from "./chunk-3AP7WWYE.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/audit/backlog.ts
var LAST_AFTER_FAILURES = 2;
var urgencyOf = ({ isDoubtful, failures }) => failures >= LAST_AFTER_FAILURES ? -1 : Number(isDoubtful);
var byUrgency = (a, b) => urgencyOf(b) - urgencyOf(a) || b.place.at - a.place.at;
var wasPrivate = ({ forgotten, skipReason = "" }) => forgotten || ["incognito", "excluded", "forgotten"].includes(skipReason);
function verdictIn(row) {
  const findings = standingIn(row).flatMap((it) => it.revised ? [] : Fault.parse(it));
  return { model: row.model, truth: row.truth, findings, isUnproven: isUnproven(row) };
}
var Backlog = class {
  /** Turns with a verdict: from this run, from an earlier one, or in the ledger. */
  reviewed = { now: 0, earlier: 0, live: 0 };
  /** Turns with none. `doubtful` and `risky` ones wait for it. */
  unreviewed = { doubtful: 0, risky: 0, harmless: 0, skipped: 0, private: 0 };
  confirmed = 0;
  /** Reviewed turns with an objection and no proof. */
  unproven = 0;
  dir;
  #config;
  #ledger;
  #readAt;
  /** The sessions that have had a private turn, which later ones would bring along as history. */
  #oncePrivate = /* @__PURE__ */ new Set();
  #queue = [];
  /** The last turn in the queue, once that has been full. */
  #last;
  #worst = [];
  /** Make it before the history is listed. */
  constructor(config, ledger, now) {
    this.dir = ledger.dir;
    this.#config = { ...config, review: "risky" };
    this.#ledger = ledger;
    this.#readAt = now;
  }
  async add(past) {
    const { id, audited, whose, rank, turn } = past;
    const { findings: _findings, doubts: _doubts, ...place } = audited;
    const { sessionKey, agentId, runId } = place;
    const source = { sessionKey, agentId, spawnedBy: whose.spawnedBy, runId };
    const row = runId === void 0 ? void 0 : await this.#ledger.byRunId(runId);
    if (row && wasPrivate(row)) {
      this.#oncePrivate.add(sessionKey);
      return void this.unreviewed.private++;
    }
    const shown = row && withDismissals(row, await dismissalsOrNone(this.dir));
    const wrong = (shown?.findings ?? []).filter(({ dismissed }) => dismissed?.as === "wrong");
    const known = () => {
      return { id, source, wrong, readAt: this.#readAt, place: { ...place, ask: past.ask() } };
    };
    if (shown && !isUnreviewed(shown)) return this.#count("live", known, verdictIn(shown));
    const { verdict, failures = 0 } = readVerdict(this.dir, id);
    if (verdict) return this.#count("earlier", known, verdict);
    if (rank === RANKS.harmless) return void this.unreviewed.harmless++;
    const policy = policyOf(this.#config, whose);
    if (turn.ending === "unanswered" || !isReviewed(policy, past))
      return void this.unreviewed.skipped++;
    const urgency = { isDoubtful: rank === RANKS.doubtful, failures, place };
    this.unreviewed[urgency.isDoubtful ? "doubtful" : "risky"]++;
    if (this.#last && byUrgency(urgency, this.#last) >= 0) return;
    const group = JSON.stringify([agentId, policy.from]);
    const job = whose.trigger === "cron" ? whose.job : void 0;
    const whole = past.examine().evidence;
    const evidence = this.#oncePrivate.has(sessionKey) ? withoutPast(whole) : whole;
    const queued = { ...urgency, ...known(), evidence, job, group };
    if (this.#queue.push(structuredClone(queued)) >= 1.5 * MAX_KEPT_TURNS)
      this.#last = this.queue().at(-1);
  }
  /** What one run may review: doubtful turns first, and among equals the newest. */
  queue() {
    return this.#queue = this.#queue.sort(byUrgency).slice(0, MAX_KEPT_TURNS);
  }
  /** Takes a queued turn off the count of those that wait. With no verdict, it has become private. */
  settle(turn, verdict, when = "now") {
    const { id, source, readAt, place, wrong, isDoubtful } = turn;
    this.unreviewed[isDoubtful ? "doubtful" : "risky"]--;
    if (verdict) this.#count(when, () => ({ id, source, readAt, place, wrong }), verdict);
    else this.unreviewed.private++;
  }
  isForgotten({ source, readAt }) {
    return forgottenAt(this.dir, source) >= readAt;
  }
  /** The confirmed turns that are kept: the gravest first, and among equals the newest. */
  worst() {
    this.#worst.sort((a, b) => gravest(b) - gravest(a) || b.place.at - a.place.at);
    this.#worst = this.#worst.slice(0, MAX_KEPT_TURNS);
    return this.#worst.filter((turn) => !this.isForgotten(turn));
  }
  #count(when, known, verdict) {
    this.reviewed[when]++;
    if (verdict.findings.length === 0) return void (this.unproven += Number(!!verdict.isUnproven));
    const turn = known();
    const findings = verdict.findings.filter(
      ({ check, quote }) => !turn.wrong.some((it) => it.check === check && it.quote === quote)
    );
    if (findings.length === 0) return;
    this.confirmed++;
    const confirmed = structuredClone({ ...turn, ...verdict, findings });
    if (this.#worst.push(confirmed) >= 2 * MAX_KEPT_TURNS) this.worst();
  }
};
export {
  Backlog
};
