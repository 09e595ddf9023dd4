import { setBounded } from "../../bounded-map.ts";
import { addressOf } from "./address.ts";

const MAX_TRACKED = 2_000;
const COMPARED_CHARS = 200;
const MINUTE_MS = 60_000;
/** The longest wait between the hook that announces a reply or a tool's send, and the send itself. */
const HANDOVER_MS = 2 * MINUTE_MS;
/** If no turn starts for a user's message, the first send to them within this time still counts as its reply. */
const ASK_MS = 10 * MINUTE_MS;
/** The host's own limit on a turn, for one whose end we never hear of. */
const RUN_MS = 48 * 60 * MINUTE_MS;

interface Place {
  channel?: string;
  /** The ids by which the other party is known. */
  ids: (string | undefined)[];
  sessionKey?: string;
}

type Run = Place & { runId?: string; trigger?: string; at: number; isOver?: boolean };
/** A cron run that has just ended, whose report the host may be about to send. */
type Report = { sessionKey: string; words: string; until: number };
/** A reply that is expected. `text` is set once the host has it ready, and `isPaid` once it has been sent. */
type Owed = Place & { text?: string; isPaid?: boolean; until: number };
/** A call of the `message` tool that is under way. */
type ToolSend = { sessionKey: string; callId?: string; to?: string; text: string; until: number };

export interface Send {
  channel: string;
  to: string;
  text: string;
  sessionKey?: string;
}

export const emptyTraffic = () => ({
  /** By session key. */
  runs: new Map<string, Run>(),
  owed: [] as Owed[],
  toolSends: [] as ToolSend[],
  reports: [] as Report[],
});

/** A text's letters and digits, which a channel's formatting leaves alone. */
const wordsOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

const reaches = (place: Place, { channel, to }: Send): boolean =>
  place.channel === channel && place.ids.some((id) => id && addressOf(id) === addressOf(to));

/** The host does not say whether a send is a reply, so this works it out from the hooks before it. */
export class Conversations {
  readonly #traffic: ReturnType<typeof emptyTraffic>;
  readonly #now: number;

  constructor(traffic: ReturnType<typeof emptyTraffic>, now: number) {
    this.#traffic = traffic;
    this.#now = now;
    traffic.owed = traffic.owed.filter(({ until }) => until > now).slice(-MAX_TRACKED);
    traffic.toolSends = traffic.toolSends.filter(({ until }) => until > now).slice(-MAX_TRACKED);
    traffic.reports = traffic.reports.filter(({ until }) => until > now).slice(-MAX_TRACKED);
  }

  asked(place: Place): void {
    this.#takeAsks((ask) => ask.channel === place.channel && ask.ids[0] === place.ids[0]);
    this.#traffic.owed.push({ ...place, until: this.#now + ASK_MS });
  }

  /** The host is about to send this as a reply, or as a part of one. */
  replying(place: Place, text: string): void {
    this.#takeAsks((ask) => ask.sessionKey === place.sessionKey);
    this.#traffic.owed.push({ ...place, text, until: this.#now + HANDOVER_MS });
  }

  runStarted(run: Omit<Run, "at"> & { sessionKey: string }): void {
    const isOurs = (ask: Owed) => ask.sessionKey === run.sessionKey && ask.channel === run.channel;
    const asks = run.trigger === "user" ? this.#takeAsks(isOurs) : [];
    const earlier = this.#traffic.runs.get(run.sessionKey);
    // A retry has the same run id but finds no waiting ask, so it keeps the ids of the first attempt.
    const known = earlier && earlier.runId === run.runId ? earlier.ids : run.ids;
    const ids = [...new Set([...known, ...asks.flatMap((ask) => ask.ids)])];
    setBounded(this.#traffic.runs, run.sessionKey, { ...run, ids, at: this.#now }, MAX_TRACKED);
  }

  runEnded(sessionKey: string, runId: string | undefined): void {
    const run = this.#traffic.runs.get(sessionKey);
    if (run && run.runId === runId) run.isOver = true;
  }

  jobEnded(sessionKey: string, answer: string): void {
    const words = wordsOf(answer).slice(0, COMPARED_CHARS);
    this.#traffic.reports.push({ sessionKey, words, until: this.#now + HANDOVER_MS });
  }

  /**
   * The cron runs whose report this text may be; the host names only the recipient's session. The host
   * may reword a report, so a text that matches none could be that of any run that has just ended.
   */
  reportersOf(text: string): string[] {
    const { reports } = this.#traffic;
    const sent = wordsOf(text);
    const matching = reports.filter(({ words }) => words !== "" && sent.startsWith(words));
    return (matching.length > 0 ? matching : reports).map(({ sessionKey }) => sessionKey);
  }

  /** What started the turn that is running in this session. */
  triggerIn(sessionKey: string | undefined): string | undefined {
    const run = this.#traffic.runs.get(sessionKey ?? "");
    return run?.isOver ? undefined : run?.trigger;
  }

  toolSending(send: Omit<ToolSend, "until">): void {
    this.#traffic.toolSends.push({ ...send, until: this.#now + HANDOVER_MS });
  }

  toolDone(sessionKey: string | undefined, callId: string | undefined): void {
    this.#traffic.toolSends = this.#traffic.toolSends.filter(
      (send) => send.sessionKey !== sessionKey || send.callId !== callId,
    );
  }

  /** `sender` is the session whose `message` call this is; the host names only the recipient's. */
  classify(send: Send): { isReply: boolean; sender?: string } {
    const { toolSends, runs, owed } = this.#traffic;
    const hasText = (call: ToolSend) => call.text.trim() === send.text.trim();
    const hasTarget = ({ to }: ToolSend) => !to || addressOf(to) === addressOf(send.to);
    const call =
      toolSends.findLast((each) => hasText(each) && hasTarget(each)) ??
      toolSends.findLast(hasText) ??
      toolSends.findLast((each) => each.to && hasTarget(each));
    const sender = call?.sessionKey;
    const trigger = call && hasText(call) ? this.triggerIn(sender) : undefined;

    // A channel may split a reply or reword it, and may know the recipient by another name.
    const claim =
      owed.find((each) => !each.isPaid && each.text === send.text) ??
      owed.find(
        (each) =>
          !trigger && send.text && reaches(each, send) && each.text?.includes(send.text.trim()),
      ) ??
      owed.find(
        (each) => !trigger && !each.isPaid && (reaches(each, send) || isSameSession(each, send)),
      );
    if (claim) return { isReply: (claim.isPaid = true), sender };
    if (trigger && trigger !== "user") return { isReply: false, sender };
    // With no target, the tool answers where the turn was asked.
    if (trigger && !call?.to) return { isReply: true, sender };
    const isWaiting = (run: Run) =>
      run.trigger === "user" && !run.isOver && this.#now - run.at < RUN_MS;
    return { isReply: runs.values().some((run) => isWaiting(run) && reaches(run, send)), sender };
  }

  #takeAsks(matches: (ask: Owed) => boolean): Owed[] {
    const isTaken = (each: Owed) => each.text === undefined && matches(each);
    const taken = this.#traffic.owed.filter(isTaken);
    this.#traffic.owed = this.#traffic.owed.filter((each) => !isTaken(each));
    return taken;
  }
}

function isSameSession(reply: Owed, { channel, sessionKey }: Send): boolean {
  return (
    reply.text !== undefined &&
    reply.channel === channel &&
    !!sessionKey &&
    reply.sessionKey === sessionKey
  );
}
