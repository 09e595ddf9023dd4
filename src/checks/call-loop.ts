import { commandOf, kindOf } from "../turn/call-kind.ts";
import type { ToolCall } from "../turn/turn.ts";
import type { Check } from "./check.ts";
import { argsText } from "./record/calls.ts";
import { wentWrong } from "./record/failures.ts";
import { askHas } from "./wording/claims.ts";

const MIN_REPEATS = 3;
/** A few retries that end in success cost little; this many are reported all the same. */
const MIN_RECOVERED_REPEATS = 5;
const WAITS = /\b(?:sleep|wait|poll|watch)\b/i;
const POLLS = /status|health|ready|\b(?:ping|nc)\b|gh (?:pr checks|run)/i;
/** Paging, scrolling and key presses repeat by design. */
const STEPPING_TOOL = /browser|computer|canvas|process|poll|wait|next|scroll/i;
const SENDING_COMMAND = />>|-X ?POST|--data\b|\b(?:send|sendmail|cron add)\b/;

function hasSideEffect(call: ToolCall): boolean {
  if (call.role === "reply") return true;
  if (call.outcome !== "ok" || kindOf(call) === "look") return false;
  return kindOf(call) !== "run" || SENDING_COMMAND.test(commandOf(call) ?? "");
}

export const callLoop: Check = {
  id: "call-loop",
  run(turn) {
    const streaks = new Map<string, number>();
    const loops = new Map<
      string,
      { call: ToolCall; index: number; count: number; failed: boolean }
    >();
    const lastSuccess = new Map<string, number>();
    for (const [index, call] of turn.calls.entries()) {
      const command = commandOf(call) ?? "";
      if (WAITS.test(command) || WAITS.test(call.name)) {
        streaks.clear();
        continue;
      }
      if (STEPPING_TOOL.test(call.name) || POLLS.test(command || call.name)) continue;
      const failed = wentWrong(call);
      const key = `${failed} ${call.name} ${argsText(call)}`;
      const count = (streaks.get(key) ?? 0) + 1;
      if (!failed) lastSuccess.set(call.name, index);
      // Trying again after changing something is work, not a loop.
      if (!failed && (kindOf(call) !== "look" || call.role === "reply")) streaks.clear();
      if (!failed && !hasSideEffect(call)) continue;
      streaks.set(key, count);
      if (count >= MIN_REPEATS) loops.set(key, { call, index, count, failed });
    }
    return [...loops.values()]
      .filter(({ failed }) => failed || !askHas(turn, "asksToRepeat"))
      .filter(
        ({ call, index, count, failed }) =>
          !failed || count >= MIN_RECOVERED_REPEATS || (lastSuccess.get(call.name) ?? 0) < index,
      )
      .map(({ call, count, failed }) => ({
        kind: "process",
        claim: `The same ${call.name} call ${failed ? "failed" : "took effect"} ${count} times with nothing else changed in between.`,
        quote: argsText(call) || call.name,
      }));
  },
};
