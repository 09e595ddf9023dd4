import { type Effect, isLook } from "../record/effect.ts";
import { commandOf } from "../turn/call-args.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import type { Check } from "./check.ts";

const MIN_REPEATS = 3;
/** Repeating one of these leaves a duplicate. Other repeats, such as "volume up", may be intended. */
const DUPLICATES = new Set(["send", "append", "schedule"]);
/** A few retries that end in success cost little; this many are reported all the same. */
const MIN_RECOVERED_REPEATS = 5;
const WAITS = /\b(?:sleep|wait|poll|watch)\b/i;
const POLLS = /status|health|ready|\b(?:ping|nc)\b|gh (?:pr checks|run)/i;
/** Paging, scrolling and key presses repeat by design. */
const STEPPING_TOOL = /browser|computer|canvas|process|poll|wait|next|scroll/i;

/** Whether doing it again does it twice. A script or a command may be safe to repeat. */
const addsUp = ({ verb, via, action }: Effect, call: ToolCall): boolean =>
  commandOf(call) === undefined
    ? !isLook(verb)
    : verb === "append" ||
      verb === "send" ||
      verb === "schedule" ||
      (via === "curl" && /POST|--data/.test(action));

export const callLoop: Check = {
  id: "call-loop",
  run({ turn, effects, ask }) {
    const byCall = Map.groupBy(effects, ({ call }) => call);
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
      const own = byCall.get(index + 1) ?? [];
      const failed = own.some(({ outcome }) => outcome === "failed");
      const isReply = call.role === "reply";
      const key = `${failed} ${call.name} ${own[0]?.input ?? renderArgs(call.args)}`;
      const count = (streaks.get(key) ?? 0) + 1;
      if (!failed) lastSuccess.set(call.name, index);
      // Trying again after changing something is work, not a loop.
      if (!failed && (isReply || own.some(({ verb }) => !isLook(verb)))) streaks.clear();
      if (
        !failed &&
        !isReply &&
        !own.some((effect) => effect.outcome === "ok" && addsUp(effect, call))
      )
        continue;
      streaks.set(key, count);
      if (count >= (failed ? MIN_REPEATS : 2)) loops.set(key, { call, index, count, failed });
    }
    return [...loops.values()]
      .filter(
        ({ call, index, count, failed }) =>
          !failed || count >= MIN_RECOVERED_REPEATS || (lastSuccess.get(call.name) ?? 0) < index,
      )
      .map(({ call, index, count, failed }) => ({
        kind: "process",
        claim: `The same ${call.name} call ${failed ? "failed" : "took effect"} ${count} times with nothing else changed in between.`,
        quote: renderArgs(call.args) || call.name,
        call: index + 1,
        // Only a doubt if the deed was done just twice, or if the ask wanted it several times.
        isSure:
          failed ||
          (count >= MIN_REPEATS &&
            !ask.marks.has("repeat") &&
            (byCall.get(index + 1) ?? []).every(({ verb }) => DUPLICATES.has(verb))),
      }));
  },
};
