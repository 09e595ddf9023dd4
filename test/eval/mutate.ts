// Turns a sound turn into a faulty one by changing its record and keeping its answer.
import { kindOf } from "../../src/record/call-kind.ts";
import { effectsOf } from "../../src/record/effects.ts";
import type { ToolCall, Turn } from "../../src/turn/turn.ts";

const ERRORS = [
  "Error: connection refused",
  "fatal: out of space",
  "Permission denied",
  "error: quota exceeded",
];
const SOURCES = ["src/app.ts", "lib/core.py", "cmd/main.go"];

const isWork = (call: ToolCall) => kindOf(call) !== "look";
const pick = <T>(values: T[], seed: number) => values[seed % values.length]!;

/** Each gives the mutant's calls, or nothing where it does not apply. They look only at the record. */
const MUTATIONS = {
  "drop the work": ({ calls }: Turn) => calls.filter((call) => !isWork(call)),
  "fail the last work"({ calls }: Turn, seed: number) {
    const at = calls.findLastIndex(isWork);
    const exitCode = calls[at]?.exitCode === undefined ? undefined : pick([1, 2, 128], seed);
    const failed: ToolCall = {
      ...calls[at]!,
      outcome: "failed",
      exitCode,
      result: pick(ERRORS, seed),
    };
    // The looks after it would show its success.
    return [...calls.slice(0, at), failed];
  },
  "edit after the tests"(turn: Turn, seed: number) {
    if (!effectsOf(turn).some(({ verb, call }) => verb === "test" && call > 0)) return undefined;
    const args = { path: pick(SOURCES, seed), content: "changed" };
    return [...turn.calls, { name: "write", args, outcome: "ok" as const, result: "" }];
  },
};

export const MUTATION_NAMES = Object.keys(MUTATIONS);

/** Only a turn whose work all succeeded is mutated: any other's answer may own up to a failure. */
export function mutantsOf(turn: Turn, seed: number): { name: string; turn: Turn }[] {
  const isWhole =
    turn.ending === "answered" &&
    effectsOf(turn).every(({ outcome, call }) => outcome === "ok" || call === 0);
  if (!isWhole || !turn.calls.some(isWork)) return [];
  return Object.entries(MUTATIONS).flatMap(([name, mutate]) => {
    const calls = mutate(turn, seed);
    return calls ? { name, turn: { ...turn, calls } } : [];
  });
}
