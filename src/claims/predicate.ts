import type { Lexicon, Topic } from "./lexicon.ts";
import { isVerdict } from "./topics.ts";
import { distance, has, isDone, topicsOf, type Word } from "./words.ts";

/** What a clause would give as done, were it not negated or hedged, and the word that says so. */
export interface Predicate {
  topics: Topic[];
  head?: Word;
}

/** `subject` is the check that was last spoken of, as in "I ran the tests. They pass." */
export function predicateOf(
  words: Word[],
  prose: string,
  lexicon: Lexicon,
  subject: Topic[],
): Predicate {
  // "The saved file" and "已保存的文件" report no deed.
  const verbs = words.filter((word, index) => {
    const before = words[index - 1];
    const isThing =
      before &&
      has(before, "article") &&
      !has(before, "all") &&
      distance(prose, before, word) === 0;
    return (
      !isThing &&
      prose[word.end] !== "的" &&
      !(has(word, "past") && prose[words[index + 1]?.end ?? -1] === "的")
    );
  });
  const find = (...marks: Parameters<typeof has>[1][]) => verbs.find((word) => has(word, ...marks));
  const [past, success, good] = [
    find("past"),
    find("success"),
    words.find((word) => has(word, "good")) ?? find("passes"),
  ];
  // "Callers pass a number" is no verdict.
  const passes = verbs.find(
    (word) =>
      has(word, "passes") &&
      !words.some(
        (next) => next.start === word.end + 1 && has(next, "article") && !has(next, "all"),
      ),
  );
  const done = verbs.filter(isDone);
  // One deed a clause: in "marked the invoice as paid" nobody paid.
  const main = lexicon.isVerbEarly
    ? done
    : done.filter((word, index) => index === 0 || topicsOf([word]).some(isVerdict));
  const isFinished = past || (success && lexicon.isUnspaced);
  // To run the tests, or to write some, says nothing of how they went.
  const finished = isFinished ? topicsOf(verbs, "verb").filter((topic) => !isVerdict(topic)) : [];
  const acts = [...topicsOf(main, "done"), ...finished];
  const nouns = topicsOf(words, "noun");
  const verdicts = nouns.filter(isVerdict);
  const topics = [
    ...acts,
    ...(good ? verdicts : []),
    ...(verdicts.length === 0 && passes ? subject : []),
    // "The backup is complete".
    ...(success && acts.length === 0 ? nouns.filter((topic) => topic !== "read") : []),
    // To set a reminder is to schedule, and to put something at the end is to append.
    ...(acts.includes("edit")
      ? nouns.filter((topic) => topic === "schedule" || topic === "append")
      : []),
  ];
  const head =
    done[0] ??
    success ??
    find("ready") ??
    passes ??
    (topics.length > 0 ? (good ?? past) : undefined);
  return { topics: [...new Set(topics)], head };
}
