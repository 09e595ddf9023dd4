import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Config } from "../../config/schema.ts";
import { isGrave } from "../../surfaces/doctor.ts";
import { policyProblems } from "../../surfaces/policy-problems.ts";
import type { Problem } from "../../surfaces/problem.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

/** For the status: the policies that reach no turn, and the files of rules that reach no reviewer. */
export async function unmetPolicies(
  runtime: Runtime,
  config: Config,
  { getCron }: OpenClawPluginServiceContext,
): Promise<Problem[]> {
  if (!config.enabled) return [];
  const host = currentHostConfig(runtime);
  const listJobs = async () => getCron?.()?.list({ includeDisabled: true });
  const found = await policyProblems(config, {
    agentIds: listAgentIds(host),
    jobs: Object.keys(config.jobs).length > 0 ? await listJobs().catch(() => undefined) : undefined,
    workspaceOf: (id) => runtime.agent.resolveAgentWorkspaceDir(host, id),
  });
  return found.filter(isGrave);
}
