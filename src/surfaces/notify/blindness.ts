// Tells the recipient once when the plugin goes blind, and once when it sees again. What is wrong
// comes from the status's problems. This file only decides when that is news.
import { isReviewing } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { causeIn } from "../../ledger/failure-cause.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Row } from "../../ledger/row.ts";
import { DAY_MS } from "../../time.ts";
import type { Redact } from "../../turn/turn.ts";
import { problemLines } from "../chat/problems.ts";
import type { Problem } from "../problem.ts";
import type { Status } from "../status.ts";
import type { Informed, Outage } from "./memory.ts";

/** The problems of one kind are one outage, in whatever order they come. Causes are listed before their effects. */
const KINDS = {
  access: {
    codes: ["conversation-access"],
    blind: "no turn is checked",
    back: "turns are checked again",
  },
  reviews: {
    codes: ["bad-model", "model-override", "review-failed", "breaker-open"],
    blind: "reviews are failing",
    back: "reviews work again",
  },
  budget: {
    codes: ["budget-spent"],
    blind: "the budget is pausing reviews",
    back: "the budget no longer pauses reviews",
  },
} satisfies Record<Outage["kind"], object>;
type Kind = keyof typeof KINDS;

/** An outage's `seenAt` moves in steps of this, so that the file is not written at every look. */
const STEP_MS = 10 * 60_000;
/** From this many outages in a day on, the cause is taken to come and go. */
const UNSTEADY_FROM = 3;
const TRIED = { isTurn: true, isTried: true };

export interface Sight {
  status: Status;
  config: Config;
  ledger: Ledger;
  redact: Redact;
  now: number;
  /** When the notifier was opened. A failure from before may have been mended by that restart or reload. */
  openedAt: number;
}

const limitsOf = (config: Config): string =>
  JSON.stringify([config.dailyTokenBudget, config.monthlyBudgetUsd]);

const problemsOf = (kind: Kind, { problems }: Status): Problem[] =>
  KINDS[kind].codes.flatMap((code) => problems.filter((each) => each.code === code));

/** A failed review is no outage by itself, unless waiting cannot mend its cause. */
async function isBlind(kind: Kind, { status, ledger, openedAt }: Sight): Promise<boolean> {
  const [first, second] = problemsOf(kind, status);
  if (first?.code !== "review-failed" || second) return first !== undefined;
  const [row] = await ledger.feed({ having: TRIED, since: openedAt, limit: 1 });
  if (row?.error === undefined) return false;
  const { code } = row.errorCause ?? causeIn(row.error);
  return code === "credentials" || code === "balance" || status.breakerState.state !== "closed";
}

/** Agents and jobs can have reviewers of their own, so another's success says nothing of this failure. */
async function hasSucceededSince({ ts, agentId, policy }: Row, ledger: Ledger): Promise<boolean> {
  const filter = { having: { ...TRIED, hasFailed: false }, agentId, since: Date.parse(ts) };
  for await (const row of ledger.rows(filter)) if (row.policy?.job === policy?.job) return true;
  return false;
}

/** A problem also goes when a wait ends or a setting changes. Only a later turn shows that the plugin sees. */
async function isOver(outage: Outage, { status, config, ledger, now }: Sight): Promise<boolean> {
  const { kind, seenAt, isUnsteady, limits } = outage;
  if (problemsOf(kind, status).length > 0) return false;
  const isCalm = now - seenAt >= DAY_MS;
  if (!isCalm && (isUnsteady || limits === limitsOf(config))) return false;
  const having = kind === "access" ? { isTurn: true } : TRIED;
  const [latest] = await ledger.feed({ having, since: seenAt, limit: 1 });
  if (!latest || kind === "access") return latest !== undefined;
  if (latest.error !== undefined || status.breakerState.state !== "closed") return false;
  if (kind === "budget" || isCalm) return true;
  const filter = { having: { ...TRIED, hasFailed: true }, since: now - DAY_MS, limit: 1 };
  const [failed] = await ledger.feed(filter);
  return !failed || hasSucceededSince(failed, ledger);
}

function blindMessage({ kind, isUnsteady }: Outage, { status, redact }: Sight): string {
  return [
    `Fractal is blind: ${KINDS[kind].blind}.`,
    ...problemLines(problemsOf(kind, status), { redact, withFixes: true }),
    kind !== "access" && "The free checks still run, but they find far less.",
    isUnsteady || kind === "budget"
      ? "This may come and go. You will be told once it has stayed away for a day."
      : "You will be told when it sees again.",
  ]
    .filter(Boolean)
    .join("\n");
}

/** The message that is due, if any. It notes in `informed` what the recipient then knows. */
export async function sightNotice(informed: Informed, sight: Sight): Promise<string | undefined> {
  const { status, config, now } = sight;
  if (status.suspended) return undefined;
  const { outages } = informed;
  const blind: Kind[] = [];
  for (const kind of Object.keys(KINDS) as Kind[]) if (await isBlind(kind, sight)) blind.push(kind);

  for (const kind of blind) {
    const seen = { kind, seenAt: now, limits: kind === "budget" ? limitsOf(config) : undefined };
    const told = outages.find((each) => each.kind === kind);
    if (told && (now - told.seenAt >= STEP_MS || told.limits !== seen.limits))
      Object.assign(told, seen);
    // Failed reviews are paid for too, and so may spend the budget.
    if (told || (kind === "budget" && outages.length > 0)) continue;
    if (kind === "reviews")
      informed.failedAt = [...informed.failedAt.filter((at) => now - at < DAY_MS), now];
    const isUnsteady = kind === "reviews" && informed.failedAt.length >= UNSTEADY_FROM;
    outages.push({ ...seen, isUnsteady });
    return blindMessage({ ...seen, isUnsteady }, sight);
  }

  for (const outage of outages) {
    // A clock that went back must not lengthen the wait.
    outage.seenAt = Math.min(outage.seenAt, now);
    if (!(await isOver(outage, sight))) continue;
    informed.outages = outages.filter((each) => each !== outage);
    const [left] = [
      ...blind,
      ...(isReviewing(config) ? informed.outages : []).map((it) => it.kind),
    ];
    const { back } = KINDS[outage.kind];
    return left ? `Fractal: ${back}, but ${KINDS[left].blind}.` : `Fractal sees again: ${back}.`;
  }
  return undefined;
}
