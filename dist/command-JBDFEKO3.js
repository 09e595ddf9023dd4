import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  fenced
} from "./chunk-DM6ACWPO.js";
import {
  isHeld
} from "./chunk-SL2GEWH2.js";
import "./chunk-5YAJFWWH.js";
import {
  renderArgs
} from "./chunk-UTYPID3G.js";
import {
  excerpt
} from "./chunk-KFOX537X.js";
import {
  statePath
} from "./chunk-6LZHNFIK.js";
import {
  Store
} from "./chunk-EEQO3A64.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-J63S4BR7.js";
import "./chunk-SFE4B5TL.js";
import "./chunk-EJDNVWFZ.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/command.ts
import { sendDurableMessageBatch } from "openclaw/plugin-sdk/channel-outbound";

// src/companions/proactivity/approvals.ts
var ID_CHARS = 8;
var LISTED = 10;
var USAGE = "Usage: /proactivity [show|approve|deny ID]";
function describe({ id, target, payload }, limit) {
  const { text = "", mediaUrls = [] } = payload?.message ?? {};
  const what = payload ? [payload.params ? renderArgs(payload.params) : text, ...mediaUrls].join("\n") : `${target?.content ?? ""} (not kept)`;
  const subject = target?.toolName ?? `message to ${target?.to}`;
  return `${id.slice(0, ID_CHARS)} ${subject}: ${excerpt(what, limit, redact)}`;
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
    const lines = held.slice(0, LISTED).map((row) => describe(row, 200));
    return `Waiting for approval: ${held.length}
${fenced(lines.join("\n"))}
${USAGE}`;
  }
  const [, verb, id] = /^(show|approve|deny)\s+([0-9a-f-]{4,})$/.exec(args.toLowerCase()) ?? [];
  if (!id) return USAGE;
  if (verb === "show") return fenced(describe(find(store.read().attempts, id, now()), 1e4));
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
var answer = (approvals, args) => run(approvals, args.trim()).catch((error) => redact(messageOf(error)));

// src/companions/proactivity/command.ts
function runCommand(config, request) {
  async function send({ text, mediaUrls, ...target }) {
    const payloads = [{ text, mediaUrls }];
    const result = await sendDurableMessageBatch({ cfg: request.config, ...target, payloads });
    if (result.status === "sent") return;
    const cause = result.status === "suppressed" ? result.reason : messageOf(result.error);
    throw new Error(`Approved, but not sent: ${cause}`);
  }
  const store = new Store(statePath(config.dbPath));
  const assertOwner = request.assertOwnerCurrent;
  return answer({ store, now: Date.now, send, assertOwner }, request.args ?? "");
}
export {
  runCommand
};
