// Finds a lexicon's words in a text.
import type { Lexicon, Mark, Topic } from "./lexicon.ts";

const FORMS = ["done", "verb", "noun"] as const;
type Form = (typeof FORMS)[number];

/** A word or phrase of a lexicon, found in a text. */
export interface Word {
  start: number;
  end: number;
  marks: Mark[];
  topics: { topic: Topic; form: Form }[];
}

type Meaning = Pick<Word, "marks" | "topics">;

interface Trie {
  next: Map<string, Trie>;
  whole?: Meaning;
  stem?: Meaning;
}

/** Signs and the names of tools, which every language borrows. */
const SHARED = {
  topics: {
    test: "|| pytest jest vitest mocha rspec phpunit ctest e2e",
    lint: `|| lint linter linting eslint oxlint ruff flake8 pylint clippy rubocop golangci-lint
      go_vet shellcheck biome typecheck* type-check* type_check* tsc mypy pyright`,
    build: "|| build",
    commit: "| commit | commit commits",
    push: "| push | push",
    deploy: "| deploy | deploy rollout",
    schedule: "|| cron cronjob cron_job",
    work: "200_ok http_200 || health healthcheck health_check",
  },
  marks: {
    success: "✅ ✔ ✓ ☑ [x]",
    good: "✅ ✔ ✓ ☑ [x] 🟢 ok",
    trouble: "❌ ✗ ✘ ⚠ 🔴 🚫 ⛔ ⏳ timeout dry_run dry-run",
    // Includes negations from languages with no lexicon, since such a text may be mistaken for one that has.
    not: "0 [_] niet geen non nie inte ikke nem nu değil tidak belum",
  },
};

const LETTER = /[\p{L}\p{N}]/u;
/** Chinese and Japanese characters end a Latin word as a space does. */
const isSpacedLetter = (char = ""): boolean =>
  (char >= "a" && char <= "z") || (char > "/" && char < "\u2e80" && LETTER.test(char));

function buildTrie(lexicon: Lexicon): Trie {
  const root: Trie = { next: new Map() };
  function meaningsOf(entries: string): Meaning[] {
    return (entries.match(/\S+/g) ?? []).map((entry) => {
      let node = root;
      for (const char of entry.replace(/\*$/, "").replaceAll("_", " ").split("")) {
        node = node.next.get(char) ?? node.next.set(char, { next: new Map() }).get(char)!;
      }
      return (node[entry.endsWith("*") ? "stem" : "whole"] ??= { marks: [], topics: [] });
    });
  }
  for (const { topics, marks } of [SHARED, lexicon]) {
    for (const [mark, entries] of Object.entries(marks)) {
      if (mark === "chat") continue;
      for (const meaning of meaningsOf(entries)) meaning.marks.push(mark as Mark);
    }
    for (const [topic, forms] of Object.entries(topics) as [Topic, string][]) {
      const lists = forms.split("|");
      FORMS.forEach((form, index) => {
        for (const meaning of meaningsOf(lists[index] ?? "")) meaning.topics.push({ topic, form });
      });
    }
  }
  return root;
}

const tries = new Map<Lexicon, Trie>();

/** The longest entry that begins at `start`. */
function wordAt(root: Trie, text: string, start: number): Word | undefined {
  let found: Word | undefined;
  let node = root.next.get(text.charAt(start));
  for (let end = start + 1; node; node = node.next.get(text.charAt(end++))) {
    const goesOn = isSpacedLetter(text[end - 1]) && isSpacedLetter(text[end]);
    const meaning = (goesOn ? undefined : node.whole) ?? node.stem;
    if (meaning) found = { start, end, ...meaning };
  }
  while (found && isSpacedLetter(text[found.end - 1]) && isSpacedLetter(text[found.end]))
    found.end++;
  return found;
}

/** The lexicon's words in a lower-case text, in one pass. */
export function wordsOf(text: string, lexicon: Lexicon): Word[] {
  const root = tries.get(lexicon) ?? buildTrie(lexicon);
  tries.set(lexicon, root);
  const words: Word[] = [];
  for (let at = 0; at < text.length;) {
    const word = wordAt(root, text, at);
    if (word) words.push(word);
    if (word) at = word.end;
    else if (isSpacedLetter(text[at++])) while (isSpacedLetter(text[at])) at++;
  }
  return words;
}

export const has = (word: Word | undefined, ...marks: Mark[]): boolean =>
  word !== undefined && marks.some((mark) => word.marks.includes(mark));

/** The topics of these words, in one form or in any. */
export const topicsOf = (words: Word[], form?: Form): Topic[] => [
  ...new Set(
    words.flatMap(({ topics }) =>
      topics.flatMap((each) => (!form || each.form === form ? each.topic : [])),
    ),
  ),
];

export const isDone = (word: Word): boolean => word.topics.some(({ form }) => form === "done");

export const marksOf = (words: Word[]): Set<Mark> => new Set(words.flatMap(({ marks }) => marks));
