import { causeOf, type Problem } from "../problem.ts";
import { inert } from "./text.ts";

const SHOWN = 2;

/** The first problems in full, each with its fix if that can be typed in chat, or `withFixes` in a terminal. */
export const problemLines = (
  problems: Problem[],
  { redact = (text: string) => text, withFixes = false } = {},
): string[] =>
  problems.slice(0, SHOWN).map((problem) => {
    const inChat = /^openclaw (fractal resume.*)/.exec(problem.fix)?.[1];
    const inTerminal = withFixes ? `\nRun: ${inert(redact(problem.fix), 200)}` : "";
    return `⚠ ${inert(redact(causeOf(problem)), 600)}${inChat ? ` Send: /${inChat}` : inTerminal}`;
  });
