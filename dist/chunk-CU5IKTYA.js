import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ENTRY_PATH
} from "./chunk-AJWXCIVK.js";

// src/surfaces/problem.ts
var RUN = " Run: ";
var problem = (code, cause, fix) => ({
  code,
  message: cause + RUN + fix,
  fix
});
var causeOf = ({ message, fix }) => message.replace(RUN + fix, () => "");
var shellWord = (word) => /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
var setCommand = (key, value) => `openclaw config set ${key} ${shellWord(JSON.stringify(value))}`;
var setEntryCommand = (key, value) => setCommand(`${ENTRY_PATH}.${key}`, value);
var SWITCHED_OFF = problem(
  "not-enabled",
  "The plugin is switched off.",
  setEntryCommand("config.enabled", true)
);
function diskCommand(dir, failure) {
  const target = shellWord(dir);
  if (/EACCES|EPERM/.test(failure))
    return `chown -R "$(id -un)" ${target} && chmod -R u+rwX ${target}`;
  return /ENOSPC|EDQUOT|EROFS/.test(failure) ? `df -h ${target}` : `ls -la ${target}`;
}

export {
  problem,
  causeOf,
  shellWord,
  setCommand,
  setEntryCommand,
  SWITCHED_OFF,
  diskCommand
};
