import { randomUUID } from "node:crypto";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import type { Config } from "../../config/schema.ts";
import { sharedState } from "../../shared-state.ts";
import type { WatchedHost } from "../../watch/host.ts";
import { takeJobEvents } from "../hooks/job-events.ts";
import { isAnyRunning } from "../hooks/runs.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import { privacyOf } from "../session-keys.ts";
import { timeZoneOf } from "../time-zone.ts";

const { processId } = sharedState("process.v1", () => ({ processId: randomUUID() }));

/** Gives the watch the host's scheduler and its list of tasks. */
export function watchedHostOf(
  runtime: Runtime,
  config: Config,
  { getCron }: OpenClawPluginServiceContext,
): WatchedHost {
  const host = () => currentHostConfig(runtime);
  const defaultAgent = () =>
    host().agents?.defaults?.systemAgent?.agentId ?? listAgentIds(host())[0] ?? "main";
  return {
    processId,
    defaultAgent,
    listJobs: async () => getCron?.()?.list({ includeDisabled: true }),
    isScheduling: async () => (await getCron?.()?.isEnabled?.()) !== false,
    takeEvents: takeJobEvents,
    listTasks: ({ sessionKey, agentId }) =>
      runtime.tasks.async.runs.bindSession({ sessionKey, agentId }).list(),
    workspaceOf: (source) =>
      isSandboxed(runtime, source)
        ? undefined
        : runtime.agent.resolveAgentWorkspaceDir(host(), source.agentId ?? defaultAgent()),
    isPrivate: ({ spawnedBy = [], ...source }) =>
      [source, ...spawnedBy.map((sessionKey) => ({ sessionKey }))].some(
        (each) => privacyOf(runtime, config, each).hiddenAs,
      ),
    isBusy: isAnyRunning,
    timeZone: () => timeZoneOf(host()),
  };
}
