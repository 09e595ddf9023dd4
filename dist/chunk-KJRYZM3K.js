import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/background.ts
var STARTED = /\(session ([^,)\s]{1,100})|^Command .{0,80}background.{0,20}[ (]ID: ([\w-]{1,100})|^Async agent launched.{0,40}\nagentId: ([\w-]{1,100})/;
var TASK_POLL = /^(?:Task|Bash|Agent)Output(?:Tool)?$/i;
var TASK_STOP = /^(?:TaskStop|KillShell|KillBash)$/i;
var isTaskPoll = (name) => TASK_POLL.test(name);
var isFollower = (name) => name === "process" || isTaskPoll(name) || TASK_STOP.test(name);
var startedId = (result) => STARTED.exec(result.slice(0, 2e3))?.slice(1).find(Boolean);
var followedId = ({ name, args, role }) => isFollower(name) || role === "report" ? args.sessionId ?? args.task_id ?? args.shell_id ?? args.bash_id ?? args.agentId : void 0;
function taskState(text) {
  const [head = ""] = text.slice(0, 2e3).split(/<(?:output|stdout|stderr|result)>/, 1);
  const code = /<exit_code>(-?\d+)|exit code (-?\d+)\)?<\/summary>/.exec(head);
  return {
    status: /<status>(\w+)/.exec(head)?.[1],
    exitCode: code ? Number(code[1] ?? code[2]) : void 0
  };
}
function isStop(call) {
  const { name, args, result } = call;
  if (name === "process") return args.action === "kill" || args.action === "remove";
  return TASK_STOP.test(name) || followedId(call) !== void 0 && taskState(result).status === "killed";
}

export {
  isTaskPoll,
  isFollower,
  startedId,
  followedId,
  taskState,
  isStop
};
