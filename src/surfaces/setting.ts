/** The owner's surroundings, as the host's config has them. */
export interface Setting {
  timeZone(): string;
  /** The address of a session's conversation in the Control UI, if there is one. */
  linkTo(sessionKey: string): string | undefined;
}
