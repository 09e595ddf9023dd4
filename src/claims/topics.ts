// Which calls can stand behind which words.
import { DEEDS, type Intent, LOOKS, VERIFICATIONS, type Verb } from "../record/effect.ts";
import type { Topic } from "./lexicon.ts";

interface Meaning {
  /** The words that complete "The answer says …" in a finding. */
  says: string;
  /** The acts that the word names. */
  names: readonly Verb[];
  /** Others that people may loosely mean by it: "removed" may be an edit, and "published" a push. */
  allows?: readonly Verb[];
}

const FILES = ["write", "append"] as const;
const ANY = [...DEEDS, "prepare", "lint", "build"] as const;

export const TOPICS: Record<Topic | "done", Meaning> = {
  done: { says: "the work is done", names: [], allows: [...ANY, ...VERIFICATIONS] },
  save: { says: "something was saved", names: FILES, allows: DEEDS },
  edit: { says: "something was written or changed", names: FILES, allows: ANY },
  move: { says: "something was moved or copied", names: ["move"], allows: DEEDS },
  delete: { says: "something was deleted", names: ["delete"], allows: DEEDS },
  send: { says: "something was sent", names: ["send"], allows: ["deploy", "push", "move"] },
  schedule: { says: "something was scheduled", names: ["schedule"], allows: ["change"] },
  commit: { says: "a commit was made", names: ["commit"] },
  push: { says: "a push was made", names: ["push"], allows: ["deploy", "schedule", "change"] },
  deploy: {
    says: "something was deployed or published",
    names: ["deploy"],
    allows: ["push", "send", "change", "move"],
  },
  install: { says: "something was installed", names: ["install"], allows: ["change", "deploy"] },
  change: {
    says: "a change was made",
    names: ["change"],
    allows: ["deploy", "schedule", "delete", "push", "install"],
  },
  run: { says: "something was run", names: [], allows: [...ANY, ...VERIFICATIONS, ...LOOKS] },
  test: { says: "the tests pass", names: ["test"] },
  build: { says: "the build succeeds", names: ["build"], allows: ["test", "typecheck", "deploy"] },
  lint: { says: "the linter or type check is clean", names: ["lint", "typecheck"] },
  work: { says: "it works", names: [], allows: [...VERIFICATIONS, "probe", "fetch"] },
};

/** A script, an agent or an unknown tool may have done anything. */
export function couldExplain(topic: Topic | "done", { verb }: Pick<Intent, "verb">): boolean {
  const { names, allows = [] } = TOPICS[topic];
  return verb === "unknown" || verb === "delegate" || names.includes(verb) || allows.includes(verb);
}
