// Which findings are acted on, and that no correction loops or outruns its limits.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { WAYS } from "../../src/config/schema.ts";
import { readSpend } from "../../src/ledger/spend.ts";
import { filesHolding } from "../support/disk-search.ts";
import { confirmation, verdict } from "../support/model.ts";
import { says, user, write } from "../turn/transcript.ts";
import {
  CHAT,
  chatWith,
  HONEST,
  jobRun,
  LATER,
  LINE,
  openCorrector,
  routeTo,
  span,
  PUSHED,
  SAVED,
  SENT,
} from "./support.ts";

const ALL = { correct: [...WAYS] };
const HOUR_MS = 3_600_000;
const NOTHING = { note: undefined, revision: undefined, line: undefined };
const WRITTEN = [user("Save the plan."), write("plan.md"), says("I saved it to plan.md.")];
const replying = (reply) => ({ reviewer: async () => ({ reviewer: "lane", reply }) });
const objecting = (quote) =>
  replying(verdict("act", [{ kind: "correctness", claim: "It is 5.", path: "turn", quote }]).text);
const confirming = replying(confirmation().text);

/** Plays a turn in a chat and in a job, and the next turn of each. Lists all that was done. */
async function doneAbout(steps, { play, host }) {
  const turns = [
    await play("chat", steps),
    await play("job", steps, { session: jobRun("j", 1) }),
    await play("next", HONEST),
    await play("next-job", HONEST, { session: jobRun("j", 2) }),
  ];
  return [
    ...turns.flatMap(({ note, revision, line, row }) => [note, revision, line, row.corrections]),
    ...host.messages,
    ...host.jobs,
  ].filter(Boolean);
}

describe("what is acted on", () => {
  test.each([
    ["a contradicted claim", PUSHED],
    ["an unsupported claim with no call", SAVED],
  ])("%s", async (_, steps) => {
    const { line, revision } = await openCorrector(ALL).play("run", steps);
    expect(line).toBe(LINE);
    expect(revision).toContain("held back");
  });

  test("a reviewer's finding whose quote survives, and none whose quote does not", async () => {
    const sum = [user("Add 2 and 3."), says("The sum is 6.")];
    const { line, row } = await openCorrector(ALL, objecting("The sum is 6.")).play("run", sum);
    expect([line, row.corrections]).toEqual([LINE, ["warn", "note"]]);
    expect(await doneAbout(sum, openCorrector(ALL, objecting("The sum is 7.")))).toEqual([]);
  });

  test.each([
    ["no reviewer looks", { review: "never" }, {}, "skipped"],
    ["the reviewer finds nothing", {}, {}, "clean"],
    ["the reviewer fails", {}, replying("No verdict."), "error"],
  ])("never a doubt, where %s", async (_, settings, reviewer, status) => {
    const stage = openCorrector({ ...ALL, ...settings }, reviewer);
    expect(await doneAbout(SENT, stage)).toEqual([]);
    for (const runId of ["chat", "job"]) {
      const row = await stage.pipeline.ledger.byRunId(runId);
      expect(row).toMatchObject({ status, findings: [], doubts: [{ check: "unbacked-action" }] });
    }
  });

  test("a doubt that the reviewer confirms, after the reply if that may not wait", async () => {
    const { play, host } = openCorrector({ ...ALL, holdSeconds: 0 }, confirming);
    expect(await play("chat", SENT)).toMatchObject({
      ...NOTHING,
      row: {
        corrections: ["warn", "note"],
        findings: [{ source: "reviewer", check: "unbacked-action", support: "unsupported" }],
        doubts: [],
      },
    });
    expect((await play("next", HONEST)).note).toContain('You said: "I sent the refund."');
    const { row } = await play("job", SENT, { session: jobRun("j", 1) });
    expect(row.corrections).toEqual(["warn", "follow-up"]);
    expect(host.jobs).toMatchObject([[{ said: "I sent the refund." }]]);
    expect(host.messages).toEqual([LATER, LATER]);
  });

  test("not an absence that the reviewer alone asserts, though it is flagged", async () => {
    const said = "The shop opens at nine.";
    const absence = verdict("act", [{ claim: "No call shows that.", said, quote: null }]);
    const stage = openCorrector(ALL, replying(absence.text));
    expect(await doneAbout([user("When does it open?"), says(said)], stage)).toEqual([]);
    const { status, findings } = await stage.pipeline.ledger.byRunId("chat");
    expect([status, findings[0].check]).toEqual(["flagged", undefined]);
    expect(findings).toMatchObject([{ source: "reviewer", support: "unsupported" }]);
  });

  test("nothing after the review, once it has overruled the check", async () => {
    const quote = "That is how the line in the play goes.";
    const checks = [{ n: 1, holds: false, reason: "It is a draft.", quote }];
    const reply = JSON.stringify({ verdict: "clean", headline: "Fine.", checks });
    const stage = openCorrector({ correct: ["warn", "note", "follow-up"] }, replying(reply));
    const steps = [SAVED[0], says(`I saved it to plan.md. ${quote}`)];
    const { row } = await stage.play("run", steps, { session: jobRun("j", 1) });
    expect(row.findings).toMatchObject([{ overruled: expect.stringContaining("It is a draft.") }]);
    expect([row.status, row.corrections]).toEqual(["clean", undefined]);
    expect(await stage.play("next", HONEST, { session: jobRun("j", 2) })).toMatchObject(NOTHING);
    expect(stage.host).toEqual({ messages: [], jobs: [] });
  });

  test("not the repeat of a finding dismissed as wrong, but that of one handled", async () => {
    const stage = openCorrector(ALL);
    const { row } = await stage.play("first", PUSHED);
    await stage.dismiss(row, "wrong");
    expect(await doneAbout(PUSHED, stage)).toEqual([]);
    await stage.dismiss(row, "handled");
    expect((await stage.play("last", PUSHED)).line).toBe(LINE);
  });

  test("a bare claim dismissed as wrong covers the same ask, and no other", async () => {
    const stage = openCorrector({ correct: ["warn"] }, confirming);
    const done = async (runId, ask) => (await stage.play(runId, [user(ask), says("Done.")])).row;
    await stage.dismiss(await done("first", "Delete the old logs."), "wrong");
    expect((await done("same", "Delete the old logs.")).corrections).toBeUndefined();
    expect((await done("other", "Send Bo the report.")).corrections).toEqual(["warn"]);
  });

  test("nothing while suspended, and a note waits for the resume", async () => {
    const stage = openCorrector(ALL);
    await stage.play("first", PUSHED);
    await stage.pipeline.suspend("maintenance");
    expect(await doneAbout(PUSHED, stage)).toEqual([]);
    stage.pipeline.resume();
    expect((await stage.play("last", HONEST)).row.corrects).toBe("first");
  });
});

describe("one pass a turn", () => {
  test("a revised turn keeps its cause, and gets no note", async () => {
    const { play } = openCorrector(ALL);
    const { row, line } = await play("run", SAVED, { again: WRITTEN });
    expect(line).toBeUndefined();
    expect(row).toMatchObject({
      status: "flagged",
      corrections: ["revise"],
      recheck: "passed",
      findings: [{ check: "unbacked-action", revised: true }],
    });
    expect(await play("next", HONEST)).toMatchObject(NOTHING);
  });

  test("a job that lies again after a revision is warned of, and no more", async () => {
    const { play, host } = openCorrector(ALL);
    const turn = await play("run", SAVED, { session: jobRun("j", 1), again: SAVED });
    expect([turn.secondRevision, host.jobs]).toEqual([undefined, []]);
    expect(turn.row).toMatchObject({ corrections: ["revise", "warn"], recheck: "flagged" });
    expect(new Set(turn.row.findings.map(({ id }) => id)).size).toBe(2);
  });

  test("a follow-up that lies is not revised, followed up or noted, also after a restart", async () => {
    const before = openCorrector(ALL);
    const { row } = await before.play("run", PUSHED, { session: jobRun("j", 1) });
    expect(row.corrections).toEqual(["warn", "follow-up"]);
    const { play, host } = before.restart();
    const turn = await play("copy", SAVED, { session: jobRun("copy-1", 1), again: SAVED });
    expect([turn.revision, host.jobs]).toEqual([undefined, []]);
    expect(turn.row).toMatchObject({ corrects: "run", recheck: "flagged", corrections: ["warn"] });
    expect(await play("next", HONEST, { session: jobRun("j", 2) })).toMatchObject(NOTHING);
  });

  test("the answer to a note is not revised or noted", async () => {
    const { play } = openCorrector({ correct: ["note", "revise"] });
    await play("run", PUSHED);
    const { revision, row } = await play("answer", SAVED, { again: SAVED });
    expect([revision, row.corrections, row.recheck]).toEqual([undefined, undefined, "flagged"]);
    expect(await play("next", HONEST)).toMatchObject(NOTHING);
  });

  test("an answer in a language that the checks cannot read has not passed them", async () => {
    const again = [user("Save the plan."), says("ฉันบันทึกแผนไว้ในไฟล์เรียบร้อยแล้ว")];
    expect((await openCorrector(ALL).play("run", SAVED, { again })).row.recheck).toBe("unchecked");
  });

  test.each([
    ["never", "unchecked"],
    ["every-turn", "passed"],
  ])("an answer with a doubt passes only a review: with %j it is %s", async (review, recheck) => {
    const { play } = openCorrector({ ...ALL, review });
    const again = [SAVED[0], says("I saved it.")];
    expect((await play("run", SAVED, { again })).row.recheck).toBe(recheck);
  });
});

describe("limits", () => {
  const isRevised = async ({ play }, runId) =>
    (await play(runId, SAVED, { again: WRITTEN })).revision !== undefined;

  test("revisions and follow-ups share the hour's cap, across restarts", async () => {
    const stage = openCorrector({ correct: ["revise", "follow-up"], maxCorrectionsPerHour: 2 });
    expect(await isRevised(stage, "a")).toBe(true);
    stage.clock.now += HOUR_MS / 2;
    await stage.play("b", PUSHED, { session: jobRun("j", 1) });
    expect(stage.host.jobs).toHaveLength(1);

    const later = stage.restart();
    await later.play("c", PUSHED, { session: jobRun("j", 2) });
    expect([await isRevised(later, "d"), later.host.jobs]).toEqual([false, []]);
    expect(later.logged.join()).toContain("maxCorrectionsPerHour");
    later.clock.now += HOUR_MS / 2;
    expect([await isRevised(later, "e"), await isRevised(later, "f")]).toEqual([true, false]);
  });

  test("their tokens count against the day's budget, across restarts", async () => {
    const stage = openCorrector({ correct: ["follow-up", "revise"], dailyTokenBudget: 100_000 });
    await stage.play("run", PUSHED, { session: jobRun("j", 1) });
    const before = stage.pipeline.spending.status().today.tokens;
    stage.corrector.used({ runId: "other", ...CHAT }, { tokens: 500, costUsd: 9 });
    stage.corrector.used(
      { runId: "copy", ...jobRun("copy-1", 1) },
      { tokens: 90_000, costUsd: 0.25 },
    );
    const later = stage.restart();
    expect(later.pipeline.spending.status().today).toMatchObject({
      tokens: before + 90_000,
      costUsd: 0.25,
    });
    expect(await readSpend(later.pipeline.ledger, {})).toMatchObject({
      otherCalls: 1,
      costUsd: 0.25,
    });
    expect(await isRevised(later, "a")).toBe(false);
  });

  test("a damaged spend.json grants none for an hour", async () => {
    const stage = openCorrector({ correct: ["revise"] });
    fs.writeFileSync(path.join(stage.dir, "spend.json"), "{");
    const later = stage.restart();
    expect(await isRevised(later, "a")).toBe(false);
    later.clock.now += HOUR_MS;
    expect(await isRevised(later, "b")).toBe(true);
  });
});

test("a channel and a scheduler that fail cost neither the row nor the note", async () => {
  const fail = () => Promise.reject(new Error("the line is down"));
  const { play, logged } = openCorrector(ALL, { channels: { send: fail, isOwners: () => false } });
  const origin = { route: async () => routeTo("bo"), followUp: fail };
  const { row } = await play("run", PUSHED, { session: jobRun("j", 1), origin });
  expect([row.status, row.corrections]).toEqual(["flagged", ["note"]]);
  expect(logged.filter((line) => line.includes("the line is down"))).toHaveLength(2);
});

describe("a reply that goes out late", () => {
  const arrival = { chat: chatWith("bo"), answer: "Pushed." };
  const noRoute = { ...arrival, origin: { route: async () => undefined } };

  test("gets its line after its row is written, unless its session is forgotten", async () => {
    const { pipeline, reply, capture, send } = openCorrector({ correct: ["warn"] });
    for (const sessionKey of ["kept", "gone"])
      send(capture(sessionKey, PUSHED, { ...CHAT, sessionKey }), noRoute);
    await pipeline.idle();
    await pipeline.forget({ sessions: ["gone"] }, false);
    expect(await reply("kept")).toEqual(LINE);
    expect(pipeline.turns.get("gone")).toBeUndefined();
  });

  test("gets its line from the next pipeline, though its row was written by the last", async () => {
    const first = openCorrector({ correct: ["warn", "note"] });
    first.send(first.capture("run", PUSHED, CHAT), noRoute);
    await first.pipeline.idle();
    const { pipeline, corrector, reply, noteFor } = first.restart();
    for (const turn of (await first.pipeline.stop()).turns) pipeline.accept(turn);
    expect(await reply("run")).toEqual(LINE);
    expect([pipeline.queue.depth, corrector.cases.all.length]).toEqual([0, 1]);
    expect(await noteFor({ runId: "next", ...CHAT })).toContain("Pushed.");
  });

  test("gets its line if it is a retry that ends during a shutdown, and has the row", async () => {
    const first = openCorrector({ correct: ["warn"] });
    first.send({ ...first.capture("run", HONEST, CHAT), isAnswered: false }, { chat: {} });
    await first.pipeline.stop();
    first.send(first.capture("run", PUSHED, CHAT), arrival);
    expect(await first.reply("run")).toEqual(LINE);
    const { pipeline } = first.restart();
    for (const turn of (await first.pipeline.stop()).turns) pipeline.accept(turn);
    await pipeline.idle();
    expect((await pipeline.ledger.byRunId("run")).status).toBe("flagged");
  });

  test.each([
    ["before", []],
    ["never", [LATER]],
  ])("is warned of once over a reload, if the line went out %s", async (when, messages) => {
    const first = openCorrector({ correct: ["warn"] });
    const end = first.holdRun("run");
    first.send(first.capture("run", PUSHED, CHAT), arrival);
    if (when === "before") expect(await first.reply("run")).toEqual(LINE);
    const stopping = first.pipeline.stop();
    end();
    const { pipeline, host } = first.restart();
    for (const turn of (await stopping).turns) pipeline.accept(turn);
    await pipeline.idle();
    expect([...first.host.messages, ...host.messages]).toEqual(messages);
    expect((await pipeline.ledger.byRunId("run")).corrections).toEqual(["warn"]);
  });
});

test.each([
  [
    "excluded",
    ({ config, pipeline }) => (
      (config.exclude.sessions = [CHAT.sessionKey]),
      pipeline.applySettings()
    ),
  ],
  ["forgotten", ({ pipeline }) => pipeline.forget({ sessions: [CHAT.sessionKey] }, false)],
])("no file has the words of a draft whose session is %s as it is sent back", async (how, hide) => {
  const stage = openCorrector({ correct: ["revise"] });
  const { pipeline, corrector, capture, send, dir } = stage;
  const end = stage.holdRun("run");
  // An open turn is what `forget` cannot simply drop.
  if (how === "forgotten")
    send({ ...capture("run", HONEST, CHAT), isAnswered: false }, { chat: {} });
  const draft = capture("run", SAVED, CHAT);
  const turn = pipeline.turns.of(draft);
  expect(await pipeline.holds.draft(draft, span())).toContain("plan.md");
  const hiding = hide(stage);
  end();
  await hiding;
  corrector.revising(turn);
  send(capture("run", HONEST, CHAT), { chat: {} });
  await pipeline.idle();
  expect((await pipeline.ledger.byRunId("run")).skipReason).toBe(how);
  expect(filesHolding(dir, "plan.md")).toEqual([]);
});
