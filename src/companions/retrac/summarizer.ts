import { RANKS } from "../../admission/priority.ts";
import { readSuspension } from "../../admission/kill-switch.ts";
import type { Spending } from "../../admission/spending.ts";
import { messageOf } from "../../errors.ts";
import { totalTokens } from "../../ledger/row.ts";
import { spentOn } from "../../review/price.ts";
import { estimateUsage, type ReviewResult } from "../../review/reviewer.ts";
import type { Redact } from "../../turn/turn.ts";
import type { LlmRun, State } from "./records.ts";
import { refine, requestFor, SUMMARIZER_PROMPT } from "./refine.ts";
import { tidy } from "./text.ts";

export const SUMMARIZER_TIMEOUT_SECONDS = 45;
const SUSPENSION_POLL_MS = 500;
const REFUSALS = {
  breaker: "The reviewers' breaker is not closed.",
  quota: "Spending is ahead of dailyTokenBudget or monthlyBudgetUsd.",
  budget: "This hour's maxSpawnsPerHour is spent.",
};

type Reply = Pick<ReviewResult, "reply" | "error" | "model" | "usage" | "costUsd" | "rates">;

export interface Summarizer {
  /** The core's directory, which holds the kill switch. */
  dir: string;
  /** Absent when no gateway is running. */
  spending: Spending | undefined;
  redact: Redact;
  /** Asks the model, with `SUMMARIZER_PROMPT`, and stops when signalled. */
  complete(message: string, signal: AbortSignal): Promise<Reply>;
}

/** Ends at the time limit, on a suspension, or with the caller's turn, whatever the host does. */
async function ask({ dir, complete }: Summarizer, message: string, turn?: AbortSignal) {
  const stop = new AbortController();
  const signal = AbortSignal.any(turn ? [stop.signal, turn] : [stop.signal]);
  const timer = setTimeout(
    () => stop.abort(`No reply came within ${SUMMARIZER_TIMEOUT_SECONDS} s.`),
    SUMMARIZER_TIMEOUT_SECONDS * 1000,
  );
  const watch = setInterval(() => {
    if (readSuspension(dir)) stop.abort("The plugin was suspended.");
  }, SUSPENSION_POLL_MS);
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  const result = await Promise.race([stopped, complete(message, signal)]).catch((error): Reply => ({
    error: messageOf(error),
  }));
  clearTimeout(timer);
  clearInterval(watch);
  return result;
}

/** The rules' state refined by a model, or unchanged but for the reason why not. */
export async function summarize(summarizer: Summarizer, state: State, turn?: AbortSignal) {
  const { dir, spending, redact } = summarizer;
  const withRun = (llmRun: LlmRun, result = state, llmSummary?: string): State => ({
    ...result,
    compressionMetadata: { ...state.compressionMetadata, llmRun, llmSummary },
  });
  const skip = (reason: string) => withRun({ status: "skipped", reason });
  if (!spending) return skip("No gateway is running to account for the call.");
  if (readSuspension(dir)) return skip("The plugin is suspended.");
  if (turn?.aborted) return skip("The turn was stopped.");
  // A half-open breaker's one probe belongs to a review.
  if (spending.status().breakerState.state !== "closed") return skip(REFUSALS.breaker);
  const message = requestFor(state);
  const request = SUMMARIZER_PROMPT + message;
  const estimatedTokens = totalTokens(estimateUsage(request));
  const ticket = spending.admit({ estimatedTokens, rank: RANKS.harmless });
  if (typeof ticket === "string") return skip(REFUSALS[ticket]);

  const call = await ask(summarizer, message, turn);
  const { reply = "", error, model } = call;
  const used = spentOn(call, request);
  const spent = { tokens: used.tokens, costUsd: used.costUsd };
  spending.record("summary", used);
  // The reviewer may be another model, and this one reads text from the web. So neither its
  // failures nor its successes may decide whether turns are reviewed.
  ticket.settle("cancelled", spent);
  const fail = (cause: string) => {
    const reason = tidy(cause, redact) || "The call failed.";
    return withRun({ status: "failed", reason, model, ...spent });
  };
  if (error !== undefined) return fail(error);
  try {
    const { refined, summary, ...outcome } = refine(state, reply, redact);
    return withRun({ status: "ok", model, ...spent, ...outcome }, refined, summary);
  } catch (cause) {
    return fail(messageOf(cause));
  }
}
