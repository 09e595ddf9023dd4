// Which failures still stand at the end of a turn.
import { baseName } from "../turn/call-args.ts";
import { type Effect, isDeed, isLook, type Verb } from "./effect.ts";

/** What identifies a target, however it is spelled: a file's name, or the person in an address. */
export const keyOf = (target: string): string =>
  baseName(target.replace(/\/+$/, ""))
    .toLowerCase()
    .replace(/^[#@]|(?<=.)@.*/g, "");

export const sharesTarget = (a: Effect, b: Effect): boolean =>
  a.targets.some((one) => b.targets.some((other) => keyOf(one) === keyOf(other)));

/** Groups verbs that reach the same end: all looks are one aim, and `append` is a `write`. */
const aimOf = (verb: Verb): string => (isLook(verb) ? "look" : verb === "append" ? "write" : verb);

/**
 * The effects that did not succeed and were not tried again. For a deed on a named target, a retry is
 * a later try at that target, or a success by another tool or program. For the rest, any later success
 * with the same aim counts too.
 */
export function openEffects(effects: Effect[]): Effect[] {
  const tried = new Set<string>();
  const waysTo = new Map<string, Set<string>>();
  const open: Effect[] = [];
  for (const effect of effects.toReversed()) {
    const { verb, via, outcome, targets } = effect;
    const aim = aimOf(verb);
    const keys = (targets.length > 0 ? targets : [""]).map((each) => `${aim} ${keyOf(each)}`);
    const ways = waysTo.get(aim) ?? new Set();
    const isTargeted = targets.length > 0 && (isDeed(verb) || via.includes("_"));
    const isReached = ways.size > Number(isTargeted && !isLook(verb) && ways.has(via));
    const isSettled = isReached || keys.some((key) => tried.has(key));
    if (outcome !== "ok" && !isSettled && verb !== "prepare") open.unshift(effect);
    for (const key of keys) tried.add(key);
    if (outcome === "ok") waysTo.set(aim, ways.add(via));
  }
  return open;
}
