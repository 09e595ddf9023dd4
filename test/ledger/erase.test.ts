import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendDismissal, readDismissals } from "../../src/ledger/dismissals.ts";
import { forgetRows, removeRowsBefore } from "../../src/ledger/erase.ts";
import { listArchives, liveFileIn } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { appendLine } from "../../src/storage/jsonl.ts";
import { filesHolding } from "../support/disk-search.ts";
import { exec, ROOT } from "../support/package.ts";
import { storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";

const PRIVATE = "agent:main:private";
const SESSION = { sessions: [PRIVATE] };
const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const archive = (dir, year) => path.join(dir, `results-${year}-12-31T00-00-00-000Z.jsonl`);

function rowOf(parentRunId, sessionKey, year = 2025, words = "public") {
  const finding = {
    kind: "gap",
    claim: words,
    path: words,
    quote: words,
    said: words,
    rule: words,
  };
  return {
    ts: new Date(Date.UTC(year, 5)).toISOString(),
    parentRunId,
    sessionKey,
    status: "flagged",
    ...Object.fromEntries(
      ["ask", "headline", "reasoning", "error", "unheardOf"].map((key) => [key, words]),
    ),
    job: { id: "job", name: words },
    usage: { input: 5, output: 2, cacheRead: 1, cacheWrite: 0 },
    costUsd: 0.5,
    findings: [
      { ...finding, id: `f-${parentRunId}`, fixHint: words },
      { ...finding, overruled: words },
      { kind: "gap", evidence: { claim: words, verbatimQuote: words } },
    ],
  };
}

describe("forgetting", () => {
  test("leaves no word on the disk, every total as it was, and other lines byte for byte", async () => {
    const dir = tempDir();
    const others = `\ufeff${JSON.stringify(rowOf("near", `${PRIVATE}-2`))}\r\n\r\nnot a row\n`;
    const child = {
      ...rowOf("child", "agent:main:subagent:1", 2025, "quince"),
      spawnedBy: [PRIVATE],
    };
    const helper = rowOf("helper", `${PRIVATE}:active-memory:0123456789ab`, 2025, "quince");
    const torn = JSON.stringify(rowOf("torn", PRIVATE, 2025, "quince")).slice(0, 200);
    fs.writeFileSync(archive(dir, 2025), others + lines([rowOf("old", PRIVATE, 2025, "quince")]));
    fs.writeFileSync(
      liveFileIn(dir),
      lines([child, helper, rowOf("other", "agent:b:main")]) + torn,
    );
    for (const [runId, note] of [
      ["old", "quince"],
      ["other", "kept"],
    ]) {
      await appendDismissal(dir, { ts: "", runId, findingId: `f-${runId}`, as: "wrong", note });
    }
    const ledger = new Ledger(dir);
    await ledger.withRecurrences(await ledger.byRunId("old"));
    const totals = async () => readStats(ledger, {});
    const before = await totals();

    const sessions = [...SESSION.sessions, "agent:main:subagent:1"];
    const found = { rows: 4, notes: 1, reached: { sessions, runs: expect.any(Set) } };
    expect(await forgetRows(dir, SESSION, true)).toEqual(found);
    expect((await ledger.byRunId("old")).ask).toBe("quince");
    expect(await forgetRows(dir, SESSION)).toEqual(found);

    expect(filesHolding(dir, "quince")).toEqual([]);
    expect(JSON.stringify(await ledger.feed({ limit: 9 }))).not.toContain("quince");
    expect(await totals()).toEqual(before);
    expect(fs.readFileSync(archive(dir, 2025), "utf8").startsWith(others)).toBe(true);
    expect([...(await readDismissals(dir)).values()].map(({ note }) => note)).toEqual([
      undefined,
      "kept",
    ]);
    expect(await forgetRows(dir, SESSION)).toMatchObject({ rows: 0, notes: 0 });
    expect(await forgetRows(dir, { agents: ["b"] })).toMatchObject({ rows: 1, notes: 1 });
  });

  test("makes no file where there is no ledger", async () => {
    const dir = path.join(tempDir(), "none");
    expect(await forgetRows(dir, SESSION)).toMatchObject({ rows: 0 });
    expect(fs.existsSync(dir)).toBe(false);
  });
});

test("retention removes old rows and emptied archives, and keeps a row whose time is unknown", async () => {
  const dir = tempDir();
  const undated = { parentRunId: "undated", status: "clean" };
  fs.writeFileSync(archive(dir, 2018), `${lines([rowOf("a", PRIVATE, 2018, "quince")])}quince\n`);
  fs.writeFileSync(
    archive(dir, 2021),
    lines([rowOf("b", PRIVATE, 2019, "quince"), undated, rowOf("c", PRIVATE, 2021)]),
  );
  fs.writeFileSync(
    liveFileIn(dir),
    lines([{ ...rowOf("d", PRIVATE, 2019, "quince"), ts: 5 }, rowOf("e", PRIVATE)]),
  );
  fs.writeFileSync(archive(dir, 2022), lines([rowOf("kept", PRIVATE, 2022)]));
  fs.writeFileSync(archive(dir, 2023), lines([rowOf("stored late", PRIVATE, 2019, "quince")]));
  await appendDismissal(dir, {
    ts: "2019-07-01",
    runId: "b",
    findingId: "f-b",
    as: "wrong",
    note: "quince",
  });
  await removeRowsBefore(dir, Date.UTC(2020, 0));
  expect(storedRows(dir).map((row) => row.parentRunId)).toEqual(["undated", "c", "kept", "e"]);
  expect(filesHolding(dir, "quince")).toEqual([]);
  expect(listArchives(dir)).toHaveLength(2);
  expect((await readDismissals(dir)).get("f-b").as).toBe("wrong");
});

test.each(["forget", "retention"])(
  "kills in %s, with a second process appending, lose no other row",
  async (job) => {
    const dir = tempDir();
    const node = (script, ...args) =>
      exec(process.execPath, ["--import", "tsx", `test/ledger/${script}.ts`, dir, ...args], {
        cwd: ROOT,
      });
    const others = [];
    const plant = (file, round) => {
      const kept = rowOf(`kept-${round}-${path.basename(file)}`, "agent:main:main");
      others.push(kept);
      return appendLine(file, rowOf(`gone-${kept.parentRunId}`, PRIVATE, 2019, "quince")).then(() =>
        appendLine(file, kept),
      );
    };
    const stop = path.join(dir, "stop");
    const appending = node("append-rows", "new", stop);
    await until("the second process", () => fs.existsSync(liveFileIn(dir)));
    const steps = await fc.sample(fc.integer({ min: 1, max: 8 }), {
      seed: job.length,
      numRuns: 8,
    });
    for (const [round, step] of steps.entries()) {
      for (const file of [archive(dir, 2021), archive(dir, 2022), liveFileIn(dir)])
        await plant(file, round);
      await expect(node("erase-and-die", job, String(step))).rejects.toMatchObject({
        signal: "SIGKILL",
      });
    }
    await node("erase-and-die", job, "Infinity");
    fs.writeFileSync(stop, "");
    const appended = Number((await appending).stdout);

    const rows = storedRows(dir);
    const named = (prefix) => rows.filter((row) => row.parentRunId.startsWith(prefix));
    expect(appended).toBeGreaterThan(20);
    expect(new Set(named("new").map((row) => row.parentRunId)).size).toBe(appended);
    expect(named("new")).toHaveLength(appended);
    expect(named("kept")).toHaveLength(others.length);
    expect(named("kept")).toEqual(expect.arrayContaining(others));
    expect(named("gone")).toHaveLength(job === "forget" ? others.length : 0);
    expect(filesHolding(dir, "quince")).toEqual([]);
  },
);
