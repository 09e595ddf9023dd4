// One review: what the model is sent, the call, and the re-check of its reply.
import { renderDigest } from "../digest/digest.ts";
import { messageOf } from "../errors.ts";
import { excerpt, mark } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import type { Sources } from "./evidence.ts";
import { judge } from "./judge.ts";
import { withoutLessons } from "./lessons.ts";
import { spentOn } from "./price.ts";
import type { Reviewer, ReviewRequest, ReviewResult } from "./reviewer.ts";
import { rulesSection } from "./rules.ts";

const MAX_ERROR_CHARS = 600;

export interface Asker {
  now: () => number;
  redact: Redact;
  reviewer: Reviewer;
  /** The reviewer's instructions, which count towards an estimate of its tokens. */
  prompt: string;
}

/** What the reviewer is sent after its instructions. */
export function messageFor({ evidence, rules = "", lessons }: Sources): string {
  const before = [rulesSection(rules), lessons].filter(Boolean);
  return [...before, ...(before[0] ? [mark("the turn")] : []), renderDigest(evidence)].join("\n");
}

async function callInTime(reviewer: Reviewer, request: ReviewRequest, halt: AbortSignal) {
  const timeout = new AbortController();
  const { triageTimeoutSeconds } = request.policy;
  const timer = setTimeout(() => timeout.abort(), triageTimeoutSeconds * 1000);
  const { isProviderError, ...result } = await reviewer(
    request,
    AbortSignal.any([halt, timeout.signal]),
  ).catch((error): ReviewResult => ({
    reviewer: request.policy.reviewer,
    error: messageOf(error),
  }));
  clearTimeout(timer);
  if (result.error === undefined || !timeout.signal.aborted) return result;
  const limit = `${triageTimeoutSeconds} s (triageTimeoutSeconds)`;
  const cause = isProviderError ? ` ${result.error}` : "";
  return { ...result, error: `The review timed out after ${limit} and was stopped.${cause}` };
}

/** `record` is what a row keeps of the call. `result` is absent if the review was stopped from outside. */
export async function askReviewer(
  { now, redact, reviewer, prompt }: Asker,
  request: ReviewRequest,
  sources: Sources,
  halt: AbortSignal,
) {
  const began = now();
  const called = await callInTime(reviewer, request, halt);
  const timeToDockMs = Math.max(0, now() - began);
  const { reply = "", error, isGatewayStopping, rates: _rates, ...call } = called;
  const spent = spentOn(called, prompt + request.digest);
  const { usage, isEstimate: usageEstimated, costUsd } = spent;
  const paid = { spent, record: { ...call, usage, usageEstimated, costUsd } };
  if (error !== undefined && (halt.aborted || isGatewayStopping))
    return { ...paid, result: undefined };
  const judged = error === undefined ? await judge(reply, sources, redact) : { error };
  const own = messageFor({ ...sources, lessons: "" });
  const result =
    "error" in judged
      ? { status: "error" as const, error: excerpt(judged.error, MAX_ERROR_CHARS, redact) }
      : { ...withoutLessons(judged, sources.lessons, prompt + own), timeToDockMs };
  return { ...paid, result };
}
