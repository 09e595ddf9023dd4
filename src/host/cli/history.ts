// The history in the host's session store, read from this process. No gateway is needed.
import { DatabaseSync } from "node:sqlite";
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import {
  getSessionEntry,
  listSessionEntries,
  loadTranscriptEventsSync,
  readTranscriptStatsSync,
  resolveSessionStoreBackupPaths,
  resolveStorePath,
} from "openclaw/plugin-sdk/session-store-runtime";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { forgottenAt } from "../../ledger/forgotten.ts";
import { agentOf } from "../../sessions.ts";
import type { History, Listing } from "../../surfaces/audit/history.ts";
import { isLaneKey } from "../lane/identity.ts";
import { dataDir, type HostConfig, type Runtime } from "../sdk.ts";
import { privacyOf } from "../session-keys.ts";

/** The host loads a transcript whole. */
const MAX_TRANSCRIPT_MB = 256;
const LOCK_WAIT_MS = 5_000;

type Store = { agentId: string; storePath: string };
/** The host gives the time too, though its type does not declare that. Without it, all is read. */
type Stats = { sizeBytes: number; lastMutationAtMs?: number };

/**
 * The ids of all transcripts, by session key. The SDK names only a key's latest, which for a cron
 * job is its last run, so this one query goes to the host's table. A gateway test pins it.
 */
function transcriptsIn(store: Store): Map<string, { id: string }[]> {
  const file = resolveSessionStoreBackupPaths(store).findLast((name) => name.endsWith(".sqlite"));
  using database = new DatabaseSync(file ?? "", { readOnly: true, timeout: LOCK_WAIT_MS });
  const rows = database
    .prepare(
      "SELECT session_key AS key, session_id AS id FROM session_windows ORDER BY created_at, rowid",
    )
    .all() as { key: string; id: string }[];
  return Map.groupBy(rows, ({ key }) => key);
}

export function openHistory(host: HostConfig, config: Pick<Config, "exclude">): History {
  const storeOf = (agentId: string): Store => ({
    agentId,
    storePath: resolveStorePath(host.session?.store, { agentId }),
  });
  // A CLI command has no plugin runtime. `privacyOf` needs only this one function of it.
  const entryOf: typeof getSessionEntry = ({ sessionKey }) =>
    getSessionEntry({ ...storeOf(agentOf(sessionKey) ?? "main"), sessionKey });
  const runtime = { agent: { session: { getSessionEntry: entryOf } } } as Runtime;

  function list(agentId: string): Listing {
    const store = storeOf(agentId);
    const entries = listSessionEntries({ ...store, readOnly: true, hydrateSkillPromptRefs: false });
    const listing: Listing = { sessions: [], hidden: 0 };
    let transcripts: ReturnType<typeof transcriptsIn> | undefined;
    try {
      if (entries.length > 0) transcripts = transcriptsIn(store);
    } catch (error) {
      listing.problem = `only the latest of each job or conversation was found (${messageOf(error)})`;
    }
    // A job's run can be listed twice, under its own key and the job's.
    const taken = new Set<string>();
    for (const { sessionKey, entry } of entries) {
      // Agents can share one store.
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
      // The session's own `updatedAt` would not do: the host sets it back after a heartbeat.
      const { sizeBytes, lastMutationAtMs = Infinity } = readTranscriptStatsSync(
        transcript,
      ) as Stats;
      if (lastMutationAtMs < since) return [];
      if (sizeBytes > MAX_TRANSCRIPT_MB * 1e6)
        throw new Error(`it is over the limit of ${MAX_TRANSCRIPT_MB} MB`);
      return loadTranscriptEventsSync(transcript);
    },
  };
}
