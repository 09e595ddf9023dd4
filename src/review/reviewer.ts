import type { Policy } from "../config/policy.ts";
import type { Usage } from "../ledger/row.ts";

export interface ReviewRequest {
  /** With the standing rules before it, if there are any. */
  digest: string;
  policy: Policy;
  sessionKey: string;
  agentId?: string;
  workspaceDir?: string;
  /** The read-only tools that the reviewed turn was allowed, if known. */
  readTools?: string[];
}

/** US dollars for a million tokens of each kind. A kind that is absent has no known price. */
export type Rates = Partial<Usage>;

export interface ReviewResult {
  reviewer: "lane" | "direct";
  /** Why a direct review stood in for a lane. */
  reviewerReason?: string;
  triageRunId?: string;
  model?: string;
  /** Absent when the host reported none. */
  usage?: Usage;
  costUsd?: number;
  /** The model's prices, for when the host reports no cost. */
  rates?: Rates;
  reply?: string;
  error?: string;
  /** The error is what the provider answered, which a timeout must not hide. */
  isProviderError?: boolean;
  /** The error is only that the gateway is shutting down. */
  isGatewayStopping?: boolean;
}

/** Asks a model for a verdict. It returns failures as `error`, and stops the run when signalled. */
export type Reviewer = (request: ReviewRequest, signal: AbortSignal) => Promise<ReviewResult>;

export const NO_USAGE: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** At four bytes a token, for calls whose usage the host does not report. */
export const estimateUsage = (request: string, reply = ""): Usage => ({
  ...NO_USAGE,
  input: Math.ceil(Buffer.byteLength(request) / 4),
  output: Math.ceil(Buffer.byteLength(reply) / 4),
});
