import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import type { Config } from "../../config/schema.ts";
import { isGrave } from "../../surfaces/doctor.ts";
import type { Problem } from "../../surfaces/problem.ts";
import { ruleProblems } from "../../surfaces/rule-problems.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

/** For the status: the files of standing rules that some agent has, and that its reviewer does not get. */
export async function unreadRules(runtime: Runtime, config: Config): Promise<Problem[]> {
  if (!config.enabled || config.rulesFrom.length === 0) return [];
  const host = currentHostConfig(runtime);
  const dirs = listAgentIds(host).map((id) => runtime.agent.resolveAgentWorkspaceDir(host, id));
  return (await ruleProblems(config, dirs)).filter(isGrave);
}
