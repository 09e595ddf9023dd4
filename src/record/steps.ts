// What one simple command of a shell line sets out to do.
import { baseName } from "../turn/call-args.ts";
import type { Step } from "./shell.ts";
import { type Intent, isVerification, type Verb } from "./effect.ts";
import { purposeOf } from "./programs.ts";
import { unwrap } from "./wrappers.ts";

const MAX_TARGETS = 20;
const DRY_RUN = /^--(?:dry-?run(?:=(?!none|false).*)?|what-?if|collect-only|no-run)$/i;

function targetsOf(verb: Verb, program: string, operands: string[]): string[] {
  if (verb === "commit") return [];
  if (verb === "fetch") return operands.filter((word) => /:\/\/|^localhost/.test(word));
  if (verb === "move" && operands.length > 1) return operands.slice(0, -1);
  if (program === "sed" || program === "perl")
    return operands.filter((word) => !/^s\W|\s/.test(word));
  if (isVerification(verb))
    return operands.filter((word) => !/^(?:run|\.|\.\/\.\.\.|tests?\/?|src\/?)$/.test(word));
  return operands.filter((word) => word.length <= 200);
}

export const isDryRun = ({ words }: Step): boolean =>
  words.some((word) => DRY_RUN.test(word) || (words[0] === "rsync" && /^-[a-z]*n/.test(word)));

/** What a step sets out to do: what its program does, and what it writes by redirection. */
export function intentsOfStep(step: Step): Intent[] {
  const words = unwrap(step.words.slice(0, 200));
  const via = baseName(words[0] ?? "");
  const { verb, operands, isOpaque } = purposeOf(words);
  const files = step.outputs.filter(({ path }) => !path.startsWith("/dev/"));
  const action = step.text;
  // Only these write a text that stands whole in the command.
  const isLiteral = via === "tee" || verb === "nothing" || (via === "cat" && operands.length === 0);
  const written = files.map(({ path, appends }): Intent => ({
    verb: appends ? "append" : "write",
    targets: [path],
    action,
    via,
    replaces: !appends && isLiteral,
  }));
  if (verb === "nothing" || (verb === "read" && written.length > 0)) return written;
  const targets = targetsOf(verb, via, operands).slice(0, MAX_TARGETS);
  const own = { verb, targets, action, via, isOpaque: isOpaque || verb === "unknown" };
  return [{ ...own, replaces: via === "tee" && verb === "write" }, ...written];
}
