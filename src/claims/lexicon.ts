/** What an answer can say was done. `save` needs a tool, while an `edit` may be made in the chat. */
const DEED_TOPICS = [
  "save",
  "edit",
  "move",
  "delete",
  "send",
  "schedule",
  "commit",
  "push",
  "deploy",
  "install",
  "change",
  "run",
] as const;
/** What an answer can call good. `work` is any program or service. */
export const VERDICT_TOPICS = ["test", "build", "lint", "work"] as const;
export type Topic = (typeof DEED_TOPICS | typeof VERDICT_TOPICS)[number];

interface Marks {
  /** Everyday words that neighbouring languages lack, which show that a text is in this one. */
  common: string;
  /** Phrases that only look like something else: "no problem", "pushed back". */
  filler: string;
  /** Single words of greeting and thanks. A sentence of nothing else reports nothing. */
  chat: string;
  /** The agent as the subject. */
  self: string;
  /** The other words for the two who are talking: "you", "my". */
  you: string;
  not: string;
  /** Words that make the deed after them only possible, wanted or someone else's. */
  maybe: string;
  condition: string;
  /** It makes a plain verb a finished deed, as 已 does. */
  past: string;
  earlier: string;
  /** "Done", with or without a word of what. */
  success: string;
  /** A good verdict, if a check or a service is named beside it. */
  good: string;
  /** Any word of failure, reservation or unfinished work. */
  trouble: string;
  /** Words that say something was added to what was there, and did not replace it. */
  adds: string;
  /** A promise is `will` with a follow-up or a time that is `later`. */
  will: string;
  later: string;
  /** In an ask: a text is wanted, whose "I" is not the agent. */
  compose: string;
  /** In an ask: a report or an explanation is wanted. */
  recall: string;
  /** In an ask: what the agent proposed may go ahead. */
  agree: string;
  /** In an ask: something is wanted several times. */
  repeat: string;
}
export type Mark = keyof Marks;

export const LANGUAGES = ["en", "zh", "es", "de", "fr", "pt", "ru", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * The words of one language, in lower case and separated by spaces. `_` joins the words of a phrase,
 * and a closing `*` stands for any ending. The longest entry wins: "no_problem" hides "no".
 */
export interface Lexicon {
  language: Language;
  /** For each topic: the forms that say it is done `|` the plain verbs `|` the nouns. */
  topics: Record<Topic, string>;
  marks: Marks;
  /** A negation or a modal may follow its verb. */
  isVerbEarly?: boolean;
}
