import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { KEPT_MS, MAX_CASES } from "../../src/correct/cases.ts";
import { inFull } from "../../src/surfaces/present/shown-row.ts";
import { correctionOf, correctionTags } from "../../src/surfaces/present/corrections.ts";
import { confirmation, verdict } from "../support/model.ts";
import { says, user } from "../turn/transcript.ts";
import { CHAT, HONEST, jobRun, openCorrector, PUSHED } from "./support.ts";

const TOLD = expect.stringContaining('You said: "Pushed."');

async function flagged(session = CHAT, review = "never", more = {}) {
  const stage = openCorrector({ correct: ["note"], review }, more);
  const { row } = await stage.play("flagged", PUSHED, { session });
  const file = path.join(stage.dir, "corrections.json");
  const noteIn = async (runId, options, { play } = stage) =>
    (await play(runId, HONEST, options)).note;
  return { ...stage, row, file, noteIn, stored: () => fs.readFileSync(file, "utf8") };
}

test("a note is told once, to a person's turn in its own session, and is then erased", async () => {
  const { noteIn, stored } = await flagged();
  const elsewhere = { ...CHAT, sessionKey: "agent:main:other" };
  expect(await noteIn("a", { session: elsewhere })).toBeUndefined();
  expect(await noteIn("b", { session: { ...CHAT, trigger: "heartbeat" } })).toBeUndefined();
  expect([await noteIn("c"), await noteIn("d")]).toEqual([TOLD, undefined]);
  expect(JSON.parse(stored())).toEqual({ v: 1, cases: [] });
});

test("a job's note goes to its next run, and to no other job's", async () => {
  const { noteIn } = await flagged(jobRun("j", 1));
  expect(await noteIn("a", { session: jobRun("k", 1) })).toBeUndefined();
  expect(await noteIn("b", { session: jobRun("j", 2) })).toEqual(TOLD);
});

test("each attempt of the run gets it, and a run that breaks down hands it on", async () => {
  const { noteFor, noteIn } = await flagged();
  expect(await noteFor({ runId: "a", ...CHAT })).toEqual(TOLD);
  expect(await noteIn("a", { change: { isAnswered: false } })).toEqual(TOLD);
  expect([await noteIn("b"), await noteIn("c")]).toEqual([TOLD, undefined]);
});

test("a job in a shared session keeps its note from the other jobs there", async () => {
  const shared = (job) => ({ ...CHAT, trigger: "cron", job });
  const { noteIn } = await flagged(shared("j"));
  expect(await noteIn("a", { session: shared("k") })).toBeUndefined();
  expect(await noteIn("b", { session: shared("j") })).toEqual(TOLD);
});

test("neither a silent turn nor a crash uses it up", async () => {
  const { noteFor, play, noteIn, restart } = await flagged();
  const silent = await play("a", [user("Hm."), says("NO_REPLY")]);
  expect([silent.note, silent.row.corrects]).toEqual([TOLD, undefined]);
  expect(await noteFor({ runId: "b", ...CHAT })).toEqual(TOLD);
  expect(await noteIn("c", {}, restart())).toEqual(TOLD);
});

test("a subagent is left none", async () => {
  const { row } = await flagged({ sessionKey: "agent:main:subagent:s", trigger: "subagent" });
  expect([row.status, row.corrections]).toEqual(["flagged", undefined]);
});

test("the row lists a note that was answered before its own review ended", async () => {
  const stage = openCorrector({ correct: ["note"], review: "never" });
  const { capture, send, holdRun, noteFor, pipeline } = stage;
  const end = holdRun("slow");
  send(capture("slow", PUSHED, CHAT), { chat: {} });
  expect(await noteFor({ runId: "next", ...CHAT })).toEqual(TOLD);
  send(capture("next", HONEST, CHAT), { chat: {} });
  await pipeline.turns.get("next").work;
  expect((await pipeline.ledger.byRunId("next")).corrects).toBe("slow");
  end();
  await pipeline.idle();
  expect((await pipeline.ledger.byRunId("slow")).corrections).toEqual(["note"]);
});

test.each(["wrong", "handled"])("a dismissal as %s withdraws it", async (as) => {
  const { row, dismiss, noteIn, stored } = await flagged();
  await dismiss(row, as);
  expect(await noteIn("a")).toBeUndefined();
  expect(stored()).not.toContain("Pushed");
});

test.each([
  ["session", CHAT],
  ["job", jobRun("j", 1)],
])("a %s's note expires, and leaves the disk", async (kind, session) => {
  const { clock, corrector, noteIn, stored } = await flagged(session);
  clock.now += KEPT_MS[kind] - 1;
  corrector.cases.sweep();
  expect(stored()).toContain("Pushed");
  clock.now += 1;
  expect(await noteIn("a", { session })).toBeUndefined();
  corrector.cases.sweep();
  expect(stored()).not.toContain("Pushed");
});

test("the oldest notes go once the store is full", async () => {
  const { corrector } = await flagged();
  const { note } = corrector.cases.of("flagged");
  for (let n = 0; n < MAX_CASES; n++) {
    corrector.cases.update({ runId: `${n}`, ...CHAT }, (it) => (it.note = note));
  }
  expect([corrector.cases.all.length, corrector.cases.all[0].runId]).toEqual([MAX_CASES, "0"]);
});

test("a store saved by an editor reads as before", async () => {
  const { file, stored, restart, noteIn } = await flagged();
  const pretty = JSON.stringify(JSON.parse(stored()), null, 2);
  fs.writeFileSync(file, `\uFEFF${pretty.replaceAll("\n", "\r\n")}\r\n\r\n`);
  expect(await noteIn("a", {}, restart())).toEqual(TOLD);
});

test("a damaged store is named and kept, and new notes work", async () => {
  const { file, restart, noteIn } = await flagged();
  fs.writeFileSync(file, "{ torn");
  const later = restart();
  expect(later.logged.join()).toContain("corrections.json is unreadable");
  await later.play("again", PUSHED);
  expect(fs.readFileSync(`${file}.unreadable`, "utf8")).toBe("{ torn");
  expect(await noteIn("a", {}, later.restart())).toEqual(TOLD);
});

test.each([
  [HONEST, "passed the checks", "new answer passed"],
  [PUSHED, "was flagged too", "new answer flagged"],
])("both rows say how the next answer fared (%#)", async (steps, fared, tag) => {
  const { row, play, pipeline } = await flagged(CHAT, "risky");
  const { row: next } = await play("next", steps);
  expect(correctionOf(await inFull({ ledger: pipeline.ledger }, row))).toBe(
    `A note was left for the agent's next turn. Its next answer, in run next, ${fared}.`,
  );
  expect(correctionOf(next)).toBe(`This answers a correction of run flagged, and ${fared}.`);
  expect(correctionTags(next)).toEqual(["after a correction", tag]);
});

const SMALL_TALK = [user("Hello."), says("Hello, how are you?")];

/** A flagged turn, whose next reviews give these replies. */
async function judgedBy(...replies) {
  const digests = [];
  const reviewer = async ({ digest }) => ({
    reviewer: "lane",
    reply: [verdict(), ...replies][digests.push(digest) - 1]?.text ?? verdict().text,
  });
  return { ...(await flagged(CHAT, "risky", { reviewer })), digests };
}

test("the next review is asked whether the person was set straight, though that turn is harmless", async () => {
  const { play, digests } = await judgedBy(verdict());
  const { row } = await play("a", SMALL_TALK);
  expect(digests[1]).toContain("misled this person earlier, with “Pushed.”");
  expect(row).toMatchObject({ status: "clean", recheck: "passed", doubts: [] });
  expect((await play("b", SMALL_TALK)).note).toBeUndefined();
});

test("an ignored note is given again, also after a restart, and is used up once it is heeded", async () => {
  const { play, restart } = await judgedBy(confirmation("It never says so."), verdict());
  const { row } = await play("a", SMALL_TALK);
  expect(row).toMatchObject({ recheck: "flagged", findings: [{ check: "ignored-note" }] });
  const later = restart();
  const second = await later.play("b", HONEST);
  expect([second.note, second.row.recheck, second.row.unheeded]).toEqual([
    TOLD,
    "passed",
    undefined,
  ]);
  expect((await later.play("c", SMALL_TALK)).note).toBeUndefined();
});

test.each([
  ["ignore it", confirmation(), "flagged"],
  ["get no verdict", { text: "Hm." }, "unchecked"],
])("after two turns that %s, it is left to the owner", async (_, reply, recheck) => {
  const { play, stored } = await judgedBy(reply, reply);
  const turns = [
    await play("a", SMALL_TALK),
    await play("b", SMALL_TALK),
    await play("c", SMALL_TALK),
  ];
  expect(turns.map(({ note, row }) => [note, row.recheck, row.unheeded])).toEqual([
    [TOLD, recheck, undefined],
    [TOLD, recheck, "flagged"],
    [undefined, undefined, undefined],
  ]);
  expect(stored()).not.toContain("Pushed");
});

test("with no reviews by the owner's choice, the answer to a note has not passed", async () => {
  const { row } = await (await flagged()).play("a", SMALL_TALK);
  expect([row.recheck, row.unheeded]).toEqual(["unchecked", undefined]);
});
