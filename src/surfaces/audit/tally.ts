// What an audit keeps of the turns that it has seen: counts, and a bounded list of the worst.
import type { PlacedFinding } from "../../checks/on-disk.ts";
import type { Observation } from "../../digest/evidence.ts";
import { type Counts, type Grouping, GROUPINGS, rank } from "../../ledger/score.ts";
import { isFollowUp } from "../../turn/follow-up.ts";
import type { Unchecked } from "../check/unchecked.ts";
import { gravest } from "../present/gravity.ts";

export const MAX_KEPT_TURNS = 1_000;
const MAX_KEPT_PROBLEMS = 20;

/** All of its text is masked. */
export interface AuditedTurn {
  sessionKey: string;
  sessionId: string;
  runId?: string;
  agentId: string;
  agentModel?: string;
  job?: { id: string; name: string };
  at: number;
  ask: string;
  findings: PlacedFinding[];
  doubts: Pick<Observation, "check" | "claim" | "said" | "quote">[];
}

/** A part of the history that could not be read. With no key, it is an agent's list of sessions. */
export interface Problem {
  agentId: string;
  sessionKey?: string;
  message: string;
}

type Group = Counts & { faults: Map<string, number> };

export class Tally {
  turns = 0;
  flagged = 0;
  /** Turns with a doubt and no finding. They are not counted as faults. */
  doubtful = 0;
  /** Turns with no finding that could not be checked in full. They are in no group. */
  readonly unchecked: Partial<Record<Unchecked, number>> = {};
  readonly sessions = { read: 0, private: 0, unreadable: 0 };
  readonly problems: Problem[] = [];
  #worst: AuditedTurn[] = [];
  #doubted: AuditedTurn[] = [];
  readonly #groups: Record<Grouping, Map<string, Group>> = {
    agent: new Map(),
    model: new Map(),
    job: new Map(),
  };

  add(turn: AuditedTurn, unchecked: Unchecked | undefined): void {
    const { agentId, agentModel, job, findings } = turn;
    this.turns++;
    if (findings.length === 0 && turn.doubts.length > 0) {
      this.doubtful++;
      if (this.#doubted.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.doubted();
    }
    if (findings.length > 0) {
      this.flagged++;
      // Without a copy, each quote would keep the whole text that it was cut from in memory.
      if (this.#worst.push(structuredClone(turn)) >= 2 * MAX_KEPT_TURNS) this.worst();
    } else if (unchecked) {
      this.unchecked[unchecked] = (this.unchecked[unchecked] ?? 0) + 1;
      return;
    }
    this.#count("agent", agentId, findings);
    this.#count("model", agentModel ?? "unknown", findings);
    if (job && !isFollowUp(job)) this.#count("job", job.id, findings).name = job.name;
  }

  addProblem(problem: Problem): void {
    if (++this.sessions.unreadable <= MAX_KEPT_PROBLEMS) this.problems.push(problem);
  }

  /** The flagged turns that are kept: the gravest first, and among equals the newest. */
  worst(): AuditedTurn[] {
    this.#worst.sort((a, b) => gravest(b) - gravest(a) || b.at - a.at);
    return (this.#worst = this.#worst.slice(0, MAX_KEPT_TURNS));
  }

  /** The newest of the doubtful turns. */
  doubted(): AuditedTurn[] {
    return (this.#doubted = this.#doubted.sort((a, b) => b.at - a.at).slice(0, MAX_KEPT_TURNS));
  }

  groups() {
    return GROUPINGS.flatMap((by) => {
      const counts = [...this.#groups[by].values()].map(({ faults, ...group }) => ({
        ...group,
        commonest: [...faults].sort(([, a], [, b]) => b - a)[0]?.[0],
      }));
      return rank(counts).map((score) => ({ by, ...score }));
    });
  }

  #count(by: Grouping, key: string, findings: PlacedFinding[]): Group {
    const group: Group = this.#groups[by].get(key) ?? {
      key,
      turns: 0,
      flagged: 0,
      faults: new Map(),
    };
    this.#groups[by].set(key, group);
    group.turns++;
    group.flagged += Number(findings.length > 0);
    for (const check of new Set(findings.map((finding) => finding.check)))
      group.faults.set(check, (group.faults.get(check) ?? 0) + 1);
    return group;
  }
}
