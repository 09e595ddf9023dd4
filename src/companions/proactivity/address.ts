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
