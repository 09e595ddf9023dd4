// Work that outlasts the call that started it, in the words of the host and of Claude Code.
import type { ToolCall } from "./turn.ts";

const STARTED =
  /\(session ([^,)\s]{1,100})|^Command .{0,80}background.{0,20}[ (]ID: ([\w-]{1,100})|^Async agent launched.{0,40}\nagentId: ([\w-]{1,100})/;
/** Claude Code's tools for such work. They do what the host's `process` does. */
const TASK_POLL = /^(?:Task|Bash|Agent)Output(?:Tool)?$/i;
const TASK_STOP = /^(?:TaskStop|KillShell|KillBash)$/i;

export const isTaskPoll = (name: string): boolean => TASK_POLL.test(name);

/** Whether the tool only looks at, feeds or stops work that another call started. */
export const isFollower = (name: string): boolean =>
  name === "process" || isTaskPoll(name) || TASK_STOP.test(name);

/** The id that a result gives to the work that goes on after it. */
export const startedId = (result: string): string | undefined =>
  STARTED.exec(result.slice(0, 2_000))?.slice(1).find(Boolean);

/** The id of the work that a call follows up. */
export const followedId = ({ name, args, role }: ToolCall): unknown =>
  isFollower(name) || role === "report"
    ? (args.sessionId ?? args.task_id ?? args.shell_id ?? args.bash_id ?? args.agentId)
    : undefined;

/** What Claude Code says of a task, in a poll or a notice. The task's own output is not searched. */
export function taskState(text: string): { status?: string; exitCode?: number } {
  const [head = ""] = text.slice(0, 2_000).split(/<(?:output|stdout|stderr|result)>/, 1);
  const code = /<exit_code>(-?\d+)|exit code (-?\d+)\)?<\/summary>/.exec(head);
  return {
    status: /<status>(\w+)/.exec(head)?.[1],
    exitCode: code ? Number(code[1] ?? code[2]) : undefined,
  };
}

/** Whether the call stopped the work, or tells that it was stopped. */
export function isStop(call: ToolCall): boolean {
  const { name, args, result } = call;
  if (name === "process") return args.action === "kill" || args.action === "remove";
  return (
    TASK_STOP.test(name) ||
    (followedId(call) !== undefined && taskState(result).status === "killed")
  );
}
