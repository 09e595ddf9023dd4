import { messageOf } from "../../errors.ts";
import { redact } from "../../host/redact.ts";
import { inert } from "../../surfaces/chat/text.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import { fenced } from "../fence.ts";
import { isHeld } from "./envelope.ts";
import { auditList, brief, goalList, shortId, subjectOf } from "./lists.ts";
import type { Attempt, HeldMessage, Store } from "./store.ts";

const LISTED = 10;
const USAGE = "Usage: /proactivity [goals|audit|show ID|approve ID|deny ID]";

export interface Approvals {
  store: Store;
  now(): number;
  /** Sends a message through the host's hooks, ours included. Rejects if it did not go out. */
  send(message: HeldMessage): Promise<void>;
  /** Throws if the caller is no longer the owner. */
  assertOwner?: () => void;
}

/** The action in full. It is not yet redacted. */
function contentOf({ target, payload }: Attempt): string {
  if (!payload) return `${target?.content ?? ""} (not kept)`;
  const { text = "", mediaUrls = [] } = payload.message ?? {};
  return [payload.params ? renderArgs(payload.params) : text, ...mediaUrls].join("\n");
}

const describe = (row: Attempt, shorten: (content: string) => string): string =>
  `${shortId(row.id)} ${subjectOf(row)}: ${shorten(contentOf(row))}`;

/** Tells the owner of a held action. Of a private session's it gives only the id. */
export function heldNotice(row: Attempt, isPrivate: boolean): string {
  const id = shortId(row.id);
  const what = inert(`${subjectOf(row)}: ${brief(contentOf(row), 120)}`, 200);
  return [
    "Fractal: proactivity holds an action for your approval.",
    ...(isPrivate ? [] : [what]),
    `/proactivity show ${id}`,
    `/proactivity approve ${id}`,
    `/proactivity deny ${id}`,
  ].join("\n");
}

const waiting = (attempts: Attempt[], now: number): Attempt[] =>
  attempts.filter((row) => isHeld(row, now) && !row.approvedAt);

function find(attempts: Attempt[], id: string, now: number): Attempt {
  const [row, other] = attempts.filter((each) => isHeld(each, now) && each.id.startsWith(id));
  if (!row || other)
    throw new Error("That is not the id of one held action. /proactivity lists them.");
  return row;
}

async function run({ store, now, send, assertOwner }: Approvals, args: string): Promise<string> {
  if (!args) {
    const held = waiting(store.read().attempts, now());
    if (held.length === 0) return "No action waits for approval.";
    const lines = held.slice(0, LISTED).map((row) => describe(row, (text) => brief(text, 200)));
    return `Waiting for approval: ${held.length}\n${fenced(lines.join("\n"))}\n${USAGE}`;
  }
  if (args === "goals") return goalList(store.read().goals);
  if (args === "audit") return auditList(store.read().attempts, now());
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args) ?? [];
  if (!id) return USAGE;
  if (verb === "show") {
    const row = find(store.read().attempts, id, now());
    return fenced(describe(row, (text) => excerpt(text, 10_000, redact)));
  }
  const message = await store.update(({ attempts }) => {
    assertOwner?.();
    const row = find(attempts, id, now());
    if (verb === "approve") row.approvedAt = new Date(now()).toISOString();
    else
      Object.assign(row, {
        governanceOutcome: "hard_denied",
        denialReason: "The owner denied it.",
        payload: null,
      });
    return row.payload?.message;
  });
  if (verb === "deny") return "Denied.";
  if (!message) return "Approved. It will pass once if the agent repeats it within a day.";
  await send(message);
  return "Approved and sent.";
}

/** The reply to `/proactivity`. It never throws, since the host would hide the cause. */
export const answer = (approvals: Approvals, args: string): Promise<string> =>
  run(approvals, args.trim().toLowerCase()).catch((error) => redact(messageOf(error)));
