/** What the surfaces need from OpenClaw's own config and sessions. */
export interface HostInfo {
  timeZone(): string;
  /** The address of a session's conversation in the Control UI, if there is one. */
  linkTo(sessionKey: string): string | undefined;
  /** What the Control UI shows under a session's key today; undefined if there is no such session. */
  currentSession(
    sessionKey: string,
    agentId?: string,
  ): { sessionId: string; sessionStartedAt?: number } | undefined;
}
