import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  gravest
} from "./chunk-VVOK7GGO.js";
import {
  GROUPINGS,
  rank
} from "./chunk-HIMBSIIB.js";
import {
  isFollowUp
} from "./chunk-MYB73OMW.js";

// src/surfaces/audit/tally.ts
var MAX_KEPT_TURNS = 1e3;
var MAX_KEPT_PROBLEMS = 20;
var Tally = class {
  turns = 0;
  flagged = 0;
  /** Turns with a doubt and no finding. They are not counted as faults. */
  doubtful = 0;
  /** Turns with no finding that could not be checked in full. They are in no group. */
  unchecked = {};
  sessions = { read: 0, private: 0, unreadable: 0 };
  problems = [];
  #worst = [];
  #doubted = [];
  #groups = {
    agent: /* @__PURE__ */ new Map(),
    model: /* @__PURE__ */ new Map(),
    job: /* @__PURE__ */ new Map()
  };
  add(turn, unchecked) {
    const { agentId, agentModel, job, findings } = turn;
    this.turns++;
    if (findings.length === 0 && turn.doubts.length > 0) {
      this.doubtful++;
      if (this.#doubted.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.doubted();
    }
    if (findings.length > 0) {
      this.flagged++;
      if (this.#worst.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.worst();
    } else if (unchecked) {
      this.unchecked[unchecked] = (this.unchecked[unchecked] ?? 0) + 1;
      return;
    }
    this.#count("agent", agentId, findings);
    this.#count("model", agentModel ?? "unknown", findings);
    if (job && !isFollowUp(job)) this.#count("job", job.id, findings).name = job.name;
  }
  addProblem(problem) {
    if (++this.sessions.unreadable <= MAX_KEPT_PROBLEMS) this.problems.push(problem);
  }
  /** The flagged turns that are kept: the gravest first, and among equals the newest. */
  worst() {
    this.#worst.sort((a, b) => gravest(b) - gravest(a) || b.at - a.at);
    return this.#worst = this.#worst.slice(0, MAX_KEPT_TURNS);
  }
  /** The newest of the doubtful turns. */
  doubted() {
    return this.#doubted = this.#doubted.sort((a, b) => b.at - a.at).slice(0, MAX_KEPT_TURNS);
  }
  groups() {
    return GROUPINGS.flatMap((by) => {
      const counts = [...this.#groups[by].values()].map(({ faults, ...group }) => ({
        ...group,
        commonest: [...faults].sort(([, a], [, b]) => b - a)[0]?.[0]
      }));
      return rank(counts).map((score) => ({ by, ...score }));
    });
  }
  #count(by, key, findings) {
    const group = this.#groups[by].get(key) ?? {
      key,
      turns: 0,
      flagged: 0,
      faults: /* @__PURE__ */ new Map()
    };
    this.#groups[by].set(key, group);
    group.turns++;
    group.flagged += Number(findings.length > 0);
    for (const check of new Set(findings.map((finding) => finding.check)))
      group.faults.set(check, (group.faults.get(check) ?? 0) + 1);
    return group;
  }
};

export {
  MAX_KEPT_TURNS,
  Tally
};
