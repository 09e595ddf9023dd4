/**
 * A recipient without what varies between the host's hooks: `telegram:group:-100:topic:7`,
 * `channel:-100` and `-100` are one address.
 */
export const addressOf = (to: string): string =>
  to
    .trim()
    .toLowerCase()
    .replace(/:(?:topic|thread):.*$/, "")
    .replace(/^(?:[a-z][a-z_-]*:)+(?=.)/, "");

/** A session key that stays the same over all the runs of a cron job. */
export const conversationOf = (sessionKey: string): string =>
  sessionKey.replace(/^(agent:[^:]+:cron:[^:]+):run:[^:]+$/, "$1");
