/** What an answer can say was done. `save` needs a tool, while an `edit` may be made in the chat. */
export type Topic =
  | "save"
  | "edit"
  | "append"
  | "move"
  | "delete"
  | "send"
  | "schedule"
  | "commit"
  | "push"
  | "deploy"
  | "install"
  | "change"
  | "run"
  | "read"
  | "test"
  | "build"
  | "lint"
  | "typecheck"
  | "probe"
  | "work";

export interface Marks {
  /** Everyday words that neighbouring languages lack, which show that a text is in this one. */
  common: string;
  /** Phrases that only look like something below: "no problem", "pushed back". */
  filler: string;
  /** It makes the next word a thing, not a deed: "the saved file". */
  article: string;
  /** The agent as the subject, and anyone else. */
  self: string;
  other: string;
  and: string;
  but: string;
  all: string;
  /** It negates a verb: "did not". */
  not: string;
  /** It negates a thing: "no", "nothing". */
  none: string;
  /** Possible, wanted or still to come. */
  maybe: string;
  condition: string;
  /** It makes a plain verb a finished deed, as 已 does. */
  past: string;
  earlier: string;
  /** "Done", with or without a word of what. */
  success: string;
  /** Like `success`, but "the email is ready" does not say that it was sent. */
  ready: string;
  /** A good verdict, if a check or a service is named beside it. */
  good: string;
  /** A good verdict even alone: "all green". */
  passes: string;
  trouble: string;
  /** The trouble that tests have. */
  fails: string;
  /** It narrows `all`: "all the others". */
  rest: string;
  /** A subagent. Work that was given to one is not over, unless it is said to be. */
  agent: string;
  /** Negated, it reassures: "no need". */
  worry: string;
  /** It makes the trouble beside it a thing of the past. */
  mended: string;
  pending: string;
  /** Something joins what was there. */
  adds: string;
  /** What was there has stayed. */
  kept: string;
  /** A place outside the chat. */
  store: string;
  /** A promise is `will` with a `followUp` or a time that is `later`. */
  will: string;
  followUp: string;
  later: string;
  /** It makes a promise wait on the user. */
  offer: string;
  /** In an ask: a text is wanted, whose "I" is not the agent. */
  compose: string;
  /** In an ask: a report or an explanation is wanted. */
  recall: string;
  /** In an ask: it makes a question a request. */
  please: string;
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
  /** Words are not separated by spaces. */
  isUnspaced?: boolean;
  /** A negation or a modal may follow its verb. */
  isVerbEarly?: boolean;
}
