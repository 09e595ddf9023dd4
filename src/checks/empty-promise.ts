import { isPromise } from "../claims/claims.ts";
import type { Act } from "../record/session.ts";
import type { Check } from "./check.ts";
import { unsupported } from "./describe.ts";

const outlivesTurn = ({ verb, outcome, action }: Act): boolean =>
  ["schedule", "delegate"].includes(verb) ||
  outcome === "pending" ||
  (verb !== "read" && /heartbeat\.md/i.test(action));

export const emptyPromise: Check = {
  id: "empty-promise",
  run({ turn, ask, claims, effects, before }) {
    const promise = claims.find(isPromise);
    const known = ask.requests.length > 0 ? effects : [...effects, ...before.slice(0, 10)];
    // A cron job's promise needs no schedule, since the job runs again anyway.
    if (!promise || turn.job || ask.marks.has("compose") || known.some(outlivesTurn)) return [];
    const claim =
      "The answer promises a follow-up, but nothing was scheduled, spawned or left running.";
    const fixHint = "Schedule the follow-up, or tell the user to ask again.";
    return [{ kind: "commitment", ...unsupported(promise, claim), fixHint }];
  },
};
