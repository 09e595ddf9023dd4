import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  fenced
} from "./chunk-DM6ACWPO.js";
import {
  inert
} from "./chunk-IMEUSUF2.js";
import {
  clip,
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  problem
} from "./chunk-C25RYSFX.js";
import {
  count,
  moment
} from "./chunk-HKTUJFLL.js";
import {
  isOpen,
  state
} from "./chunk-7IP73LIC.js";
import {
  excerpt,
  opening,
  renderArgs
} from "./chunk-WDVB3W2D.js";
import {
  isHeld,
  release,
  settle
} from "./chunk-C4TBDV5G.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";

// src/companions/proactivity/deliver.ts
var ERROR_CHARS = 200;
var heldMessageOf = (row) => row.payload?.message ?? state.unstored.get(row.id);
function claim(attempts, row, now) {
  const message = heldMessageOf(row);
  if (!message) return void 0;
  release(attempts, row, "taken", now);
  Object.assign(row, { payload: null, isSending: true });
  state.sending.add(row.id);
  return { id: row.id, message };
}
var sendUngoverned = async ({ send }, message) => state.ownSend.run({ hasPassed: false }, () => send(message));
async function deliver(courier, { id, message }) {
  try {
    const error = await sendUngoverned(courier, message).then(
      () => void 0,
      (cause) => excerpt(messageOf(cause), ERROR_CHARS, redact)
    );
    await courier.store.update(({ attempts }) => {
      const row = attempts.find((each) => each.id === id);
      if (!row) return;
      delete row.isSending;
      const cause = error && row.target?.content === void 0 ? "The send failed." : error;
      if (error !== void 0 && !row.approvedAt) row.isUntold = true;
      settle(attempts, id, cause, courier.now());
    });
    return error;
  } finally {
    state.sending.delete(id);
  }
}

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
var auditList = (attempts, now, timeZone) => list("Governed actions", attempts, (row) => {
  const { content, params } = row.target ?? {};
  return dotted(
    moment(Date.parse(String(row.attemptedAt)) || 0, timeZone),
    shortId(row.id),
    subjectOf(row),
    brief(isRecord(params) ? renderArgs(params) : content, 60),
    outcomeOf(row, now)
  );
});

// src/companions/proactivity/dropped.ts
var LISTED2 = 10;
var untoldIn = (attempts) => attempts.filter((row) => row.isUntold);
function ownerRoute({ notify }, host) {
  if (notify) {
    const { channel, to, accountId, threadId } = notify;
    return { channel, to: String(to), accountId: accountId?.toString(), threadId };
  }
  for (const owner of host.commands?.ownerAllowFrom ?? []) {
    const [, channel = "", to] = /^([^:]+):([^*]+)$/.exec(String(owner).trim()) ?? [];
    if (to && host.channels?.[channel]) return { channel, to };
  }
  return void 0;
}
function droppedNotice(rows, isPrivate) {
  const lines = rows.slice(0, LISTED2).map((row) => {
    const content = isPrivate(row) ? void 0 : row.target?.content;
    const what = content !== void 0 && `${subjectOf(row)}: ${brief(content, 80)}`;
    return inert(dotted(shortId(row.id), what, brief(row.error ?? row.denialReason, 160)), 360);
  });
  const more = rows.length > LISTED2 ? [`And ${rows.length - LISTED2} more.`] : [];
  const title = `Fractal: proactivity could not deliver ${count(rows.length, "message")}.`;
  return [title, ...lines, ...more].join("\n");
}
function markTold(store, told) {
  const ids = new Set(told.map(({ id }) => id));
  return store.update(({ attempts }) => {
    for (const row of attempts) if (ids.has(row.id)) delete row.isUntold;
  });
}
function droppedProblems(untold) {
  const cause = `Proactivity could not deliver ${count(untold, "message")}. To see which and clear this, send /proactivity in chat. To be told as it happens, set notify.`;
  return untold > 0 ? [problem("messages-dropped", cause, "openclaw dashboard")] : [];
}

// src/companions/proactivity/approvals.ts
var LISTED3 = 10;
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
async function overview({ store, now }) {
  const { attempts } = store.read();
  const held = Map.groupBy(waiting(attempts, now()), (row) => row.governanceOutcome);
  const lists = [...held].map(([outcome, rows]) => {
    const lines = rows.slice(0, LISTED3).map((row) => describe(row, (text) => brief(text, 200)));
    const cause = outcome === "held" ? "the limits" : "approval";
    return `Waiting for ${cause}: ${rows.length}
${fenced(lines.join("\n"))}`;
  });
  const reply = held.size > 0 ? [...lists, USAGE].join("\n") : "No action waits for approval.";
  const untold = untoldIn(attempts);
  if (untold.length === 0) return reply;
  await markTold(store, untold);
  state.hasWaiting = true;
  return `${droppedNotice(untold, () => false)}

${reply}`;
}
async function run(approvals, args) {
  const { store, now, assertOwner, timeZone = "UTC" } = approvals;
  if (!args) return overview(approvals);
  if (args === "goals") return goalList(store.read().goals);
  if (args === "audit") return auditList(store.read().attempts, now(), timeZone);
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args) ?? [];
  if (!id) return USAGE;
  if (verb === "show") {
    const row = find(store.read().attempts, id, now());
    return fenced(describe(row, (text) => excerpt(text, 1e4, redact)));
  }
  const claimed = await store.update(({ attempts }) => {
    assertOwner?.();
    const row = find(attempts, id, now());
    if (verb === "approve") row.approvedAt = new Date(now()).toISOString();
    else
      Object.assign(row, {
        governanceOutcome: "hard_denied",
        denialReason: "The owner denied it.",
        payload: null
      });
    return verb === "approve" ? claim(attempts, row, now()) : void 0;
  });
  if (verb === "deny") return "Denied.";
  if (!claimed) return "Approved. It will pass once if the agent repeats it within a day.";
  const error = await deliver(approvals, claimed);
  return error === void 0 ? "Approved and sent." : `Approved, but not sent: ${error}`;
}
var answer = (approvals, args) => run(approvals, args.trim().toLowerCase()).catch((error) => redact(messageOf(error)));

export {
  ERROR_CHARS,
  heldMessageOf,
  claim,
  sendUngoverned,
  deliver,
  untoldIn,
  ownerRoute,
  droppedNotice,
  markTold,
  droppedProblems,
  heldNotice,
  answer
};
