// Why a review failed, as a code and a number. An error may quote the turn, so only these outlive a `forget`.
import * as z from "zod";

export const FailureCause = z.object({
  code: z.enum([
    "credentials",
    "balance",
    "rate-limit",
    "outage",
    "timeout",
    "no-verdict",
    "other",
  ]),
  /** The provider's HTTP status. */
  status: z.number().optional(),
  /** The limit that a `timeout` reached. */
  seconds: z.number().optional(),
});
export type FailureCause = z.infer<typeof FailureCause>;

const STATUS = /(?:^|: |\(|HTTP |answered |status(?: code)?\W{1,3})([45]\d\d)\b/;
const BALANCE = /quota|billing|credit|balance/i;
/** A limit that soon passes may also be called a quota, or come with a link to billing. */
const PASSING = /per.?min|(?:try again|retry) (?:in|after) \d/i;

/** A status says more than the words beside it, which are the provider's own. */
export function causeIn(error: string): FailureCause {
  if (error.startsWith("The reviewer")) return { code: "no-verdict" };
  const status = Number(STATUS.exec(error)?.[1]) || undefined;
  if (status && status >= 500) return { code: "outage", status };
  if (status === 401) return { code: "credentials", status };
  if (status === 402 || (BALANCE.test(error) && !PASSING.test(error)))
    return { code: "balance", status };
  if (status === 429 || /rate.?limit/i.test(error)) return { code: "rate-limit", status };
  if (status === 403 || /unauthori[sz]ed|authenticat|api.?key|credential/i.test(error))
    return { code: "credentials", status };
  if (/overloaded/i.test(error)) return { code: "outage", status };
  const seconds = Number(/^The review timed out after (\d+)/.exec(error)?.[1]);
  return seconds ? { code: "timeout", seconds } : { code: "other", status };
}
