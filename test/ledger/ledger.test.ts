import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendRow, listArchives, liveFileIn, ROTATE_BYTES } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { appendLineSync } from "../../src/storage/jsonl.ts";
import { legacyLedger } from "../support/legacy-ledger.ts";
import { exec, ROOT } from "../support/package.ts";
import { NOON, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

const rowOf = (id, more) => ({
  v: 1,
  ts: new Date(NOON).toISOString(),
  parentRunId: id,
  sessionKey: "s",
  status: "clean",
  findings: [],
  ...more,
});
const FINDING = { kind: "gap", path: "a.md", claim: "c", quote: "q" };
const idsIn = async (ledger, query) =>
  (await ledger.feed({ limit: 500, ...query })).map((row) => row.parentRunId);

function open(content) {
  const dir = tempDir();
  if (content !== undefined) fs.writeFileSync(liveFileIn(dir), content);
  return {
    dir,
    ledger: new Ledger(dir),
    add: (id, more, now = NOON) => appendRow(dir, rowOf(id, more), now),
  };
}

describe("reading", () => {
  test("a directory that does not exist is empty, and stays absent", async () => {
    const dir = path.join(tempDir(), "none");
    expect(await idsIn(new Ledger(dir))).toEqual([]);
    expect(fs.existsSync(dir)).toBe(false);
  });

  test("older shapes open, count towards recurrence, and are not rewritten", async () => {
    const { dir, ledger, add } = open(legacyLedger(NOON));
    expect(await idsIn(ledger)).toEqual(["old-3", "old-2", "old-1"]);
    await add("new");
    expect(await idsIn(ledger)).toEqual(["new", "old-3", "old-2", "old-1"]);
    expect(await idsIn(ledger, { status: "pending" })).toEqual([]);
    const next = await ledger.withRecurrences(
      rowOf("x", { findings: [{ kind: "orca-miss", path: "notes.md" }] }),
    );
    expect(next.findings[0].recurrenceCount).toBe(1);
    expect((await readStats(ledger, {})).rowsPerTurn).toBe(5 / 4);
    expect(fs.readFileSync(liveFileIn(dir), "utf8").startsWith(legacyLedger(NOON))).toBe(true);
  });

  test("recurrences are counted by check in a turn, and by kind in a file", async () => {
    const inTurn = (check, quote) => ({
      kind: "correctness",
      path: "turn",
      check,
      quote,
      claim: "c",
    });
    const inFile = (claim) => ({ kind: "correctness", path: "a.md", claim });
    const reviewed = (claim) => ({ kind: "correctness", path: "turn", claim });
    const stored = [
      inTurn("call-loop", "a"),
      inTurn("call-loop", "b"),
      inTurn("printed-call", "a"),
      inFile("Old port"),
      reviewed("3 failed"),
    ];
    const lines = stored.map((finding, n) =>
      JSON.stringify(rowOf(`r${n}`, { findings: [finding] })),
    );
    const { ledger } = open(lines.join("\n"));
    const findings = [
      inTurn("call-loop", "c"),
      inTurn("empty-promise", "a"),
      inFile("Wrong host"),
      reviewed("12 failed"),
      reviewed("Not sent"),
    ];
    const next = await ledger.withRecurrences(rowOf("x", { findings }));
    expect(next.findings.map(({ recurrenceCount }) => recurrenceCount)).toEqual([2, 0, 1, 1, 0]);
  });

  test("a torn last line swallows nothing", async () => {
    const { ledger, add } = open(`${JSON.stringify(rowOf("a"))}\n{"v":1,"parentRunId":"to`);
    expect(await idsIn(ledger)).toEqual(["a"]);
    await add("b");
    expect(await idsIn(ledger)).toEqual(["b", "a"]);
  });

  test("a file rewritten in place is read again", async () => {
    const { dir, ledger } = open(legacyLedger(NOON));
    await idsIn(ledger);
    for (const reasoning of ["longer".repeat(500), "short"]) {
      fs.writeFileSync(
        liveFileIn(dir),
        JSON.stringify(rowOf(reasoning.slice(0, 5), { reasoning })),
      );
      expect(await idsIn(ledger)).toEqual([reasoning.slice(0, 5)]);
    }
  });

  test("filters combine, and pages follow on", async () => {
    const { ledger, add } = open();
    await add("a", { ts: NOON - 10 });
    await add("b", { status: "gap", findings: [FINDING] });
    await add("c", { sessionKey: "other" });
    expect(await idsIn(ledger, { kind: "gap" })).toEqual(["b"]);
    expect(await idsIn(ledger, { sessionKey: "s", status: "clean" })).toEqual(["a"]);
    expect(await idsIn(ledger, { since: NOON })).toEqual(["c", "b"]);
    expect(await idsIn(ledger, { until: NOON - 1 })).toEqual(["a"]);
    expect(await idsIn(ledger, { offset: 1, limit: 1 })).toEqual(["b"]);
  });

  test("stats", async () => {
    const { ledger, add } = open();
    await add("old", { ts: 0, timeToDockMs: 1 });
    await add("a", {
      timeToDockMs: 900,
      abstainedFindings: 2,
      usage: { input: 50, cacheRead: 25, cacheWrite: 25 },
    });
    await add("b", { timeToDockMs: 1_000, status: "flagged" });
    await add("c", { status: "skipped", skipReason: "budget" });
    expect(await readStats(ledger, { since: NOON })).toEqual({
      fires: 2,
      spend: {
        reviews: 2,
        otherCalls: 0,
        tokens: 100,
        costUsd: 0,
        unpricedTokens: 100,
        isEstimate: false,
      },
      byStatus: { clean: 1, flagged: 1, "skipped:budget": 1 },
      escalationRate: 0,
      fixYield: 0,
      abstainRate: 0.5,
      warmRatio: 0.25,
      p50TimeToDockMs: 900,
      p95TimeToDockMs: 1_000,
      rowsPerTurn: 1,
      turns: 3,
      unproven: 1,
      cutShort: 0,
      flaggedUnreviewed: 0,
      tokens: 100,
      costUsd: 0,
      byCheck: {},
    });
  });

  test("no bytes make a reader throw or hide the next row", async () => {
    const fields = ["ts", "findings", "usage", "timeToDockMs", "skipReason", "__proto__"];
    const nearRow = fc
      .dictionary(fc.constantFrom(...fields), fc.jsonValue())
      .map((more) => JSON.stringify(rowOf("r", more)));
    const piece = fc.oneof(fc.uint8Array(), fc.json(), nearRow, fc.constant("\n"));
    const { dir, add } = open();
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      fs.writeFileSync(liveFileIn(dir), Buffer.concat(pieces.map((part) => Buffer.from(part))));
      const ledger = new Ledger(dir);
      await readStats(ledger, {});
      await add("next");
      expect((await idsIn(ledger))[0]).toBe("next");
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

describe("rotation", () => {
  test("hides no row and resets no count, even when the clock goes back", async () => {
    const { dir, ledger, add } = open();
    for (const n of [0, 1, 2, 3]) {
      await add(
        `r${n}`,
        { findings: [FINDING], reasoning: "x".repeat(ROTATE_BYTES) },
        NOON + (n === 1 ? 5 : 0),
      );
      expect(await ledger.hasRecent(`r${n}`)).toBe(true);
    }
    expect(path.basename(listArchives(dir).at(-1).file)).toBe(
      "results-2026-01-15T12-00-00-005Z.jsonl",
    );
    for (const reader of [ledger, new Ledger(dir)]) {
      expect(await idsIn(reader, { kind: "gap" })).toEqual(["r3", "r2", "r1", "r0"]);
      expect((await reader.byRunId("r0")).parentRunId).toBe("r0");
      expect(await reader.byRunId("r9")).toBeUndefined();
      expect((await readStats(reader, { since: NOON })).fires).toBe(4);
      const next = await reader.withRecurrences(rowOf("x", { findings: [FINDING] }));
      expect(next.findings[0].recurrenceCount).toBe(4);
    }
  });

  test("loses nothing when two processes append across it", async () => {
    const dir = tempDir();
    const append = (prefix) =>
      exec(
        process.execPath,
        ["--import", "tsx", "test/ledger/append-rows.ts", dir, prefix, "400"],
        { cwd: ROOT },
      );
    await Promise.all([append("a"), append("b")]);
    const ids = storedRows(dir).map((row) => row.parentRunId);
    expect([ids.length, new Set(ids).size, listArchives(dir).length]).toEqual([800, 800, 3]);
  });
});

describe("the lock", () => {
  test("is taken over when stale", async () => {
    const { dir, ledger, add } = open();
    fs.mkdirSync(`${liveFileIn(dir)}.lock`);
    fs.utimesSync(`${liveFileIn(dir)}.lock`, 0, 0);
    await add("a");
    expect(await idsIn(ledger)).toEqual(["a"]);
  });

  test("may vanish in the middle of a write", async () => {
    const { dir, ledger, add } = open();
    appendLineSync(liveFileIn(dir), rowOf("a"), () => fs.rmdirSync(`${liveFileIn(dir)}.lock`));
    await add("b");
    expect(await idsIn(ledger)).toEqual(["b", "a"]);
  });
});
