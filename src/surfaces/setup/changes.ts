// From the answers to the keys of `openclaw.json` that have to change.
import { isDeepStrictEqual } from "node:util";
import { keyFor } from "../../config/policy.ts";
import { readConfig } from "../../config/read-config.ts";
import type { Config, Way } from "../../config/schema.ts";
import { ENTRY_PATH } from "../../identity.ts";
import { isRecord } from "../../json.ts";
import type { Answers } from "./answers.ts";
import { isSameChat } from "./chats.ts";
import type { Change, Saved, SetupHost } from "./host.ts";
import { correctedIn } from "./questions.ts";

/** The ways that call no model and leave replies streaming. */
const WAYS: Way[] = ["warn", "note"];

export const inEntry = (...keys: string[]): string[] => [...ENTRY_PATH.split("."), ...keys];

export function applyChanges(root: object, changes: Change[]): void {
  for (const { path, to } of changes) {
    let parent = root as Record<string, unknown>;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(parent, key) || !isRecord(parent[key])) parent[key] = {};
      parent = parent[key] as typeof parent;
    }
    if (to === undefined) delete parent[path.at(-1)!];
    else parent[path.at(-1)!] = to;
  }
}

/** Another chat keeps the filters and limits, but not the old chat's account and thread. */
function notifyChanges({ notify }: Saved, chat: Answers["notify"]): Change[] {
  if (!chat) return [{ path: ["notify"], from: notify }];
  if (notify && isSameChat(notify, chat)) return [];
  return (["channel", "to", "accountId", "threadId"] as const).map((key) => ({
    path: ["notify", key],
    from: notify?.[key],
    to: key === "threadId" ? undefined : chat[key],
  }));
}

/** An agent that stays picked keeps its own ways. */
function correctChanges({ saved, agentIds }: SetupHost, picked: string[]): Change[] {
  const before = correctedIn(saved, agentIds);
  // Any way that is left anywhere would keep its hook, and with it previews off for all.
  if (picked.length === 0 && before.length > 0)
    return [
      { path: ["correct"], from: saved.correct },
      ...(["agents", "jobs"] as const).flatMap((kind) =>
        Object.entries(saved[kind] ?? {}).map(([key, { correct }]) => ({
          path: [kind, key, "correct"],
          from: correct,
        })),
      ),
    ];
  // An empty list keeps the top level's ways from an agent.
  const none = saved.correct?.length ? [] : undefined;
  return agentIds
    .filter((id) => before.includes(id) !== picked.includes(id))
    .map((id) => {
      const key = keyFor(saved.agents ?? {}, [id]) ?? id;
      const from = saved.agents?.[key]?.correct;
      return { path: ["agents", key, "correct"], from, to: picked.includes(id) ? WAYS : none };
    });
}

/** The changes, grants included, and the settings that they lead to. */
export function plan(host: SetupHost, answers: Answers): { changes: Change[]; config: Config } {
  const { saved } = host;
  const set = (key: keyof Saved, to: unknown) => ({ path: [key], from: saved[key], to });
  const settings = [
    set("enabled", true),
    ...notifyChanges(saved, answers.notify),
    set("triageModel", answers.model ?? undefined),
    set("review", answers.review),
    set("supersede", saved.supersede ?? "risky"),
    set("monthlyBudgetUsd", answers.budget ?? undefined),
    ...correctChanges(host, answers.correct),
  ].filter(({ from, to }) => !isDeepStrictEqual(from, to));
  const next = structuredClone(saved);
  applyChanges(next, settings);
  const config = readConfig(next);
  const changes = settings.map((each) => ({ ...each, path: inEntry("config", ...each.path) }));
  return { changes: [...changes, ...host.grantsFor(config)], config };
}
