import { agentOf, isExcluded, type Source } from "../sessions.ts";
import { type Job, ownersJobName } from "../turn/follow-up.ts";
import type { Config, Expectation, Overrides, Way } from "./schema.ts";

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
  readonly expect?: Expectation;
}

/** Whose turn it is. */
export type Whose = Partial<Source> & { job?: Job; trigger?: string };

/** The top level, or one entry of `agents` or `jobs`. `path` is its key for `openclaw config`, from `config` on. */
export type Layer = Overrides & { path: string };

const folded = (name: string): string => name.trim().toLowerCase();

/** The key for the first of these names that has one. Letter case and outer spaces are ignored. */
export const keyFor = (policies: object, names: (string | undefined)[]): string | undefined =>
  names
    .map((name) => Object.keys(policies).find((key) => name && folded(key) === folded(name)))
    .find((key) => key !== undefined);

export const pathOf = (kind: "agents" | "jobs", key: string): string =>
  `config.${kind}${/^[a-z][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`}`;

/** The layers that a policy was made from, the top level first. With no `from`, all that there are. */
export function layersOf(config: Config, from?: Policy["from"]): Layer[] {
  const under = (kind: "agents" | "jobs", wanted?: string) =>
    Object.keys(config[kind])
      .filter((key) => !from || key === wanted)
      .map((key) => ({ ...config[kind][key], path: pathOf(kind, key) }));
  return [
    { ...config, path: "config" },
    ...under("agents", from?.agent),
    ...under("jobs", from?.job),
  ];
}

function layered(config: Config, from: Policy["from"]): Policy {
  const layers = layersOf(config, from);
  const merged: Config = Object.assign({}, ...layers);
  const all = (key: "rules" | "rulesFrom") => [...new Set(layers.flatMap((it) => it[key] ?? []))];
  return structuredClone({
    ...(Object.fromEntries(POLICY_KEYS.map((key) => [key, merged[key]])) as Omit<
      Policy,
      "from" | "expect"
    >),
    rules: all("rules"),
    rulesFrom: all("rulesFrom"),
    correct: config.enabled ? merged.correct : [],
    expect: from.job ? config.jobs[from.job]?.expect : undefined,
    from,
  });
}

/** The agent that spawned a subagent, or the first of a chain of them. */
export const spawnerOf = ({ spawnedBy }: Whose): string | undefined =>
  agentOf(spawnedBy?.at(-1) ?? "");

/**
 * A copy of the settings in force for one turn: its job's over its agent's over the top level's, with the
 * rules of all three. A subagent has those of the agent that spawned it, and a follow-up those of its job.
 */
export function policyOf(config: Config, whose: Whose = {}): Policy {
  const { sessionKey = "", agentId, trigger = "cron" } = whose;
  // A job is known by a mark in the ask, which anyone in a chat could type.
  const job = trigger === "cron" ? whose.job : undefined;
  const agent = spawnerOf(whose) ?? agentId ?? agentOf(sessionKey);
  return layered(config, {
    agent: keyFor(config.agents, [agent]),
    job: job && keyFor(config.jobs, [job.follows ?? job.id, ownersJobName(job)]),
  });
}

/** Whether the owner keeps this turn's words from every model: by `exclude`, or by its agent's or job's own `review`. */
export const isKeptFromModels = (config: Config, whose: Whose & Source): boolean =>
  isExcluded(config.exclude, whose) ||
  policyOf({ ...config, review: "risky" }, whose).review === "never";

/** Every policy that some turn may get. The config does not say whose a job is, so it may be any agent's. */
export const policiesOf = (config: Config): Policy[] =>
  [undefined, ...Object.keys(config.agents)].flatMap((agent) =>
    [undefined, ...Object.keys(config.jobs)].map((job) => layered(config, { agent, job })),
  );

/** Every way of correcting that some turn may get. */
export const waysOf = (config: Config): Way[] =>
  [...new Set(layersOf(config).flatMap(({ correct = [] }) => correct))].sort();

/** Whether a model reviews any turn. */
export const isReviewing = (config: Config): boolean =>
  config.enabled && layersOf(config).some(({ review = "never" }) => review !== "never");

/** What a row keeps of a policy: no rule's text, and nothing that is unset or empty. */
export function summaryOf(policy: Policy) {
  const { from, review, reviewer, triageModel, rules, rulesFrom, correct, holdFor } = policy;
  const some = (list: string[]) => (list.length > 0 ? list : undefined);
  return {
    ...from,
    review,
    ...(review !== "never" && {
      reviewer,
      triageModel,
      rules: rules.length || undefined,
      rulesFrom: some(rulesFrom),
    }),
    disabledChecks: some(policy.disabledChecks),
    correct: some(correct),
    holdFor: correct.includes("warn") || correct.includes("revise") ? holdFor : undefined,
  };
}
