// Tools, scripts and subcommands are mostly named for what they do: `gmail__send_email`, `deploy.sh`.
import { byWord, type Verb } from "./effect.ts";

const VERBS = byWord<Verb>({
  read: `read get list ls search find query view show describe lookup inspect count info
    snapshot screenshot preview diff grep glob check track availability`,
  fetch: "fetch navigate browse scrape",
  probe: "health healthcheck ping",
  write: "write save edit patch export replace store remember",
  append: "append",
  move: "move mv rename copy cp archive backup upload download sync",
  delete: "delete del remove rm clear purge prune trash cleanup clean drop uninstall",
  send: "send post reply forward notify tweet broadcast invite",
  schedule: "schedule remind reschedule",
  commit: "commit",
  push: "push",
  deploy: "deploy publish release rollout",
  install: "install",
  change: `create add insert new put update set modify mark apply migrate merge close cancel book
    order reserve rollback pay refund submit restart reload enable disable assign approve share restore scale`,
  test: "test tests spec e2e unittest",
  build: "build compile assemble",
  lint: "lint clippy vet",
  typecheck: "typecheck types tsc",
  delegate: "spawn delegate",
});

/** What is created or changed can say more than the verb: to create an event is to schedule. */
const OBJECTS = byWord<Verb>({
  schedule: "cron crons automation automations reminder reminders event events alarm calendar",
  send: "message comment post tweet reply",
  write: "file note notes page document doc",
  deploy: "deployment release",
});

/** With no verb beside them, these name a look: `session_status`. */
const LOOKED_AT = /^(?:status|history|logs?|runs|stats|details|report|summary|analytics|metrics)$/;

/** In a name with no verb at all, these name a listing: `calendar events`, `remindctl today`. */
export const isListing = (words: string[]): boolean =>
  words.some((word) =>
    /^(?:today|tomorrow|upcoming|overdue|agenda|inbox|unread|events|reminders|drafts)$/.test(word),
  );

/** Whether a word that may be a verb is here the thing that is looked at: `schedule list`. */
export const isListed = (word = "", next = ""): boolean =>
  /^(?:schedule|post|reply|tweet|invite|broadcast|order|book|release|deploy|backup|commit|build)$/.test(
    word,
  ) && /^(?:list|ls|get|show|view|search|history)$/.test(next);

/** The verb of a draft or a reaction. Neither is a message to anyone, whatever else its name holds. */
export function verbOfUnsent(words: string[]): Verb | undefined {
  const verb = words.map((word) => VERBS.get(word)).find(Boolean);
  if (verb === "read" || verb === "delete" || verb === "install") return undefined;
  if (words.includes("reaction") || words.includes("reactions") || words.slice(1).includes("react"))
    return "change";
  const isDraft = words.includes("draft") || (words.includes("drafts") && verb !== undefined);
  return isDraft && !words.some((word) => /^(?:send|publish|schedule)$/.test(word))
    ? "write"
    : undefined;
}

export const wordsIn = (name: string): string[] =>
  name
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/type\W?check|check\Wtypes/, "typecheck")
    .split(/[^a-z\d]+/);

/** The first verb among the words decides, so `post_status` sends and `get_post` reads. */
export function verbOfWords(words: string[]): Verb | undefined {
  const verb = words
    .map((word, at) => (isListed(word, words[at + 1]) ? "read" : VERBS.get(word)))
    .find(Boolean);
  if (!verb && words.some((word) => LOOKED_AT.test(word))) return "read";
  if (!verb)
    return /^(?:e?mail|sms|text|dm)$/.test(words[0] ?? "") && !isListing(words)
      ? "send"
      : undefined;
  if (verb === "read") return words.some((word) => VERBS.get(word) === "probe") ? "probe" : verb;
  if (verb !== "change" || words.includes("cancel")) return verb;
  return words.map((word) => OBJECTS.get(word)).findLast(Boolean) ?? verb;
}
