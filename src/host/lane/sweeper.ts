// Version 0.1.0 ran each lane in a stored session. One that was left behind stays in the user's
// list, and if it was cut short the host restarts it a few seconds after the services start.
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { type Logger, messageOf } from "../../errors.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";
import { isLaneKey } from "./identity.ts";

/**
 * Deletes lane sessions, and says whether none is left. Each takes about half a second, so start-up
 * asks only for the unfinished ones. Never rejects.
 */
export async function sweepLanes(
  runtime: Runtime,
  which: "unfinished" | "all",
  signal: AbortSignal,
  log: Logger,
): Promise<boolean> {
  let isSwept = true;
  const leave = (what: string, error: unknown) => {
    isSwept = false;
    log.warn(`Could not ${what}: ${messageOf(error)}`);
  };
  const lanes = listAgentIds(currentHostConfig(runtime)).flatMap((agentId) => {
    try {
      return runtime.agent.session
        .listSessionEntries({ agentId, readOnly: true, hydrateSkillPromptRefs: false })
        .filter(({ sessionKey }) => isLaneKey(sessionKey));
    } catch (error) {
      leave(`list the sessions of ${agentId}`, error);
      return [];
    }
  });
  for (const { sessionKey, entry } of lanes) {
    if (signal.aborted || (which === "unfinished" && entry.status === "done")) isSwept = false;
    else {
      await runtime.subagent
        .deleteSession({ sessionKey })
        .catch((error) => leave(`delete the lane ${sessionKey}`, error));
    }
  }
  return isSwept;
}
