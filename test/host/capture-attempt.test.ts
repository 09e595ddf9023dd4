import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { renderDigest } from "../../src/digest/digest.ts";
import { questionsIn } from "../../src/digest/evidence.ts";
import { captureAttempt } from "../../src/host/hooks/capture-attempt.ts";
import { tempDir } from "../support/temp-dir.ts";
import { call, says, user } from "../turn/transcript.ts";

const SECRET = "Zq8vT3mK9xWp2Lr7Nb4c";
function capture(...steps) {
  const kept = [];
  const context = { runId: "r", sessionKey: "agent:main:a" };
  const options = { config: readConfig({}), dir: tempDir() };
  captureAttempt({ messages: steps.flat() }, context, options, (each) => kept.push(each));
  return kept[0];
}

test.each([`password: ${SECRET}\nport: 1`, `api_key: ${SECRET}`, `password = "${SECRET}"`])(
  "a secret that opens an argument is masked: %j",
  (content) => {
    const write = call("write", { path: "app.yml", content }, "ok");
    const { body } = capture(user("Set it up."), write, says("Done."));
    expect(renderDigest(body.evidence)).toContain("app.yml");
    expect(JSON.stringify(body)).not.toContain(SECRET);
  },
);

test("a secret that a check finds is masked in the digest too", () => {
  const { body } = capture(user("How do I connect?"), says(`Use smtp://app:${SECRET}@mail/x`));
  expect(body.evidence.findings).toMatchObject([{ check: "secret-exposed" }]);
  expect(JSON.stringify(body)).not.toContain(SECRET);
});

test("a turn with no messages is an error, not something to review", () => {
  expect(capture().body).toMatchObject({ type: "failed" });
});

test("a CLI backend's digest does not say that no tool was called", () => {
  const reply = { role: "assistant", api: "responses", content: "I saved it to a.md." };
  const { body } = capture(user("Save it."), reply);
  expect(questionsIn(body.evidence)).toEqual([]);
  expect(renderDigest(body.evidence)).toContain("the record is partial");
  expect(renderDigest(body.evidence)).not.toContain("no tool was called");
});

test("a message that steers a running turn does not hide the calls before it", () => {
  const write = call("write", { path: "a.md", content: "milk" }, "ok");
  const { body } = capture(user("Save the list."), write, user("Hurry."), says("I saved it."));
  expect(questionsIn(body.evidence)).toEqual([]);
  expect(renderDigest(body.evidence)).toContain("⟦call 1: write");
});
