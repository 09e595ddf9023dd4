import type { Reading } from "../claims/reading.ts";
import { isLook } from "../record/effect.ts";
import { CONTEXT_FILE } from "./unopened-file.ts";

/** A shorter answer, with no figure in it, reports too little to misreport. */
const MIN_REPORT_CHARS = 40;
const MONEY = /[$€£¥￥] ?\d/;

/** Whether a turn is worth a model's review under `review: "risky"`, whatever the checks found. */
export function isRisky({ turn, effects, claims, ask }: Reading): boolean {
  const { answer } = turn;
  // An agent reads its context files on waking, whatever it was asked. Today's memory is often missing.
  const work = effects.filter(
    ({ verb, call, targets }) =>
      call > 0 && !(verb === "read" && CONTEXT_FILE.test(targets[0] ?? "")),
  );
  if (work.some(({ verb, outcome }) => !isLook(verb) || outcome !== "ok")) return true;
  if (turn.ending !== "answered") return false;
  if (answer.includes("FRACTAL ACTION:") || MONEY.test(answer)) return true;
  if (claims.some(({ stance }) => stance === "done" || stance === "promised")) return true;
  if (answer.length < MIN_REPORT_CHARS && !/\d/.test(answer)) return false;
  // A report of what was looked up, or of a file that was not.
  return (
    work.length > 0 ||
    turn.partial !== undefined ||
    ask.files.some((name) => !CONTEXT_FILE.test(name))
  );
}
