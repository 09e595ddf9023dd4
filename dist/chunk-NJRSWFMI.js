// src/turn/shell.ts
var MAX_COMMAND_CHARS = 4e3;
var wordSet = (words) => new Set(words.split(" "));
var PREFIXES = wordSet("sudo time env nohup do then else if while until ! timeout");
var LOOKERS = wordSet(
  "ls cat head tail grep egrep fgrep rg find wc pwd echo printf which type whereis command stat file du df date whoami id uname ps pgrep tree diff cmp test [ [[ true false cd sleep sort uniq cut tr jq sed nl basename dirname realpath readlink printenv lsof uptime free hostname for done fi"
);
var GIT_LOOKERS = wordSet("status log diff show grep blame ls-files rev-parse");
function splitCommands(command) {
  return command.slice(0, MAX_COMMAND_CHARS).replace(/\\\n/g, " ").replace(/'[^']*'|"(?:[^"\\]|\\.)*"/gs, "''").replace(/\d?>&\d|[\d&]?> ?\/dev\/null/g, "").split(/[;&|\n()`]+/).map((part) => {
    const words = part.trim().split(/\s+/);
    const first = words.findIndex(
      (word) => !PREFIXES.has(word) && !/^(?:\w+=|\d+s?$)/.test(word)
    );
    return first < 0 ? [] : words.slice(first);
  }).filter(([program]) => program && !program.startsWith("#"));
}
function onlyLooks([program = "", ...rest]) {
  if (rest.some((word) => word.includes(">"))) return false;
  if (program === "git") return GIT_LOOKERS.has(rest[0] ?? "");
  if (program === "sed") return !rest.some((word) => /^-(?:[a-zA-Z]*i|-in-place)/.test(word));
  if (program === "find") return !rest.some((word) => /^-(?:delete|exec)/.test(word));
  return LOOKERS.has(program);
}
function isReadOnlyCommand(command) {
  return command.length <= MAX_COMMAND_CHARS && splitCommands(command).every(onlyLooks);
}

// src/turn/call-kind.ts
var WRITERS = /^(?:write|edit|multi_?edit|(?:apply_)?patch|(?:write|edit|create)_file|str_replace\w*)$/i;
var RUNNERS = /^(?:exec|bash|shell|terminal|process|execute_code|code_execution|python|run_\w+)$/i;
var DELEGATES = /^(?:sessions_(?:spawn|send|yield)|subagents|task|agent|delegate\w*)$/i;
var LOOKS = /^(?:ls|glob|grep|think|calculate|image|pdf|update_plan|todo_?write|heartbeat_respond)$|(?:^|[_.-])(?:read|get|list|search|find|fetch|view|describe|status|history|lookup)(?:$|[_.-])/i;
var CHANGES = /(?:^|[_.-])(?:set|update|create|add|delete|remove|mark|send|replace|save)(?:$|[_.-])/i;
var LOOKING_ACTIONS = /^(?:list|status|get|read|search|runs|log|snapshot|screenshot)$/;
function firstString(call, keys) {
  return keys.map((key) => call.args[key]).find((value) => typeof value === "string");
}
var commandOf = (call) => firstString(call, ["command", "cmd"]);
var pathOf = (call) => firstString(call, ["path", "file_path", "filePath", "file"]);
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
function classify(call) {
  if (WRITERS.test(call.name)) return "write";
  if (DELEGATES.test(call.name)) return "delegate";
  if (RUNNERS.test(call.name)) {
    const command = commandOf(call);
    return command !== void 0 && isReadOnlyCommand(command) ? "look" : "run";
  }
  if (LOOKING_ACTIONS.test(firstString(call, ["action"]) ?? "")) return "look";
  return LOOKS.test(call.name) && !CHANGES.test(call.name) ? "look" : "act";
}
var kinds = /* @__PURE__ */ new WeakMap();
function kindOf(call) {
  const kind = kinds.get(call) ?? classify(call);
  kinds.set(call, kind);
  return kind;
}

export {
  splitCommands,
  commandOf,
  pathOf,
  baseName,
  kindOf
};
