import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  fenced
} from "./chunk-DM6ACWPO.js";
import {
  inert
} from "./chunk-5OQ6IIIN.js";
import {
  clip,
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  isHeld
} from "./chunk-T4WCKOB3.js";
import {
  renderArgs
} from "./chunk-UTYPID3G.js";
import {
  excerpt,
  opening
} from "./chunk-EQDDQSFN.js";
import {
  isOpen
} from "./chunk-DTBEKP76.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-VA7HB6IM.js";

// src/companions/proactivity/lists.ts
var LISTED = 15;
var shortId = (id) => String(id).slice(0, 8);
var brief = (text, columns) => clip(opening(String(text ?? ""), 10 * columns, redact), columns);
var subjectOf = ({ target, actionType }) => brief(target?.toolName ?? (target?.to ? `message to ${target.to}` : actionType), 80);
function list(title, items, line) {
  if (items.length === 0) return `${title}: none`;
  const shown = items.length > LISTED ? `, the newest ${LISTED} shown` : "";
  const lines = items.slice(-LISTED).reverse().map(line);
  return `${title}: ${items.length}${shown}
${fenced(lines.join("\n"))}`;
}
var goalList = (goals) => list(
  "Open goals",
  goals.filter(isOpen),
  ({ id, status, priority, title, nextActions }) => dotted(
    shortId(id),
    status,
    brief(priority, 10),
    brief(title, 80),
    nextActions && `next: ${brief(nextActions, 80)}`
  )
);
function outcomeOf(row, now) {
  if (row.governanceOutcome !== "pending_approval") {
    return dotted(row.governanceOutcome, brief(row.error ?? row.denialReason, 80));
  }
  if (!isHeld(row, now)) return "expired";
  return row.approvedAt ? "approved" : "pending_approval";
}
var auditList = (attempts, now) => list("Governed actions", attempts, (row) => {
  const { content, params } = row.target ?? {};
  return dotted(
    `${String(row.attemptedAt).slice(0, 16)}Z`,
    shortId(row.id),
    subjectOf(row),
    brief(isRecord(params) ? renderArgs(params) : content, 60),
    outcomeOf(row, now)
  );
});

// src/companions/proactivity/approvals.ts
var LISTED2 = 10;
var USAGE = "Usage: /proactivity [goals|audit|show ID|approve ID|deny ID]";
function contentOf({ target, payload }) {
  if (!payload) return `${target?.content ?? ""} (not kept)`;
  const { text = "", mediaUrls = [] } = payload.message ?? {};
  return [payload.params ? renderArgs(payload.params) : text, ...mediaUrls].join("\n");
}
var describe = (row, shorten) => `${shortId(row.id)} ${subjectOf(row)}: ${shorten(contentOf(row))}`;
function heldNotice(row, isPrivate) {
  const id = shortId(row.id);
  const what = inert(`${subjectOf(row)}: ${brief(contentOf(row), 120)}`, 200);
  return [
    "Fractal: proactivity holds an action for your approval.",
    ...isPrivate ? [] : [what],
    `/proactivity show ${id}`,
    `/proactivity approve ${id}`,
    `/proactivity deny ${id}`
  ].join("\n");
}
var waiting = (attempts, now) => attempts.filter((row) => isHeld(row, now) && !row.approvedAt);
function find(attempts, id, now) {
  const [row, other] = attempts.filter((each) => isHeld(each, now) && each.id.startsWith(id));
  if (!row || other)
    throw new Error("That is not the id of one held action. /proactivity lists them.");
  return row;
}
async function run({ store, now, send, assertOwner }, args) {
  if (!args) {
    const held = waiting(store.read().attempts, now());
    if (held.length === 0) return "No action waits for approval.";
    const lines = held.slice(0, LISTED2).map((row) => describe(row, (text) => brief(text, 200)));
    return `Waiting for approval: ${held.length}
${fenced(lines.join("\n"))}
${USAGE}`;
  }
  if (args === "goals") return goalList(store.read().goals);
  if (args === "audit") return auditList(store.read().attempts, now());
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args) ?? [];
  if (!id) return USAGE;
  if (verb === "show") {
    const row = find(store.read().attempts, id, now());
    return fenced(describe(row, (text) => excerpt(text, 1e4, redact)));
  }
  const message = await store.update(({ attempts }) => {
    assertOwner?.();
    const row = find(attempts, id, now());
    if (verb === "approve") row.approvedAt = new Date(now()).toISOString();
    else
      Object.assign(row, {
        governanceOutcome: "hard_denied",
        denialReason: "The owner denied it.",
        payload: null
      });
    return row.payload?.message;
  });
  if (verb === "deny") return "Denied.";
  if (!message) return "Approved. It will pass once if the agent repeats it within a day.";
  await send(message);
  return "Approved and sent.";
}
var answer = (approvals, args) => run(approvals, args.trim().toLowerCase()).catch((error) => redact(messageOf(error)));

export {
  heldNotice,
  answer
};
