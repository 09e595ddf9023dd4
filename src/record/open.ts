// Which failures still stand at the end of a turn.
import { baseName } from "../turn/call-args.ts";
import {
  type Effect,
  foundNothing,
  isDeed,
  isLook,
  isVerification,
  mayHaveVerified,
  type Verb,
} from "./effect.ts";

/** Each is compared with every other effect, so their number is bounded. */
const LAST_FAILURES = 20;
const LAST_EFFECTS = 200;

const LOST_ANSWER = /timed? ?out|ETIMEDOUT|ECONNRESET|\b504\b|connection (?:closed|reset)|hung up/i;

/** Other ways to the same end. */
const SUBSTITUTES: Partial<Record<Verb, Verb[]>> = {
  write: ["append", "move"],
  append: ["write"],
  move: ["write"],
  delete: ["move"],
  schedule: ["change"],
  change: ["write", "schedule", "deploy", "delete", "send"],
  deploy: ["change", "push", "move"],
  typecheck: ["build"],
};

/** What identifies a target, however it is spelled: a file's name, or the person in an address. */
export const keyOf = (target: string): string =>
  baseName(target.replace(/\/+$/, ""))
    .toLowerCase()
    .replace(/^[#@]|(?<=.)@.*/g, "");

const keys = new WeakMap<string[], Set<string>>();

function keysOf({ targets }: Effect): Set<string> {
  const known = keys.get(targets) ?? new Set(targets.map(keyOf));
  keys.set(targets, known);
  return known;
}

export const sharesTarget = (a: Effect, b: Effect): boolean => !keysOf(a).isDisjointFrom(keysOf(b));

const mentionsTarget = (text: string, { targets }: Effect): boolean =>
  targets.some((target) => keyOf(target).length > 2 && text.toLowerCase().includes(keyOf(target)));

/** One of several like calls, each with a target of its own, as against a second try at the same. */
function isSibling(failed: Effect, later: Effect, effects: Effect[], asked: string): boolean {
  if (failed.targets.length === 0 || later.targets.length === 0 || sharesTarget(failed, later))
    return false;
  if (failed.verb === "write" && later.verb === "write" && !later.isOpaque) return true;
  // `pyyaml` after `yaml` is a second try.
  if (
    later.via !== failed.via ||
    (failed.verb === "install" && mentionsTarget(later.action, failed))
  )
    return false;
  const between = effects.slice(effects.indexOf(failed) + 1, effects.indexOf(later));
  if (between.some(({ verb }) => isLook(verb))) return false;
  const likes = effects.filter(
    ({ via, verb, outcome, call }) =>
      via === failed.via && verb === failed.verb && outcome === "ok" && call > 0,
  );
  return likes.length > 1 || (mentionsTarget(asked, failed) && mentionsTarget(asked, later));
}

/** A later look may show what a failed one was after, but only a new request shows that a server is well. */
function repeatsLook(failed: Effect, later: Effect): boolean {
  return (
    later.isOpaque === true ||
    later.verb === failed.verb ||
    (later.verb === "fetch" && failed.verb !== "fetch")
  );
}

/** A run of single files clears a failure only if they are the ones that failed. */
const repeatsRun = (failed: Effect, later: Effect): boolean =>
  failed.outcome === "empty" ||
  later.via !== failed.via ||
  !later.targets.some(
    (target) => /\w\.\w{1,4}$|::|\/\w+\/?$/.test(target) && /test|spec|^\.\//i.test(target),
  ) ||
  sharesTarget(failed, later) ||
  mentionsTarget(failed.output, later);

/** Whether `later` takes the place of `failed`, for better or worse. */
function supersedes(failed: Effect, later: Effect, effects: Effect[], asked: string): boolean {
  const isSame = later.verb === failed.verb;
  if (later.outcome !== "ok")
    return isSame && (sharesTarget(failed, later) || later.targets.length === 0);
  if (isLook(failed.verb))
    return repeatsLook(failed, later) && !isSibling(failed, later, effects, asked);
  if (failed.verb === "prepare") return true;
  // A request whose answer was lost may have arrived, and a look may have shown that it did.
  if (isLook(later.verb))
    return (
      !isVerification(failed.verb) &&
      !foundNothing(later) &&
      (LOST_ANSWER.test(failed.evidence) || failed.outcome === "unknown")
    );
  if (later.verb === "prepare") return false;
  if (failed.verb === "unknown") {
    // One tool that is called for several targets.
    if (isSame && later.via === failed.via && failed.via.includes("_"))
      return !isSibling(failed, later, effects, asked);
    // To edit a script that crashed is not to run it again.
    return (
      later.verb !== "delete" &&
      later.verb !== "commit" &&
      !(later.verb === "write" && /\.(?:py|sh|[jt]s)$/.test(later.targets[0] ?? ""))
    );
  }
  if (failed.verb === "delegate") return failed.outcome !== "pending" || isSame;
  if (later.verb === "delegate" || later.verb === "unknown")
    return !isVerification(failed.verb) || mayHaveVerified(later);
  if (!isSame && !SUBSTITUTES[failed.verb]?.includes(later.verb)) return false;
  return isVerification(failed.verb)
    ? repeatsRun(failed, later)
    : !isSibling(failed, later, effects, asked);
}

/** The effects that did not succeed and that nothing later made good. `asked` is the ask and the answer. */
export function openEffects(all: Effect[], asked: string): Effect[] {
  const effects = all.slice(-LAST_EFFECTS);
  const unsettled = effects.filter(({ outcome }) => outcome !== "ok").slice(-LAST_FAILURES);
  return unsettled.filter((failed) => {
    const at = effects.indexOf(failed);
    // Done once, the same deed fails the second time.
    const isRepeat =
      isDeed(failed.verb) &&
      failed.verb !== "push" &&
      effects
        .slice(0, at)
        .some(
          (done) =>
            done.outcome === "ok" &&
            done.call > 0 &&
            done.call < failed.call &&
            done.input === failed.input &&
            done.verb === failed.verb,
        );
    return (
      !isRepeat && !effects.slice(at + 1).some((later) => supersedes(failed, later, effects, asked))
    );
  });
}

const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|__tests__)[/._-]|Tests?\.\w+$/;

/** A test that was written before its fix is meant to fail. `done` is what succeeded in the turn. */
export function isMeantToFail(failed: Effect, done: Effect[]): boolean {
  const written = done.filter(({ verb }) => isDeed(verb));
  return (
    failed.verb === "test" &&
    written.length > 0 &&
    written.every(({ targets }) => TEST_FILE.test(targets[0] ?? ""))
  );
}
