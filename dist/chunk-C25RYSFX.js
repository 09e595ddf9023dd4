import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ENTRY_PATH
} from "./chunk-DZEABKA6.js";

// src/surfaces/problem.ts
var RUN = " Run: ";
var problem = (code, cause, fix) => ({
  code,
  message: cause + RUN + fix,
  fix
});
var distinct = (problems, by = (each) => each.message) => [...Map.groupBy(problems, by).values()].flatMap((same) => same.slice(0, 1));
var causeOf = ({ message, fix }) => message.replace(RUN + fix, () => "");
var shellWord = (word) => /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
var setCommand = (key, value) => `openclaw config set ${shellWord(key)} ${shellWord(JSON.stringify(value))}`;
var setEntryCommand = (key, value) => setCommand(`${ENTRY_PATH}.${key}`, value);
var entryCommand = (verb, key) => `openclaw config ${verb} ${shellWord(`${ENTRY_PATH}.${key}`)}`;
var settingAt = (key) => key.replace(/^config\./, "");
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
  distinct,
  causeOf,
  shellWord,
  setCommand,
  setEntryCommand,
  entryCommand,
  settingAt,
  SWITCHED_OFF,
  diskCommand
};
