import * as z from "zod";
import { HOUR_MS } from "../time.ts";

export const Bucket = z.object({
  tokens: z.number(),
  at: z.number(),
  /** The hourly limit as it was at `at`, so that a later raise can be noticed. */
  perHour: z.number().optional(),
});
export type Bucket = z.infer<typeof Bucket>;

/** The bucket at `now`. A clock that goes back adds no tokens. Raising the limit by 10 adds 10 at once. */
export function refill(bucket: Bucket, perHour: number, now: number): Bucket {
  const earned = (Math.max(0, now - bucket.at) * perHour) / HOUR_MS;
  const raised = Math.max(0, perHour - (bucket.perHour ?? perHour));
  return { tokens: Math.min(perHour, bucket.tokens + earned + raised), at: now, perHour };
}

/** The bucket with one review's token taken, or undefined if it is empty. */
export function take(bucket: Bucket, perHour: number, now: number): Bucket | undefined {
  const { tokens } = refill(bucket, perHour, now);
  return tokens >= 1 ? { tokens: tokens - 1, at: now, perHour } : undefined;
}
