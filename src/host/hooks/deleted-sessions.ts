// Tells a deletion that someone asked for from a clean-up.
//
// Every `sessions.delete` fires `session_end`, also when the host removes a finished cron run or
// subagent. But those clean-ups switch the lifecycle hooks off, so only the other deletions also fire
// `subagent_ended`, which despite its name covers sessions of every kind. Maintenance fires neither.
import { setBounded } from "../../bounded-map.ts";
import type { Config } from "../../config/schema.ts";
import { agentOf, keyWithAgent } from "../../sessions.ts";
import { sharedState } from "../../shared-state.ts";
import { isLane } from "../lane/identity.ts";
import { type Api, loggerOf } from "../sdk.ts";
import { forgetDeleted } from "../service/deletions.ts";
import { originOf } from "../session-origin.ts";

/**
 * A plugin's deletion of its own session looks like a person's. It is taken as a clean-up if it
 * comes this soon after the session's last turn.
 */
const PLUGIN_CLEAN_UP_MS = 10_000;
const REMEMBERED_SESSIONS = 1_000;

/** When the last turn ended, for the sessions that plugins own. */
const pluginTurns = sharedState("plugin-turns.v1", () => new Map<string, number>());

/** For `forgetDeletedSessions`. */
export function registerForgetting(api: Api, config: Config): void {
  const forget = (sessionKey: string) => {
    if (config.forgetDeletedSessions) forgetDeleted(sessionKey, loggerOf(api));
  };

  api.on("agent_end", (_event, context) => {
    if (context.sessionKey && !isLane(context) && originOf(api.runtime, context).isPlugins)
      setBounded(pluginTurns, context.sessionKey, Date.now(), REMEMBERED_SESSIONS);
  });

  api.on("subagent_ended", ({ reason, targetSessionKey: sessionKey }) => {
    if (reason !== "session-delete" || !agentOf(sessionKey) || isLane({ sessionKey })) return;
    const isCleanUp = Date.now() - (pluginTurns.get(sessionKey) ?? 0) < PLUGIN_CLEAN_UP_MS;
    if (!isCleanUp) forget(sessionKey);
  });

  // Each agent has its own session under a key such as `global`, and only this hook says whose went.
  api.on("session_end", ({ reason, sessionKey }, { agentId }) => {
    if (reason === "deleted" && sessionKey && !agentOf(sessionKey))
      forget(keyWithAgent(sessionKey, agentId));
  });
}
