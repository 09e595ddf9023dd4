import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isLaneKey
} from "./chunk-SHZGGO4N.js";
import {
  privacyOf
} from "./chunk-YR4ELAOY.js";
import {
  forgottenAt
} from "./chunk-2SWKM3EM.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import {
  agentOf
} from "./chunk-MDEWI74E.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  __callDispose,
  __using
} from "./chunk-UOFCCHBS.js";

// src/host/cli/history.ts
import { DatabaseSync } from "node:sqlite";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import {
  getSessionEntry,
  listSessionEntries,
  loadTranscriptEventsSync,
  readTranscriptStatsSync,
  resolveSessionStoreBackupPaths,
  resolveStorePath
} from "openclaw/plugin-sdk/session-store-runtime";
var MAX_TRANSCRIPT_MB = 256;
var LOCK_WAIT_MS = 5e3;
function transcriptsIn(store) {
  var _stack = [];
  try {
    const file = resolveSessionStoreBackupPaths(store).findLast((name) => name.endsWith(".sqlite"));
    const database = __using(_stack, new DatabaseSync(file ?? "", { readOnly: true, timeout: LOCK_WAIT_MS }));
    const rows = database.prepare(
      "SELECT session_key AS key, session_id AS id FROM session_windows ORDER BY created_at, rowid"
    ).all();
    return Map.groupBy(rows, ({ key }) => key);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function openHistory(host, config) {
  const storeOf = (agentId) => ({
    agentId,
    storePath: resolveStorePath(host.session?.store, { agentId })
  });
  const entryOf = ({ sessionKey }) => getSessionEntry({ ...storeOf(agentOf(sessionKey) ?? "main"), sessionKey });
  const runtime = { agent: { session: { getSessionEntry: entryOf } } };
  function list(agentId) {
    const store = storeOf(agentId);
    const entries = listSessionEntries({ ...store, readOnly: true, hydrateSkillPromptRefs: false });
    const listing = { sessions: [], hidden: 0 };
    let transcripts;
    try {
      if (entries.length > 0) transcripts = transcriptsIn(store);
    } catch (error) {
      listing.problem = `only the latest of each job or conversation was found (${messageOf(error)})`;
    }
    const taken = /* @__PURE__ */ new Set();
    for (const { sessionKey, entry } of entries) {
      if (isLaneKey(sessionKey) || (agentOf(sessionKey) ?? agentId) !== agentId) continue;
      const ids = [...(transcripts?.get(sessionKey) ?? []).map(({ id }) => id), entry.sessionId];
      const sessionIds = ids.filter((id) => id && !taken.has(id) && taken.add(id));
      const isFork = Boolean(entry.forkSource || entry.forkedFromParent);
      const { hiddenAs, spawnedBy } = privacyOf(runtime, config, { sessionKey, agentId });
      const source = { agentId, sessionKey, spawnedBy };
      const forgotten = { forgottenAt: forgottenAt(dataDir(), source) };
      if (hiddenAs) listing.hidden += sessionIds.length;
      else listing.sessions.push({ ...source, sessionIds, isFork, ...forgotten });
    }
    return listing;
  }
  return {
    agentIds: listAgentIds(host),
    list,
    load({ agentId, sessionKey }, sessionId, since) {
      const transcript = { ...storeOf(agentId), sessionKey, sessionId };
      const { sizeBytes, lastMutationAtMs = Infinity } = readTranscriptStatsSync(
        transcript
      );
      if (lastMutationAtMs < since) return [];
      if (sizeBytes > MAX_TRANSCRIPT_MB * 1e6)
        throw new Error(`it is over the limit of ${MAX_TRANSCRIPT_MB} MB`);
      return loadTranscriptEventsSync(transcript);
    }
  };
}

export {
  openHistory
};
