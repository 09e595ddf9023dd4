import { describe, expect, it } from "vitest";
import { readTurn } from "../../src/turn/read-turn.ts";
import { call, exec, failing, longSession, says, times, turnOf, user } from "./transcript.ts";

describe("readTurn", () => {
  it("reads the last turn and two before it", () => {
    const turn = turnOf(longSession, user("Go."), exec("ls"), says("Done."), [{ role: "custom" }]);
    expect(turn).toMatchObject({
      ask: "Go.",
      answer: "Done.",
      ending: "answered",
      hasOlderHistory: false,
    });
    expect([turn.earlier.length, turn.past.length]).toEqual([2, 6]);
  });

  it("keeps a message that steered the run inside its turn", () => {
    const first = { role: "user", content: "Go.", idempotencyKey: "run:user" };
    const turn = readTurn([first, ...exec("ls"), ...user("Faster."), ...says("Done.")], {
      runId: "run",
    });
    expect(turn).toMatchObject({ ask: "Go.\n\nFaster.", calls: [{ name: "exec" }] });
  });

  it("reaches back 4,000 messages, and says that there are more", () => {
    const messages = [times(5_000, user("a"), says("b")), user("Go."), says("Done.")].flat();
    const { past, hasOlderHistory } = readTurn(messages, { runId: "run" });
    expect([past.length, hasOlderHistory]).toEqual([2_000, true]);
  });

  it.each([
    ["a non-zero exit", exec("make", "", 2), { outcome: "failed", exitCode: 2 }],
    [
      "an exit known only from the text",
      call("exec", {}, "\n(Command exited with code 3)"),
      { outcome: "failed", exitCode: 3 },
    ],
    ["an error body", failing("read", {}, "ENOENT"), { outcome: "failed" }],
    ["a plain error", call("book", {}, "Error: no seats"), { outcome: "failed" }],
    ["a file that looks like an error", call("read", {}, '{"status": "error"}'), { outcome: "ok" }],
    ["output that looks like an error", exec("cat log", "Error: old"), { outcome: "ok" }],
    [
      "output wrapped in JSON",
      call("terminal", {}, '{"output": "a\\nb", "exit_code": 1}'),
      { outcome: "failed", result: "a\nb" },
    ],
    ["a call with no result", exec("ls").slice(0, 1), { outcome: "unanswered" }],
    [
      "a catalogue call",
      call(
        "tool_call",
        { id: "openclaw:core:exec", args: { command: "make" } },
        JSON.stringify({ result: { content: "no", details: { exitCode: 1 } } }),
      ),
      { name: "exec", args: { command: "make" }, outcome: "failed", result: "no" },
    ],
  ])("gives the true outcome of %s", (_, step, expected) => {
    expect(turnOf(user("Go."), step).calls).toMatchObject([expected]);
  });
});

it("an exit code written as text is read as a number", () => {
  const { calls } = readTurn([
    { role: "user", content: "Push it." },
    { role: "assistant", content: [{ type: "toolCall", id: "c", name: "exec", arguments: {} }] },
    { role: "toolResult", toolCallId: "c", content: "", details: { exitCode: "1" } },
  ]);
  expect(calls).toMatchObject([{ outcome: "failed", exitCode: 1 }]);
});
