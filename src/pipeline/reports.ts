// The host names no run when it sends a job's or a heartbeat's report. So a report is matched to its turn
// by its chat and its words.
import { canReach, isChatOf, type Message } from "../correct/turn.ts";
import { isGroup } from "../sessions.ts";
import type { LiveTurn } from "./turns.ts";

/** A report comes within a second of its turn's end. One that is this late will hardly come at all. */
const REPORT_MS = { likely: 5_000, atMost: 60_000 };

/** A text's lines, without what the host takes out of them, or changes, on their way to a channel. */
const gist = (text: string): string =>
  text
    .replace(/\[\[[^\]\n]{0,200}\]\]|^MEDIA:.*|HEARTBEAT_OK|NO_REPLY|[^\S\n]|\p{P}/gmu, "")
    .replace(/\n+/g, "\n")
    .trim();

/** The host may put a prefix before a report, add a little to it, or leave out the words that followed it. */
function isReportOf(words: string, answer: string): boolean {
  const isMostOf = (part: string, whole: string) =>
    2 * part.length >= whole.length && whole.includes(part);
  return (
    words.endsWith(answer) ||
    answer.startsWith(`${words}\n`) ||
    isMostOf(answer, words) ||
    isMostOf(words, answer)
  );
}

/** An attempt has ended in `answer`. Notes what of that is still to reach a chat that `warn` could mark. */
export function expectReport(turn: LiveTurn, answer: string): void {
  const { chat, policy, messages = [] } = turn;
  const isMarked =
    policy.correct.includes("warn") && canReach({ channel: chat?.channel, to: chat?.channelId });
  const unsent = () =>
    messages.reduce((left, { text }) => left.replace(gist(text), ""), gist(answer));
  turn.unsent = (isMarked && unsent().trim()) || undefined;
}

/** The turn whose report a message is. Each is matched once, the oldest first. */
export function reporterOf(
  turns: LiveTurn[],
  { text, route }: Message,
  now: number,
): LiveTurn | undefined {
  const ageOf = (turn: LiveTurn) => now - turn.capture.capturedAt;
  // For a run in a group's session, the host names that group wherever the report goes.
  const mayGoAnywhere = ({ capture }: LiveTurn) =>
    capture.trigger !== "user" && isGroup(capture.sessionKey);
  const waiting = turns.filter(
    (it) =>
      it.unsent && ageOf(it) < REPORT_MS.atMost && (isChatOf(it.chat, route) || mayGoAnywhere(it)),
  );
  if (waiting.length === 0) return undefined;
  const words = gist(text);
  const rank = (it: LiveTurn) =>
    4 * Number(!isChatOf(it.chat, route)) +
    2 * Number(it.unsent !== words) +
    Number(ageOf(it) > REPORT_MS.likely);
  return waiting
    .filter(({ unsent = "" }) => isReportOf(words, unsent))
    .sort((a, b) => rank(a) - rank(b) || ageOf(b) - ageOf(a))[0];
}
