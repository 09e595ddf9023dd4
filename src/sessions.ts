// Which sessions belong together, as far as their keys tell.

/** How the host names the runs of a cron job, and the helpers of a conversation, after their owner. */
const HELPER = /(?:(?<=:cron:[^:]+):run:[^:]+)?(?::heartbeat)?(?::active-memory:[\da-f]+)?$/;

/** The session that a cron run or a helper works for. Any other key is its own owner. */
export const ownerOf = (sessionKey: string): string => sessionKey.replace(HELPER, "");

/** A key that stays the same over all the runs of a cron job. */
export const jobSessionOf = (sessionKey: string): string =>
  sessionKey.replace(/^(agent:[^:]+:cron:[^:]+):run:[^:]+$/, "$1");

export const agentOf = (sessionKey: string): string | undefined =>
  /^agent:([^:]+):/.exec(sessionKey)?.[1];

export const withoutAgent = (sessionKey: string): string => sessionKey.replace(/^agent:[^:]+:/, "");

/** A key that names no agent, such as `global`, is shared by all. This names one agent's part of it. */
export const keyWithAgent = (sessionKey: string, agentId: string | undefined): string =>
  agentId && !agentOf(sessionKey) ? `agent:${agentId}:${sessionKey}` : sessionKey;

export const isGroup = (sessionKey = ""): boolean => /:(?:group|channel):/.test(sessionKey);

/** Where a turn, or something stored about it, comes from. */
export interface Source {
  sessionKey: string;
  agentId?: string;
  /** For a subagent: the sessions that it descends from, nearest first. */
  spawnedBy?: string[];
  runId?: string;
  /** For what a person gave to `/fractal`: the session that they typed it in. */
  typedIn?: Source;
}

/** Agents by id, and sessions by key. */
export interface Selection {
  agents?: string[];
  sessions?: string[];
  /** Single turns, for records that do not say whose they are. */
  runs?: ReadonlySet<string>;
}

/** Every agent and session that covers the source: its own, and those that it works for. */
export function coveringOf({ sessionKey, agentId, spawnedBy = [] }: Source) {
  const keys = [sessionKey, keyWithAgent(sessionKey, agentId), ...spawnedBy];
  const sessions = [...new Set(keys.flatMap((key) => [key, ownerOf(key)]))];
  return {
    sessions,
    agents: [...new Set([agentId, ...sessions.map(agentOf)])].flatMap((id) => id ?? []),
  };
}

/** Whether the source, or a session that it works for, is selected. `matches` compares two keys. */
export function isSelected(
  selection: Selection,
  source: Source,
  matches = (wanted: string, key: string) => wanted === key,
): boolean {
  const { agents = [], sessions = [], runs } = selection;
  const covering = coveringOf(source);
  return (
    agents.some((id) => covering.agents.includes(id.toLowerCase())) ||
    sessions.some((wanted) => covering.sessions.some((key) => matches(wanted, key))) ||
    (source.runId !== undefined && runs?.has(source.runId) === true) ||
    (source.typedIn !== undefined && isSelected(selection, source.typedIn, matches))
  );
}

/** `*` stands for any text. Letter case is ignored, since the host lowers most keys. */
function fits(pattern: string, key: string): boolean {
  const [first = "", ...parts] = pattern.toLowerCase().split("*");
  const text = key.toLowerCase();
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}

/** By the `exclude` setting, whose sessions are patterns. */
export const isExcluded = (exclude: Selection, source: Source): boolean =>
  isSelected(exclude, source, fits);
