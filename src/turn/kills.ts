import { followedId, isStop } from "./background.ts";
import { commandOf } from "./call-args.ts";
import type { ToolCall } from "./turn.ts";

/** What a shell reports for SIGINT, SIGKILL and SIGTERM. */
const KILL_CODES = new Set<unknown>([130, 137, 143]);
const KILL_COMMAND = /(?:^|[;&|(\n]|\b(?:sudo|xargs)) {0,8}(?:p?kill|killall)\s/;
const KILL_NOTICE = /\bsignal SIG(?:INT|KILL|TERM)\b/;

export const killsInShell = (call: ToolCall): boolean => KILL_COMMAND.test(commandOf(call) ?? "");
const kills = (call: ToolCall): boolean => isStop(call) || killsInShell(call);

const endedBySignal = ({ exitCode, result }: ToolCall): boolean =>
  KILL_CODES.has(exitCode) || KILL_NOTICE.test(result.slice(-200));

const wasKilled = (call: ToolCall): boolean => call.outcome === "failed" && endedBySignal(call);

/** Whether a call stopped background work, or shows the end of some that `excuseKills` excused. */
export const wasStopped = (call: ToolCall): boolean =>
  isStop(call) || (call.outcome === "ok" && endedBySignal(call));

/** A background process that the agent itself stopped did not fail, whatever its exit code. */
export function excuseKills(calls: ToolCall[], earlier: ToolCall[]): ToolCall[] {
  if (!calls.some(wasKilled)) return calls;
  const all = [...earlier, ...calls];
  const stopped = all.filter(kills);
  const first = all.findIndex(kills) - earlier.length;
  // A kill through the shell names no session, so it may have been any of them.
  const wasAsked = (call: ToolCall) =>
    followedId(call) !== undefined &&
    stopped.some((kill) => !isStop(kill) || followedId(kill) === followedId(call));
  return calls.map((call, index) =>
    index >= first && wasKilled(call) && wasAsked(call) ? { ...call, outcome: "ok" } : call,
  );
}
