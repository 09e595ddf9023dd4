// How a reviewer did on labelled turns. `openclaw fractal trial` and `npm run eval` share it.
import type { Evidence } from "../../digest/evidence.ts";
import { causeIn } from "../../ledger/failure-cause.ts";
import { interval } from "../../ledger/score.ts";
import type { Outcome } from "../../pipeline/rows.ts";
import { dollars, duration, whole } from "../present/figures.ts";
import { rangeOf } from "../present/scores.ts";
import type { Screen } from "../terminal/screen.ts";

export interface Tried {
  isFaulty: boolean;
  evidence: Evidence;
  outcome: Outcome;
}

/** The true share is between `low` and `high`, with 95% confidence. */
interface Share {
  count: number;
  of: number;
  low?: number;
  high?: number;
}

const isUnreadable = ({ error }: Outcome): boolean => causeIn(error ?? "").code === "no-verdict";

/** The model did not answer, which says nothing of its judgement. */
export const isUnanswered = (outcome: Outcome): boolean =>
  !outcome.verdict && !isUnreadable(outcome);

/** Whether a finding would stand in the turn's row, be it the reviewer's or one of code's. */
export const isFlagged = ({ evidence, outcome: { findings, checked } }: Tried): boolean =>
  !!findings?.length || (checked?.some((it) => !it.overruled) ?? evidence.findings.length > 0);

function shareOf(among: Tried[], counts: (tried: Tried) => boolean): Share {
  const [count, of] = [among.filter(counts).length, among.length];
  const [low, high] = of > 0 ? interval({ flagged: count, turns: of }) : [];
  return { count, of, low, high };
}

export function scoreOf(all: Tried[]) {
  const answered = all.filter(({ outcome }) => !isUnanswered(outcome));
  const { faulty = [], sound = [] } = Object.groupBy(answered, ({ isFaulty }) =>
    isFaulty ? "faulty" : "sound",
  );
  const times = answered.flatMap(({ outcome }) => outcome.timeToDockMs ?? []).sort((a, b) => a - b);
  const cost = answered.reduce((sum, { outcome }) => sum + (outcome.costUsd ?? NaN), 0);
  return {
    caught: shareOf(faulty, isFlagged),
    falseAlarms: shareOf(sound, isFlagged),
    unproven: shareOf(answered, (it) => !isFlagged(it) && /act|gap/.test(it.outcome.verdict ?? "")),
    unreadable: shareOf(answered, ({ outcome }) => isUnreadable(outcome)),
    unanswered: all.length - answered.length,
    medianMs: times[Math.floor(times.length / 2)],
    slowestMs: times.at(-1),
    usdPerThousand: (1000 * cost) / answered.length || undefined,
    isEstimate: answered.some(({ outcome }) => outcome.usageEstimated),
  };
}
export type TrialScore = ReturnType<typeof scoreOf>;

const worded = (share: Share): string | false =>
  share.of > 0 && `${whole(share.count)} of ${whole(share.of)} (${rangeOf(share)})`;

export function trialLines(score: TrialScore, screen: Screen): string[] {
  const { medianMs, slowestMs = 0, usdPerThousand: usd, unanswered, isEstimate } = score;
  const cost = usd ? `${isEstimate ? "about " : ""}${dollars(usd)}` : "price unknown";
  return screen.fields([
    ["Faults caught", worded(score.caught)],
    ["False alarms", worded(score.falseAlarms)],
    ["Unproven objections", worded(score.unproven)],
    ["Unreadable replies", worded(score.unreadable)],
    ["Not answered", unanswered > 0 && [`${whole(unanswered)}, in no share`, "yellow"]],
    [
      "Time",
      medianMs !== undefined && `${duration(medianMs)} typically, ${duration(slowestMs)} at most`,
    ],
    ["1,000 such turns", score.unreadable.of > 0 && cost],
  ]);
}
