import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  answer
} from "./chunk-7E6Z6URB.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-5OQ6IIIN.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-T4WCKOB3.js";
import "./chunk-TR67T34T.js";
import "./chunk-UTYPID3G.js";
import "./chunk-EQDDQSFN.js";
import "./chunk-DTBEKP76.js";
import {
  statePath
} from "./chunk-6LZHNFIK.js";
import "./chunk-CHWD4C3L.js";
import {
  Store
} from "./chunk-EEQO3A64.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-VA7HB6IM.js";
import "./chunk-ZM4MMJGC.js";
import "./chunk-FNQDVOLW.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/command.ts
import { sendDurableMessageBatch } from "openclaw/plugin-sdk/channel-outbound";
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
