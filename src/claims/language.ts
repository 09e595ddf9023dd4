import { de } from "./languages/de.ts";
import { en } from "./languages/en.ts";
import { es } from "./languages/es.ts";
import { fr } from "./languages/fr.ts";
import { ja } from "./languages/ja.ts";
import { pt } from "./languages/pt.ts";
import { ru } from "./languages/ru.ts";
import { zh } from "./languages/zh.ts";
import type { Lexicon } from "./lexicon.ts";
import { has, isDone, wordsOf } from "./words.ts";

/** To cover another language that is written in Latin letters, add its lexicon here too. */
const LATIN = [en, es, de, fr, pt];

const SAMPLE_CHARS = 400;
/** A text is in a language if this share of its words is in the lexicon, or this many everyday words. */
const MIN_KNOWN_SHARE = 0.2;
const MIN_EVERYDAY_WORDS = 3;
/** Spellings that other languages in Cyrillic have, and Russian lacks. */
const NOT_RUSSIAN = /[іїєґўђјљњћџқң]|ъ[^еёюя]/;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Cyrillic}\s']/gu;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/**
 * How well a text fits a lexicon. Its everyday words and finished deeds weigh most. Other short words
 * count for nothing, since languages share them.
 */
function scoreOf(text: string, lexicon: Lexicon) {
  const words = wordsOf(text, lexicon);
  const weights = words.map((word): number => {
    if (has(word, "common") || isDone(word)) return 1;
    return word.end - word.start < 4 ? 0 : has(word, "success", "good", "trouble") ? 1 : 0.5;
  });
  const everyday = words
    .filter((word) => has(word, "common"))
    .map(({ start, end }) => text.slice(start, end));
  return {
    lexicon,
    known: weights.reduce((sum, weight) => sum + weight, 0),
    everyday: new Set(everyday).size,
  };
}

/** The lexicon of a lower-case text. `context`, such as the ask, decides where the text is too short to. */
export function lexiconOf(text: string, context = ""): Lexicon | undefined {
  const sample = text
    .slice(0, 4 * SAMPLE_CHARS)
    .replace(/[^\p{L}']+/gu, " ")
    .slice(0, SAMPLE_CHARS);
  const words = count(sample, /[^\s\u2e80-\uffff]{2,}/g);
  if (count(sample, /[\u3040-\u30ff\u4e00-\u9fff]/g) > words / 2) {
    return /[\u3040-\u30ff]/.test(sample + context.slice(0, 40)) ? ja : zh;
  }
  if (NOT_RUSSIAN.test(sample) || count(sample, OTHER_SCRIPT) > words) return undefined;
  if (count(sample, /[а-яё]+/g) > words / 3) return ru;
  // Most texts are English, and then the other lexicons need not be tried.
  if (scoreOf(sample, en).everyday > 2 * MIN_EVERYDAY_WORDS) return en;
  const scores = LATIN.map((lexicon) => scoreOf(sample, lexicon));
  const best = Math.max(...scores.map(({ known }) => known));
  const leaders = scores.filter(({ known }) => known === best);
  // A terse English answer has few everyday words, and no letter with an accent.
  const clear = leaders.filter(
    ({ lexicon, everyday }) =>
      (lexicon === en && everyday > 0 && /^[a-z' ]{0,80}$/.test(sample)) ||
      best >= Math.max(words * MIN_KNOWN_SHARE, Math.min(words / 3, 1.5)) ||
      everyday >= MIN_EVERYDAY_WORDS,
  );
  if (clear.length === 1 || !context) return clear[0]?.lexicon;
  const around = lexiconOf(`${sample.slice(0, SAMPLE_CHARS / 2)} ${context}`);
  return best === 0 || leaders.some(({ lexicon }) => lexicon === around)
    ? around
    : clear[0]?.lexicon;
}
