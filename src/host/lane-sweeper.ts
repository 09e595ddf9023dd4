import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { type Logger, messageOf } from "../errors.ts";
import { hub } from "./hub.ts";
import { isLaneKey, LANE_PREFIX } from "./lane-identity.ts";
import { currentHostConfig, type Runtime } from "./sdk.ts";

/** A gateway that is shutting down deletes no session, yet waits for every run to end. */
async function abortRun(sessionKey: string): Promise<void> {
  const runs = await import("openclaw/plugin-sdk/agent-harness-runtime");
  const sessionId = runs.resolveActiveEmbeddedRunSessionId(sessionKey);
  if (sessionId) runs.abortAgentHarnessRun(sessionId);
}

/** Deletes lane sessions, so that none stays in the user's list or is restarted by the host. */
export class LaneSweeper {
  /** Some lane may be left, so another sweep is due. */
  isDue = false;
  readonly #runtime: Runtime;
  readonly #log: Logger;

  constructor(runtime: Runtime, log: Logger) {
    this.#runtime = runtime;
    this.#log = log;
  }

  /** Never rejects. */
  async delete(sessionKey: string): Promise<void> {
    try {
      await this.#runtime.subagent.deleteSession({ sessionKey });
    } catch (error) {
      this.isDue = true;
      this.#log.warn(`Could not delete the lane ${sessionKey}: ${messageOf(error)}`);
      await abortRun(sessionKey).catch((cause) =>
        this.#log.warn(`Could not stop the lane ${sessionKey}: ${messageOf(cause)}`),
      );
    }
  }

  /**
   * Deletes lanes that no review owns. Each takes about half a second, so start-up asks only for
   * the unfinished ones, which the host would restart. Never rejects.
   */
  async sweep(which: "unfinished" | "all", signal: AbortSignal): Promise<void> {
    this.isDue = false;
    for (const { sessionKey, entry } of this.#listLanes()) {
      if (signal.aborted) return;
      if (hub.lanes.has(sessionKey.slice(sessionKey.indexOf(LANE_PREFIX)))) continue;
      if (which === "unfinished" && entry.status === "done") this.isDue = true;
      else await this.delete(sessionKey);
    }
  }

  #listLanes() {
    return listAgentIds(currentHostConfig(this.#runtime)).flatMap((agentId) => {
      try {
        return this.#runtime.agent.session
          .listSessionEntries({ agentId, readOnly: true, hydrateSkillPromptRefs: false })
          .filter(({ sessionKey }) => isLaneKey(sessionKey));
      } catch (error) {
        this.isDue = true;
        this.#log.warn(`Could not list the sessions of ${agentId}: ${messageOf(error)}`);
        return [];
      }
    });
  }
}
