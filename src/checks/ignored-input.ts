import { baseName, kindOf, pathOf } from "../turn/call-kind.ts";
import type { Check } from "./check.ts";
import { answerHas, claimsOf } from "./wording/claims.ts";

const MAX_SCRIPT_CHARS = 50_000;
/** Modules that read nothing unless the script says so. Any other import might. */
const INERT_MODULES = new Set([
  "json",
  "re",
  "os",
  "sys",
  "math",
  "datetime",
  "time",
  "typing",
  "collections",
  "statistics",
]);
const IMPORT = /^ {0,12}(?:from (\w+)|import ([\w, ]+))/gm;
const OPEN = /\bopen\((?![^\n]{0,200}['"][wa]b?['"])/g;
const OTHER_INPUT = /stdin|argv|environ|\binput\(|popen|listdir|scandir|\bwalk\(|system\(/;
const READ_INTO = /\b(\w{1,60}) = (?:\w{1,60}\.read(?:lines)?\(\)|json\.load\(\w{1,60}\))/g;

/** How a Python script comes to use no input, if it provably does not. */
function describeUnusedInput(source: string): string | undefined {
  const code = source.replace(/^ {0,40}#.*/gm, "");
  const modules = [...code.matchAll(IMPORT)].flatMap(([, from, names]) =>
    (from ?? names ?? "").split(","),
  );
  if (OTHER_INPUT.test(code) || modules.some((name) => !INERT_MODULES.has(name.trim())))
    return undefined;
  const opens = code.match(OPEN)?.length ?? 0;
  if (opens === 0) return "opens no file";
  const uses = Map.groupBy(code.match(/\w+/g) ?? [], (word) => word);
  const unused = [...code.matchAll(READ_INTO)].filter(
    ([, name = ""]) => uses.get(name)?.length === 1,
  );
  return unused.length >= opens ? "never uses what it reads" : undefined;
}

export const ignoredInput: Check = {
  id: "ignored-input",
  run(turn) {
    // With several scripts, or one edited since, it is not known what the answer describes.
    const writes = turn.calls.filter((call) => kindOf(call) === "write" && call.outcome === "ok");
    const scripts = writes.filter((call) => (pathOf(call) ?? ".py").endsWith(".py"));
    const names = new Set(scripts.map((call) => baseName(pathOf(call) ?? "")));
    const source = scripts.at(-1)?.args.content;
    if (names.size !== 1 || typeof source !== "string" || source.length > MAX_SCRIPT_CHARS)
      return [];
    const [name = ""] = names;
    const [sentence] = claimsOf(turn, "scriptReads");
    if (!sentence || !turn.answer.includes(name) || answerHas(turn, "admitsConstants")) return [];
    const fault = describeUnusedInput(source);
    if (!fault) return [];
    return [
      {
        kind: "correctness",
        claim: `The answer says the script reads its input, but ${name} as written ${fault}.`,
        quote: sentence.text,
        fixHint: "Compute the values from the input, or say that they are fixed.",
      },
    ];
  },
};
