import { messageOf } from "../../errors.ts";
import { redact } from "../../host/redact.ts";
import { inert } from "../../surfaces/chat/text.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import { fenced } from "../fence.ts";
import { claim, type Courier, deliver } from "./deliver.ts";
import { droppedNotice, markTold, untoldIn } from "./dropped.ts";
import { isHeld } from "./envelope.ts";
import { auditList, brief, goalList, shortId, subjectOf } from "./lists.ts";
import { state } from "./state.ts";
import type { Attempt } from "./store.ts";

const LISTED = 10;
const USAGE = "Usage: /proactivity [goals|audit|show ID|approve ID|deny ID]";

export interface Approvals extends Courier {
  /** Throws if the caller is no longer the owner. */
  assertOwner?: () => void;
  /** The owner's. */
  timeZone?: string;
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

/** What is held, after any dropped messages that the owner has not yet heard of. */
async function overview({ store, now }: Approvals): Promise<string> {
  const { attempts } = store.read();
  const held = Map.groupBy(waiting(attempts, now()), (row) => row.governanceOutcome);
  const lists = [...held].map(([outcome, rows]) => {
    const lines = rows.slice(0, LISTED).map((row) => describe(row, (text) => brief(text, 200)));
    const cause = outcome === "held" ? "the limits" : "approval";
    return `Waiting for ${cause}: ${rows.length}\n${fenced(lines.join("\n"))}`;
  });
  const reply = held.size > 0 ? [...lists, USAGE].join("\n") : "No action waits for approval.";
  const untold = untoldIn(attempts);
  if (untold.length === 0) return reply;
  await markTold(store, untold);
  state.hasWaiting = true;
  return `${droppedNotice(untold, () => false)}\n\n${reply}`;
}

async function run(approvals: Approvals, args: string): Promise<string> {
  const { store, now, assertOwner, timeZone = "UTC" } = approvals;
  if (!args) return overview(approvals);
  if (args === "goals") return goalList(store.read().goals);
  if (args === "audit") return auditList(store.read().attempts, now(), timeZone);
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args) ?? [];
  if (!id) return USAGE;
  if (verb === "show") {
    const row = find(store.read().attempts, id, now());
    return fenced(describe(row, (text) => excerpt(text, 10_000, redact)));
  }
  const claimed = await store.update(({ attempts }) => {
    assertOwner?.();
    const row = find(attempts, id, now());
    if (verb === "approve") row.approvedAt = new Date(now()).toISOString();
    else
      Object.assign(row, {
        governanceOutcome: "hard_denied",
        denialReason: "The owner denied it.",
        payload: null,
      });
    return verb === "approve" ? claim(attempts, row, now()) : undefined;
  });
  if (verb === "deny") return "Denied.";
  if (!claimed) return "Approved. It will pass once if the agent repeats it within a day.";
  const error = await deliver(approvals, claimed);
  return error === undefined ? "Approved and sent." : `Approved, but not sent: ${error}`;
}

/** The reply to `/proactivity`. It never throws, since the host would hide the cause. */
export const answer = (approvals: Approvals, args: string): Promise<string> =>
  run(approvals, args.trim().toLowerCase()).catch((error) => redact(messageOf(error)));
