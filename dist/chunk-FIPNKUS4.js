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

// src/turn/call-args.ts
function firstString(call, keys) {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}
var commandOf = (call) => firstString(call, ["command", "cmd"]);
var pathOf = (call) => firstString(call, ["path", "file_path", "filePath", "filepath", "file"]);
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var isChatOnly = ({ role }) => role === "reply" || role === "inert";
var SHELL_WRAPPER = /^(?:\S{0,100}\/)?(?:ba|z|da|k)?sh -l?c (?=['"])/;
var WORD_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gsy;
function unwrapShell(command) {
  const wrapper = SHELL_WRAPPER.exec(command)?.[0];
  if (!wrapper) return command;
  const pieces = [...command.slice(wrapper.length).matchAll(WORD_PIECE)];
  if (wrapper + pieces.map(([piece]) => piece).join("") !== command.trimEnd()) return command;
  return pieces.map(
    ([, single, double, escaped]) => single ?? escaped ?? double?.replace(/\\(["$`\\])/g, "$1")
  ).join("");
}

export {
  isTaskPoll,
  isFollower,
  startedId,
  followedId,
  taskState,
  isStop,
  firstString,
  commandOf,
  pathOf,
  baseName,
  isChatOnly,
  unwrapShell
};
