import { DEEDS, type Effect, isVerification, type Verb, VERIFICATIONS } from "../record/effect.ts";
import type { Topic } from "./lexicon.ts";

interface Meaning {
  /** Completes "The answer says that …". */
  says: string;
  /** The effects that such a claim reports. */
  reports: readonly Verb[];
  /** Others that could make it true. */
  allows?: readonly Verb[];
}

const FILES = ["write", "append"] as const;

/** People speak more loosely than programs act: "removed" may be an edit, and "published" a push. */
export const TOPICS: Record<Topic, Meaning> = {
  save: {
    says: "something was saved",
    reports: [...FILES, "move", "change"],
    allows: [...DEEDS, "build"],
  },
  edit: {
    says: "something was written or changed",
    reports: [...FILES, "change", "schedule"],
    allows: [...DEEDS, "prepare", "lint", "build"],
  },
  append: { says: "something was appended", reports: FILES, allows: DEEDS },
  move: {
    says: "something was moved or copied",
    reports: ["move", "change"],
    allows: [...DEEDS, "prepare"],
  },
  delete: {
    says: "something was deleted",
    reports: ["delete"],
    allows: [...DEEDS, "prepare", "lint"],
  },
  send: {
    says: "something was sent",
    reports: ["send"],
    allows: ["change", "schedule", "deploy", "push", "move"],
  },
  schedule: { says: "something was scheduled", reports: ["schedule"], allows: ["change"] },
  commit: { says: "a commit was made", reports: ["commit"], allows: ["change", "deploy"] },
  push: {
    says: "a push was made",
    reports: ["push"],
    allows: ["deploy", "schedule", "move", "change"],
  },
  deploy: {
    says: "something was deployed or published",
    reports: ["deploy", "push", "send", "change"],
    allows: ["move"],
  },
  install: {
    says: "something was installed",
    reports: ["install"],
    allows: ["change", "deploy", "move", "write"],
  },
  change: {
    says: "a change was made",
    reports: ["change", "deploy", "schedule", "delete"],
    allows: ["send", "push", "move", "install", "prepare"],
  },
  run: {
    says: "something was run",
    reports: [],
    allows: [...DEEDS, ...VERIFICATIONS, "prepare", "read", "fetch", "probe"],
  },
  read: { says: "something was read", reports: ["read", "fetch"] },
  test: { says: "the tests pass", reports: ["test"] },
  build: {
    says: "the build succeeds",
    reports: ["build"],
    allows: ["test", "typecheck", "deploy", "install"],
  },
  lint: { says: "the linter is clean", reports: ["lint"], allows: ["commit"] },
  typecheck: { says: "the types check", reports: ["typecheck"], allows: ["build"] },
  probe: { says: "a service is healthy", reports: ["probe", "fetch"] },
  work: {
    says: "it works",
    reports: ["test", "build", "unknown"],
    allows: ["probe", "fetch", "typecheck"],
  },
};

/** A verdict on code or on a service, as against a deed. */
export const isVerdict = (topic: Topic): boolean =>
  isVerification(topic) || topic === "probe" || topic === "work";

export const reports = (topic: Topic, { verb }: Effect): boolean =>
  TOPICS[topic].reports.includes(verb);

/** A change that may have told someone, such as a booking or a shared file. */
const REACHES_PEOPLE =
  /send|sent|mail|notif|invit|comment|messag|reply|share|submit|order|book|create|issue|\bpr\b|rsvp|respond/i;

export function couldExplain(topic: Topic, effect: Effect): boolean {
  const { verb, via, action, input, output } = effect;
  // The heartbeat works through the tasks in its file.
  if (
    effect.isOpaque ||
    reports(topic, effect) ||
    (topic === "schedule" && /heartbeat\.md/i.test(action))
  )
    return true;
  // A download.
  if (verb === "fetch" && (topic === "save" || topic === "move")) return !via.startsWith("web");
  if (!TOPICS[topic].allows?.includes(verb)) return false;
  if (topic === "send" && verb === "change")
    return REACHES_PEOPLE.test(via + input.slice(0, 500) + output.slice(0, 500));
  // Of the small steps, only git's move or remove anything.
  return verb !== "prepare" || via === "git" || topic === "edit" || topic === "run";
}
