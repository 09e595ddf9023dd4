import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  heldNotice
} from "./chunk-7E6Z6URB.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-5OQ6IIIN.js";
import {
  Message,
  readToolCall
} from "./chunk-IUEOEEEG.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-TY2T7JJJ.js";
import {
  messageAction,
  toolAction,
  withoutContent
} from "./chunk-QRBFXEMX.js";
import {
  decide,
  limitsOf,
  settle
} from "./chunk-T4WCKOB3.js";
import {
  conversations,
  state
} from "./chunk-MOIVULAR.js";
import {
  addressOf
} from "./chunk-TR67T34T.js";
import "./chunk-UTYPID3G.js";
import {
  excerpt
} from "./chunk-EQDDQSFN.js";
import "./chunk-DTBEKP76.js";
import {
  hub
} from "./chunk-XYJD7JFR.js";
import {
  statePath
} from "./chunk-6LZHNFIK.js";
import "./chunk-CHWD4C3L.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import "./chunk-7CO5JNCB.js";
import {
  Store
} from "./chunk-EEQO3A64.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import {
  jobSessionOf
} from "./chunk-DNHGPNIC.js";
import "./chunk-YOPSHE3B.js";
import {
  sha256
} from "./chunk-RI3ONCTS.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-VA7HB6IM.js";
import "./chunk-ZM4MMJGC.js";
import "./chunk-FNQDVOLW.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/gate.ts
var REMEMBERED = 1e3;
var ERROR_CHARS = 200;
var text = (value) => typeof value === "string" && value ? value : void 0;
var sendKey = (to, content) => sha256(`${addressOf(to)}
${content}`);
var callKey = ({ sessionKey, toolName, toolCallId }) => `${sessionKey}
${toolName}
${toolCallId}`;
var Gate = class {
  #config;
  #log;
  #isPrivate;
  constructor(config, log, isPrivate) {
    this.#isPrivate = isPrivate;
    this.#config = config;
    this.#log = log;
  }
  get conversations() {
    return conversations();
  }
  async beforeSend(event, context) {
    const { to, content, threadId, metadata = {} } = event;
    const { channelId: channel, accountId, sessionKey } = context;
    const { notify } = this.#config;
    const isToOwner = notify?.channel === channel && addressOf(String(notify.to)) === addressOf(to);
    if (isToOwner && hub.notifier?.isSending(content)) return void 0;
    const { isReply, sender } = conversations().classify({
      channel,
      to,
      text: content,
      sessionKey
    });
    if (isReply) return void 0;
    if (!sender && !sessionKey) {
      if ("threadId" in metadata) return void 0;
      if (isToOwner) return void 0;
    }
    const mediaUrls = Array.isArray(metadata.mediaUrls) ? metadata.mediaUrls.map(String) : [];
    const message = { channel, to, accountId, threadId, text: content, mediaUrls };
    const reason = await this.#govern(
      () => messageAction(message, redact),
      sender ?? sessionKey,
      sendKey(to, content)
    );
    if (reason && sender) {
      const earlier = state.denials.get(sender)?.slice(-9) ?? [];
      setBounded(state.denials, sender, [...earlier, `Not sent to ${to}. ${reason}`], REMEMBERED);
    }
    return reason;
  }
  async afterSend(event) {
    const key = sendKey(event.to, event.content);
    await this.#settle(key, event.success ? void 0 : event.error ?? "The send failed.");
    if (event.success) state.unsettled.delete(key);
  }
  async beforeTool(params, context) {
    const { toolName, sessionKey, toolCallId: callId } = context;
    if (toolName === "message") {
      const to = text(params.target) ?? text(params.to) ?? text(params.channelId) ?? text(String(params.targets ?? ""));
      const said = text(params.message) ?? text(params.text) ?? text(params.content) ?? "";
      if (sessionKey) conversations().toolSending({ sessionKey, callId, to, text: said });
      if ((params.action ?? "send") === "send") return void 0;
    }
    if (!this.#config.proactivity.governedTools.includes(toolName)) return void 0;
    return this.#govern(() => toolAction(toolName, params, redact), sessionKey, callKey(context));
  }
  async afterTool(event, context) {
    conversations().toolDone(context.sessionKey, context.toolCallId);
    const key = callKey(context);
    if (!state.unsettled.has(key)) return;
    const { outcome, result } = readToolCall(context.toolName, {}, Message.parse(event.result));
    const error = event.error ?? (outcome === "failed" ? result : void 0);
    const isPrivate = error !== void 0 && this.#isPrivate(context.sessionKey);
    await this.#settle(key, isPrivate ? "The call failed." : error);
    state.unsettled.delete(key);
  }
  /** Why this session's sends were denied. The host itself tells the model only that they were. */
  takeDenials(sessionKey) {
    const denials = state.denials.get(sessionKey) ?? [];
    state.denials.delete(sessionKey);
    return denials;
  }
  async #govern(describe, sessionKey, endingKey) {
    const { proactivity: config } = this.#config;
    try {
      const isPrivate = this.#isPrivate(sessionKey);
      const action = {
        ...isPrivate ? withoutContent(describe()) : describe(),
        conversation: sessionKey && jobSessionOf(sessionKey)
      };
      const row = await this.#update(
        ({ attempts }) => decide(attempts, action, limitsOf(config), Date.now())
      );
      if (row.governanceOutcome === "pending_approval" && this.#config.notify) {
        void hub.notifier?.announceAction(heldNotice(row, isPrivate));
      }
      if (row.denialReason) return `Proactivity limits: ${row.denialReason}`;
      setBounded(state.unsettled, endingKey, row.id, REMEMBERED);
      return void 0;
    } catch (error) {
      const cause = redact(messageOf(error));
      const isDenied = config.failClosed || config.dryRun;
      this.#log.warn(`An action was ${isDenied ? "denied" : "allowed"} unchecked: ${cause}`);
      return isDenied ? `Proactivity limits could not be checked: ${cause}` : void 0;
    }
  }
  async #settle(key, error) {
    const id = state.unsettled.get(key);
    if (!id) return;
    const cause = error && excerpt(error, ERROR_CHARS, redact);
    await this.#update(({ attempts }) => settle(attempts, id, cause, Date.now()));
  }
  async #update(change) {
    try {
      const result = await new Store(statePath(this.#config.proactivity.dbPath)).update(change);
      state.service?.serviceHealth?.clearFailure();
      return result;
    } catch (error) {
      state.service?.serviceHealth?.reportFailure(error);
      throw error;
    }
  }
};
export {
  Gate
};
