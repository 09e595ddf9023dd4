import type { PluginCommandContext } from "openclaw/plugin-sdk/plugin-entry";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import { timeZoneOf } from "../../host/time-zone.ts";
import { statePath } from "../state-path.ts";
import { answer } from "./approvals.ts";
import { hostSend } from "./host-send.ts";
import { Store } from "./store.ts";

export function runCommand(
  config: ProactivityConfig,
  request: PluginCommandContext,
): Promise<string> {
  const store = new Store(statePath(config.dbPath));
  const send = hostSend.bind(null, request.config);
  const assertOwner = request.assertOwnerCurrent;
  const timeZone = timeZoneOf(request.config);
  return answer({ store, now: Date.now, send, assertOwner, timeZone }, request.args ?? "");
}
