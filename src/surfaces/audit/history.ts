/** A session key, with the transcripts that the host holds under it. */
export interface StoredSession {
  agentId: string;
  sessionKey: string;
  /** For a subagent: the sessions that it descends from, nearest first. */
  spawnedBy?: string[];
  /** Oldest first. A cron job has one for each run. */
  sessionIds: string[];
  /** It began as a copy of another session, whose turns those are. */
  isFork?: boolean;
  /** Its turns up to this time were forgotten. */
  forgottenAt?: number;
}

export interface Listing {
  sessions: StoredSession[];
  /** How many more sessions the agent has that must not be read. */
  hidden: number;
  /** Set if some of the agent's history could not be listed. */
  problem?: string;
}

/** What the host has stored of its agents' conversations. Both functions may throw. */
export interface History {
  agentIds: string[];
  list(agentId: string): Listing;
  /** One transcript's events, oldest first. None if it has not changed `since` that time. */
  load(session: StoredSession, sessionId: string, since: number): unknown[];
}
