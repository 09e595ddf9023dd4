import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  agentOf,
  isExcluded
} from "./chunk-MDEWI74E.js";

// src/host/session-keys.ts
import { isIncognitoSessionKey, isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
var MAX_DEPTH = 8;
var REMEMBERED_SESSIONS = 1e3;
var parents = sharedState("parents.v1", () => /* @__PURE__ */ new Map());
function triggerOf(sessionKey, reported) {
  return isSubagentSessionKey(sessionKey) ? "subagent" : reported;
}
var isIncognito = (sessionKey) => isIncognitoSessionKey(sessionKey.split(":", 4).join(":"));
function parentOf(runtime, sessionKey) {
  if (!isSubagentSessionKey(sessionKey) && !sessionKey.includes(":dashboard:")) return void 0;
  if (parents.has(sessionKey)) return parents.get(sessionKey);
  const entry = runtime.agent.session.getSessionEntry({ sessionKey });
  if (entry) setBounded(parents, sessionKey, entry.spawnedBy, REMEMBERED_SESSIONS);
  return entry?.spawnedBy;
}
function privacyOf(runtime, { exclude }, { sessionKey = "", agentId }) {
  if (isIncognito(sessionKey)) return { hiddenAs: "incognito" };
  const spawnedBy = [];
  try {
    for (let key = parentOf(runtime, sessionKey); key && spawnedBy.length < MAX_DEPTH; key = parentOf(runtime, key)) {
      spawnedBy.push(key);
    }
  } catch {
    if (exclude.agents?.length || exclude.sessions?.length) return { hiddenAs: "excluded" };
  }
  if (spawnedBy.some(isIncognito)) return { hiddenAs: "incognito" };
  const isAnyones = sessionKey !== "" && !agentId && !agentOf(sessionKey);
  if (isAnyones && exclude.agents?.length) return { hiddenAs: "excluded" };
  if (isExcluded(exclude, { sessionKey, agentId, spawnedBy })) return { hiddenAs: "excluded" };
  return spawnedBy.length > 0 ? { spawnedBy } : {};
}

export {
  MAX_DEPTH,
  triggerOf,
  privacyOf
};
