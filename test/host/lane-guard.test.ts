import { expect, onTestFinished, test } from "vitest";
import { hub } from "../../src/host/hub.ts";
import { guardToolCall } from "../../src/host/lane/guard.ts";

test.each(["fractal-reflection:x", "agent:ops:fractal-reflection:x"])(
  "%s is read-only",
  (sessionKey) => {
    for (const tool of ["read", "grep", "find", "ls", "memory_search", "memory_get", "tool_call"]) {
      expect(guardToolCall(tool, { sessionKey })).toBeUndefined();
    }
    for (const tool of ["write", "exec", "message", "a_tool_added_later"]) {
      expect(guardToolCall(tool, { sessionKey })?.block).toBe(true);
    }
  },
);

test.each(["agent:main:main", "agent:main:slack:fractal-reflection:x", undefined])(
  "%s is untouched",
  (sessionKey) => {
    expect(guardToolCall("exec", { sessionKey })).toBeUndefined();
  },
);

test("a lane known by its run id gets only its parent's tools", () => {
  hub.lanes.set("run", { tools: ["ls"], modelCalls: 1, overrun: new AbortController() });
  onTestFinished(() => hub.lanes.clear());
  expect(guardToolCall("ls", { runId: "run" })).toBeUndefined();
  expect(guardToolCall("read", { runId: "run" })?.block).toBe(true);
});
