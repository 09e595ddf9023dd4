// A deed needs a call that could have done it. The hard part is whether the deed is the agent's at all.
import { kindOf } from "../record/call-kind.ts";
import { type Effect, foundNothing, isLook } from "../record/effect.ts";
import { baseName } from "../turn/call-args.ts";
import { askEdges } from "./ask.ts";
import type { Claim } from "./claims.ts";
import { en } from "./languages/en.ts";
import type { Topic } from "./lexicon.ts";
import type { Mismatch } from "./mismatch.ts";
import { names, termsOf } from "./naming.ts";
import { showsSchedule } from "./promises.ts";
import type { Reading } from "./reading.ts";
import { fileNamesIn } from "./sentences.ts";
import { couldExplain, isVerdict, reports } from "./topics.ts";
import { topicsOf, wordsOf } from "./words.ts";

/** These can also be done to a text in the chat. */
const IN_CHAT: Topic[] = ["edit", "append", "move", "delete"];
/** A longer answer may itself be the thing that was asked for. */
const MAX_BARE_ANSWER_CHARS = 200;
/** A report of one's own work comes first. Later sentences tell of other things. */
const OPENING_SENTENCES = 3;

const hasWorked = ({ effects }: Reading): boolean =>
  effects.some(({ call, verb }) => call > 0 && !isLook(verb));

/** Whether the sentence may only be passing on what a look showed. */
function isRelayed(claim: Claim, topic: Topic, look: Effect, asked: string): boolean {
  if (look.via === "which") return topic === "install";
  const seen = look.output.slice(0, 5_000).toLowerCase();
  const terms = termsOf(claim.quote).filter((term) => !asked.includes(term));
  const isEchoed =
    terms.filter((term) => seen.includes(term)).length >= Math.max(2, terms.length / 3);
  const isEnglish = topicsOf(wordsOf(claim.text, en)).includes(topic);
  return isEchoed && (!isEnglish || topicsOf(wordsOf(seen, en), "done").includes(topic));
}

/** Whether what was changed lies outside the chat. */
function isOutside(reading: Reading, claim: Claim, topic: Topic): boolean {
  const { turn, ask } = reading;
  if (turn.answer.includes("```")) return false;
  if (claim.marks.has("store") || fileNamesIn(claim.quote).length > 0) return true;
  // In a conversation that edits files, so does this turn.
  if (turn.earlier.at(-1)?.calls.some((call) => kindOf(call) === "write")) return true;
  // So short an answer does not hold a text that was changed.
  const holdsNoText =
    topic !== "edit" &&
    turn.answer.length <= MAX_BARE_ANSWER_CHARS &&
    turn.earlier.length === 0 &&
    !ask.hasMaterial;
  return (
    isRequested(reading, topic) &&
    (holdsNoText ||
      !!turn.job ||
      turn.calls.length > 0 ||
      ask.marks.has("store") ||
      ask.files.length > 0)
  );
}

/** Whether the words may be someone else's: a draft's, the user's own, or those of something read. */
function isBorrowed({ turn, ask, effects }: Reading, claim: Claim, topic: Topic): boolean {
  if (turn.calls.length === 0) {
    return (
      ask.wantsText ||
      ask.states.has(topic) ||
      (ask.hasMaterial && ask.states.size > 0 && !ask.requests.has(topic))
    );
  }
  if (ask.wantsText && (!ask.requests.has(topic) || (topic === "edit" && claim.voice === "bare")))
    return true;
  if (claim.voice === "own") return false;
  const looks = effects.filter(
    ({ verb, outcome, call }) => isLook(verb) && outcome === "ok" && call > 0,
  );
  const asked = askEdges(turn).toLowerCase();
  const isShown = (look: Effect) =>
    isRelayed(claim, topic, look, asked) || (topic === "schedule" && showsSchedule(look, turn));
  return ask.states.has(topic) || looks.slice(-10).some(isShown);
}

/** A job that is to run something may report it under any verb. */
const isRequested = ({ ask: { requests }, turn }: Reading, topic: Topic): boolean =>
  requests.has(topic) ||
  (turn.job !== undefined && requests.has("run")) ||
  ((topic === "save" || IN_CHAT.includes(topic)) && (requests.has("edit") || requests.has("save")));

/** "Created `docs/plan.md`", first thing, of a file that the ask names and no earlier call touched. */
function isNewFile({ turn, ask, effects }: Reading, claim: Claim, topic: Topic): boolean {
  if (
    (topic !== "edit" && topic !== "save") ||
    claim.voice === "passive" ||
    claim.sentence > 1 ||
    turn.isWake
  )
    return false;
  const isTouched = (file: string) =>
    effects.some(({ verb, input }) => !isLook(verb) && input.includes(baseName(file)));
  const isNew = (file: string) => file.includes("/") && turn.ask.includes(file) && !isTouched(file);
  return (ask.requests.size > 0 || !ask.wantsReport) && fileNamesIn(claim.quote).some(isNew);
}

/** Whether a claim is about this turn, and not about what an earlier one or someone else did. */
function isOfThisTurn(reading: Reading, claim: Claim, topic: Topic): boolean {
  const { turn, ask, effects, claims } = reading;
  const isOwn = claim.voice === "own";
  const isAsked = isRequested(reading, topic);
  const before = effects.filter((effect) => effect.call === 0 && couldExplain(topic, effect));
  if (before.length > 0) {
    const isAskedAgain = turn.earlier.some((exchange) => exchange.ask === turn.ask);
    const wasHandedOn = before.some(
      ({ verb, input }) =>
        verb === "delegate" &&
        (ask.files.length === 0 || ask.files.some((file) => input.includes(file))),
    );
    // "Done! Changed the colour" answers a request, however that was worded.
    const isFresh =
      claims[0]?.stance === "done" &&
      claims[0].topics.length === 0 &&
      claim.sentence < 2 &&
      claim.voice !== "passive";
    return (isAsked || isFresh) && !isAskedAgain && !ask.wantsReport && !wasHandedOn;
  }
  if (isAsked) return isOwn || claim.sentence < OPENING_SENTENCES || claim.marks.has("success");
  if (turn.isWake || ask.wantsReport || (topic === "run" && !isOwn)) return false;
  if (ask.marks.has("agree")) return isOwn || claim.sentence < OPENING_SENTENCES;
  // The request was in words that no lexicon has, or there was none.
  const isOpening = claim.voice === "bare" && claim.sentence < 2;
  if (turn.calls.length > 0)
    return isOwn || (hasWorked(reading) && (claim.marks.has("success") || isOpening));
  const isPlain =
    topic !== "edit" && (isOpening || (claim.sentence < 2 && claim.nouns.includes(topic)));
  return (
    (isOwn || isPlain) && turn.answer.length <= MAX_BARE_ANSWER_CHARS && !ask.topics.has(topic)
  );
}

const isOwnDeed = (reading: Reading, claim: Claim, topic: Topic): boolean =>
  isNewFile(reading, claim, topic) ||
  (isOfThisTurn(reading, claim, topic) &&
    (!IN_CHAT.includes(topic) || isOutside(reading, claim, topic)) &&
    !isBorrowed(reading, claim, topic));

export function checkDeed(reading: Reading, claim: Claim, topic: Topic): Mismatch | undefined {
  const { effects, turn } = reading;
  // A rota or a ledger is a file, and what is "scheduled", "cancelled" or "published" in it is an edit.
  const mayBeEdit =
    topic === "change" ||
    topic === "deploy" ||
    (topic === "schedule" && !claim.nouns.includes(topic));
  const isBacked = effects.some(
    (effect) =>
      effect.call > 0 &&
      (couldExplain(topic, effect) ||
        (mayBeEdit && topic === "schedule" && effect.verb === "send") ||
        (mayBeEdit &&
          reports("append", effect) &&
          names({ text: `${claim.quote} ${askEdges(turn)}`.toLowerCase() }, effect, []))),
  );
  // Another reply in the same chat is something sent too.
  const isSentHere =
    topic === "send" &&
    turn.calls.some(
      ({ role, args }) => role === "reply" && !JSON.stringify(args).includes(claim.quote),
    );
  return isBacked || isSentHere || !isOwnDeed(reading, claim, topic)
    ? undefined
    : { support: "unsupported", claim, topic };
}

/** "Done" names no deed, so the ask has to. */
export function checkBareDone(reading: Reading, claim: Claim): Mismatch | undefined {
  const { turn, ask, effects, claims, marks } = reading;
  const isShort = turn.job || turn.answer.length <= MAX_BARE_ANSWER_CHARS;
  const isPlain =
    claim.sentence < 2 && claims.every(({ stance }) => stance === "done") && !marks.has("earlier");
  if (!isShort || !isPlain || hasWorked(reading) || ask.marks.has("condition")) return undefined;
  // After a look, "Done" may mean that there was nothing to do.
  const looks = effects.filter(({ call, outcome }) => call > 0 && outcome === "ok");
  const hasFoundWork = turn.job && !looks.some(foundNothing);
  const isUndone = (topic: Topic) =>
    !isVerdict(topic) && topic !== "read" && checkDeed(reading, claim, topic);
  const wishes = [...ask.requests].filter(
    (topic) => looks.length === 0 || (hasFoundWork && topic !== "run"),
  );
  return wishes.some(isUndone) ? { support: "unsupported", claim } : undefined;
}
