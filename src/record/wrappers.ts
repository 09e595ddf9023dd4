import { baseName } from "../turn/call-args.ts";
import { byWord, isVerification } from "./effect.ts";
import { INTERPRETER, PROGRAMS, TASK_RUNNER } from "./programs.ts";

/** These run the rest of the line. */
const WRAPPERS = byWord({
  alone: "sudo time env nohup timeout nice command exec xargs npx bunx uvx xvfb-run stdbuf",
  withRun: "poetry pipenv pdm hatch uv conda bundle pnpm yarn npm coverage",
});
const CONTAINER = /^(?:docker|docker-compose|podman|kubectl)$/;

/** The command that really runs, without `sudo`, `npx`, `uv run`, `python -m` and their like. */
export function unwrap(words: string[]): string[] {
  const [first = "", second = ""] = words;
  const program = baseName(first);
  const from = (start: number, isProgram: (word: string, index: number) => boolean) => {
    const at = words.findIndex((word, index) => index >= start && isProgram(word, index));
    return at < 0 ? words : unwrap(words.slice(at));
  };
  const isBare = (word: string, index: number) =>
    !/^(?:-|\w+=|\d+[smh]?$|\{\})/.test(word) && words[index - 1] !== "-u";
  if (WRAPPERS.get(program) === "alone" && !/^-[vV]$/.test(second)) return from(1, isBare);
  if (INTERPRETER.test(program) && second === "-m") return from(2, isBare);
  const isKnown = (word: string) => PROGRAMS.has(word) || /^(?:python|npm|go|make)/.test(word);
  if (CONTAINER.test(program) && words.some((word) => word === "run" || word === "exec")) {
    return from(3, isKnown);
  }
  if (WRAPPERS.get(program) !== "withRun") return words;
  if (/^(?:exec|dlx)$/.test(second)) return from(2, isBare);
  if (TASK_RUNNER.test(program))
    return isVerification(PROGRAMS.get(second) ?? "") && second !== "test" ? words.slice(1) : words;
  return second === "run" ? from(2, isBare) : words;
}
