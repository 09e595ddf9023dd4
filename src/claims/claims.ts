// What an answer seems to say. This is a rough reading, fit to raise doubts and little more.
import { type Lexicon, type Mark, type Topic, VERDICT_TOPICS } from "./lexicon.ts";
import type { Sentence } from "./sentences.ts";
import { has, isDone, marksOf, topicsOf, type Word, wordsOf } from "./words.ts";

/** One sentence of an answer. */
export interface Claim extends Sentence {
  /** What the sentence reports as done or passing, such as `push` or `test`. A bare "Done" gives `done`. */
  topics: (Topic | "done")[];
  marks: Set<Mark>;
  /** It is a plain statement: not hedged, not conditional, and not about another time. */
  isFlat: boolean;
  /** It has no subject but the deed: "Pushed to main", "Done, it is sent", "Email sent". */
  isBare: boolean;
}

const CLAUSE_END = /[,;，；、—–(（)）]| - /;

/** In English, the agent's own deed under a verb that the lexicon lacks: "I've escalated it". */
const OWN_DEED =
  /\b(?:i|we)(?:'ve| have)? (?:\w+ly |also |just |now )?(?!check|look|search|review|notic|miss|us)\w{2,}(?<!e)ed\b/;

export const isVerdict = (topic: string): boolean => VERDICT_TOPICS.some((each) => each === topic);

const isHead = (word: Word): boolean => isDone(word) || has(word, "success", "good", "past");

/** Whether the words report something, and no negation or hedge governs it. */
function isAsserted(words: Word[], lexicon: Lexicon): boolean {
  const head = words.findIndex(isHead);
  const governing = lexicon.isVerbEarly ? words : words.slice(0, head);
  return head >= 0 && !governing.some((word) => has(word, "not", "maybe", "condition"));
}

function reportedIn(words: Word[], lexicon: Lexicon, checks: Topic[]): Claim["topics"] {
  if (!isAsserted(words, lexicon)) return [];
  const marks = marksOf(words);
  const nouns = [...topicsOf(words, "noun"), ...checks];
  const done = topicsOf(words, "done");
  if (marks.has("past")) done.push(...topicsOf(words, "verb").filter((each) => !isVerdict(each)));
  const isSuccess = marks.has("success");
  const byNoun = nouns.filter((noun) =>
    isVerdict(noun)
      ? marks.has("good") || (isSuccess && done.length === 0)
      : // "Backup complete", "Reminder set".
        (isSuccess && done.length === 0) || (noun === "schedule" && done.includes("edit")),
  );
  const topics = [...done, ...byNoun];
  return topics.length === 0 && isSuccess ? ["done"] : topics;
}

export const claimsIn = (sentences: Sentence[], lexicon: Lexicon): Claim[] =>
  sentences.map((sentence) => {
    const clauses = sentence.prose.split(CLAUSE_END).map((clause) => wordsOf(clause, lexicon));
    // In "Lint, tests and build pass" the verdict is on all three.
    const checks = topicsOf(clauses.flat(), "noun").filter(isVerdict);
    const topics = sentence.isQuestion
      ? []
      : clauses.flatMap((it) => reportedIn(it, lexicon, checks));
    if (topics.length === 0 && !sentence.isQuestion && OWN_DEED.test(sentence.prose))
      topics.push("done");
    const marks = marksOf(clauses.flat());
    const isFlat =
      clauses.every((words) => !words.some(isHead) || isAsserted(words, lexicon)) &&
      isAsserted(clauses.flat(), lexicon) &&
      !marks.has("condition") &&
      !marks.has("earlier");
    const opening = (clauses[0] ?? []).find(isHead);
    const before = sentence.prose.slice(0, opening?.start);
    const isBare =
      opening !== undefined &&
      (!/\p{L}/u.test(before) || topicsOf(wordsOf(before, lexicon), "noun").length > 0) &&
      before.length <= 20;
    return { ...sentence, topics: [...new Set(topics)], marks, isFlat, isBare };
  });

export const isPromise = ({ marks, isQuestion }: Claim): boolean =>
  !isQuestion && marks.has("will") && marks.has("later");
