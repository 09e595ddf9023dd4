import { isIncognitoSessionKey, isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
import { setBounded } from "../bounded-map.ts";
import type { Config } from "../config/schema.ts";
import { agentOf, isExcluded } from "../sessions.ts";
import { sharedState } from "../shared-state.ts";
import type { Runtime } from "./sdk.ts";

export const MAX_DEPTH = 8;
const REMEMBERED_SESSIONS = 1_000;

/** A session's parent never changes, so the host's database is asked once. */
const parents = sharedState("parents.v1", () => new Map<string, string | undefined>());

/** The host reports a subagent's turn as `user`. */
export function triggerOf(sessionKey: string, reported: string | undefined): string | undefined {
  return isSubagentSessionKey(sessionKey) ? "subagent" : reported;
}

/** The host's own test fails for a helper, whose key is its parent's with more behind it. */
const isIncognito = (sessionKey: string): boolean =>
  isIncognitoSessionKey(sessionKey.split(":", 4).join(":"));

function parentOf(runtime: Runtime, sessionKey: string): string | undefined {
  // A subagent that is shown in the Control UI has a `dashboard` key.
  if (!isSubagentSessionKey(sessionKey) && !sessionKey.includes(":dashboard:")) return undefined;
  if (parents.has(sessionKey)) return parents.get(sessionKey);
  const entry = runtime.agent.session.getSessionEntry({ sessionKey });
  if (entry) setBounded(parents, sessionKey, entry.spawnedBy, REMEMBERED_SESSIONS);
  return entry?.spawnedBy;
}

export interface Privacy {
  /** Why nothing of the session's text may be read or stored, if that is so. */
  hiddenAs?: "incognito" | "excluded";
  spawnedBy?: string[];
}

/** A subagent is as private as the sessions that it descends from. It never throws. */
export function privacyOf(
  runtime: Runtime,
  { exclude }: Pick<Config, "exclude">,
  { sessionKey = "", agentId }: { sessionKey?: string; agentId?: string },
): Privacy {
  if (isIncognito(sessionKey)) return { hiddenAs: "incognito" };
  const spawnedBy: string[] = [];
  try {
    for (
      let key = parentOf(runtime, sessionKey);
      key && spawnedBy.length < MAX_DEPTH;
      key = parentOf(runtime, key)
    ) {
      spawnedBy.push(key);
    }
  } catch {
    // Its parent may be any session, an excluded one too.
    if (exclude.agents?.length || exclude.sessions?.length) return { hiddenAs: "excluded" };
  }
  if (spawnedBy.some(isIncognito)) return { hiddenAs: "incognito" };
  // A key such as `global` is shared by all agents, and not every hook says whose turn it is.
  const isAnyones = sessionKey !== "" && !agentId && !agentOf(sessionKey);
  if (isAnyones && exclude.agents?.length) return { hiddenAs: "excluded" };
  if (isExcluded(exclude, { sessionKey, agentId, spawnedBy })) return { hiddenAs: "excluded" };
  return spawnedBy.length > 0 ? { spawnedBy } : {};
}
