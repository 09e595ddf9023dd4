// How a correcting hook reaches the service, and how long it has.
import { MAX_HOLD_SECONDS } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import type { Span } from "../../pipeline/holds.ts";
import { entryIn } from "../grants.ts";
import { type Api, loggerOf } from "../sdk.ts";
import { type Running, running } from "../service/running.ts";

/** For a hook that may hold. The host's default is shorter than `holdSeconds` may be. */
export const MAY_HOLD = { timeoutMs: (MAX_HOLD_SECONDS + 5) * 1000 };

/** With no service, or on any failure, the turn goes on unchanged. */
export async function ask<T>(
  api: Api,
  work: (service: Running) => T,
): Promise<Awaited<T> | undefined> {
  try {
    const service = running();
    service?.takeInbox();
    return service && (await work(service));
  } catch (error) {
    loggerOf(api).warn(`A correction was left out: ${messageOf(error)}`);
    return undefined;
  }
}

/** The time that a hook has from now. An operator's timeout overrides ours, and the host blocks a call that outlasts it. */
export function spanOf(api: Api, hook: string): Span {
  const { timeouts, timeoutMs = MAY_HOLD.timeoutMs } = entryIn(api.config).hooks ?? {};
  const limitMs = timeouts?.[hook] ?? timeoutMs;
  const from = performance.now();
  return { from, to: from + limitMs - Math.min(1_000, limitMs / 3) };
}
