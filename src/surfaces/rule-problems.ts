import path from "node:path";
import { layersOf, type Policy } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { MAX_RULES_CHARS, readRules } from "../review/rules.ts";
import { whole } from "./present/figures.ts";
import {
  entryCommand,
  type Problem,
  problem,
  setEntryCommand,
  settingAt,
  shellWord,
} from "./problem.ts";

const FAULTS = {
  missing: "is missing or unreadable, so its rules are not checked",
  outside: "lies outside that workspace, so it is not read",
  "not-utf8": "is not UTF-8, so its rules are not checked. Save it as UTF-8",
  oversized: `does not fit the ${whole(MAX_RULES_CHARS)} characters that all rules share, so the reviewer misses some or all of it`,
};

/** What of the standing rules the reviewer would not get, for turns under this policy in this workspace. */
export async function ruleProblems(
  config: Config,
  policy: Policy,
  dir: string,
): Promise<Problem[]> {
  const layers = layersOf(config, policy.from);
  const { faults } = await readRules(policy, dir, (text) => text);
  return faults.map(({ file, fault }) => {
    const layer = layers.findLast((it) => (file ? it.rulesFrom?.includes(file) : it.rules?.length));
    const key = `${layer?.path}.${file ? "rulesFrom" : "rules"}`;
    const subject = file
      ? `${settingAt(key)} names ${file}, which in ${dir}`
      : `The ${settingAt(key)} setting`;
    const others = layer?.rulesFrom?.filter((name) => name !== file) ?? [];
    const fixes = {
      missing: `ls -la ${shellWord(dir)}`,
      "not-utf8": `file ${shellWord(path.resolve(dir, file ?? ""))}`,
      outside: setEntryCommand(key, others),
      oversized: file ? setEntryCommand(key, others) : entryCommand("get", key),
    };
    return problem(`rules-${fault}`, `${subject} ${FAULTS[fault]}.`, fixes[fault]);
  });
}
