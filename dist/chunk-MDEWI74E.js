import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/sessions.ts
var HELPER = /(?:(?<=:cron:[^:]+):run:[^:]+)?(?::heartbeat)?(?::active-memory:[\da-f]+)?$/;
var ownerOf = (sessionKey) => sessionKey.replace(HELPER, "");
var jobSessionOf = (sessionKey) => sessionKey.replace(/^(agent:[^:]+:cron:[^:]+):run:[^:]+$/, "$1");
var agentOf = (sessionKey) => /^agent:([^:]+):/.exec(sessionKey)?.[1];
var withoutAgent = (sessionKey) => sessionKey.replace(/^agent:[^:]+:/, "");
var keyWithAgent = (sessionKey, agentId) => agentId && !agentOf(sessionKey) ? `agent:${agentId}:${sessionKey}` : sessionKey;
var isGroup = (sessionKey = "") => /:(?:group|channel):/.test(sessionKey);
function coveringOf({ sessionKey, agentId, spawnedBy = [] }) {
  const keys = [sessionKey, keyWithAgent(sessionKey, agentId), ...spawnedBy];
  const sessions = [...new Set(keys.flatMap((key) => [key, ownerOf(key)]))];
  return {
    sessions,
    agents: [.../* @__PURE__ */ new Set([agentId, ...sessions.map(agentOf)])].flatMap((id) => id ?? [])
  };
}
function isSelected(selection, source, matches = (wanted, key) => wanted === key) {
  const { agents = [], sessions = [], runs } = selection;
  const covering = coveringOf(source);
  return agents.some((id) => covering.agents.includes(id.toLowerCase())) || sessions.some((wanted) => covering.sessions.some((key) => matches(wanted, key))) || source.runId !== void 0 && runs?.has(source.runId) === true || source.typedIn !== void 0 && isSelected(selection, source.typedIn, matches);
}
function fits(pattern, key) {
  const [first = "", ...parts] = pattern.toLowerCase().split("*");
  const text = key.toLowerCase();
  const last = parts.pop();
  if (last === void 0) return text === first;
  let at = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}
var isExcluded = (exclude, source) => isSelected(exclude, source, fits);

export {
  ownerOf,
  jobSessionOf,
  agentOf,
  withoutAgent,
  keyWithAgent,
  isGroup,
  coveringOf,
  isSelected,
  isExcluded
};
