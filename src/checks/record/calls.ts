import { commandOf, kindOf } from "../../turn/call-kind.ts";
import { renderArgs } from "../../turn/render-args.ts";
import type { ToolCall, Turn } from "../../turn/turn.ts";

/** Files the host puts in the system prompt or has the agent read at the start of a session. */
export const CONTEXT_FILE =
  /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;

const SCHEDULER =
  /cron|remind|schedul|calendar|automation|heartbeat\.md|systemd-run|launchctl|schtasks/i;
const BACKGROUND = /\b(?:nohup|tmux|screen|at now|at \d)|[^&>]& ?(?:$|\n)/;

const argTexts = new WeakMap<ToolCall, string>();

export function argsText(call: ToolCall): string {
  const text = argTexts.get(call) ?? renderArgs(call.args);
  argTexts.set(call, text);
  return text;
}

export const earlierCalls = (turn: Turn): ToolCall[] => turn.earlier.flatMap(({ calls }) => calls);

export const mentions = (call: ToolCall, text: string): boolean =>
  argsText(call).includes(text) || call.result.includes(text);

/** Code, another agent or an unknown tool can do nearly anything, so it is given the benefit. */
export const isOpenEnded = (call: ToolCall): boolean =>
  kindOf(call) !== "look" && kindOf(call) !== "write";

export const isUnfinished = ({ outcome }: ToolCall): boolean =>
  outcome === "running" || outcome === "approval-pending";

/** Whether a call sets up, or shows, something that outlives the turn. */
export function reachesLater(call: ToolCall): boolean {
  if (isUnfinished(call) || SCHEDULER.test(call.name)) return true;
  const kind = kindOf(call);
  if (kind === "delegate" || kind === "act" || call.name === "process") return true;
  return SCHEDULER.test(argsText(call)) || BACKGROUND.test(commandOf(call) ?? "");
}

/** Whether the turn may be reporting what another agent, or an earlier command, did. */
export const relaysOtherWork = (turn: Turn): boolean =>
  turn.isWake || earlierCalls(turn).some((call) => kindOf(call) === "delegate");
