import { z } from "zod";
import { totalTokens } from "../ledger/row.ts";
import { NO_USAGE, type ReviewResult } from "../review/reviewer.ts";
import { Message, textOf } from "../turn/messages.ts";

const count = z.number().nonnegative().catch(0);

const Reply = z.object({
  role: z.literal("assistant"),
  provider: z.string().optional(),
  model: z.string().optional(),
  usage: z
    .object({
      input: count,
      output: count,
      cacheRead: count,
      cacheWrite: count,
      cost: z.object({ total: count }).optional().catch(undefined),
    })
    .optional(),
});

/** A lane's last reply, and the tokens and cost of all its model calls. */
export function readLaneTranscript(
  messages: unknown[],
): Pick<ReviewResult, "reply" | "model" | "usage" | "costUsd"> {
  const usage = { ...NO_USAGE };
  let costUsd = 0;
  let reply: string | undefined;
  let model: string | undefined;
  for (const message of messages) {
    const call = Reply.safeParse(message).data;
    if (!call) continue;
    reply = textOf(Message.parse(message));
    if (!call.usage || totalTokens(call.usage) === 0) continue;
    if (call.provider && call.model) model = `${call.provider}/${call.model}`;
    for (const key of ["input", "output", "cacheRead", "cacheWrite"] as const) {
      usage[key] += call.usage[key];
    }
    costUsd += call.usage.cost?.total ?? 0;
  }
  // The host fills in zeros for usage and prices that it does not know.
  return {
    reply,
    model,
    usage: totalTokens(usage) ? usage : undefined,
    costUsd: costUsd || undefined,
  };
}
