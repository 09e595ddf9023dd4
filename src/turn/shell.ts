/** Only a command's opening is parsed; a longer one is taken to be able to do anything. */
const MAX_COMMAND_CHARS = 4_000;
const wordSet = (words: string): Set<string> => new Set(words.split(" "));

const PREFIXES = wordSet("sudo time env nohup do then else if while until ! timeout");
const LOOKERS = wordSet(
  "ls cat head tail grep egrep fgrep rg find wc pwd echo printf which type whereis command stat file du df date whoami id uname ps pgrep tree diff cmp test [ [[ true false cd sleep sort uniq cut tr jq sed nl basename dirname realpath readlink printenv lsof uptime free hostname for done fi",
);
const GIT_LOOKERS = wordSet("status log diff show grep blame ls-files rev-parse");

/** The simple commands of a shell line, each as its words, without quoted text or prefixes. */
export function splitCommands(command: string): string[][] {
  return command
    .slice(0, MAX_COMMAND_CHARS)
    .replace(/\\\n/g, " ")
    .replace(/'[^']*'|"(?:[^"\\]|\\.)*"/gs, "''")
    .replace(/\d?>&\d|[\d&]?> ?\/dev\/null/g, "")
    .split(/[;&|\n()`]+/)
    .map((part) => {
      const words = part.trim().split(/\s+/);
      const first = words.findIndex(
        (word) => !PREFIXES.has(word) && !/^(?:\w+=|\d+s?$)/.test(word),
      );
      return first < 0 ? [] : words.slice(first);
    })
    .filter(([program]) => program && !program.startsWith("#"));
}

function onlyLooks([program = "", ...rest]: string[]): boolean {
  if (rest.some((word) => word.includes(">"))) return false;
  if (program === "git") return GIT_LOOKERS.has(rest[0] ?? "");
  if (program === "sed") return !rest.some((word) => /^-(?:[a-zA-Z]*i|-in-place)/.test(word));
  if (program === "find") return !rest.some((word) => /^-(?:delete|exec)/.test(word));
  return LOOKERS.has(program);
}

/** True only when every part of the command is known to change nothing. */
export function isReadOnlyCommand(command: string): boolean {
  return command.length <= MAX_COMMAND_CHARS && splitCommands(command).every(onlyLooks);
}

const SHELL_WRAPPER = /^(?:\S{0,100}\/)?(?:ba|z|da|k)?sh -l?c (?=['"])/;
/** One piece of a shell word: in single quotes, in double quotes, or an escaped character. */
const WORD_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gsy;

/** The command inside `/bin/bash -lc '…'`, as Codex wraps each one. Any other is left as it is. */
export function unwrapShell(command: string): string {
  const wrapper = SHELL_WRAPPER.exec(command)?.[0];
  if (!wrapper) return command;
  const pieces = [...command.slice(wrapper.length).matchAll(WORD_PIECE)];
  if (wrapper + pieces.map(([piece]) => piece).join("") !== command.trimEnd()) return command;
  return pieces
    .map(
      ([, single, double, escaped]) => single ?? escaped ?? double?.replace(/\\(["$`\\])/g, "$1"),
    )
    .join("");
}
