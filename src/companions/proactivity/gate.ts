import { setBounded } from "../../bounded-map.ts";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { currentNotifier } from "../../host/service/running.ts";
import { redact } from "../../host/redact.ts";
import { jobSessionOf } from "../../sessions.ts";
import { sha256 } from "../../storage/files.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { Message, textOf } from "../../turn/messages.ts";
import { readToolCall } from "../../turn/tool-call.ts";
import { statePath } from "../state-path.ts";
import { type Action, messageAction, toolAction, withoutContent } from "./actions.ts";
import { addressOf } from "./address.ts";
import { heldNotice } from "./approvals.ts";
import { ERROR_CHARS } from "./deliver.ts";
import { decide, limitsOf, settle, WILL_BE_SENT } from "./envelope.ts";
import { conversations, state } from "./state.ts";
import { type Data, type HeldMessage, Store } from "./store.ts";

const REMEMBERED = 1_000;
const WAITING = ["held", "pending_approval"];

type Params = Record<string, unknown>;
type ToolContext = { toolName: string; sessionKey?: string; toolCallId?: string };

const text = (value: unknown) => (typeof value === "string" && value ? value : undefined);
const sendKey = (to: string, content: string) => sha256(`${addressOf(to)}\n${content}`);
const callKey = ({ sessionKey, toolName, toolCallId }: ToolContext) =>
  `${sessionKey}\n${toolName}\n${toolCallId}`;

/** Puts the host's sends and tool calls through the envelope. A string result is a denial's reason. */
export class Gate {
  readonly #config: Config;
  readonly #log: Logger;
  readonly #isPrivate: (sessionKey?: string) => boolean;

  constructor(config: Config, log: Logger, isPrivate: (sessionKey?: string) => boolean) {
    this.#isPrivate = isPrivate;
    this.#config = config;
    this.#log = log;
  }

  get conversations() {
    return conversations();
  }

  async beforeSend(
    event: { to: string; content: string; threadId?: string | number; metadata?: Params },
    context: { channelId: string; accountId?: string; sessionKey?: string },
  ): Promise<string | undefined> {
    const own = state.ownSend.getStore();
    if (own && !own.hasPassed) return void (own.hasPassed = true);
    const { to, content, threadId, metadata = {} } = event;
    const { channelId: channel, accountId, sessionKey } = context;
    const { notify } = this.#config;
    const isToOwner = notify?.channel === channel && addressOf(String(notify.to)) === addressOf(to);
    // Our own notifications have their own limit. One that goes out during a `message` call to the
    // same chat would be taken for that call's, so it is known by its text.
    if (isToOwner && currentNotifier()?.isSending(content)) return undefined;
    const { isReply, sender } = conversations().classify({
      channel,
      to,
      text: content,
      sessionKey,
    });
    if (isReply) return undefined;
    if (!sender && !sessionKey) {
      // Telegram answers its native commands by a path of its own, with no hook before this one.
      if ("threadId" in metadata) return undefined;
      // A notification that the host retries, or that a hook has reworded, still names no session.
      if (isToOwner) return undefined;
    }
    const mediaUrls = Array.isArray(metadata.mediaUrls) ? metadata.mediaUrls.map(String) : [];
    const message = { channel, to, accountId, threadId, text: content, mediaUrls };
    const jobs = sender ? [] : [...new Set(conversations().reportersOf(content).map(jobSessionOf))];
    const { reason, isHeld } = await this.#govern(
      () => ({ ...messageAction(message, redact), ...(jobs.length > 0 && { writtenIn: jobs }) }),
      sender ?? sessionKey,
      sendKey(to, content),
      message,
    );
    if (reason && sender) {
      const earlier = state.denials.get(sender)?.slice(-9) ?? [];
      const note = isHeld ? `The message to ${to} is held. ${WILL_BE_SENT}` : `Not sent to ${to}.`;
      setBounded(state.denials, sender, [...earlier, `${note} ${reason}`], REMEMBERED);
    }
    return reason;
  }

  async afterSend(event: { to: string; content: string; success: boolean; error?: string }) {
    const key = sendKey(event.to, event.content);
    await this.#settle(key, event.success ? undefined : (event.error ?? "The send failed."));
    if (event.success) state.unsettled.delete(key);
  }

  async beforeTool(params: Params, context: ToolContext): Promise<string | undefined> {
    const { toolName, sessionKey, toolCallId: callId } = context;
    if (toolName === "message") {
      const to =
        text(params.target) ??
        text(params.to) ??
        text(params.channelId) ??
        text(String(params.targets ?? ""));
      const said = text(params.message) ?? text(params.text) ?? text(params.content) ?? "";
      if (sessionKey) conversations().toolSending({ sessionKey, callId, to, text: said });
      // A send is judged once, as a message, which is also where a reply is recognised.
      if ((params.action ?? "send") === "send") return undefined;
    }
    if (!this.#config.proactivity.governedTools.includes(toolName)) return undefined;
    const describe = () => toolAction(toolName, params, redact);
    return (await this.#govern(describe, sessionKey, callKey(context))).reason;
  }

  /** Notes a cron run's answer, so that its report is as private as the job, and forgotten with it. */
  afterJob(sessionKey: string, messages: readonly unknown[]): void {
    const last = messages.findLast((each) => Message.parse(each).role === "assistant");
    conversations().jobEnded(sessionKey, textOf(Message.parse(last)));
  }

  async afterTool(event: { result?: unknown; error?: string }, context: ToolContext) {
    conversations().toolDone(context.sessionKey, context.toolCallId);
    const key = callKey(context);
    if (!state.unsettled.has(key)) return;
    const { outcome, result } = readToolCall(context.toolName, {}, Message.parse(event.result));
    const error = event.error ?? (outcome === "failed" ? result : undefined);
    const isPrivate = error !== undefined && this.#isPrivate(context.sessionKey);
    await this.#settle(key, isPrivate ? "The call failed." : error);
    state.unsettled.delete(key);
  }

  /** Why this session's sends were held or denied. The host tells the model only that they did not go. */
  takeDenials(sessionKey: string): string[] {
    const denials = state.denials.get(sessionKey) ?? [];
    state.denials.delete(sessionKey);
    return denials;
  }

  /** With no `reason` the action goes ahead. `isHeld` means that it will be sent later. */
  async #govern(
    describe: () => Action,
    sessionKey: string | undefined,
    endingKey: string,
    message?: HeldMessage,
  ): Promise<{ reason?: string; isHeld?: boolean }> {
    const { proactivity: config } = this.#config;
    try {
      const whole = { ...describe(), conversation: sessionKey && jobSessionOf(sessionKey) };
      const isPrivate = [sessionKey, ...(whole.writtenIn ?? [])].some((key) =>
        this.#isPrivate(key),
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
      // A dry run promises that nothing goes out unapproved.
      const isDenied = config.failClosed || config.dryRun;
      this.#log.warn(`An action was ${isDenied ? "denied" : "allowed"} unchecked: ${cause}`);
      return isDenied ? { reason: `Proactivity limits could not be checked: ${cause}` } : {};
    }
  }

  async #settle(key: string, error: string | undefined): Promise<void> {
    const id = state.unsettled.get(key);
    if (!id) return;
    const cause = error && excerpt(error, ERROR_CHARS, redact);
    await this.#update(({ attempts }) => settle(attempts, id, cause, Date.now()));
  }

  async #update<T>(change: (data: Data) => T): Promise<T> {
    try {
      const result = await new Store(statePath(this.#config.proactivity.dbPath)).update(change);
      state.service?.serviceHealth?.clearFailure();
      return result;
    } catch (error) {
      state.service?.serviceHealth?.reportFailure(error);
      throw error;
    }
  }
}
