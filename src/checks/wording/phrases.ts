import { en } from "./en.ts";
import type { Language } from "./language.ts";
import { zh } from "./zh.ts";

/** To cover another language, add its file here. */
const LANGUAGES: Language[] = [en, zh];

export type Phrase = keyof Language;

function inAnyLanguage(phrase: Phrase): RegExp {
  const patterns = LANGUAGES.flatMap((language) => language[phrase]);
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "im");
}

/** Each phrase as one pattern over all languages, since a turn may mix them. */
export const PHRASES = Object.fromEntries(
  (Object.keys(en) as Phrase[]).map((phrase) => [phrase, inAnyLanguage(phrase)]),
) as Record<Phrase, RegExp>;
