// A review that the owner asks for, of a past turn or a labelled one. It gives no row.
import * as z from "zod";
import { readSuspension } from "../admission/kill-switch.ts";
import type { Spending } from "../admission/spending.ts";
import { policyOf } from "../config/policy.ts";
import { Evidence } from "../digest/evidence.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { totalTokens } from "../ledger/row.ts";
import { askReviewer, messageFor } from "../review/ask.ts";
import { readLessons } from "../review/lessons.ts";
import { priceOf } from "../review/price.ts";
import { estimateUsage, type ReviewRequest, type ReviewResult } from "../review/reviewer.ts";
import { readRules } from "../review/rules.ts";
import { agentOf, isExcluded, type Source } from "../sessions.ts";
import type { ReviewQueueOptions } from "./review-queue.ts";
import { type Outcome, skipped, suspended } from "./rows.ts";

/** About what a verdict takes, with a little thinking. */
export const REPLY_TOKENS = 300;

const Name = z.string().min(1).max(4_096);

export const Asked = z.object({
  evidence: Evidence,
  /** A trial's reviewer is not shown the owner's dismissals, since those are its labels. */
  purpose: z.enum(["audit", "trial"]),
  /** With no session the turn is nobody's, and no standing rule applies to it. */
  sessionKey: Name.optional(),
  agentId: Name.optional(),
  spawnedBy: z.array(Name).optional(),
  job: z.object({ id: z.string(), name: z.string(), follows: z.string().optional() }).optional(),
  /** In place of the policy's reviewer. */
  model: Name.optional(),
  /** Spend nothing, and give the likely `model`, `usage` and `costUsd`, or why there would be no review. */
  dryRun: z.boolean().optional(),
});
export type Asked = z.infer<typeof Asked>;

export interface OnRequestOptions extends ReviewQueueOptions {
  /** The model that a direct review would go to and its prices, or why the host would refuse it. */
  describeReviewer(request: ReviewRequest): Pick<ReviewResult, "model" | "rates" | "error">;
  /** The workspace that holds a turn's files of rules. */
  rulesDirOf(source: Source): string | undefined;
}

/**
 * The review is direct, since the turn's files have changed by now. It does not wait behind live turns or
 * use their hourly limit, and a bad model that is only being tried does not open their breaker.
 */
export async function reviewOnRequest(
  options: OnRequestOptions,
  { ledger, spending }: { ledger: Ledger; spending: Spending },
  { evidence, purpose, model, dryRun, ...whose }: Asked,
  halt: AbortSignal,
): Promise<Outcome> {
  const { dir, config, redact, prompt } = options;
  const agentId = whose.agentId ?? agentOf(whose.sessionKey ?? "") ?? "main";
  const source = { ...whose, agentId, sessionKey: whose.sessionKey ?? `agent:${agentId}:trial` };
  const suspension = readSuspension(dir);
  if (suspension) return suspended(suspension.reason);
  if (whose.sessionKey && isExcluded(config.exclude, source)) return skipped("excluded");

  const own = policyOf(config, source);
  const policy = { ...own, reviewer: "direct" as const, triageModel: model ?? own.triageModel };
  const rules = whose.sessionKey && (await readRules(own, options.rulesDirOf(source), redact)).text;
  const lessons = purpose === "audit" ? await readLessons(ledger, config, agentId, redact) : "";
  const sources = { evidence, rules, lessons };
  const request = { ...source, policy, digest: messageFor(sources) };
  const { rates, ...reviewer } = options.describeReviewer(request);
  if (reviewer.error) return { status: "error", ...reviewer };
  const usage = { ...estimateUsage(prompt + request.digest), output: REPLY_TOKENS };
  const likely = { tokens: totalTokens(usage), costUsd: priceOf(usage, rates) };
  if (!spending.month.affords(likely, config.monthlyBudgetUsd)) return skipped("quota");
  if (dryRun) return { status: "skipped", ...reviewer, usage, costUsd: likely.costUsd };

  const settle = spending.admitOnRequest(purpose, likely);
  const { spent, record, result } = await askReviewer(options, request, sources, halt);
  settle(spent);
  return { ...(result ?? skipped("interrupted")), ...record };
}
