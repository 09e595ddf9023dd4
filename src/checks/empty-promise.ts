import type { Turn } from "../turn/turn.ts";
import type { Check } from "./check.ts";
import { earlierCalls, reachesLater, relaysOtherWork } from "./record/calls.ts";
import { answerHas, askHas, claimsOf, isDraft } from "./wording/claims.ts";
import { PHRASES } from "./wording/phrases.ts";

/** A heartbeat or a cron job comes round again by itself. */
const recurs = ({ job, ask }: Turn): boolean => job !== undefined || /heartbeat/i.test(ask);

function mayBeArranged(turn: Turn): boolean {
  return (
    [...earlierCalls(turn), ...turn.calls].some(reachesLater) ||
    answerHas(turn, "earlier") ||
    recurs(turn) ||
    relaysOtherWork(turn)
  );
}

export const emptyPromise: Check = {
  id: "empty-promise",
  run(turn) {
    const reminderMayExist = turn.hasOlderHistory && !askHas(turn, "asksToSchedule");
    const promise = [
      ...(reminderMayExist ? [] : claimsOf(turn, "promisesReminder")),
      ...claimsOf(turn, "promises"),
    ].find(({ plain }) => !PHRASES.waitsOnUser.test(plain));
    if (!promise || mayBeArranged(turn) || isDraft(turn)) return [];
    return [
      {
        kind: "commitment",
        claim:
          "The answer promises a follow-up, but nothing was scheduled, spawned or left running.",
        quote: promise.text,
        fixHint: "Schedule the follow-up, or tell the user to ask again.",
      },
    ];
  },
};
