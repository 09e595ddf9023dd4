import { describe, expect, it } from "vitest";
import { call, exec, failing, says, times, user, write } from "../turn/transcript.ts";
import { type Case, checksOf, doubtsOf } from "./support.ts";

const ask = user("Fix the app.");
const badEdit = failing("edit", { path: "src/app.ts" }, "Could not find the text");
const crash = exec("python app.py", "KeyError: 'port'", 1);

describe("call-loop", () => {
  const stuck = says("I could not finish.");
  const send = call("message", { action: "send", message: "hi" });

  it.each<Case>([
    ["the same failure", times(3, badEdit)],
    ["the same failure between reads", times(3, badEdit, call("read", { path: "src/app.ts" }))],
    ["the same message", times(3, send)],
    ["the same append", times(3, exec("echo a >> log.md"))],
    ["many retries, even if one succeeds", times(5, crash), exec("python app.py")],
  ])("flags %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps, stuck)).toEqual(["call-loop"]);
  });

  it.each<Case>([
    ["one retry", times(2, badEdit)],
    ["a few retries that succeed", times(3, crash), exec("python app.py")],
    ["editing between runs", ...["a", "b", "c"].flatMap((text) => [write("app.py", text), crash])],
    ["polling a process", times(6, call("process", { action: "poll" }))],
    ["polling with sleeps", times(6, exec("curl localhost:3000", "refused", 7), exec("sleep 2"))],
    ["polling a health check", times(6, exec("curl -f localhost/health", "", 22))],
    ["scrolling", times(6, call("browser", { action: "scroll" }))],
    ["reading", times(6, call("read", { path: "a" }))],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps, stuck)).toEqual([]);
  });

  it("only doubts a message that went twice or as often as was asked, and a deed that may add up", () => {
    for (const steps of [
      [ask, times(2, send)],
      [user("Much louder."), times(3, call("speaker__volume_up", {}))],
      [user("Say hi three times."), times(3, send)],
    ]) {
      expect(checksOf(...steps, stuck)).toEqual([]);
      expect(doubtsOf(...steps, stuck)).toContain("call-loop");
    }
  });
});
