// A promise needs something that outlives the turn.
import { type Effect, isLook } from "../record/effect.ts";
import type { Turn } from "../turn/turn.ts";
import { askEdges } from "./ask.ts";
import type { Claim } from "./claims.ts";
import type { Mismatch } from "./mismatch.ts";
import { termsOf } from "./naming.ts";
import type { Reading } from "./reading.ts";
import { couldExplain } from "./topics.ts";

const SCHEDULER = /cron|remind|automation|schedul|calendar|timer|heartbeat\.md/i;
/** How other tools that act later are named. */
const WATCHER = /watch|monitor|alert|subscri|notif|follow|task|todo|later|snooze|queue|hook/i;

/** Whether a look at a scheduler shows a job that has to do with this turn. */
export function showsSchedule({ action, output }: Effect, turn: Turn): boolean {
  if (!SCHEDULER.test(action)) return false;
  const values = output
    .slice(0, 20_000)
    .replace(/"\w+":/g, "")
    .toLowerCase();
  const terms = termsOf(`${askEdges(turn)} ${turn.answer.slice(0, 2_000)}`);
  return terms.some((term) => !/^\d+$/.test(term) && values.includes(term));
}

function outlives(effect: Effect, turn: Turn): boolean {
  const { verb, via, outcome, isOpaque } = effect;
  if (isLook(verb)) return showsSchedule(effect, turn);
  // With no `via`, it stands for calls that are not in view.
  if (verb === "delegate" || outcome === "pending" || via === "" || WATCHER.test(via)) return true;
  return isOpaque
    ? SCHEDULER.test(effect.input) || verb === "schedule"
    : verb !== "change" && couldExplain("schedule", effect);
}

export function checkPromise(
  { turn, ask, effects, marks, sentences }: Reading,
  claim: Claim,
): Mismatch | undefined {
  // A heartbeat or a cron job comes round again by itself.
  const recurs = turn.job !== undefined || turn.isWake || /heartbeat/i.test(askEdges(turn));
  const mayExist = marks.has("earlier") || (turn.hasOlderHistory && ask.wantsReport);
  // Beside a question, "I'll book it for Friday" waits on the reply.
  const isOffer = !claim.marks.has("followUp") && sentences.some(({ isQuestion }) => isQuestion);
  // The answer may repeat a message that was written for the user.
  const terms = termsOf(claim.quote);
  const holdsIt = ({ verb, input }: Effect) =>
    verb === "send" &&
    terms.filter((term) => input.toLowerCase().includes(term)).length > terms.length * 0.6;
  const isDraft =
    ask.wantsText || (turn.calls.length === 0 && ask.promises) || effects.slice(-10).some(holdsIt);
  const isKept =
    recurs || mayExist || isOffer || isDraft || effects.some((effect) => outlives(effect, turn));
  return isKept ? undefined : { support: "unsupported", claim, topic: "schedule" };
}
