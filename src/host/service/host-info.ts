import { resolveGatewayPort } from "openclaw/plugin-sdk/core";
import { buildControlUiSessionPath } from "openclaw/plugin-sdk/session-discussion";
import { jobSessionOf } from "../../sessions.ts";
import type { HostInfo } from "../../surfaces/host-info.ts";
import type { HostConfig } from "../sdk.ts";
import { timeZoneOf } from "../time-zone.ts";

/** What the surfaces need of the host's config. It is read on each use, since the host may reload it alone. */
export const hostInfoOf = (host: () => HostConfig): HostInfo => ({
  timeZone: () => timeZoneOf(host()),
  linkTo(key) {
    const { controlUi, publicOrigin, tls } = host().gateway ?? {};
    const target = {
      namespace: "chat" as const,
      sessionKey: jobSessionOf(key),
      basePath: controlUi?.basePath,
      exactKey: true,
    };
    const path = controlUi?.enabled !== false && buildControlUiSessionPath(target);
    const origin =
      publicOrigin ?? `http${tls?.enabled ? "s" : ""}://127.0.0.1:${resolveGatewayPort(host())}`;
    return path ? new URL(path, origin).href : undefined;
  },
});
