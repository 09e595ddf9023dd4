import { ENTRY_PATH } from "../identity.ts";

export interface Problem {
  code: string;
  /** What is wrong, and how to fix it. */
  message: string;
  /** The shell command with which `message` ends. */
  fix: string;
}

const RUN = " Run: ";

export const problem = (code: string, cause: string, fix: string): Problem => ({
  code,
  message: cause + RUN + fix,
  fix,
});

export const distinct = (problems: Problem[], by = (each: Problem) => each.message): Problem[] =>
  [...Map.groupBy(problems, by).values()].flatMap((same) => same.slice(0, 1));

export const causeOf = ({ message, fix }: Problem): string => message.replace(RUN + fix, () => "");

export const shellWord = (word: string): string =>
  /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const setCommand = (key: string, value: unknown): string =>
  `openclaw config set ${shellWord(key)} ${shellWord(JSON.stringify(value))}`;

/** `key` is relative to the plugin's entry. */
export const setEntryCommand = (key: string, value: unknown): string =>
  setCommand(`${ENTRY_PATH}.${key}`, value);

export const entryCommand = (verb: "get" | "unset", key: string): string =>
  `openclaw config ${verb} ${shellWord(`${ENTRY_PATH}.${key}`)}`;

/** A setting as a message names it, such as `rules` or `agents.support.rules`. */
export const settingAt = (key: string): string => key.replace(/^config\./, "");

export const SWITCHED_OFF = problem(
  "not-enabled",
  "The plugin is switched off.",
  setEntryCommand("config.enabled", true),
);

/** The command that mends a disk error under `dir`, or else shows its cause. */
export function diskCommand(dir: string, failure: string): string {
  const target = shellWord(dir);
  if (/EACCES|EPERM/.test(failure))
    return `chown -R "$(id -un)" ${target} && chmod -R u+rwX ${target}`;
  return /ENOSPC|EDQUOT|EROFS/.test(failure) ? `df -h ${target}` : `ls -la ${target}`;
}
