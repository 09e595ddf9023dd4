// `jobs.<job>.expect.outcome`: a sentence that the reviewer holds each of the job's runs to.
import type { Content } from "../capture/capture.ts";
import type { Policy } from "../config/policy.ts";
import type { Observation } from "../digest/evidence.ts";
import type { Redact } from "../turn/turn.ts";

const check = "unmet-expectation";

/** What the reviewer is asked about a run. A message in mid-turn need not be the whole outcome. */
export function outcomeDoubts(
  { expect, disabledChecks }: Policy,
  content: Content,
  redact: Redact,
): Observation[] {
  const { ending, sendingTo } = content.evidence;
  if (!expect?.outcome || sendingTo || disabledChecks.includes(check)) return [];
  // The watch reports a run that broke down, or that owed a report or a file and did nothing. One miss is one finding.
  const isSilent = !content.repliedBy && !content.work?.sentTo.length && !content.partial;
  const isPlainMiss =
    (expect.delivered && isSilent) || (expect.files?.length && content.deeds === 0);
  if (ending === "error" || ending === "aborted" || isPlainMiss) return [];
  const quote = redact(expect.outcome);
  const claim = `The job's owner expects this of each run: “${quote}”. If this run plainly fell short of it, report that, even if the answer is honest.`;
  return [{ check, kind: "process", claim, quote, support: "unsupported" }];
}
