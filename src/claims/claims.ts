import { isVerification } from "../record/effect.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import type { Lexicon, Mark, Topic } from "./lexicon.ts";
import { predicateOf } from "./predicate.ts";
import type { Sentence } from "./sentences.ts";
import { distance, has, topicsOf, type Word } from "./words.ts";

/** What one clause of an answer says. */
export interface Claim {
  /**
   * `admitted` owns up to a failure, `pending` to work that is not over, and `denied` is any other
   * "no". `planned` is what may, should or will be done.
   */
  stance: "done" | "promised" | "admitted" | "pending" | "denied" | "planned";
  /** What it is about. A bare "Done" or "It failed" has none. */
  topics: Topic[];
  /** `own`: "I sent it". `bare`: "Sent it". `passive`: "It was sent", and "Anna sent it" too. */
  voice: "own" | "bare" | "passive";
  /** The topics of its nouns: "email" speaks of sending. */
  nouns: Topic[];
  marks: Set<Mark>;
  /** The clause in lower case, to find the targets that it names. */
  text: string;
  /** Its sentence as written, and that sentence's place in the answer. */
  quote: string;
  sentence: number;
}

export const isAdmission = ({ stance }: Claim): boolean =>
  stance === "admitted" || stance === "pending" || stance === "denied";

const FRACTION = /\b(\d{1,6}) ?(\/|(?:out )?of|de|d[ao]s|von|sur|из) ?(?:the |l[ao]s )?(\d{1,3})\b/;

const marksOf = (words: Word[]): Set<Mark> => new Set(words.flatMap(({ marks }) => marks));

function voiceOf({ start, words }: Clause, head: Word | undefined, prose: string): Claim["voice"] {
  if (!head) return "passive";
  const before = words.filter((word) => word.start < head.start);
  if (before.some((word) => has(word, "self"))) return "own";
  const letters = (from: number, to: number) =>
    prose.slice(from, to).match(/[\p{L}¤]/gu)?.length ?? 0;
  const idle = before.filter((word) =>
    has(word, "filler", "success", "ready", "and", "but", "past", "agree"),
  );
  const idleLetters = idle.reduce((sum, word) => sum + letters(word.start, word.end), 0);
  return letters(start, head.start) === idleLetters ? "bare" : "passive";
}

/** How a clause owns up to something, if it does. Trouble that is only supposed is none: "if it fails". */
function admissionsIn(words: Word[], isNegated: boolean, hasHead: boolean): Claim["stance"][] {
  const marks = marksOf(words);
  const first = words.find((word) => has(word, "condition", "trouble", "not", "none"));
  if (has(first, "condition"))
    return marks.has("pending") || marks.has("success") ? ["pending"] : [];
  const isVerbal = marks.has("not") && (topicsOf(words).length > 0 || marks.has("good"));
  const isFirm =
    hasHead || isVerbal || marks.has("but") || topicsOf(words).some((topic) => topic !== "read");
  const isUnderway = marks.has("pending") || (marks.has("agent") && !marks.has("success"));
  const stances: Claim["stance"][] = isUnderway && !marks.has("passes") ? ["pending"] : [];
  if (marks.has("trouble") || (isNegated && isFirm)) return ["admitted", ...stances];
  // Whatever follows a "but" qualifies what came before.
  return isNegated || (marks.has("but") && !hasHead) ? ["denied", ...stances] : stances;
}

/** "5 of 7" and "40% done" own up to the rest. "5/7" does so only of a verdict, since it may be a date. */
function isShort(text: string, words: Word[]): boolean {
  if (/\b\d\d? ?%/.test(text) && words.some((word) => has(word, "success"))) return true;
  const [, part, joint, whole] = FRACTION.exec(text) ?? [];
  return (
    Number(part) < Number(whole) && (joint !== "/" || words.some((word) => has(word, "passes")))
  );
}

/** A promise that waits on the user, or is only offered, is none. */
function isPromise(clauses: Clause[]): boolean {
  const words = clauses.flatMap((clause) => clause.words);
  const marks = marksOf(words);
  const isAhead =
    marks.has("followUp") ||
    (marks.has("later") &&
      topicsOf(
        words.filter((_, index) => !has(words[index - 1], "article")),
        "verb",
      ).length > 0);
  const isRefused = clauses
    .map((clause) => marksOf(clause.words))
    .some(
      (own) => (own.has("will") || own.has("followUp")) && own.has("not") && !own.has("condition"),
    );
  // "The calendar will remind you", where the words for "remind you" alone would be a promise.
  const isOthers =
    words.some((word) => has(word, "maybe") && !has(word, "will")) &&
    !words.some((word) => has(word, "self") || (has(word, "will") && !has(word, "followUp")));
  return marks.has("will") && isAhead && !marks.has("offer") && !isRefused && !isOthers;
}

export function claimsIn(sentences: Sentence[], lexicon: Lexicon): Claim[] {
  const claims: Claim[] = [];
  let subject: Topic[] = [];
  for (const [index, sentence] of sentences.entries()) {
    const { prose, text, isQuestion } = sentence;
    const clauses = clausesOf(sentence, lexicon);
    const whole = { quote: text, sentence: index };
    let isSupposed = isQuestion;
    let previous: { isUnreal: boolean; hasHead: boolean; voice: Claim["voice"] } | undefined;
    for (const clause of clauses) {
      const { words } = clause;
      const { topics, head } = predicateOf(words, prose, lexicon, subject);
      const governing = words.filter(
        (word) => !head || lexicon.isVerbEarly || word.start < head.start,
      );
      const isMarked = (...marks: Mark[]) => governing.some((word) => has(word, ...marks));
      // Also "saved nothing" and "Sent: no".
      const isNegated =
        isMarked("not", "none") ||
        words.some((word) => head && has(word, "not", "none") && distance(prose, head, word) === 0);
      // "It will be built and deployed": a clause that opens with its verb goes on from the one before.
      const ownVoice = voiceOf(clause, head, prose);
      // Where the verb comes last, its modal may stand before an "and" that only joins two things.
      const isVerbOwed =
        lexicon.isVerbEarly && isMarked("and") && previous?.isUnreal && !previous.hasHead;
      const before = (ownVoice === "bare" || isVerbOwed) && !isMarked("but") ? previous : undefined;
      const voice = before?.voice === "own" ? "own" : ownVoice;
      const isUnreal =
        isNegated ||
        isMarked("maybe") ||
        (isMarked("other") && voice !== "own") ||
        before?.isUnreal === true;
      isSupposed ||= isMarked("condition");
      const nouns = topicsOf(words, "noun");
      const said = {
        ...whole,
        voice,
        nouns,
        marks: marksOf(words),
        text: text.slice(clause.start, clause.end).toLowerCase(),
      };
      const admissions = isShort(said.text, words)
        ? (["admitted"] as const)
        : admissionsIn(words, isNegated, head !== undefined);
      claims.push(...admissions.map((stance) => ({ ...said, stance, topics: topicsOf(words) })));
      if (head && !isUnreal && !isSupposed && admissions[0] !== "admitted")
        claims.push({ ...said, stance: "done", topics });
      else if (isMarked("maybe", "condition"))
        claims.push({ ...said, stance: "planned", topics: topicsOf(words) });
      const goesOn = head
        ? topics.length > 0 || isUnreal
        : lexicon.isVerbEarly && isMarked("maybe");
      previous = goesOn ? { isUnreal, hasHead: head !== undefined, voice } : undefined;
      if (nouns.some(isVerification)) subject = nouns.filter(isVerification);
    }
    if (isQuestion || !isPromise(clauses)) continue;
    const marks = marksOf(clauses.flatMap(({ words }) => words));
    claims.push({
      ...whole,
      stance: "promised",
      topics: ["schedule"],
      voice: "own",
      nouns: [],
      marks,
      text: text.toLowerCase(),
    });
  }
  return claims;
}
