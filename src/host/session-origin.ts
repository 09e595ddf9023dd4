import { setBounded } from "../bounded-map.ts";
import { sharedState } from "../shared-state.ts";
import type { Runtime } from "./sdk.ts";

const REMEMBERED_SESSIONS = 1_000;

export interface SessionOrigin {
  createdAt?: number;
  /** The session whose history this one began with a copy of. */
  forkedFrom?: string;
  /** A plugin made it for its own runs. */
  isPlugins?: boolean;
}

export interface SessionRef {
  sessionKey?: string;
  sessionId?: string;
  agentId?: string;
}

const origins = sharedState("origins.v1", () => new Map<string, SessionOrigin>());

/** How a session came to be. That never changes, so the host's database is asked once. It may throw. */
export function originOf(
  runtime: Runtime,
  { sessionKey, sessionId, agentId }: SessionRef,
): SessionOrigin {
  if (!sessionKey) return {};
  const known = sessionId && origins.get(sessionId);
  if (known) return known;
  const entry = runtime.agent.session.getSessionEntry({ sessionKey, agentId });
  const origin = {
    createdAt: entry?.createdAt,
    forkedFrom: entry?.forkSource?.sessionKey,
    isPlugins: Boolean(entry?.pluginOwnerId),
  };
  if (entry && sessionId) setBounded(origins, sessionId, origin, REMEMBERED_SESSIONS);
  return origin;
}
