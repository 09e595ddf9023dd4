import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { resolveGatewayPort } from "openclaw/plugin-sdk/core";
import { buildControlUiSessionPath } from "openclaw/plugin-sdk/session-discussion";
import { agentOf } from "../../sessions.ts";
import type { HostInfo } from "../../surfaces/host-info.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import { timeZoneOf } from "../time-zone.ts";

/** What the surfaces need of the host's config. It is read on each use, since the host may reload it alone. */
export const hostInfoOf = (runtime: Runtime): HostInfo => ({
  timeZone: () => timeZoneOf(currentHostConfig(runtime)),
  currentSession(sessionKey, agentId = agentOf(sessionKey)) {
    const isGone = agentId && !listAgentIds(currentHostConfig(runtime)).includes(agentId);
    return isGone ? undefined : runtime.agent.session.getSessionEntry({ sessionKey, agentId });
  },
  linkTo(sessionKey) {
    const host = currentHostConfig(runtime);
    const { controlUi, publicOrigin, tls } = host.gateway ?? {};
    const target = {
      namespace: "chat" as const,
      sessionKey,
      basePath: controlUi?.basePath,
      exactKey: true,
    };
    const path = controlUi?.enabled !== false && buildControlUiSessionPath(target);
    const origin =
      publicOrigin ?? `http${tls?.enabled ? "s" : ""}://127.0.0.1:${resolveGatewayPort(host)}`;
    return path ? new URL(path, origin).href : undefined;
  },
});
