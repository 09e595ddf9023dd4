import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ERROR_CHARS,
  heldNotice
} from "./chunk-3KWYNOCI.js";
import "./chunk-DM6ACWPO.js";
import "./chunk-IMEUSUF2.js";
import "./chunk-PH23LCLK.js";
import "./chunk-PM4MGTBD.js";
import {
  readToolCall
} from "./chunk-G2K7HNUR.js";
import {
  Message,
  textOf
} from "./chunk-47VORTJA.js";
import "./chunk-C25RYSFX.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  messageAction,
  toolAction,
  withoutContent
} from "./chunk-PRQ5C2AU.js";
import {
  conversations,
  state
} from "./chunk-7IP73LIC.js";
import {
  currentNotifier
} from "./chunk-7DMDWAAA.js";
import "./chunk-GVFSEWVJ.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import {
  Store,
  WILL_BE_SENT,
  decide,
  limitsOf,
  settle
} from "./chunk-C4TBDV5G.js";
import {
  addressOf
} from "./chunk-TR67T34T.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/companions/proactivity/gate.ts
var REMEMBERED = 1e3;
var WAITING = ["held", "pending_approval"];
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
    const own = state.ownSend.getStore();
    if (own && !own.hasPassed) return void (own.hasPassed = true);
    const { to, content, threadId, metadata = {} } = event;
    const { channelId: channel, accountId, sessionKey } = context;
    const { notify } = this.#config;
    const isToOwner = notify?.channel === channel && addressOf(String(notify.to)) === addressOf(to);
    if (isToOwner && currentNotifier()?.isSending(content)) return void 0;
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
    const jobs = sender ? [] : [...new Set(conversations().reportersOf(content).map(jobSessionOf))];
    const { reason, isHeld } = await this.#govern(
      () => ({ ...messageAction(message, redact), ...jobs.length > 0 && { writtenIn: jobs } }),
      sender ?? sessionKey,
      sendKey(to, content),
      message
    );
    if (reason && sender) {
      const earlier = state.denials.get(sender)?.slice(-9) ?? [];
      const note = isHeld ? `The message to ${to} is held. ${WILL_BE_SENT}` : `Not sent to ${to}.`;
      setBounded(state.denials, sender, [...earlier, `${note} ${reason}`], REMEMBERED);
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
    const describe = () => toolAction(toolName, params, redact);
    return (await this.#govern(describe, sessionKey, callKey(context))).reason;
  }
  /** Notes a cron run's answer, so that its report is as private as the job, and forgotten with it. */
  afterJob(sessionKey, messages) {
    const last = messages.findLast((each) => Message.parse(each).role === "assistant");
    conversations().jobEnded(sessionKey, textOf(Message.parse(last)));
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
  /** Why this session's sends were held or denied. The host tells the model only that they did not go. */
  takeDenials(sessionKey) {
    const denials = state.denials.get(sessionKey) ?? [];
    state.denials.delete(sessionKey);
    return denials;
  }
  /** With no `reason` the action goes ahead. `isHeld` means that it will be sent later. */
  async #govern(describe, sessionKey, endingKey, message) {
    const { proactivity: config } = this.#config;
    try {
      const whole = { ...describe(), conversation: sessionKey && jobSessionOf(sessionKey) };
      const isPrivate = [sessionKey, ...whole.writtenIn ?? []].some(
        (key) => this.#isPrivate(key)
      );
      const action = isPrivate ? withoutContent(whole) : whole;
      const row = await this.#update(({ attempts }) => {
        const decided = decide(attempts, action, limitsOf(config), Date.now());
        if (message && !decided.payload && WAITING.includes(decided.governanceOutcome)) {
          state.unstored.set(decided.id, message);
        }
        return decided;
      });
      const isHeld = row.governanceOutcome === "held";
      if (isHeld || row.isUntold) state.hasWaiting = true;
      if (row.governanceOutcome === "pending_approval" && this.#config.notify) {
        void currentNotifier()?.announceAction(heldNotice(row, isPrivate));
      }
      if (row.denialReason) return { reason: `Proactivity limits: ${row.denialReason}`, isHeld };
      setBounded(state.unsettled, endingKey, row.id, REMEMBERED);
      return {};
    } catch (error) {
      const cause = redact(messageOf(error));
      const isDenied = config.failClosed || config.dryRun;
      this.#log.warn(`An action was ${isDenied ? "denied" : "allowed"} unchecked: ${cause}`);
      return isDenied ? { reason: `Proactivity limits could not be checked: ${cause}` } : {};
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
