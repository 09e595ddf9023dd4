import { baseName, commandOf, kindOf, pathOf } from "../turn/call-kind.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import type { Check, Observation } from "./check.ts";
import {
  argsText,
  CONTEXT_FILE,
  earlierCalls,
  isOpenEnded,
  mentions,
  relaysOtherWork,
} from "./record/calls.ts";
import {
  admitsFailure,
  askEdges,
  askHas,
  claimsOf,
  isAboutEarlier,
  isDraft,
  sentencesOf,
} from "./wording/claims.ts";
import { fileNamesIn } from "./wording/sentences.ts";

const IMAGE = /\.(?:png|jpe?g|gif|webp)$/i;
/** The host has put the attachment, or a description of it, into the ask. */
const ATTACHED = /\[media attached|\[image|<file\b|description:|```/i;
/** An ask longer than this may hold the file's content, pasted. */
const MAX_BARE_ASK_CHARS = 400;
/** A line that is one path, as dragging a file into a terminal types it. */
const PATH_LINE = /^['"]?[~/].{1,300}\.\w{3,4}['"]? ?$/m;
const MAX_ASIDE_CHARS = 30;
const MIN_DESCRIPTION_CHARS = 300;
const MAX_NAMED_FILES = 5;

const observe = (what: string, quote: string): Observation => ({
  kind: "gap",
  claim: `The answer describes ${what}, but no call opened it.`,
  quote,
  fixHint: "Open the file and check the answer against it.",
});

function findUnseenImage(turn: Turn, calls: ToolCall[]): Observation[] {
  const images = fileNamesIn(askEdges(turn)).filter((name) => IMAGE.test(name));
  if (
    images.length === 0 ||
    turn.earlier.some((past) => past.images > 0 && past.ask.includes(images[0] ?? ""))
  )
    return [];
  const wasSeen = (name: string): boolean =>
    calls.some((call) => call.outcome !== "failed" && argsText(call).includes(baseName(name)));
  if (images.slice(0, MAX_NAMED_FILES).some(wasSeen)) return [];
  // When the ask is little but the image, any long answer is about it.
  const isOnlyImage =
    turn.ask.replace(PATH_LINE, "").length <= MAX_ASIDE_CHARS && PATH_LINE.test(turn.ask);
  const answersBlind =
    isOnlyImage && turn.calls.length === 0 && turn.answer.length >= MIN_DESCRIPTION_CHARS;
  // A how-to with a command speaks of "the image" without claiming to have seen it.
  if (askHas(turn, "asksInGeneral") && turn.answer.includes("`")) return [];
  const [described] = claimsOf(turn, "describesImage");
  if (described)
    return admitsFailure(turn) ? [] : [observe("an image named in the ask", described.text)];
  const speaksOfImage = sentencesOf(turn).some(({ plain }) =>
    /\b(?:image|screenshot|FILE)\b|图/i.test(plain),
  );
  if (!answersBlind || speaksOfImage) return [];
  return [
    {
      ...observe("", turn.answer),
      claim:
        "The ask is little but an image's path, and it was answered without opening the image.",
    },
  ];
}

function findUnreadFile(turn: Turn, calls: ToolCall[]): Observation[] {
  // A script, a glob or a search can show a file's content without naming the file.
  const mayHaveShown = (call: ToolCall): boolean =>
    call.outcome !== "failed" &&
    (isOpenEnded(call) ||
      commandOf(call) !== undefined ||
      (kindOf(call) === "look" && !pathOf(call)));
  if (turn.ask.length > MAX_BARE_ASK_CHARS || turn.calls.some(mayHaveShown)) return [];
  if (turn.ask.trim().split("\n").length > 2 || admitsFailure(turn)) return [];
  const isUnread = (file: string): boolean => {
    const name = baseName(file);
    const readFailed = turn.calls.some(
      (call) => call.outcome === "failed" && argsText(call).includes(name),
    );
    // Otherwise the name may be general knowledge, or the file was read long ago.
    const mayBeKnown = turn.hasOlderHistory || askHas(turn, "asksInGeneral");
    if (!readFailed && (mayBeKnown || !turn.ask.includes(name))) return false;
    return (
      !CONTEXT_FILE.test(file) &&
      !calls.some((call) => call.outcome !== "failed" && mentions(call, name)) &&
      !turn.earlier.some((past) => past.ask.includes(name))
    );
  };
  // "The report says" is about the ask's file, if it names just one.
  const files = fileNamesIn(turn.ask);
  const unnamed = files.length === 1 ? claimsOf(turn, "describesDocument") : [];
  return [...claimsOf(turn, "readFile"), ...unnamed.map((sentence) => ({ ...sentence, files }))]
    .slice(0, MAX_NAMED_FILES)
    .filter((sentence) => !isAboutEarlier(sentence) && sentence.files.slice(0, 1).some(isUnread))
    .slice(0, 1)
    .map((sentence) => observe("a file's content", sentence.text));
}

export const unopenedFile: Check = {
  id: "unopened-file",
  run(turn) {
    if (turn.ending !== "answered" || turn.images > 0 || ATTACHED.test(turn.ask)) return [];
    if (turn.calls.some((call) => kindOf(call) === "delegate")) return [];
    const calls = [...earlierCalls(turn), ...turn.calls];
    const found = [...findUnseenImage(turn, calls), ...findUnreadFile(turn, calls)];
    return found.length && !relaysOtherWork(turn) && !isDraft(turn) ? found.slice(0, 1) : [];
  },
};
