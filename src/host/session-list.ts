import type { Selection } from "../sessions.ts";

/** The host's agents and the keys of their sessions. It needs no gateway, and may reject. */
export async function listHostSessions(): Promise<Selection> {
  // Only `forget` needs these, and they are slow to load.
  const { listAgentIds } = await import("openclaw/plugin-sdk/agent-scope-runtime");
  const { getRuntimeConfig } = await import("openclaw/plugin-sdk/runtime-config-snapshot");
  const { listSessionEntries, resolveStorePath } =
    await import("openclaw/plugin-sdk/session-store-runtime");
  const host = getRuntimeConfig();
  const agents = listAgentIds(host);
  const entries = agents.flatMap((agentId) =>
    listSessionEntries({
      agentId,
      storePath: resolveStorePath(host.session?.store, { agentId }),
      readOnly: true,
      hydrateSkillPromptRefs: false,
    }),
  );
  return { agents, sessions: entries.map(({ sessionKey }) => sessionKey) };
}
