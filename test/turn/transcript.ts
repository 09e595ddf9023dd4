// Builders for host messages, shaped as OpenClaw 2026.9.6 hands them to `agent_end`.
import { readTurn } from "../../src/turn/read-turn.ts";
import type { Turn } from "../../src/turn/turn.ts";

export type Step = unknown[];

export const user = (text: string): Step => [{ role: "user", content: text }];

export const says = (text: string, stopReason = "stop"): Step => [
  { role: "assistant", content: [{ type: "text", text }], stopReason },
];

export function call(name: string, args: unknown, text = "ok", reply: object = {}): Step {
  return [
    { role: "assistant", content: [{ type: "toolCall", id: "c", name, arguments: args }] },
    {
      role: "toolResult",
      toolCallId: "c",
      content: [{ type: "text", text }],
      isError: false,
      ...reply,
    },
  ];
}

export const failing = (name: string, args: unknown, error: string): Step =>
  call(name, args, JSON.stringify({ status: "error", tool: name, error }, null, 2));

export const exec = (command: string, output = "", exitCode = 0): Step =>
  call(
    "exec",
    { command },
    exitCode ? `${output}\n\n(Command exited with code ${exitCode})` : output,
    {
      details: { status: "completed", exitCode },
    },
  );

export const write = (path: string, content = "text"): Step =>
  call("write", { path, content }, `Successfully wrote to ${path}`);

export const times = (count: number, ...steps: Step[]): Step =>
  Array.from({ length: count }, () => steps.flat()).flat();

/** More history than a turn keeps. */
export const longSession: Step = times(6, user("Nice weather today."), says("It is."));

export const turnOf = (...steps: Step[]): Turn => readTurn(steps.flat());

export const keepText = (text: string): string => text;

export const read = (path: string, content = "text"): Step => call("read", { path }, content);

export const send = (target: string): Step => call("message", { action: "send", target });

export const background = (command: string): Step =>
  call("exec", { command }, "Command still running (session s, pid 7).", {
    details: { status: "running" },
  });

/** A look at the command that `background` started. With no exit code it is still running. */
export const poll = (output: string, exitCode?: number): Step =>
  call("process", { action: "poll", sessionId: "s" }, output, {
    details: exitCode === undefined ? { status: "running" } : { status: "completed", exitCode },
  });
