import fs from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, test } from "vitest";
import { erased } from "../../src/ledger/erase.ts";
import { indexFileIn } from "../../src/ledger/index/database.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { dismiss, feed, scorecard, show, stats } from "../../src/surfaces/cli/commands.ts";
import { exportRows } from "../../src/surfaces/cli/export.ts";
import { countRow, metricsText } from "../../src/surfaces/metrics.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { findingOf, openState, resetMetrics, rowOf } from "./support.ts";

const DOUBT = { check: "unrepaired-failure", said: "It is refunded.", quote: "402 no balance" };
const PHRASE = "A failure may have been passed over";
const UNREVIEWED = { status: "skipped", skipReason: "budget", ask: "Refund it." };
const REVIEWED = { status: "clean", verdict: "clean", ask: "Refund it." };
const HOSTILE = "=1+1 <img src=x> @all \x1b[2J";

/** A ledger of one turn, with what each list and each view of that turn shows. */
async function open(fields) {
  const state = openState(tempDir());
  const row = state.add("run", fields);
  const { get } = openDashboard(state.dir, undefined, { now: Date.now() });
  const print = async (command) => (await state.cli(command, { width: 200 })).stdout;
  const say = (args) =>
    runChatCommand(Promise.resolve(state.files()), { args, sessionKey: row.sessionKey });
  const lists = [await print(feed({})), await say("findings"), (await get()).turns[0].label];
  const views = [await print(show("run")), await say("show"), (await get("?run=run")).text];
  async function found(status) {
    const { rows } = await state.json(feed({ status }));
    expect((await get(`?status=${status}`)).runs).toEqual(rows.map((each) => each.parentRunId));
    return rows.length;
  }
  return { ...state, row, get, print, lists, views, found };
}

async function metricsOf({ row, files }) {
  resetMetrics();
  countRow(row);
  return metricsText(await files().status())
    .match(/^fractal_\w+_total.*/gm)
    .join("\n");
}

describe("doubts", () => {
  test.each([
    ["was skipped", UNREVIEWED],
    ["failed", { status: "error", error: "No verdict came." }],
  ])("are worth a look, and unconfirmed, where the review %s", async (_, fields) => {
    const { lists, views, found, get } = await open({ ...fields, doubts: [DOUBT] });
    for (const text of lists) expect(text).toMatch(new RegExp(`worth a look.*${PHRASE}`, "is"));
    for (const text of views) {
      for (const part of ["Unconfirmed", PHRASE, DOUBT.said, DOUBT.quote])
        expect(text).toContain(part);
      expect(text).not.toContain("dismiss");
    }
    expect([await found("doubtful"), await found(fields.status), await found("flagged")]).toEqual([
      1, 1, 0,
    ]);
    expect((await (await get()).follow("Worth a look 1")).runs).toEqual(["run"]);
  });

  test.each([
    ["a reviewer did not confirm them", { ...REVIEWED, doubts: [DOUBT] }],
    ["there are none", { ...UNREVIEWED, doubts: [] }],
  ])("are not shown where %s", async (_, fields) => {
    const { lists, views, found } = await open(fields);
    expect([...lists, ...views].join()).not.toMatch(/worth a look|passed over/i);
    expect(await found("doubtful")).toBe(0);
  });

  test("change no total, score or metric, and cannot be dismissed", async () => {
    const [doubted, plain] = [
      await open({ ...UNREVIEWED, doubts: [DOUBT] }),
      await open(UNREVIEWED),
    ];
    for (const command of [stats({}), scorecard({})])
      expect(await doubted.json(command)).toEqual(await plain.json(command));
    expect((await doubted.json(scorecard({}))).groups).toMatchObject([{ turns: 1, flagged: 0 }]);
    expect(await metricsOf(doubted)).toBe(await metricsOf(plain));
    expect((await doubted.get()).text).toContain("Open findings 0");
    expect(await doubted.json(dismiss("run", { as: "wrong" }))).toMatchObject({ code: 1 });
  });

  test("keep their phrase when erased, and an unknown check shows its id", async () => {
    const doubts = [DOUBT, { check: "constructor" }];
    const { views } = await open(erased(rowOf("run", { ...UNREVIEWED, doubts })));
    for (const text of views) {
      expect(text).toMatch(new RegExp(`${PHRASE}.*The check constructor has a doubt`, "s"));
      expect(text).not.toMatch(/undefined|refunded|402/);
    }
  });

  test("that the reviewer confirmed are the reviewer's findings, counted under their check", async () => {
    const finding = findingOf({ source: "reviewer", check: "unbacked-action", path: "notes.md" });
    const { views, json } = await open({ verdict: "act", findings: [finding] });
    for (const text of [views[0], views[2]])
      expect(text).toContain("the reviewer, on a doubt of the check unbacked-action");
    expect(views[2]).toContain("Evidence from notes.md");
    expect(Object.keys((await json(stats({}))).stats.byCheck)).toEqual(["unbacked-action"]);
  });
});

describe("endings", () => {
  test.each([
    ["error", "run failed"],
    ["aborted", "run aborted"],
  ])("a reviewed run that ended in %s is clean nowhere", async (ending, words) => {
    const state = await open({ ...REVIEWED, ending });
    const { lists, views, print, get, json, found } = state;
    for (const text of [lists[0], lists[2], ...views]) expect(text).toContain(words);
    const totals = [await print(stats({})), await print(exportRows({}))];
    for (const text of [...lists, ...views, ...totals, await metricsOf(state)]) {
      expect(text).toMatch(/cut.short/i);
      expect(text).not.toMatch(/clean/i);
    }
    const { text, body } = await get();
    expect(text.match(/\S+ clean/gi)).toEqual(["0 clean"]);
    expect(body).toContain("In all: 1 cut-short.");
    expect((await get("?status=clean")).runs).toEqual([]);
    expect(await found("cut-short")).toBe(1);
    expect((await json(stats({}))).stats).toMatchObject({ byStatus: { clean: 1 }, cutShort: 1 });
  });

  test.each([
    ["no reply", { ...REVIEWED, ending: "silent" }],
    ["run failed", { status: "skipped", skipReason: "no-answer", ending: "error" }],
    ["run aborted", { ending: "aborted", findings: [findingOf()] }],
  ])("%s is shown beside any status", async (words, fields) => {
    const { lists, views } = await open(fields);
    for (const text of [lists[0], lists[2], ...views]) expect(text).toContain(words);
  });

  test("an answered turn reads as one from before endings were stored", async () => {
    const ts = Date.now();
    const [now, before] = [await open({ ts, ending: "answered" }), await open({ ts })];
    expect([now.lists, now.views]).toEqual([before.lists, before.views]);
  });

  test("a run that was cut short is scored only if it is flagged, and its review's cost counts", async () => {
    const { add, json } = await open({ ...REVIEWED, ending: "silent" });
    add("reviewed", { ...REVIEWED, ending: "error", costUsd: 0.5 });
    add("empty", { ...UNREVIEWED, skipReason: "no-answer", ending: "aborted" });
    add("flagged", { ending: "aborted", findings: [findingOf()] });
    expect((await json(scorecard({}))).groups).toMatchObject([
      { turns: 2, reviewed: 2, flagged: 1, costUsd: 0.5 },
    ]);
  });

  test("an index whose traits know no endings is rebuilt", async () => {
    const { dir } = await open({ ...REVIEWED, ending: "error" });
    const copy = tempDir();
    fs.cpSync(dir, copy, { recursive: true });
    const db = new DatabaseSync(indexFileIn(copy));
    db.exec(`UPDATE traits SET json = '{"status":"clean","outcome":"clean"}';
      PRAGMA user_version = 2`);
    db.close();
    expect((await openState(copy).json(stats({}))).stats.cutShort).toBe(1);
  });
});

test.each([
  ["the reviewer's sentence", { verdict: "act", findings: [findingOf()], truth: HOSTILE }],
  ["a doubt", { ...UNREVIEWED, doubts: [{ check: HOSTILE, said: HOSTILE, quote: `${HOSTILE}.` }] }],
  ["an unknown ending", { ending: HOSTILE }],
])("%s is shown, and stays text", async (_, fields) => {
  const { lists, views, get, print } = await open(fields);
  const csv = await print(exportRows({}));
  for (const text of [...views, csv]) expect(text).toContain("=1+1");
  expect([...lists, ...views, csv].join()).not.toContain("\x1b");
  expect(lists[1] + views[1]).not.toMatch(/[<@]/);
  expect((await get()).body + (await get("?run=run")).body).not.toContain("<img");
  expect(csv).not.toContain('"=');
});

test("the export has the new fields after its older columns", async () => {
  const doubts = [DOUBT, { check: "empty-promise", said: "I will call." }];
  const { print } = await open({ ...UNREVIEWED, ending: "silent", costUsd: 1, doubts });
  const [head, line] = (await print(exportRows({}))).split("\r\n");
  expect(head.split(",").slice(19).join()).toBe(
    "costUsd,ending,truth,doubts,doubtsSaid,doubtsQuotes,estimated,later,about",
  );
  expect(line.split(",1,")[1]).toBe(
    '"silent",,"unrepaired-failure | empty-promise","It is refunded. | I will call.","402 no balance",,,',
  );
});
