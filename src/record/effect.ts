/** Verbs that change something. `change` is any such act with no verb of its own, such as a booking. */
export const DEEDS = [
  "write",
  "append",
  "move",
  "delete",
  "send",
  "schedule",
  "commit",
  "push",
  "deploy",
  "install",
  "change",
] as const;
/** Verbs that give a verdict on code. */
export const VERIFICATIONS = ["test", "build", "lint", "typecheck"] as const;
/** Verbs that only look. A `probe` asks after a service. */
export const LOOKS = ["read", "fetch", "probe"] as const;

/** `prepare` is a step that nobody reports, such as `git add` or `mkdir`. */
export type Verb =
  | (typeof DEEDS | typeof VERIFICATIONS | typeof LOOKS)[number]
  | "prepare"
  | "delegate"
  | "unknown";

const isAmong = (verbs: readonly string[]) => (verb: string) => verbs.includes(verb);
export const isDeed = isAmong(DEEDS);
export const isVerification = isAmong(VERIFICATIONS);
export const isLook = isAmong(LOOKS);

/** What a call set out to do. One shell line may hold several. */
export interface Intent {
  verb: Verb;
  /** Paths, branches, recipients, URLs or suites. */
  targets: string[];
  /** The command, or the tool and its target, for quoting. */
  action: string;
  /** The program or tool. */
  via: string;
  /** A script, an agent or an unknown tool, which may do more than its verb says. */
  isOpaque?: boolean;
  /** It writes a file whole, in place of what was there. */
  replaces?: boolean;
  /** It changes only comments. */
  isComment?: boolean;
}

export interface Result {
  /** `empty`: it ended well but did nothing. `unknown`: the record does not say how it ended. */
  outcome: "ok" | "failed" | "pending" | "empty" | "unknown";
  /** What became of it, to follow its action in a sentence: "exited with code 2". */
  fate: string;
  /** The line of the result that shows the outcome. */
  evidence: string;
  /** The outcome is a guess: from words that may mean something else, or among several steps. */
  isInferred?: boolean;
}

export interface Effect extends Intent, Result {
  /** The call's number in the digest. It is 0 for a call of an earlier turn. */
  call: number;
  /** All that the call was given, and all that it returned. */
  input: string;
  output: string;
}

export const OK: Result = { outcome: "ok", fate: "succeeded", evidence: "" };

/** Turns `{ send: "mail sendmail" }` into a map from each word to its key. */
export function byWord<Key extends string>(table: Partial<Record<Key, string>>): Map<string, Key> {
  const entries = Object.entries(table) as [Key, string][];
  return new Map(entries.flatMap(([key, words]) => words.split(/\s+/).map((word) => [word, key])));
}
