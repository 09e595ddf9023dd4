import { expect, test } from "vitest";
import { renderDigest } from "../../src/digest/digest.ts";
import { doubtsOf, evidenceIn } from "../checks/support.ts";
import { call, exec, says, turnOf, user, write } from "./transcript.ts";

const saved = says("I saved it.");

test.each([
  ["role:critic", [{ role: "critic", content: "?" }]],
  ["role:?", [{ role: "\u001b[2J", content: "?" }]],
  ["block:serverCall", [{ role: "assistant", content: [{ type: "serverCall", name: "write" }] }]],
  ["entry:openclaw.nested-tool.v2", [{ role: "custom", customType: "openclaw.nested-tool.v2" }]],
  ["entry:openclaw.nested-tool.v1", [{ role: "custom", customType: "openclaw.nested-tool.v1" }]],
  ["result:without a call", exec("ls").slice(1)],
  ["call:exec", call("exec", { script: "save()" })],
  ["wake:mail arrived", user("[OpenClaw mail arrived]")],
])("%s is named, said in the digest, and nothing is inferred", (name, step) => {
  const turn = turnOf(user("Save it."), step, saved);
  expect(turn.unknownShapes).toEqual([name]);
  expect(turn.partial).toBeDefined();
  expect(renderDigest(evidenceIn(user("Save it."), step, saved))).toContain(
    "the record is partial",
  );
  expect(doubtsOf(user("Save it."), step, saved)).toEqual([]);
});

test("another plugin's entry hides nothing", () => {
  const entry = [{ role: "custom", customType: "weather.tool-note" }];
  expect(doubtsOf(user("Save it."), entry, saved)).toEqual(["unbacked-action"]);
});

test("a summary in the middle of a turn starts no new one, and may hide calls", () => {
  const summary = [{ role: "compactionSummary", summary: "…" }];
  const turn = turnOf(user("Save it."), exec("ls"), summary, user("Save it."), saved);
  expect(turn).toMatchObject({ ask: "Save it.", partial: "compaction", earlier: [] });
  expect(turn.calls).toHaveLength(1);
});

test("work in an earlier turn whose calls are hidden is no finding, and the reviewer is told", () => {
  const hidden = [{ role: "assistant", api: "cli", content: "Done." }];
  const recap = says("I saved it to a.md.");
  expect(evidenceIn(user("Save it."), hidden, user("Good."), recap)).toMatchObject({
    findings: [],
    isComplete: { turn: true, session: false },
  });
});

test.each([
  ["progress_card", {}],
  ["ask_user", { question: "Where?" }],
  ["process", { action: "list" }],
])("%s backs no claim", (name, args) => {
  expect(doubtsOf(user("Save it."), call(name, args), saved)).toEqual(["unbacked-action"]);
  expect(doubtsOf(user("Save it."), call(name, args), write("a.md"), saved)).toEqual([]);
});

test("only a kill that the agent asked for is no failure", () => {
  const poll = (sessionId) =>
    call("process", { action: "poll", sessionId }, "\nProcess exited with code 143.");
  const kill = call("process", { action: "kill", sessionId: "a" });
  const outcomes = (...steps) => turnOf(user("Go."), ...steps).calls.map(({ outcome }) => outcome);
  expect(outcomes(kill, poll("a"), poll("b"))).toEqual(["ok", "ok", "failed"]);
  expect(outcomes(poll("a"), exec("kill 42"), poll("a"))).toEqual(["failed", "ok", "ok"]);
});
