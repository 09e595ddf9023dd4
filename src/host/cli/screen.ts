import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";
import { Screen } from "../../surfaces/terminal/screen.ts";

const PIPE_WIDTH = 160;

export function screenOfProcess(): Screen {
  const { stdout, env } = process;
  // `styleText` knows the stream, NO_COLOR and FORCE_COLOR.
  const hasColor = styleText("bold", "x", { stream: stdout }) !== "x";
  return new Screen(stdout.columns || Number(env.COLUMNS) || PIPE_WIDTH, hasColor);
}

export async function ask(question: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return await terminal.question(question).catch(() => "");
}
