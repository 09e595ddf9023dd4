import { agentOf, type Source } from "../sessions.ts";
import { type Job, ownersJobName } from "../turn/follow-up.ts";
import type { Config, Overrides, Way } from "./schema.ts";

/** The settings that say how one turn is treated. The others, such as the budgets, hold for all turns together. */
const POLICY_KEYS = [
  "disabledChecks",
  "review",
  "skipTriggers",
  "supersede",
  "reviewer",
  "triageModel",
  "triageThinkLevel",
  "triageTimeoutSeconds",
  "rules",
  "rulesFrom",
  "correct",
  "holdSeconds",
  "holdFor",
  "warning",
  "keepEvidence",
] as const;

export interface Policy extends Readonly<Pick<Config, (typeof POLICY_KEYS)[number]>> {
  /** The keys of `agents` and `jobs` that it was made from. */
  readonly from: { agent?: string; job?: string };
}

/** Whose turn it is. */
export type Whose = Partial<Source> & { job?: Job };

const folded = (name: string): string => name.trim().toLowerCase();

/** The key for the first of these names that has one. Letter case and outer spaces are ignored. */
export const keyFor = (policies: object, names: (string | undefined)[]): string | undefined =>
  names
    .map((name) => Object.keys(policies).find((key) => name && folded(key) === folded(name)))
    .find((key) => key !== undefined);

function layered(config: Config, from: Policy["from"]): Policy {
  const own = [from.agent && config.agents[from.agent], from.job && config.jobs[from.job]];
  const layers: Overrides[] = [config, ...own.flatMap((layer) => layer || [])];
  const merged: Config = Object.assign({}, ...layers);
  const all = (key: "rules" | "rulesFrom") => [...new Set(layers.flatMap((it) => it[key] ?? []))];
  return structuredClone({
    ...(Object.fromEntries(POLICY_KEYS.map((key) => [key, merged[key]])) as Omit<Policy, "from">),
    rules: all("rules"),
    rulesFrom: all("rulesFrom"),
    correct: config.enabled ? merged.correct : [],
    from,
  });
}

/**
 * A copy of the settings in force for one turn: its job's over its agent's over the top level's, with the
 * rules of all three. A subagent has those of the agent that spawned it, and a follow-up those of its job.
 */
export function policyOf(config: Config, whose: Whose = {}): Policy {
  const { sessionKey = "", agentId, spawnedBy, job } = whose;
  const agent = agentOf(spawnedBy?.at(-1) ?? "") ?? agentId ?? agentOf(sessionKey);
  return layered(config, {
    agent: keyFor(config.agents, [agent]),
    job: job && keyFor(config.jobs, [job.follows ?? job.id, ownersJobName(job)]),
  });
}

/** Every way of correcting that some turn may get. */
export function waysOf(config: Config): Way[] {
  const layers = [config, ...Object.values(config.agents), ...Object.values(config.jobs)];
  return [...new Set(layers.flatMap(({ correct = [] }) => correct))].sort();
}
