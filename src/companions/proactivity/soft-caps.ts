import type { ProactivityConfig } from "../../config/proactivity.ts";
import { addressOf } from "./address.ts";
import type { Attempt } from "./store.ts";

export type Limits = ProactivityConfig & { recentSeconds: number };

/** Returns why the action is too much, given the actions allowed in the recent window. */
type SoftCap = (
  action: Pick<Attempt, "target">,
  recent: Attempt[],
  limits: Limits,
) => string | undefined;

export const subjectKey = ({ target }: Pick<Attempt, "target">): string =>
  typeof target?.to === "string" ? `to ${addressOf(target.to)}` : `with ${target?.toolName}`;

const recentContact: SoftCap = (action, recent, { recentContactThreshold, recentSeconds }) => {
  const subject = subjectKey(action);
  const { length } = recent.filter((row) => subjectKey(row) === subject);
  if (length < recentContactThreshold) return undefined;
  return `There were already ${length} actions ${subject} in the last ${recentSeconds} s, and recentContactThreshold is ${recentContactThreshold}.`;
};

/** The first to object holds a message, or denies a tool call. A new cap needs only an entry here. */
export const SOFT_CAPS: SoftCap[] = [recentContact];
