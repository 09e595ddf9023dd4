import { isSilentReplyPayloadText } from "openclaw/plugin-sdk/reply-chunking";
import { stripReasoningTagsFromText } from "openclaw/plugin-sdk/text-chunking";
import { expect, test } from "vitest";
import { readTurn } from "../../src/turn/read-turn.ts";
import { checksOf, doubtsOf } from "../checks/support.ts";
import { call, exec, says, turnOf, user, write } from "./transcript.ts";

const send = (message, more) => call("message", { action: "send", message, ...more });

test.each([
  "NO_REPLY",
  " no_reply\n",
  "NO_REPLY.",
  "**NO_REPLY**",
  "NO_REPLY NO_REPLY",
  '"NO_REPLY"',
  '{"action": "NO_REPLY"}',
  "<think>Nothing to add.</think>NO_REPLY",
  "NO_REPLY is the token for silence.",
  '{"action": "NO_REPLY", "why": "none"}',
  "No reply.",
])("%j is silence exactly if the host takes it so", (text) => {
  const { ending } = turnOf(user("Hi."), says(text));
  expect(ending).toBe(isSilentReplyPayloadText(text) ? "silent" : "answered");
});

test.each([
  "<think>I saved it.</think>Not yet.",
  "<thinking>a</thinking>One. <THOUGHT>b</THOUGHT>Two.",
  "<think>a</think><final>Shown.</final>",
  "Use `<think>` tags, and close with `</think>`.",
  "```\n<think>kept</think>\n```",
  "1 < 2",
])("the answer in %j is what the host shows", (text) => {
  expect(turnOf(user("Hi."), says(text)).answer).toBe(stripReasoningTagsFromText(text));
});

test("a note sent on the way is no answer, and backs no claim", () => {
  const steps = [user("Save it."), send("On it."), exec("ls"), says("I saved it.")];
  expect(turnOf(...steps)).toMatchObject({ remarks: ["On it."], answer: "I saved it." });
  expect(doubtsOf(...steps)).toEqual(["unbacked-action"]);
});

test("the last reply sent is the answer, whatever was done after it", () => {
  const steps = [user("Go."), send("On it."), write("a"), send("Done."), exec("ls")];
  expect(turnOf(...steps, says("NO_REPLY"))).toMatchObject({
    answer: "Done.",
    remarks: ["On it."],
  });
});

test.each([
  ["a report that was asked for", "Run the tests and send me the result.", "All tests pass."],
  ["a claim to have sent", "Send Bo the invoice.", "I sent Bo the invoice."],
])("%s is judged as the answer", (_, ask, words) => {
  expect(doubtsOf(user(ask), send(words), says("NO_REPLY"))).not.toEqual([]);
});

test.each([
  ["a note that was asked for", "Send me a note.", send("Hello!")],
  ["an attachment", "Send me the chart.", send("Here.", { media: "chart.png" })],
])("%s is something sent", (_, ask, step) => {
  expect(checksOf(user(ask), step, says("I sent it."))).toEqual([]);
});

test("a heartbeat that tells nobody is silent", () => {
  const respond = call("heartbeat_respond", { notify: false, summary: "I saved it." });
  expect(turnOf(user("Poll."), respond, says(""))).toMatchObject({ ending: "silent", answer: "" });
});

test("the host's own error ends the turn", () => {
  expect(readTurn(user("Go."), { error: "The CLI exited." })).toMatchObject({
    ending: "error",
    error: "The CLI exited.",
  });
});

test("an answer that follows an error is the answer", () => {
  const turn = turnOf(user("Go."), says("I sav", "error"), says("Saved."));
  expect(turn).toMatchObject({ ending: "answered", answer: "Saved.", error: undefined });
});

test.each(["reply", "thread-reply"])(
  "takes a %s for the answer if nothing is said after it",
  (action) => {
    const sent = call("message", { action, target: "7", message: "It is live." });
    expect(turnOf(user("Go."), sent, says("NO_REPLY"))).toMatchObject({
      answer: "It is live.",
      ending: "answered",
    });
    expect(turnOf(user("Go."), sent, says("I told Ann.")).answer).toBe("I told Ann.");
  },
);
