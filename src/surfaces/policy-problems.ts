// Holds the policies against the agents and jobs that the host has.
import { keyFor, pathOf, policyOf } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { distinct, entryCommand, type Problem, problem, settingAt } from "./problem.ts";
import { ruleProblems } from "./rule-problems.ts";

export interface Roster {
  agentIds: string[];
  /** With the disabled ones. Undefined if they could not be listed. */
  jobs?: { id: string; name?: string; agentId?: string | null }[];
  workspaceOf(agentId: string): string | Promise<string>;
}

const KINDS = {
  agents: { noun: "agent", by: "id", list: "openclaw agents list" },
  jobs: { noun: "job", by: "id or name", list: "openclaw cron list --all" },
};

/** `known` has the names of each agent or job, its id first. Without it, a key is taken to name one. */
function keyProblems(config: Config, kind: keyof typeof KINDS, known?: string[][]): Problem[] {
  const { noun, by, list } = KINDS[kind];
  const named = (key = "") => settingAt(pathOf(kind, key));
  return Object.keys(config[kind]).flatMap((key) => {
    const meant = (known ?? [[key]]).filter((names) => keyFor({ [key]: true }, names));
    const applied = meant.map((names) => keyFor(config[kind], names));
    if (meant.length === 0) {
      const cause = `${named(key)} has no effect, since no ${noun} has that ${by}. Correct the key, or remove it.`;
      return problem(`unknown-${noun}`, cause, list);
    }
    if (!applied.includes(key)) {
      const cause = `${named(key)} has no effect, since ${named(applied[0])} means the same ${noun}. Move its settings there, and remove it.`;
      return problem("duplicate-policy", cause, entryCommand("unset", pathOf(kind, key)));
    }
    if (meant.length === 1) return [];
    const cause = `${named(key)} is the name of ${meant.length} jobs: ${meant.map(([id]) => id).join(", ")}. It holds for each that has no policy under its id. To mean one, use its id as the key.`;
    return problem("shared-job-name", cause, list);
  });
}

/** Keys that miss their mark, and rules that a reviewer would not get. `isGrave` tells problems from warnings. */
export async function policyProblems(config: Config, roster: Roster): Promise<Problem[]> {
  const { agentIds, jobs } = roster;
  const found = [
    ...keyProblems(
      config,
      "agents",
      agentIds.map((id) => [id]),
    ),
    ...keyProblems(
      config,
      "jobs",
      jobs?.map(({ id, name = id }) => [id, name]),
    ),
  ];
  async function checkRules(agentId: string, policy = policyOf(config, { agentId })) {
    if (policy.rules.length + policy.rulesFrom.length === 0) return;
    found.push(...(await ruleProblems(config, policy, await roster.workspaceOf(agentId))));
  }
  for (const agentId of agentIds) await checkRules(agentId);
  for (const { id, name = id, ...job } of jobs ?? []) {
    const agentId = job.agentId ?? agentIds[0] ?? "main";
    const policy = policyOf(config, { agentId, job: { id, name } });
    if (policy.from.job) await checkRules(agentId, policy);
  }
  return distinct(found);
}
