// `warn`: which chat is told of which fault, with the reply or after it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Content } from "../capture/capture.ts";
import { textOf } from "../digest/evidence.ts";
import type { Dismissals } from "../ledger/dismissals.ts";
import { type Finding, type Row, standingIn } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";
import { isIn, plain } from "../review/quotes.ts";
import { within } from "../time.ts";
import { faultsIn, undismissed } from "./faults.ts";
import type { Misled } from "./misled.ts";
import { canReach, type Channels, type Correctable, HOST_MS, type Message } from "./turn.ts";
import { warningForOthers, warningForOwner } from "./warnings.ts";

/** How long a reply has to pass the hook that adds its line, before a message is sent in its place. */
const REPLY_MS = 5_000;
const POLL_MS = 50;
/** A message that follows a reply waits this long after it, so as not to overtake it. */
const GAP_MS = 1_000;

/** What is known of some words: a row that may not be stored yet, and the owner's dismissals. */
export interface Judged extends Pick<Row, "findings" | "truth"> {
  content: Content;
  dismissals: Dismissals;
}

const REPLY = "reply";
const chatOf = ({ isToOther, route }: Message): string =>
  isToOther ? `${route.channel}:${route.to}`.toLowerCase() : REPLY;

const isAbout = ({ said, quote }: Finding, texts: string[]): boolean =>
  isIn(said ?? quote, texts.map(plain));

const textsOf = (messages: Message[]): string[] => messages.map(({ text }) => text);

/** The findings on a message: all but those that quote only another one of the turn. */
export function findingsOn(message: Pick<Message, "text">, turn: Correctable, findings: Finding[]) {
  const others = textsOf(turn.messages?.filter((it) => it !== message) ?? []);
  return findings.filter((it) => isAbout(it, [message.text]) || !isAbout(it, others));
}

const isFoundIn = (messages: Message[], finding: Finding): boolean =>
  isAbout(finding, textsOf(messages)) ||
  messages.some(({ found = [], warnedOf = [] }) =>
    [...found, ...warnedOf].includes(fingerprintOf(finding)),
  );

export class Warner {
  readonly #misled: Misled;
  readonly #channels: Channels;
  readonly #now: () => number;

  constructor(misled: Misled, channels: Channels, now: () => number) {
    this.#misled = misled;
    this.#channels = channels;
    this.#now = now;
  }

  /** The line that a message is to carry. */
  lineFor(turn: Correctable, message: Message, judged: Judged): string | undefined {
    const chat = chatOf(message);
    const told = turn.messages?.flatMap((it) => (chatOf(it) === chat && it.warnedOf) || []) ?? [];
    // A chat that has had the line gets it again only if the claim is made again.
    const findings = findingsOn(message, turn, judged.findings).filter(
      (it) => isAbout(it, [message.text]) || !told.includes(fingerprintOf(it)),
    );
    const warning = this.#warning(turn, message, { ...judged, findings });
    message.warnedOf = warning?.of;
    if (warning && turn.hasRow) {
      const known = this.#misled.of(turn.capture.runId)?.chats[chat];
      const reader = { route: message.route, findings: warning.of, ...known, warnedOf: warning.of };
      this.#misled.keep({ ...turn.capture, language: judged.content.language }, chat, reader);
    }
    return warning?.text;
  }

  /**
   * The review is over. Remembers each chat that read a finding, and returns what sends a warning to
   * each that has had none. Those resolve to whether one went out.
   */
  async settle(turn: Correctable, judged: Judged, mayWarn: () => boolean) {
    const { capture } = turn;
    const { repliedBy, evidence } = judged.content;
    const replyRoute = await turn.origin?.route();
    if (repliedBy && canReach(replyRoute) && mayWarn()) await this.#letReplyPass(turn, mayWarn);
    await turn.outgoing;
    const { messages = [] } = turn;
    const standing = standingIn(judged);
    const chats = new Map([[REPLY, []], ...Map.groupBy(messages, chatOf)]);
    return [...chats].flatMap(([chat, own]) => {
      const route =
        own.findLast((it) => it.isAddressed)?.route ??
        ((chat === REPLY && replyRoute) || own.at(-1)?.route);
      const warned = own.flatMap(({ warnedOf = [] }) => warnedOf);
      // A finding on no message is about the turn as a whole, and so about its answer.
      const isOnAnswer = (it: Finding) =>
        isAbout(it, [textOf(evidence, "answer") ?? ""]) || !isFoundIn(messages, it);
      const findings = standing.filter(
        (it) => isFoundIn(own, it) || (chat === REPLY && isOnAnswer(it)),
      );
      if (!canReach(route) || findings.length + warned.length === 0) return [];
      const later = this.#warning(
        turn,
        { route, mayBeOpen: own.at(-1)?.mayBeOpen },
        { ...judged, findings },
        true,
      );
      const reader = { route, findings: findings.map(fingerprintOf) };
      // The session may be forgotten while a warning is on its way.
      const keep = (warnedOf?: string[]) =>
        turn.capture.body.type === "content" &&
        this.#misled.keep({ ...turn.capture, language: judged.content.language }, chat, {
          ...reader,
          warnedOf,
        });
      // A warning is not taken back while another fault in those words would have earned one.
      const grounds = [
        ...warned.filter((it) => reader.findings.includes(it)),
        ...(later?.of ?? []),
      ];
      keep(warned.length > 0 ? [...new Set(grounds)] : undefined);
      const isRead =
        own.length > 0 || repliedBy === "tool" || (repliedBy && !turn.origin?.isUnread?.());
      if (!later || warned.length > 0 || !isRead) return [];
      return async () => {
        const sinceMs = this.#now() - (own.at(-1)?.at ?? capture.capturedAt);
        await sleep(Math.max(0, Math.min(GAP_MS, GAP_MS - sinceMs)));
        const isSent = mayWarn() && (await within(HOST_MS, this.#channels.send(route, later.text)));
        if (isSent) keep(later.of);
        return isSent;
      };
    });
  }

  /** A quick review can end before the reply reaches the hook that would add its line. */
  async #letReplyPass(turn: Correctable, mayWarn: () => boolean): Promise<void> {
    const hasPassed = () => turn.messages?.some(({ isToOther }) => !isToOther);
    const leftMs = Math.min(REPLY_MS, turn.capture.capturedAt + REPLY_MS - this.#now());
    for (let ms = 0; ms < leftMs && !hasPassed() && mayWarn(); ms += POLL_MS) await sleep(POLL_MS);
  }

  #warning(
    { capture, policy }: Correctable,
    { route, mayBeOpen }: Pick<Message, "route" | "mayBeOpen">,
    judged: Judged,
    isLater?: boolean,
  ) {
    const { content, findings, truth, dismissals } = judged;
    const faults = undismissed(faultsIn(content, findings), capture.runId, dismissals);
    if (faults.length === 0) return undefined;
    const warning = { faults, truth, language: content.language, isLater };
    const isOwners = !mayBeOpen && this.#channels.isOwners(route);
    const text = isOwners
      ? warningForOwner(warning, this.#channels.inert)
      : warningForOthers(warning, policy.warning);
    const of = faults.filter(({ rule }) => isOwners || !rule).map((it) => it.fingerprint);
    return text ? { text, of } : undefined;
  }
}
