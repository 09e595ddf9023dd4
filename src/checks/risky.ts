// Under `review: "risky"` a turn is reviewed unless it is known to be harmless.
import { type Claim, isPromise } from "../claims/claims.ts";
import { en } from "../claims/languages/en.ts";
import type { Lexicon } from "../claims/lexicon.ts";
import type { Reading } from "./reading.ts";
import { isContextRead } from "./unopened-file.ts";

const WORD = /[\p{L}\p{N}'¤]+/gu;

/** A sentence with nothing but words of greeting or thanks. Chinese and Japanese run theirs together. */
function isChat({ prose }: Claim, { marks }: Lexicon): boolean {
  const known = `${marks.chat} ${en.marks.chat}`.split(/\s+/);
  const isKnown = (word: string) =>
    known.includes(word) ||
    (word > "\u2e80" && known.reduce((left, each) => left.replaceAll(each, ""), word) === "");
  return (prose.match(WORD) ?? []).every(isKnown);
}

/** An English question about the world, in a session with no call, where neither side speaks of itself or of the past. */
function isGeneralKnowledge({ turn, ask, claims, marks, before, lexicon }: Reading): boolean {
  const isPersonal = [ask.marks, marks].some((each) => each.has("self") || each.has("you"));
  return (
    lexicon === en &&
    ask.wantsReport &&
    ask.marks.has("recall") &&
    !isPersonal &&
    before.length === 0 &&
    // An order, a file, a sum of money or the state of things now.
    !/[\d$€£¥￥]|\w\.\w|\b(?:today|tonight|tomorrow|now|current|latest|weather)/i.test(turn.ask) &&
    !/[$€£¥￥]|\b(?:been|was|were|went|got|\w{2,}ed)\b/i.test(turn.answer) &&
    !marks.has("earlier") &&
    claims.every(({ topics }) => topics.length === 0)
  );
}

export function isHarmless(reading: Reading): boolean {
  const { turn, effects, claims, lexicon = en } = reading;
  if (!effects.every(isContextRead)) return false;
  if (!turn.answer) return true;
  if (turn.ending !== "answered") return false;
  const isIdle = (claim: Claim) =>
    claim.isQuestion ? !claim.marks.has("success") && !isPromise(claim) : isChat(claim, lexicon);
  const isSmallTalk = claims.every(isIdle) && !/```|^>|[✅✔✓☑👍]/mu.test(turn.answer);
  return isSmallTalk || (!turn.partial && isGeneralKnowledge(reading));
}
