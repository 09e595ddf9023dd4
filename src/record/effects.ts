import { followedId, isTaskPoll, startedId } from "../turn/background.ts";
import { commandOf, isChatOnly } from "../turn/call-args.ts";
import { wasStopped } from "../turn/kills.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import { type Effect, isDeed, isVerification, OK } from "./effect.ts";
import { type Part, partsOf } from "./parts.ts";
import { judgeParts } from "./shell-effects.ts";
import { edgesOf } from "./summaries.ts";
import { resultOfTool } from "./tool-results.ts";
import { intentOfTool } from "./tools.ts";

/** Colours, and the host's own notice of the exit code. */
const NOISE =
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[\d;]{0,20}m|\r|\(?(?:Command|Process) exited with code -?\d+[).]?\s*$|^Exit code \d+\n/g;

const STOPPED = { outcome: "unknown", fate: "was stopped before it ended" };

const plans = new WeakMap<ToolCall, Part[]>();

/** What a call set out to do. It is remembered, since the digest asks too and a command has to be parsed. */
export function planOf(call: ToolCall): Part[] {
  const known = plans.get(call);
  if (known) return known;
  const command = commandOf(call);
  const intent = command === undefined ? intentOfTool(call) : undefined;
  const plan = isChatOnly(call)
    ? []
    : command === undefined
      ? intent
        ? [{ intent }]
        : []
      : partsOf(command);
  plans.set(call, plan);
  return plan;
}

/** A command that went to the background, with what it has printed since. */
interface Background {
  start: ToolCall;
  output: string;
  effects: Effect[];
  /** It is known how it ended, or it was stopped. */
  isOver?: boolean;
}

/** Every effect in view, oldest first: those of the earlier turns, then this turn's. */
export function effectsOf(turn: Pick<Turn, "calls" | "earlier">): Effect[] {
  const effects = new Set<Effect>();
  const sessions = new Map<unknown, Background>();

  function add(call: ToolCall, number: number): void {
    if (isChatOnly(call)) return;
    const followed = followedId(call);
    const running = sessions.get(followed);
    const start = running?.start ?? call;
    const text = edgesOf((running?.output ?? "") + call.result).replace(NOISE, "");
    const isKill = (running !== undefined || call.role === "report") && wasStopped(call);
    // Only a poll or the host's report says how the command ended. A log shows just its output.
    const isOver =
      call.exitCode !== undefined ||
      call.outcome === "failed" ||
      call.role === "report" ||
      (isTaskPoll(call.name) && call.outcome === "ok");
    // To stop what has ended, or to read its log, changes nothing of how it ended.
    if (running?.isOver && (isKill || !isOver)) return;
    const state: ToolCall = isKill || (running && !isOver) ? { ...call, outcome: "running" } : call;
    const plan = planOf(start);
    const judged =
      commandOf(start) === undefined
        ? plan.map(({ intent }) => ({ ...intent, ...resultOfTool(intent, state, text) }))
        : judgeParts(plan, state, text);
    const shared = { call: number, input: renderArgs(start.args), output: call.result };
    const own = judged.map((effect): Effect => ({
      ...effect,
      ...shared,
      action: effect.action || (commandOf(start) ?? ""),
    }));
    for (const effect of own) {
      // A server or a watcher is there to be stopped. A test or a deed is left unfinished.
      if (isKill && effect.outcome === "pending")
        Object.assign(effect, isDeed(effect.verb) || isVerification(effect.verb) ? STOPPED : OK);
      effects.add(effect);
    }
    for (const effect of running?.effects ?? []) effects.delete(effect);
    const session = followed ?? startedId(call.result);
    if (running)
      sessions.set(session, { start, output: `${text}\n`, effects: own, isOver: isOver || isKill });
    else if (call.outcome === "running" && session)
      sessions.set(session, { start, output: "", effects: own });
  }

  for (const call of turn.earlier.flatMap(({ calls }) => calls)) add(call, 0);
  turn.calls.forEach((call, index) => add(call, index + 1));
  return [...effects];
}
