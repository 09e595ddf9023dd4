import { messageOf } from "../../errors.ts";
import { redact } from "../../host/redact.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import { fenced } from "../fence.ts";
import { isHeld } from "./envelope.ts";
import type { Attempt, HeldMessage, Store } from "./store.ts";

const ID_CHARS = 8;
const LISTED = 10;
const USAGE = "Usage: /proactivity [show|approve|deny ID]";

export interface Approvals {
  store: Store;
  now(): number;
  /** Sends a message through the host's hooks, ours included. Rejects if it did not go out. */
  send(message: HeldMessage): Promise<void>;
  /** Throws if the caller is no longer the owner. */
  assertOwner?: () => void;
}

function describe({ id, target, payload }: Attempt, limit: number): string {
  const { text = "", mediaUrls = [] } = payload?.message ?? {};
  const what = payload
    ? [payload.params ? renderArgs(payload.params) : text, ...mediaUrls].join("\n")
    : `${target?.content ?? ""} (not kept)`;
  const subject = target?.toolName ?? `message to ${target?.to}`;
  return `${id.slice(0, ID_CHARS)} ${subject}: ${excerpt(what, limit, redact)}`;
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
    const lines = held.slice(0, LISTED).map((row) => describe(row, 200));
    return `Waiting for approval: ${held.length}\n${fenced(lines.join("\n"))}\n${USAGE}`;
  }
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args.toLowerCase()) ?? [];
  if (!id) return USAGE;
  if (verb === "show") return fenced(describe(find(store.read().attempts, id, now()), 10_000));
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
  run(approvals, args.trim()).catch((error) => redact(messageOf(error)));
