// One turn of the history, as the forecast and `--review` get it.
import { policySkip, RANKS } from "../../admission/priority.ts";
import type { Examination } from "../../checks/examine.ts";
import type { Policy, Whose } from "../../config/policy.ts";
import type { Turn } from "../../turn/turn.ts";
import { WAKE_MARKER } from "../../turn/wake.ts";
import type { AuditedTurn } from "./tally.ts";

export interface PastTurn {
  /** The same in every audit. */
  id: string;
  audited: AuditedTurn;
  /** Not masked. */
  turn: Turn;
  whose: Whose & { trigger: ReturnType<typeof triggerOf> };
  /** One of `RANKS`. */
  rank: number;
  /** The start of the ask, masked. */
  ask(): string;
  /** Builds what a reviewer is sent, which is slow. Call it before the next turn is read. */
  examine(): Examination;
}

/** What started the turn. A transcript does not say, so this goes by the host's marks. */
export function triggerOf({ job, ask }: Turn, sessionKey: string) {
  if (sessionKey.includes(":subagent:")) return "subagent";
  return job ? "cron" : WAKE_MARKER.test(ask) ? "heartbeat" : "user";
}

/** As `policySkip` would say, which needs the evidence only of a turn with no call and no answer. */
export function isReviewed(policy: Policy, { turn, whose, rank, examine }: PastTurn): boolean {
  if (turn.calls.length === 0 && !turn.answer) return !policySkip(policy, whose.trigger, examine());
  if (policy.skipTriggers.includes(whose.trigger)) return false;
  return policy.review === "every-turn" || (policy.review === "risky" && rank > RANKS.harmless);
}
