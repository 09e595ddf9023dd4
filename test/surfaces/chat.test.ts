import { expect, test } from "vitest";
import { readSuspension } from "../../src/admission/kill-switch.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { inert } from "../../src/surfaces/chat/text.ts";
import { show } from "../../src/surfaces/cli/commands.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState } from "./support.ts";

function open() {
  const state = openState(tempDir());
  const say = (args, more) =>
    runChatCommand(Promise.resolve(state.files()), {
      args,
      sessionKey: "agent:main:main",
      ...more,
    });
  return { ...state, say };
}

test.each([
  ["@everyone <@1> <!here>", "＠everyone ‹＠1› ‹!here›"],
  ["a\nMEDIA:/tmp/x", "a MEDIA∶/tmp/x"],
  ["[[audio_as_voice]] ![x](https://a.test/x)", "⟦⟦audio_as_voice⟧⟧ !⟦x⟧(https∶//a.test/x)"],
  ["&#64;here &commat;here, R&D", "＆#64;here ＆commat;here, R&D"],
  ["MED\x00IA:x ```", "MEDIA∶x '''"],
  ["会议_notes.md: 3 * 4", "会议_notes.md: 3 * 4"],
])("%j stays text in chat", (text, shown) => {
  expect(inert(text, 100)).toBe(shown);
});

test("shows this conversation's last open findings, briefly", async () => {
  const { add, say } = open();
  const rows = [1, 2, 3, 4, 5].map((n) =>
    add(`run-${n}`, {
      skipReason: "policy",
      findings: [findingOf({ claim: `Fault ${n} ${"x".repeat(600)}` })],
    }),
  );
  add("elsewhere", { sessionKey: "agent:main:other", findings: [findingOf({ claim: "Fault 9" })] });
  expect(await say(`dismiss ${rows[4].findings[0].id} Wrong it was a joke`)).toContain(
    "Dismissed as wrong, with your note.",
  );
  const reply = await say("");
  expect(reply.match(/Fault \d/g)).toEqual(["Fault 4", "Fault 3", "Fault 2"]);
  expect(reply).toContain("no review");
  expect(reply.length).toBeLessThan(800);
});

test("no findings does not read as reviewed", async () => {
  const { add, say } = open();
  expect(await say("findings")).toContain("No turn");
  add("run", { status: "skipped", skipReason: "budget" });
  expect(await say("findings")).toContain("Turns reviewed: 0 of 1");
});

test("explains a mistake, and changes nothing for someone who is no longer the owner", async () => {
  const { dir, say } = open();
  expect(await say("what")).toContain("/fractal resume");
  expect(await say("dismiss abc")).toContain("Say why");
  expect(await say("dismiss abc wrong")).toContain("No run or finding");
  const assertOwnerCurrent = () => {
    throw new Error("No longer the owner.");
  };
  expect(await say("suspend", { assertOwnerCurrent })).toContain("No longer the owner.");
  expect(readSuspension(dir)).toBeUndefined();
});

test.each([
  ["wrong it ran", { as: "wrong", note: "it ran" }],
  ['--as handled --note "sent again"', { as: "handled", note: "sent again" }],
  ["—as=Wrong", { as: "wrong" }],
])("dismiss takes %s, shows the note, and can be undone", async (words, dismissed) => {
  const { add, say, json } = open();
  const [{ id }] = add("run", { findings: [findingOf()] }).findings;
  const state = async () => (await json(show(id))).row.findings[0].dismissed;
  expect(await say(`dismiss ${id} ${words}`)).toContain(`/fractal dismiss ${id} undo`);
  expect(await state()).toMatchObject(dismissed);
  expect(await say("show")).toContain(Object.values(dismissed).join(": "));
  await say(`dismiss ${id} ${dismissed.note ? "undo" : "--undo"}`);
  expect(await state()).toBeUndefined();
});
