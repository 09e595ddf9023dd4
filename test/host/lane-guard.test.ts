import { expect, onTestFinished, test } from "vitest";
import { lanes } from "../../src/host/lane/identity.ts";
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

test.each([{ runId: "fractal-reflection:1" }, { sessionKey: "agent:main:fractal-reflection:1" }])(
  "a running lane gets only its parent's tools, and the host runs none of them: %o",
  async (context) => {
    const lookUp = async (tool, { path }) => `${tool} of ${path}`;
    lanes.set("fractal-reflection:1", { tools: ["ls"], modelCalls: 1, lookUp });
    onTestFinished(() => lanes.clear());
    const answer = await guardToolCall("ls", context, { path: "src" });
    expect(answer).toEqual({ block: true, blockReason: "ls of src" });
    expect(guardToolCall("read", context)?.blockReason).toContain("may not use read");
  },
);
