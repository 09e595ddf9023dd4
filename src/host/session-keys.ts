import { isSubagentSessionKey } from "openclaw/plugin-sdk/routing";

export { isIncognitoSessionKey as isIncognito } from "openclaw/plugin-sdk/routing";

/** The host reports a subagent's turn as `user`. */
export function triggerOf(sessionKey: string, reported: string | undefined): string | undefined {
  return isSubagentSessionKey(sessionKey) ? "subagent" : reported;
}
