/** What the surfaces need from OpenClaw's own config. */
export interface HostInfo {
  timeZone(): string;
  /** The address of a session's conversation in the Control UI, if there is one. */
  linkTo(sessionKey: string): string | undefined;
}
