import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/sessions.ts
var HELPER = /(?:(?<=:cron:[^:]+):run:[^:]+)?(?::heartbeat)?(?::active-memory:[\da-f]+)?$/;
var ownerOf = (sessionKey) => sessionKey.replace(HELPER, "");
var jobSessionOf = (sessionKey) => sessionKey.replace(/^(agent:[^:]+:cron:[^:]+):run:[^:]+$/, "$1");
var agentOf = (sessionKey) => /^agent:([^:]+):/.exec(sessionKey)?.[1];
function isSelected({ agents = [], sessions = [] }, { sessionKey, agentId, spawnedBy = [] }, matches = (wanted, key) => wanted === key) {
  const keys = [sessionKey, ...spawnedBy].flatMap((key) => [key, ownerOf(key)]);
  const ids = [agentId, ...keys.map(agentOf)];
  return agents.some((id) => ids.includes(id.toLowerCase())) || sessions.some((wanted) => keys.some((key) => matches(wanted, key)));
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
  jobSessionOf,
  agentOf,
  isSelected,
  isExcluded
};
