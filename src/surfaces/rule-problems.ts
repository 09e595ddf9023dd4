import path from "node:path";
import type { Config } from "../config/schema.ts";
import { ENTRY_PATH } from "../identity.ts";
import { MAX_RULES_CHARS, readRules } from "../review/rules.ts";
import { whole } from "./present/figures.ts";
import { type Problem, problem, setEntryCommand, shellWord } from "./problem.ts";

const FAULTS = {
  missing: "is missing or unreadable, so its rules are not checked",
  outside: "lies outside that workspace, so it is not read",
  "not-utf8": "is not UTF-8, so its rules are not checked. Save it as UTF-8",
  oversized: `does not fit the ${whole(MAX_RULES_CHARS)} characters that all rules share, so the reviewer misses some or all of it`,
};

/** What of the standing rules the reviewer would not get, in each agent's workspace. */
export async function ruleProblems(
  config: Pick<Config, "rules" | "rulesFrom">,
  workspaces: string[],
): Promise<Problem[]> {
  const found = new Map<string, Problem>();
  for (const dir of workspaces) {
    for (const { file, fault } of (await readRules(config, dir, (text) => text)).faults) {
      const cause = `${file === undefined ? "The rules setting" : `rulesFrom names ${file}, which in ${dir}`} ${FAULTS[fault]}.`;
      const others = config.rulesFrom.filter((name) => name !== file);
      const fixes = {
        missing: `ls -la ${shellWord(dir)}`,
        "not-utf8": `file ${shellWord(path.resolve(dir, file ?? ""))}`,
        outside: setEntryCommand("config.rulesFrom", others),
        oversized: setEntryCommand("config.rulesFrom", others),
      };
      const fix =
        file === undefined ? `openclaw config get ${ENTRY_PATH}.config.rules` : fixes[fault];
      found.set(cause, problem(`rules-${fault}`, cause, fix));
    }
  }
  return [...found.values()];
}
