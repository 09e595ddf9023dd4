import { setBounded } from "../../bounded-map.ts";
import type { Config } from "../../config/schema.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { hub } from "../../host/hub.ts";
import { redact } from "../../host/redact.ts";
import { jobSessionOf } from "../../sessions.ts";
import { sha256 } from "../../storage/files.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { Message } from "../../turn/messages.ts";
import { readToolCall } from "../../turn/tool-call.ts";
import { statePath } from "../state-path.ts";
import { type Action, messageAction, toolAction, withoutContent } from "./actions.ts";
import { addressOf } from "./address.ts";
import { heldNotice } from "./approvals.ts";
import { decide, limitsOf, settle } from "./envelope.ts";
import { conversations, state } from "./state.ts";
import { type Data, Store } from "./store.ts";

const REMEMBERED = 1_000;
const ERROR_CHARS = 200;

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
    const { to, content, threadId, metadata = {} } = event;
    const { channelId: channel, accountId, sessionKey } = context;
    const { notify } = this.#config;
    const isToOwner = notify?.channel === channel && addressOf(String(notify.to)) === addressOf(to);
    // Our own notifications have their own limit. One that goes out during a `message` call to the
    // same chat would be taken for that call's, so it is known by its text.
    if (isToOwner && hub.notifier?.isSending(content)) return undefined;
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
    const reason = await this.#govern(
      () => messageAction(message, redact),
      sender ?? sessionKey,
      sendKey(to, content),
    );
    if (reason && sender) {
      const earlier = state.denials.get(sender)?.slice(-9) ?? [];
      setBounded(state.denials, sender, [...earlier, `Not sent to ${to}. ${reason}`], REMEMBERED);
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
    return this.#govern(() => toolAction(toolName, params, redact), sessionKey, callKey(context));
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

  /** Why this session's sends were denied. The host itself tells the model only that they were. */
  takeDenials(sessionKey: string): string[] {
    const denials = state.denials.get(sessionKey) ?? [];
    state.denials.delete(sessionKey);
    return denials;
  }

  async #govern(describe: () => Action, sessionKey: string | undefined, endingKey: string) {
    const { proactivity: config } = this.#config;
    try {
      const isPrivate = this.#isPrivate(sessionKey);
      const action = {
        ...(isPrivate ? withoutContent(describe()) : describe()),
        conversation: sessionKey && jobSessionOf(sessionKey),
      };
      const row = await this.#update(({ attempts }) =>
        decide(attempts, action, limitsOf(config), Date.now()),
      );
      if (row.governanceOutcome === "pending_approval" && this.#config.notify) {
        void hub.notifier?.announceAction(heldNotice(row, isPrivate));
      }
      if (row.denialReason) return `Proactivity limits: ${row.denialReason}`;
      setBounded(state.unsettled, endingKey, row.id, REMEMBERED);
      return undefined;
    } catch (error) {
      const cause = redact(messageOf(error));
      // A dry run promises that nothing goes out unapproved.
      const isDenied = config.failClosed || config.dryRun;
      this.#log.warn(`An action was ${isDenied ? "denied" : "allowed"} unchecked: ${cause}`);
      return isDenied ? `Proactivity limits could not be checked: ${cause}` : undefined;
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
