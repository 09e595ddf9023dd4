// What the commands that spend money share: asking first, Ctrl-C, and saying why a review was refused.
import type { Asked } from "../../pipeline/on-request.ts";
import type { Outcome } from "../../pipeline/rows.ts";

export interface Spender {
  /** Rejects with a `Failure` if the gateway cannot be asked. */
  review(params: Asked): Promise<Outcome>;
  /** Rejects with a `Failure` unless the owner agrees to what `statement` says. */
  confirm(statement: string): Promise<void>;
  /** Aborted by Ctrl-C, once the owner has agreed. The process ends soon after, so print without waiting for a review. */
  interrupted: AbortSignal;
}

/** Set if no further review can be had. */
export function whyRefused({ status, skipReason }: Outcome): string | undefined {
  if (status === "suspended") return "The plugin is suspended. Run: openclaw fractal resume";
  if (skipReason === "interrupted") return "The gateway is stopping or reloading.";
  return skipReason === "quota"
    ? "What is left of monthlyBudgetUsd is kept for new turns. Raise it to review more."
    : undefined;
}
