import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import * as z from "zod";
import type { Config } from "../../config/schema.ts";
import type { Request } from "../../surfaces/cli/client.ts";
import { policyProblems, type Roster } from "../../surfaces/policy-problems.ts";
import type { HostConfig } from "../sdk.ts";

const JobPage = z.object({
  jobs: z.array(
    z.object({ id: z.string(), name: z.string(), effectiveAgentId: z.string().nullish() }),
  ),
  nextOffset: z.number().nullish(),
});

async function listJobs(request: Request, offset = 0): Promise<NonNullable<Roster["jobs"]>> {
  const params = { includeDisabled: true, compact: true, sortBy: "name", offset };
  const { jobs, nextOffset } = JobPage.parse(await request("cron.list", params, "operator.read"));
  const page = jobs.map((job) => ({ ...job, agentId: job.effectiveAgentId }));
  return nextOffset ? [...page, ...(await listJobs(request, nextOffset))] : page;
}

/** For `doctor`. Give `request` if a gateway answers, since only that can list the jobs. */
export async function checkPolicies(host: HostConfig, config: Config, request?: Request) {
  const needsJobs = request && Object.keys(config.jobs).length > 0;
  return policyProblems(config, {
    agentIds: listAgentIds(host),
    jobs: needsJobs ? await listJobs(request).catch(() => undefined) : undefined,
    // That module is slow to load, and only rules need it.
    workspaceOf: async (id) =>
      (await import("openclaw/plugin-sdk/health")).resolveAgentWorkspaceDir(host, id),
  });
}
