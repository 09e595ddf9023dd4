import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";

/** One simple command of a shell line. */
export interface Step {
  /** The program and its arguments, unquoted. */
  words: string[];
  /** As written, without a here-document's body. */
  text: string;
  /** The files that its output goes to. */
  outputs: { path: string; appends: boolean }[];
  /** Whether its failure would be the line's. A pipe, `;` or `|| true` after it hides that. */
  setsStatus: boolean;
  /** It stands after `||`, so it ran only if what came before failed. */
  isFallback: boolean;
  isBackground: boolean;
  /** It stands in `$(…)` or the like, so its output goes to another command and is not shown. */
  isCaptured?: boolean;
  /** The step that had to succeed for this one to run. */
  after?: Step;
  /** The step that reads its output through a pipe. */
  feeds?: Step;
}

type Place = Pick<Step, "setsStatus" | "isFallback" | "isBackground" | "isCaptured" | "after"> & {
  depth: number;
};

const MAX_COMMAND_CHARS = 100_000;
const MAX_STEPS = 100;
const MAX_DEPTH = 40;
const SUBSTITUTION = /[$<>]\(|`/;
const SHELL = /(?:^|\/)(?:ba|z|da|k)?sh$/;

function outputsOf(redirects: readonly Redirection[]): Step["outputs"] {
  return redirects.flatMap((redirect) => {
    if (redirect.type !== "Redirect" || !/^&?>[>|]?$/.test(redirect.operator)) return [];
    const { descriptor, target, operator } = redirect;
    const isErrors = descriptor?.type === "FileDescriptor" && descriptor.value !== 1;
    return target && !isErrors ? { path: target.value, appends: operator.endsWith(">>") } : [];
  });
}

const wordsOf = ({ name, args }: Command): string[] =>
  name ? [name, ...args].map((word) => (word.type === "Word" ? word.value : word.text)) : [];

/** The line that `sh -c` or `ssh` is given as one word. */
function innerLine(words: string[]): string | undefined {
  const last = words.at(-1) ?? "";
  if (words[0] === "ssh") return words.length > 2 && last.includes(" ") ? last : undefined;
  return SHELL.test(words.at(-3) ?? "") && /^-l?c$/.test(words.at(-2) ?? "") ? last : undefined;
}

function readLine(source: string, top: Place, steps: Step[]): void {
  const stopsOnError = /\bset -[a-z]*e/.test(source);
  const waits = /\bwait\b/.test(source);
  const hasPipefail = source.includes("pipefail");

  function visitCommand(node: Command, place: Place): void {
    const { depth, ...rest } = place;
    for (const word of [...node.prefix, ...node.args]) {
      if ("text" in word && SUBSTITUTION.test(word.text)) {
        visit(word, { ...place, setsStatus: false, isCaptured: true });
      }
    }
    const words = wordsOf(node);
    const inner = innerLine(words);
    if (inner) {
      readLine(inner, { ...place, depth: depth + MAX_DEPTH / 4 }, steps);
      return void steps.at(-1)?.outputs.push(...outputsOf(node.redirects));
    }
    const text = source.slice(node.pos, node.end);
    steps.push({ ...rest, words, text, outputs: outputsOf(node.redirects) });
  }

  function visit(node: SyntaxNode, outer: Place): void {
    if (outer.depth > MAX_DEPTH || steps.length > MAX_STEPS) throw new RangeError("too large");
    const place = { ...outer, depth: outer.depth + 1 };
    const first = steps.length;
    switch (node.type) {
      case "Command":
        return visitCommand(node, place);
      case "Script":
      case "CompoundList":
        return node.commands.forEach(({ command, background }, index) => {
          const counts = !background && (stopsOnError || index === node.commands.length - 1);
          const isBackground = place.isBackground || (background === true && !waits);
          visit(command, { ...place, setsStatus: place.setsStatus && counts, isBackground });
        });
      case "AndOr":
        return node.commands.forEach((command, index) =>
          visit(command, {
            ...place,
            setsStatus: place.setsStatus && !node.operators.includes("||", index),
            isFallback: place.isFallback || node.operators[index - 1] === "||",
            after: node.operators[index - 1] === "&&" ? steps.at(-1) : place.after,
          }),
        );
      case "Pipeline":
        return node.commands.forEach((command, index) => {
          const writer = index > 0 ? steps.at(-1) : undefined;
          const counts = hasPipefail || index === node.commands.length - 1;
          visit(command, { ...place, setsStatus: place.setsStatus && counts });
          if (writer && writer !== steps.at(-1)) writer.feeds = steps.at(-1);
        });
      case "Subshell":
      case "BraceGroup":
        return visit(node.body, place);
      case "Redirected":
        visit(node.command, place);
        return void (
          steps.length > first && steps.at(-1)?.outputs.push(...outputsOf(node.redirects))
        );
      default:
        forEachChild(node, (child) => visit(child, { ...place, setsStatus: false }));
    }
  }
  visit(parse(source), top);
}

/** The simple commands of a shell line in order, or undefined if it is too large or deep to read. */
export function readSteps(command: string): Step[] | undefined {
  if (command.length > MAX_COMMAND_CHARS) return undefined;
  const steps: Step[] = [];
  try {
    readLine(
      command,
      { setsStatus: true, isFallback: false, isBackground: false, depth: 0 },
      steps,
    );
    return steps;
  } catch {
    return undefined;
  }
}
