import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendDismissal } from "../../src/ledger/dismissals.ts";
import { forgetRows, removeRowsBefore } from "../../src/ledger/erase.ts";
import { appendRow, listArchives, liveFileIn, ROTATE_BYTES } from "../../src/ledger/files.ts";
import { applyDismissals } from "../../src/ledger/index/catch-up.ts";
import { Rebuilding } from "../../src/ledger/index/client.ts";
import { Database, indexFileIn } from "../../src/ledger/index/database.ts";
import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { Spool } from "../../src/capture/spool.ts";
import { RowWriter } from "../../src/pipeline/row-writer.ts";
import { GROUPINGS } from "../../src/ledger/score.ts";
import { readScorecards } from "../../src/ledger/scorecard.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { filesHolding } from "../support/disk-search.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "../surfaces/support.ts";
import { modelOf } from "./index-model.ts";

const FINDING = { id: "f", source: "reviewer", kind: "gap", path: "a.md", claim: "c", quote: "q" };
const rowOf = (parentRunId, more) => ({
  v: 1,
  ts: new Date(NOON).toISOString(),
  parentRunId,
  sessionKey: "agent:main:main",
  status: more?.findings?.length ? "flagged" : "clean",
  findings: [],
  ...more,
});
const archiveIn = (dir, n) => path.join(dir, `results-2027-01-01T00-00-00-${100 + n}Z.jsonl`);
const write = (file, ...rows) =>
  fs.writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
const dismiss = (dir, findingId, as) => appendDismissal(dir, { ts: "", runId: "", findingId, as });
const runsIn = async (ledger, filter) =>
  (await ledger.feed({ limit: 500, ...filter })).map((row) => row.parentRunId);

describe("over random histories", () => {
  const oneOf = fc.constantFrom;
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const pick = (items, n) => items[n % items.length];
  const runOf = (n) => `run-${n}-of-a-long-name-${n % 3}-end`;

  const MIDNIGHT = NOON - DAY_MS / 2;
  const NOW = MIDNIGHT + 4 * DAY_MS;
  const JOB = "agent:main:cron:backup";
  const SESSIONS = ["agent:main:main", "agent:aide:main", JOB, `${JOB}:run:1`, `${JOB}:run:2`];
  // Whole days and hours are read from stored sums, so times keep to their edges.
  const time = fc
    .tuple(fc.nat(3), oneOf(-1, 0, 1, HOUR_MS - 1, HOUR_MS, 5.5 * HOUR_MS, DAY_MS / 2))
    .map(([day, offset]) => MIDNIGHT + day * DAY_MS + offset);
  const run = fc.nat(9).map(runOf);
  const kind = oneOf("gap", "correctness");
  const agentModel = oneOf("a/small", "a/large");
  const trigger = oneOf("user", "cron");
  const finding = fc.record({
    kind,
    path: oneOf("turn", "a.md"),
    claim: oneOf("late", "lost"),
    check: maybe(oneOf("call-loop", "empty-promise")),
    isConfirmed: fc.boolean(),
    overruled: oneOf(undefined, undefined, undefined, "It was done."),
  });
  const outcome = oneOf(
    { status: "clean" },
    { status: "clean", abstainedFindings: 1 },
    { status: "skipped", skipReason: "budget" },
    { status: "error", error: "No reply." },
  );
  const turn = fc.record({
    at: time,
    outcome,
    sessionKey: oneOf(...SESSIONS, "control"),
    findings: fc.array(finding, { maxLength: 2 }),
    agentModel: maybe(agentModel),
    trigger: maybe(trigger),
    jobName: maybe(oneOf("Backup", "Nightly backup")),
    ask: maybe(fc.constant("Größe 😀")),
    ending: maybe(oneOf("answered", "silent", "aborted", "error")),
    doubts: maybe(oneOf([], [{ check: "empty-promise" }])),
    corrects: maybe(run),
    usage: maybe(
      fc.record({
        input: fc.nat(9),
        output: fc.nat(9),
        cacheRead: fc.nat(9),
        cacheWrite: fc.nat(9),
      }),
    ),
    // Quarters add up exactly, in any order.
    costUsd: maybe(oneOf(0.25, 0.5)),
    timeToDockMs: maybe(fc.nat(99)),
  });

  function append(dir, runId, { at, outcome, findings, jobName, ...more }) {
    const row = rowOf(runId, {
      ...more,
      ...outcome,
      ts: new Date(at).toISOString(),
      job: jobName && more.sessionKey.startsWith(JOB) ? { id: "backup", name: jobName } : undefined,
      findings: findings.map(({ isConfirmed, ...each }, n) => ({
        ...each,
        id: `${n}@${runId}!`,
        quote: "q",
        source: each.check && !isConfirmed ? "check" : "reviewer",
      })),
    });
    if (findings.some(({ overruled }) => !overruled)) row.status = "flagged";
    return appendRow(dir, row, NOW);
  }

  const ifIndexed =
    (damage) =>
    ({ dir }, value) =>
      fs.existsSync(indexFileIn(dir)) && damage(indexFileIn(dir), value);

  /** By name: how often it happens, what it takes, and what it does. */
  const EVENTS = {
    append: [
      6,
      fc.array(turn, { minLength: 1, maxLength: 3 }),
      async (world, turns) => {
        for (const each of turns) await append(world.dir, runOf(world.runs++), each);
      },
    ],
    double: [
      4,
      fc.tuple(fc.nat(), turn),
      ({ dir, runs }, [n, each]) => append(dir, runOf(n % (runs || 1)), each),
    ],
    rotate: [
      4,
      fc.constant(null),
      (world) =>
        fs.existsSync(liveFileIn(world.dir)) &&
        fs.renameSync(liveFileIn(world.dir), archiveIn(world.dir, world.archives++)),
    ],
    forget: [2, oneOf(...SESSIONS), ({ dir }, key) => forgetRows(dir, { sessions: [key] })],
    expire: [1, time, ({ dir }, before) => removeRowsBefore(dir, before)],
    deleteArchive: [
      2,
      fc.nat(),
      ({ dir, deleted }, n) => {
        const { file } = pick(listArchives(dir), n) ?? {};
        if (!file) return;
        deleted.push([file, fs.readFileSync(file)]);
        fs.rmSync(file);
      },
    ],
    restoreArchive: [
      2,
      fc.constant(null),
      ({ deleted }) => deleted.length > 0 && fs.writeFileSync(...deleted.shift()),
    ],
    dismiss: [
      4,
      fc.tuple(fc.nat(), oneOf("wrong", "handled", null)),
      ({ dir }, [n, as]) => {
        const found = pick(
          modelOf(dir).rows.flatMap(({ findings }) => findings),
          n % 4,
        );
        return found && dismiss(dir, found.id, as);
      },
    ],
    deleteIndex: [1, fc.constant(null), ifIndexed((file) => fs.rmSync(file))],
    garbleIndex: [
      1,
      fc.uint8Array({ minLength: 200, maxLength: 300 }),
      ifIndexed(fs.writeFileSync),
    ],
    truncateIndex: [
      1,
      fc.nat(99),
      ifIndexed((file, percent) =>
        fs.truncateSync(file, Math.floor((fs.statSync(file).size * percent) / 100)),
      ),
    ],
    otherVersion: [
      1,
      oneOf(0, 99),
      ifIndexed((file, version) => {
        fs.rmSync(file);
        const db = new DatabaseSync(file);
        db.exec(`CREATE TABLE turns (other); PRAGMA user_version = ${version}`);
        db.close();
      }),
    ],
  };
  const event = fc.oneof(
    ...Object.entries(EVENTS).map(([name, [weight, value]]) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), value),
    })),
  );

  const findingId = run.map((id) => `0@${id}!`);
  const someOf = (fields) =>
    fc
      .subarray(Object.keys(fields), { maxLength: 2 })
      .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, fields[name]]))));
  const FILTERS = {
    status: oneOf("clean", "flagged", "skipped", "unproven", "cut-short", "doubtful"),
    kind,
    sessionKey: oneOf(...SESSIONS),
    agentId: oneOf("main", "aide"),
    agentModel,
    trigger,
    job: oneOf("backup", "Nightly backup"),
    since: time,
    until: time,
    like: findingId,
    having: fc.record({ findings: oneOf("open", "dismissed") }),
  };
  const question = fc.record({
    visible: maybe(
      fc.array(fc.tuple(oneOf(...SESSIONS.slice(0, 3)), fc.oneof(fc.constant(0), time)), {
        maxLength: 4,
      }),
    ),
    feed: someOf({ ...FILTERS, before: run, corrects: run, offset: fc.nat(3), limit: oneOf(1, 3) }),
    stats: someOf(FILTERS),
    since: maybe(time),
    id: fc.oneof(
      findingId,
      run,
      fc.tuple(run, oneOf(3, 4, 6, 15)).map(([id, length]) => id.slice(0, length)),
      fc.tuple(run, oneOf(3, 5, 15, 24)).map(([id, length]) => id.slice(-length)),
    ),
  });
  const EVERYTHING = { feed: {}, stats: {}, id: runOf(0) };

  async function compare(dir, { visible: pairs, feed, stats, since, id }) {
    const visible = pairs && new Map(pairs);
    const [ledger, model] = [new Ledger(dir, { visible }), modelOf(dir, visible)];
    const page = { limit: 500, ...feed };
    expect(await ledger.feed(page)).toEqual(model.feed(page));
    expect(await readStats(ledger, stats)).toEqual(model.stats(stats));
    const cards = await readScorecards(ledger, GROUPINGS, since, NOW);
    for (const by of GROUPINGS) expect(cards[by]).toEqual(model.scorecard(by, since, NOW));
    const [found, fitting] = [await ledger.query("find", id), model.find(id)];
    expect(found).toHaveLength(Math.min(2, fitting.length));
    for (const row of found) expect(fitting).toContainEqual(row);
  }

  test("the index answers as the files do", async () => {
    const root = tempDir();
    // With no question between two events, the index meets several changes at once.
    const step = fc.tuple(event, fc.option(question, { freq: 3 }));
    const history = fc.array(step, { maxLength: 30, size: "max" });
    const property = fc.asyncProperty(history, async (steps) => {
      const world = { dir: fs.mkdtempSync(`${root}/`), runs: 0, archives: 0, deleted: [] };
      for (const [[name, value], asked] of steps) {
        await EVENTS[name][2](world, value);
        if (asked) await compare(world.dir, asked);
      }
      await compare(world.dir, EVERYTHING);
    });
    await fc.assert(property, { seed: 2026, numRuns: 25 });
  });
});

describe("a run with a row in each of two files", () => {
  async function open() {
    const dir = tempDir();
    write(archiveIn(dir, 0), rowOf("run", { status: "pending" }));
    write(archiveIn(dir, 1), rowOf("run"));
    const ledger = new Ledger(dir);
    expect(await readStats(ledger, {})).toMatchObject({ byStatus: { clean: 1 }, rowsPerTurn: 2 });
    return { dir, stats: () => readStats(ledger, {}) };
  }

  test.each([
    ["earlier", 0, "clean"],
    ["later", 1, "pending"],
  ])("keeps the other when the %s file is deleted", async (_, n, status) => {
    const { dir, stats } = await open();
    fs.rmSync(archiveIn(dir, n));
    expect(await stats()).toMatchObject({ byStatus: { [status]: 1 }, rowsPerTurn: 1 });
  });

  test("counts as before when both are rewritten", async () => {
    const { dir, stats } = await open();
    const before = await stats();
    await forgetRows(dir, { agents: ["main"] });
    expect(await stats()).toEqual(before);
  });
});

test("a dismissal holds after another process has indexed with an older view of the dismissals", async () => {
  const dir = tempDir();
  write(liveFileIn(dir), rowOf("run", { findings: [FINDING] }));
  await dismiss(dir, "f", "wrong");
  const dismissed = () => runsIn(new Ledger(dir), { having: { findings: "dismissed" } });
  expect(await dismissed()).toEqual(["run"]);
  const other = new Database(indexFileIn(dir));
  applyDismissals(other, dir, new Map());
  other.close();
  expect(await dismissed()).toEqual(["run"]);
});

test("an index that was cut short anywhere is built again", async () => {
  const dir = tempDir();
  const rows = Array.from({ length: 300 }, (_, n) =>
    rowOf(`run-${n}`, { findings: [{ ...FINDING, id: `f${n}` }] }),
  );
  write(liveFileIn(dir), ...rows);
  const ledger = new Ledger(dir);
  const answers = async () => [await ledger.feed({ limit: 500 }), await readStats(ledger, {})];
  const whole = await answers();
  for (const lost of [1, 1_000, 4_096]) {
    const { size } = fs.statSync(indexFileIn(dir));
    fs.truncateSync(indexFileIn(dir), size - lost);
    expect(await answers()).toEqual(whole);
    expect(fs.statSync(indexFileIn(dir)).size).toBe(size);
  }
});

test("the index holds no text of a turn", async () => {
  const dir = tempDir();
  const worded = (...fields) =>
    Object.fromEntries(fields.map((field) => [field, `marmalade ${field}`]));
  const findings = [
    { ...FINDING, ...worded("claim", "path", "quote", "said", "fixHint") },
    { ...FINDING, id: "g", path: "turn", ...worded("claim", "overruled") },
    { ...FINDING, id: "h", kind: "rule", ...worded("rule") },
  ];
  const texts = worded("ask", "headline", "reasoning", "error", "suspendReason", "reviewerReason");
  write(
    liveFileIn(dir),
    rowOf("the-run", { ...texts, findings, job: { id: "job", ...worded("name") } }),
  );
  await appendDismissal(dir, {
    ts: "",
    runId: "the-run",
    findingId: "f",
    as: "wrong",
    ...worded("note"),
  });
  await new Ledger(dir).refresh();
  const holding = (text) =>
    filesHolding(dir, text)
      .map((file) => path.basename(file))
      .sort();
  expect(holding("the-run")).toContain("index.sqlite");
  expect(holding("marmalade")).toEqual(["dismissals.jsonl", "results.jsonl"]);
});

test("a row is written during a large rebuild, and gets its count when it is read", async () => {
  const dir = tempDir();
  const reasoning = "x".repeat(ROTATE_BYTES);
  for (const n of [0, 1, 2, 3])
    write(archiveIn(dir, n), rowOf(`old-${n}`, { findings: [FINDING], reasoning }));
  // While this connection holds the lock, the rebuild cannot end.
  new Database(indexFileIn(dir)).close();
  const holder = new DatabaseSync(indexFileIn(dir));
  holder.exec("BEGIN IMMEDIATE");
  const ledger = new Ledger(dir);
  try {
    await expect(ledger.failFast.refresh()).rejects.toThrow(Rebuilding);
    const writer = new RowWriter({ ledger, spool: new Spool(dir), now: () => NOON });
    await writer.write({ row: rowOf("new", { findings: [FINDING] }) });
    expect(JSON.parse(fs.readFileSync(liveFileIn(dir), "utf8")).findings).toEqual([FINDING]);
  } finally {
    holder.close();
  }
  expect((await ledger.byRunId("new")).findings).toEqual([{ ...FINDING, recurrenceCount: 4 }]);
});

test.each([
  ["a directory is in its place", (file) => fs.mkdirSync(file)],
  ["its journal cannot be made", (file) => fs.mkdirSync(`${file}-journal`)],
])("the index is kept in memory when %s", async (_, obstruct) => {
  const dir = tempDir();
  obstruct(indexFileIn(dir));
  const ledger = new Ledger(dir);
  await appendRow(dir, rowOf("first"), NOON);
  expect(await runsIn(ledger)).toEqual(["first"]);
  await appendRow(dir, rowOf("second"), NOON);
  expect(await runsIn(ledger)).toEqual(["second", "first"]);
  expect(filesHolding(dir, "first")).toEqual([liveFileIn(dir)]);
});

test("the status names a file with no readable row, until it is mended", async () => {
  const dir = tempDir();
  const problems = async () => (await openState(dir).files().status()).problems;
  fs.writeFileSync(archiveIn(dir, 0), JSON.stringify([rowOf("in-a-list")], null, 2));
  fs.writeFileSync(archiveIn(dir, 1), "\n\n");
  fs.writeFileSync(liveFileIn(dir), `no row\n${JSON.stringify(rowOf("a-row"))}\n`);
  expect(await problems()).toMatchObject([
    { code: "ledger-file-unreadable", message: expect.stringContaining(archiveIn(dir, 0)) },
  ]);
  fs.rmSync(archiveIn(dir, 0));
  write(archiveIn(dir, 0), rowOf("in-a-list"));
  expect(await problems()).toEqual([]);
});
