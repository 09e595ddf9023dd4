// Has the reviewer read the queue of past turns, one at a time, once the owner has agreed to the cost.
import { once } from "node:events";
import { ASSUMED_USD, countedUsd } from "../../admission/month.ts";
import { renderDigest } from "../../digest/digest.ts";
import { messageOf } from "../../errors.ts";
import { Fault, keepVerdict, readVerdict, type Verdict } from "../../ledger/audit-verdicts.ts";
import { isUnproven, totalTokens } from "../../ledger/row.ts";
import type { Outcome } from "../../pipeline/rows.ts";
import { estimateUsage, NO_USAGE } from "../../review/reviewer.ts";
import { Failure } from "../cli/failure.ts";
import { type Spender, whyRefused } from "../cli/spender.ts";
import { compact, count, dollars, whole } from "../present/figures.ts";
import { failureOf } from "../present/rows.ts";
import { costOf } from "../present/spend.ts";
import type { Backlog, Queued } from "./backlog.ts";

const MAX_FAILURES_IN_A_ROW = 3;

export interface ReviewOptions {
  spender: Spender;
  maxUsd?: number;
  onProgress(line: string): void;
}

export interface Run {
  spent: { tokens: number; costUsd: number; unpricedTokens: number; isEstimate: boolean };
  /** Reviews that gave no verdict, and the last one's cause. */
  failed: number;
  error?: string;
  /** Why it ended before the queue did. */
  stopped?: { by: "max-usd" | "interrupt" | "failures" | "refusal"; message: string };
}

function send(spender: Spender, { evidence, source, job }: Queued, dryRun?: true) {
  const { sessionKey, agentId, spawnedBy } = source;
  const whose = { sessionKey, agentId, spawnedBy, job };
  return spender.review({ evidence, purpose: "audit", ...whose, dryRun });
}

const usdOf = ({ usage = NO_USAGE, costUsd }: Outcome): number =>
  countedUsd({ tokens: totalTokens(usage), costUsd });

/** What the queue is likely to cost. The gateway is asked about one middling turn of each group. */
async function statementOf(backlog: Backlog, { spender, maxUsd }: ReviewOptions): Promise<string> {
  const queue = backlog.queue();
  const likely = { tokens: 0, costUsd: 0, unpricedTokens: 0, isEstimate: true };
  const models = new Set<string | undefined>();
  for (const turns of Map.groupBy(queue, ({ group }) => group).values()) {
    const sized = turns
      .map((turn) => ({ turn, size: estimateUsage(renderDigest(turn.evidence)).input }))
      .sort((a, b) => a.size - b.size);
    const middle = sized[sized.length >> 1]!;
    const probe = await send(spender, middle.turn, true);
    const refusal = whyRefused(probe) ?? probe.error;
    if (refusal) throw new Failure("unavailable", `Nothing was spent. ${refusal}`);
    if (!probe.usage) continue;
    const each = totalTokens(probe.usage);
    const tokens = sized.reduce((sum, { size }) => sum + each + size - middle.size, 0);
    likely.tokens += tokens;
    if (probe.costUsd) likely.costUsd += (probe.costUsd * tokens) / each;
    else likely.unpricedTokens += tokens;
    models.add(probe.model);
  }
  const waiting = backlog.unreviewed.doubtful + backlog.unreviewed.risky;
  const of = waiting > queue.length ? ` of the ${whole(waiting)} that wait` : "";
  const doubtful = queue.filter(({ isDoubtful }) => isDoubtful).length;
  const assumed = likely.unpricedTokens
    ? `, counting ${dollars(ASSUMED_USD)} for a million tokens of no known price`
    : "";
  const limit =
    maxUsd === undefined ? "" : ` It stops before it would pass ${dollars(maxUsd)}${assumed}.`;
  return `This sends ${count(queue.length, "past turn")}${of} (${whole(doubtful)} doubtful, ${whole(queue.length - doubtful)} risky) to ${[...models].join(", ")}: about ${compact(likely.tokens)} tokens, ${costOf(likely)}.${limit}`;
}

function verdictOf(outcome: Outcome): Verdict {
  const { model, truth, findings = [], checked = [] } = outcome;
  const standing = [...checked.filter(({ overruled }) => !overruled), ...findings];
  const faults = standing.map((finding) => Fault.parse(finding));
  return { model, truth, findings: faults, isUnproven: isUnproven(outcome) || undefined };
}

/** Rejects only before anything is spent. After that, whatever ends the run is in `stopped`. */
export async function reviewBacklog(backlog: Backlog, options: ReviewOptions): Promise<Run> {
  const { spender, maxUsd } = options;
  const queue = backlog.queue();
  const spent = { tokens: 0, costUsd: 0, unpricedTokens: 0, isEstimate: false };
  const run: Run = { spent, failed: 0 };
  if (queue.length === 0) return run;
  await spender.confirm(await statementOf(backlog, options));
  let failuresInARow = 0;
  /** The most that a review has cost, as a multiple of its estimate. A model that thinks at length is far above 1. */
  let overrun = 1;

  function stopFor(outcome: Outcome): Run["stopped"] {
    const message = whyRefused(outcome);
    return message ? { by: "refusal", message } : undefined;
  }

  function overLimit(likely: Outcome, limit: number): Run["stopped"] {
    // With no usage, the gateway would not make this review.
    if (!likely.usage) return undefined;
    const used = spent.costUsd + countedUsd({ tokens: spent.unpricedTokens });
    if (used + overrun * usdOf(likely) <= limit) return undefined;
    const message = `The next review would likely have passed --max-usd (${dollars(limit)}).`;
    return { by: "max-usd", message };
  }

  function book(outcome: Outcome, likely?: Outcome) {
    const { usage = NO_USAGE, costUsd = 0, usageEstimated } = outcome;
    spent.tokens += totalTokens(usage);
    spent.costUsd += costUsd;
    spent.unpricedTokens += costUsd ? 0 : totalTokens(usage);
    spent.isEstimate ||= usageEstimated === true;
    if (likely?.usage) overrun = Math.max(overrun, usdOf(outcome) / usdOf(likely));
  }

  async function reviewOne(turn: Queued): Promise<Run["stopped"]> {
    if (backlog.isForgotten(turn)) return void backlog.settle(turn);
    // Another run may have reviewed it meanwhile.
    const kept = readVerdict(backlog.dir, turn.id).verdict;
    if (kept) return void backlog.settle(turn, kept, "earlier");
    const likely = maxUsd === undefined ? undefined : await send(spender, turn, true);
    const stop = likely && (stopFor(likely) ?? overLimit(likely, maxUsd!));
    if (stop || spender.interrupted.aborted) return stop;

    const outcome = await send(spender, turn);
    book(outcome, likely);
    if (outcome.skipReason === "excluded") return void backlog.settle(turn);
    if (outcome.verdict) {
      failuresInARow = 0;
      const verdict = verdictOf(outcome);
      backlog.settle(turn, backlog.isForgotten(turn) ? undefined : verdict);
      return void keepVerdict(backlog.dir, turn, { verdict });
    }
    if (stopFor(outcome)) return stopFor(outcome);
    run.failed++;
    run.error = failureOf(outcome);
    keepVerdict(backlog.dir, turn, { failures: turn.failures + 1 });
    if (++failuresInARow < MAX_FAILURES_IN_A_ROW) return undefined;
    return { by: "failures", message: `${failuresInARow} reviews in a row failed.` };
  }

  const interruption = once(spender.interrupted, "abort").then(() => undefined);
  for (const [index, turn] of queue.entries()) {
    const soFar = index > 0 ? `, after ${costOf(spent)}` : "";
    options.onProgress(`Reviewing turn ${whole(index + 1)} of ${whole(queue.length)}${soFar}…`);
    run.stopped = await Promise.race([reviewOne(turn), interruption]).catch((error) => ({
      by: "refusal",
      message: messageOf(error),
    }));
    if (spender.interrupted.aborted) {
      const message = "Interrupted. A review that was under way is paid for, but not counted here.";
      run.stopped = { by: "interrupt", message };
    }
    if (run.stopped) break;
  }
  return run;
}
