import { commandOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { isLook } from "./effect.ts";
import { planOf } from "./effects.ts";

/**
 * A whole call in one word. `look` changes nothing, `write` changes a file, `run` is any other
 * shell command, `delegate` hands work to another agent, and `act` is any other tool.
 */
export type CallKind = "look" | "write" | "run" | "delegate" | "act";

export function kindOf(call: ToolCall): CallKind {
  const verbs = planOf(call).map(({ intent }) => intent.verb);
  if (verbs.every(isLook)) return "look";
  if (commandOf(call) !== undefined) return "run";
  return verbs[0] === "write" || verbs[0] === "delegate" ? verbs[0] : "act";
}
