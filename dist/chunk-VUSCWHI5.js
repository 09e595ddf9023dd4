import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  agentOf,
  isExcluded
} from "./chunk-MDEWI74E.js";

// src/config/policy.ts
var POLICY_KEYS = [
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
  "keepEvidence"
];
var folded = (name) => name.trim().toLowerCase();
var keyFor = (policies, names) => names.map((name) => Object.keys(policies).find((key) => name && folded(key) === folded(name))).find((key) => key !== void 0);
var pathOf = (kind, key) => `config.${kind}${/^[a-z][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`}`;
function layersOf(config, from) {
  const under = (kind, wanted) => Object.keys(config[kind]).filter((key) => !from || key === wanted).map((key) => ({ ...config[kind][key], path: pathOf(kind, key) }));
  return [
    { ...config, path: "config" },
    ...under("agents", from?.agent),
    ...under("jobs", from?.job)
  ];
}
function layered(config, from) {
  const layers = layersOf(config, from);
  const merged = Object.assign({}, ...layers);
  const all = (key) => [...new Set(layers.flatMap((it) => it[key] ?? []))];
  return structuredClone({
    ...Object.fromEntries(POLICY_KEYS.map((key) => [key, merged[key]])),
    rules: all("rules"),
    rulesFrom: all("rulesFrom"),
    correct: config.enabled ? merged.correct : [],
    expect: from.job ? config.jobs[from.job]?.expect : void 0,
    from
  });
}
var spawnerOf = ({ spawnedBy }) => agentOf(spawnedBy?.at(-1) ?? "");
function policyOf(config, whose = {}) {
  const { sessionKey = "", agentId, trigger = "cron" } = whose;
  const job = trigger === "cron" ? whose.job : void 0;
  const agent = spawnerOf(whose) ?? agentId ?? agentOf(sessionKey);
  return layered(config, {
    agent: keyFor(config.agents, [agent]),
    job: job && keyFor(config.jobs, [job.follows ?? job.id, ownersJobName(job)])
  });
}
var isKeptFromModels = (config, whose) => isExcluded(config.exclude, whose) || policyOf({ ...config, review: "risky" }, whose).review === "never";
var policiesOf = (config) => [void 0, ...Object.keys(config.agents)].flatMap(
  (agent) => [void 0, ...Object.keys(config.jobs)].map((job) => layered(config, { agent, job }))
);
var waysOf = (config) => [...new Set(layersOf(config).flatMap(({ correct = [] }) => correct))].sort();
var isReviewing = (config) => config.enabled && layersOf(config).some(({ review = "never" }) => review !== "never");
function summaryOf(policy) {
  const { from, review, reviewer, triageModel, rules, rulesFrom, correct, holdFor } = policy;
  const some = (list) => list.length > 0 ? list : void 0;
  return {
    ...from,
    review,
    ...review !== "never" && {
      reviewer,
      triageModel,
      rules: rules.length || void 0,
      rulesFrom: some(rulesFrom)
    },
    disabledChecks: some(policy.disabledChecks),
    correct: some(correct),
    holdFor: correct.includes("warn") || correct.includes("revise") ? holdFor : void 0
  };
}

export {
  keyFor,
  pathOf,
  layersOf,
  spawnerOf,
  policyOf,
  isKeptFromModels,
  policiesOf,
  waysOf,
  isReviewing,
  summaryOf
};
