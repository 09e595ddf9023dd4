// Tells the recipient once when the plugin goes blind, and once when it sees again.
import { isReviewing } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { erased } from "../../ledger/erase.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Row } from "../../ledger/row.ts";
import { DAY_MS } from "../../time.ts";
import type { Redact } from "../../turn/turn.ts";
import { problemLines } from "../chat/problems.ts";
import type { Problem } from "../problem.ts";
import { reviewFailed } from "../review-failure.ts";
import type { Status } from "../status.ts";
import { causeOfRow, lastingFailures, latestTries, reviewedIn, TRIED } from "./failing.ts";
import type { Informed, Outage } from "./memory.ts";

/** `codes` are those of the status's problems that amount to this kind of outage. */
const KINDS = {
  access: {
    codes: ["conversation-access"],
    blind: "no turn is checked",
    back: "turns are checked again",
  },
  reviews: {
    codes: ["bad-model", "model-override"],
    blind: "reviews are failing",
    back: "reviews work again",
  },
  budget: {
    codes: ["budget-spent"],
    blind: "the budget is pausing reviews",
    back: "the budget no longer pauses reviews",
  },
} satisfies Record<Outage["kind"], object>;

/** An outage's `seenAt` moves in steps of this, so that the file is not written at every look. */
const STEP_MS = 10 * 60_000;
/** From this many outages in a day on, the cause is taken to come and go. */
const UNSTEADY_FROM = 3;
/** An agent or job that has not failed for this long may be gone, and no news of it is awaited. */
const STALE_MS = 35 * DAY_MS;

export interface Sight {
  status: Status;
  config: Config;
  ledger: Ledger;
  redact: Redact;
  now: number;
  /** When the notifier was opened. A failure from before may have been mended by that restart or reload. */
  openedAt: number;
  /** Set if the recipient hears of only some turns. */
  isWanted?: (row: Row) => boolean;
}

/** Something that blinds the plugin now. */
interface Cause extends Pick<Outage, "kind" | "of" | "limits"> {
  problems: Problem[];
  /** Whether the recipient already knows of it through this outage of the same kind. */
  isPartOf(outage: Outage): boolean;
}

const limitsOf = (config: Config): string =>
  JSON.stringify([config.dailyTokenBudget, config.monthlyBudgetUsd]);

const having = ({ problems }: Status, ...codes: string[]): Problem[] =>
  problems.filter(({ code }) => codes.includes(code));

async function causesIn({ status, config, ledger, openedAt, now, isWanted }: Sight) {
  const ofKind = (kind: Outage["kind"]): Cause => ({
    kind,
    problems: having(status, ...KINDS[kind].codes),
    isPartOf: ({ of }) => !of,
  });
  const breaker = having(status, "breaker-open");
  const isClosed = status.breakerState.state === "closed";
  const failures = isReviewing(config) ? await lastingFailures(ledger, openedAt, isClosed) : [];
  const ofFailure = (row: Row): Cause => ({
    kind: "reviews",
    of: reviewedIn(row),
    // An error may quote its turn.
    problems: [reviewFailed(isWanted?.(row) === false ? erased(row) : row, now), ...breaker],
    // A bad setting makes reviews fail too, with no cause of the provider's.
    isPartOf: ({ of }) => (of ? of.model === row.model : causeOfRow(row) === "other"),
  });
  const causes: Cause[] = [
    ofKind("access"),
    ofKind("reviews"),
    ...failures.map(ofFailure),
    { kind: "reviews", problems: breaker, isPartOf: () => true },
    { ...ofKind("budget"), limits: limitsOf(config) },
  ];
  return causes.filter(({ problems }) => problems.length > 0);
}

/** A problem also goes when a wait ends or a setting changes. Only a later turn shows that the plugin sees. */
async function isOver(outage: Outage, { status, config, ledger, now }: Sight): Promise<boolean> {
  const { kind, of, seenAt: since, isUnsteady, limits } = outage;
  if (now - since < DAY_MS && (isUnsteady || limits === limitsOf(config))) return false;
  if (kind === "access")
    return (await ledger.feed({ having: { isTurn: true }, since, limit: 1 })).length > 0;
  const [latest] = await (of
    ? latestTries(ledger, of)
    : ledger.feed({ having: TRIED, since, limit: 1 }));
  return !!latest && latest.error === undefined && status.breakerState.state === "closed";
}

function blindMessage({ kind, problems }: Cause, isUnsteady: boolean, redact: Redact): string {
  return [
    `Fractal is blind: ${KINDS[kind].blind}.`,
    ...problemLines(problems, { redact, withFixes: true }),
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
  const causes = await causesIn(sight);
  const lasting = new Set<Outage>();
  for (const cause of causes) {
    const { kind, of, limits } = cause;
    const told = informed.outages.find((each) => each.kind === kind && cause.isPartOf(each));
    if (told) lasting.add(told);
    if (told && (now - told.seenAt >= STEP_MS || told.limits !== limits))
      Object.assign(told, { seenAt: now, limits });
    // Failed reviews are paid for too, and so may spend the budget.
    if (told || (kind === "budget" && lasting.size > 0 && having(status, "review-failed")[0]))
      continue;
    if (kind === "reviews")
      informed.failedAt = [...informed.failedAt.filter((at) => now - at < DAY_MS), now];
    const isUnsteady = kind === "reviews" && informed.failedAt.length >= UNSTEADY_FROM;
    informed.outages.push({ kind, of, limits, seenAt: now, isUnsteady });
    return blindMessage(cause, isUnsteady, sight.redact);
  }

  informed.outages = informed.outages.filter(({ of, seenAt }) => !of || now - seenAt < STALE_MS);
  for (const outage of informed.outages) {
    // A clock that went back must not lengthen the wait.
    outage.seenAt = Math.min(outage.seenAt, now);
    if (lasting.has(outage) || !(await isOver(outage, sight))) continue;
    informed.outages = informed.outages.filter((each) => each !== outage);
    const [left] = [...causes, ...(isReviewing(config) ? informed.outages : [])];
    const { back } = KINDS[outage.kind];
    if (left?.kind === outage.kind) return `Fractal: some ${back}, but not all.`;
    return left
      ? `Fractal: ${back}, but ${KINDS[left.kind].blind}.`
      : `Fractal sees again: ${back}.`;
  }
  return undefined;
}
