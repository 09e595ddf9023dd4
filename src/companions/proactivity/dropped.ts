// How the owner learns of messages that will not be delivered.
import type { Config } from "../../config/schema.ts";
import type { HostConfig } from "../../host/sdk.ts";
import { inert } from "../../surfaces/chat/text.ts";
import { count } from "../../surfaces/present/figures.ts";
import { dotted } from "../../surfaces/present/text.ts";
import { type Problem, problem } from "../../surfaces/problem.ts";
import { brief, shortId, subjectOf } from "./lists.ts";
import type { Attempt, HeldMessage, Store } from "./store.ts";

const LISTED = 10;

export type Route = Omit<HeldMessage, "text" | "mediaUrls">;

export const untoldIn = (attempts: Attempt[]): Attempt[] => attempts.filter((row) => row.isUntold);

/** The `notify` chat, or else the first owner of the form `channel:id`, as for the host's heartbeat. */
export function ownerRoute({ notify }: Config, host: HostConfig): Route | undefined {
  if (notify) {
    const { channel, to, accountId, threadId } = notify;
    return { channel, to: String(to), accountId: accountId?.toString(), threadId };
  }
  for (const owner of host.commands?.ownerAllowFrom ?? []) {
    const [, channel = "", to] = /^([^:]+):([^*]+)$/.exec(String(owner).trim()) ?? [];
    if (to && host.channels?.[channel]) return { channel, to };
  }
  return undefined;
}

/** Of a private or forgotten session's message it gives only the id and the reason. */
export function droppedNotice(rows: Attempt[], isPrivate: (row: Attempt) => boolean): string {
  const lines = rows.slice(0, LISTED).map((row) => {
    const content = isPrivate(row) ? undefined : row.target?.content;
    const what = content !== undefined && `${subjectOf(row)}: ${brief(content, 80)}`;
    return inert(dotted(shortId(row.id), what, brief(row.error ?? row.denialReason, 160)), 360);
  });
  const more = rows.length > LISTED ? [`And ${rows.length - LISTED} more.`] : [];
  const title = `Fractal: proactivity could not deliver ${count(rows.length, "message")}.`;
  return [title, ...lines, ...more].join("\n");
}

export function markTold(store: Store, told: Attempt[]): Promise<void> {
  const ids = new Set(told.map(({ id }) => id));
  return store.update(({ attempts }) => {
    for (const row of attempts) if (ids.has(row.id)) delete row.isUntold;
  });
}

/** For the status and `doctor`, which reach an owner who has no chat to be told in. */
export function droppedProblems(untold: number): Problem[] {
  const cause = `Proactivity could not deliver ${count(untold, "message")}. To see which and clear this, send /proactivity in chat. To be told as it happens, set notify.`;
  return untold > 0 ? [problem("messages-dropped", cause, "openclaw dashboard")] : [];
}
