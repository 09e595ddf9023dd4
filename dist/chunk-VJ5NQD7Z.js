import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/host/session-keys.ts
import { isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
import { isIncognitoSessionKey } from "openclaw/plugin-sdk/routing";
function triggerOf(sessionKey, reported) {
  return isSubagentSessionKey(sessionKey) ? "subagent" : reported;
}

export {
  triggerOf,
  isIncognitoSessionKey
};
