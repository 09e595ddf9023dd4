import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { appendDismissal } from "../../../src/ledger/dismissals.ts";
import { MAX_WAITING_REQUESTS, respond } from "../../../src/surfaces/dashboard/respond.ts";
import { problem } from "../../../src/surfaces/problem.ts";
import { legacyLedger } from "../../support/legacy-ledger.ts";
import { NOON } from "../../support/pipeline.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { DAY_MS, findingOf, jsonLines, openDashboard, rowOf } from "./support.ts";

const open = (rows, options) => openDashboard(tempDir(), rows, options);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

describe("state", () => {
  test("an empty ledger says what to do next, and what is in the way", async () => {
    const { text } = await open([]).get();
    expect(text).toMatch(/Reviewing turns.*No turns yet.*Give your agent a task.*fractal doctor/);
    const off = await open([], { config: { enabled: false } }).get();
    expect(off.text).toMatch(/Switched off.*config\.enabled true.*Deal with what is listed above/);
  });

  test("problems and a suspension come first, each with its command", async () => {
    const hostProblems = [problem("grant", "No turns.", "openclaw config set a true")];
    const { get, pipeline } = open([rowOf("a")], { hostProblems });
    expect((await get()).text).toMatch(/Needs attention.*No turns\..*Open findings/);
    await pipeline.suspend("lunch");
    const { text, body } = await get();
    expect(text).toMatch(/Suspended.*\(lunch\).*openclaw fractal resume.*Turns 1 1 clean/);
    expect(body).toContain('class="command">openclaw config set a true<');
  });

  test("a quiet period leads to the older turns", async () => {
    const quiet = await open([rowOf("old", {}, NOON - 200 * DAY_MS)]).get();
    expect(quiet.text).toContain("No turns in the last 30 days");
    expect((await quiet.follow("Show all turns")).runs).toEqual(["old"]);
  });

  test("files that cannot be read are named, and never look like an empty ledger", async () => {
    const dir = tempDir();
    const { get } = openDashboard(dir, [rowOf("a", { findings: [findingOf("Wrong")] })]);
    fs.mkdirSync(path.join(dir, "dismissals.jsonl"));
    expect((await get()).text).toMatch(/Cannot read the dismissals.*Open findings 1/);
    fs.symlinkSync("nowhere", path.join(dir, "results-lost.jsonl"));
    expect((await get()).text).toMatch(/Cannot read the ledger.*results-lost.*Open findings 1/);
    fs.rmSync(path.join(dir, "results.jsonl"));
    fs.symlinkSync("results.jsonl", path.join(dir, "results.jsonl"));
    const { status, text } = await get();
    expect(status).toBe(500);
    expect(text).toContain("Cannot read the ledger");
    expect(text).not.toContain("No turns yet");
  });

  test("a service that is down is reported", async () => {
    const reply = await respond({}, () => Promise.reject(new Error("It is not running.")));
    expect(reply).toMatchObject({ status: 503, body: expect.stringContaining("not running") });
  });
});

describe("rows", () => {
  test.each([
    [{ status: "skipped", skipReason: "budget" }, "Skipped Not reviewed: the hour's reviews"],
    [{ status: "skipped", skipReason: "constructor" }, "it was skipped (constructor)"],
    [{ status: "suspended", suspendReason: "lunch" }, "Suspended Not reviewed: reviews were"],
    [{ status: "error", error: "timeout" }, "Error Not reviewed: the review failed (timeout)"],
    [{ status: "pending" }, "pending Not reviewed"],
  ])("%o never looks clean", async (fields, expected) => {
    const { get } = open([rowOf("a", { headline: "All is well", ...fields })]);
    const overview = await get();
    expect(overview.turns[0].label).toContain(expected);
    expect(overview.text).toContain("Turns 1 0 clean Not reviewed 1");
    const turn = await get("?run=a");
    expect(turn.text).toContain("has no verdict");
    expect(turn.text + overview.text).not.toMatch(/All is well|Clean/);
  });

  test("a turn that only a check flagged says that it had no review", async () => {
    const findings = [findingOf("Not saved", { source: "check", check: "unbacked-action" })];
    const { get } = open([rowOf("a", { findings, skipReason: "policy" })]);
    expect((await get()).turns[0].label).toContain("Checks only, not reviewed");
    expect((await get("?run=a")).text).toContain("Only the checks saw this turn");
  });

  test("older rows open, the last of a run's two winning", async () => {
    const undated = { parentRunId: "undated", status: "flagged", findings: ["Bare text"] };
    const { get } = open(`${legacyLedger(NOON)}\n{torn\n${jsonLines([undated])}`);
    const all = await get("?days=all");
    expect(all.runs).toEqual(["undated", "old-3", "old-2", "old-1"]);
    expect(all.turns[0].label).toContain("time unknown");
    expect((await all.follow("Other 2")).runs).toEqual(["old-2", "old-1"]);
    expect((await get("?run=old-1")).text).toMatch(/acted.*Stale port.*notes\.md port 80/);
    expect((await get("?run=undated")).text).toContain("Bare text No evidence was recorded");
  });

  test("a dismissed finding is shown as such, and an open one with its command", async () => {
    const dir = tempDir();
    const findings = [findingOf("One", { id: "f1" }), findingOf("Two", { id: "it's; odd" })];
    const { get } = openDashboard(dir, [rowOf("a", { findings })]);
    const ts = new Date(NOON).toISOString();
    await appendDismissal(dir, { ts, runId: "a", findingId: "f1", as: "wrong", note: "It ran" });
    expect((await get()).text).toContain("Open findings 1 1 dismissed");
    const { text } = await get("?run=a");
    expect(text).toMatch(/Dismissed as wrong , 15 Jan 2026, 12:00 UTC: It ran/);
    expect(text.match(/openclaw fractal dismiss .*? --(?:as \w+|undo)/g)).toEqual([
      "openclaw fractal dismiss f1 --undo",
      String.raw`openclaw fractal dismiss 'it'\''s; odd' --as wrong`,
      String.raw`openclaw fractal dismiss 'it'\''s; odd' --as handled`,
    ]);
  });

  test("the count of open findings leads to their turns", async () => {
    const dir = tempDir();
    const rows = ["a", "b"].map((id) => rowOf(id, { findings: [findingOf(id, { id })] }));
    await appendDismissal(dir, { ts: rows[0].ts, runId: "a", findingId: "a", as: "handled" });
    const { follow } = await openDashboard(dir, [...rows, rowOf("clean")]).get();
    expect((await follow("Open findings")).runs).toEqual(["b"]);
    expect((await follow("Dismissed 1")).runs).toEqual(["a"]);
  });

  test("no stored text or parameter changes a page's markup", async () => {
    const skeleton = async (text) => {
      const fill = (names) => Object.fromEntries(names.split(" ").map((name) => [name, text]));
      const finding = fill("id kind claim path quote fixHint check");
      const fields = fill("sessionKey status ask headline reasoning error model agentId trigger");
      const rows = [text, "b"].map((run) => rowOf(run, { ...fields, findings: [finding] }));
      const { get } = open(rows);
      const queries = ["kind session like", "run"].map((names) => new URLSearchParams(fill(names)));
      const pages = [];
      for (const query of [...queries, `${encodeURIComponent(text)}=1`, `run=no${queries[1]}`]) {
        pages.push(await get(`?${query}`));
      }
      expect(pages.flatMap(({ links }) => links).filter(({ href }) => href[0] !== "?")).toEqual([]);
      const markup = pages.map(({ body }) => body).join("");
      expect(markup).not.toMatch(/\u202e|<script| style=/);
      return markup.replace(/="[^"<>]*"/g, "").match(/<[^>]*>/g);
    };
    const plain = await skeleton("xy");
    const pieces = [
      "<script>",
      "</style>",
      '"',
      "'",
      ">",
      "<",
      "&",
      "#",
      "\u202e",
      "\n",
      "\0",
      " ",
    ];
    const hostile = fc.string({ unit: fc.constantFrom(...pieces, "run: openclaw "), minLength: 1 });
    await fc.assert(
      fc.asyncProperty(hostile, async (text) => {
        expect(await skeleton(`x${text}`)).toEqual(plain);
      }),
      { seed: 5, numRuns: 40 },
    );
  });
});

describe("the feed", () => {
  test("pages cover each matching turn once, and a turn's page leads back to its own", async () => {
    const rows = many(90, (n) => rowOf(`r${n}`, n % 2 ? { findings: [findingOf("Wrong")] } : {}));
    const { get } = open(rows);
    const first = await (await get()).follow("Flagged 45");
    const second = await first.follow("Older");
    const third = await second.follow("Older");
    expect([first, second, third].flatMap(({ runs }) => runs)).toEqual(
      many(45, (n) => `r${89 - 2 * n}`),
    );
    expect((await (await get(second.turns[0].href)).follow("Back")).runs).toEqual(second.runs);
    expect((await get("?status=flagged&page=99")).runs).toEqual(third.runs);
  });

  test("filters combine, and each choice counts what it would show", async () => {
    const findings = [findingOf("A", { kind: "process" }), findingOf("B", { kind: "process" })];
    const { get } = open([
      rowOf("early", { findings }, NOON - DAY_MS),
      rowOf("other", { findings, sessionKey: "a&b=c #d" }),
      rowOf("clean"),
    ]);
    const byKind = await (await get()).follow("process 2");
    expect(byKind.runs).toEqual(["other", "early"]);
    expect((await (await byKind.follow("Choose")).follow("a&b=c #d")).runs).toEqual(["other"]);
    expect((await byKind.follow("14 Jan")).runs).toEqual(["early"]);
    expect((await get("?status=clean&kind=process")).text).toContain("No turn in this period");
  });
});

describe("charts", () => {
  const usage = { input: 900, output: 100 };

  test("each has a text alternative and a table, by UTC day", async () => {
    const midnight = NOON - DAY_MS / 2;
    const { text, body } = await open([
      rowOf("outside", { usage, costUsd: 9 }, midnight - 6 * DAY_MS - 1),
      rowOf("a", { usage, costUsd: 0.25 }, midnight - 1),
      rowOf("b", { usage, costUsd: 0.004, findings: [findingOf("Wrong")] }, midnight),
      rowOf("c", { usage, status: "error" }),
    ]).get("?days=7");
    expect(body).toContain("In all: 1 flagged, 1 error, 1 clean.");
    expect(text).toContain("Day Flagged Error Clean 15 Jan 1 1 0 14 Jan 0 0 1");
    expect(text).toContain(
      "Day Reviewed Tokens Cost 15 Jan 1 2,000 $0.004 + 1K tokens unpriced 14 Jan 1 1,000 $0.25",
    );
    expect(text).toContain("What reviews cost: $0.25 + 1K tokens unpriced");
  });

  test("with no prices, the chart is of tokens", async () => {
    const { text } = await open([rowOf("a", { usage, costUsd: 0 })]).get();
    expect(text).toMatch(/Tokens per day.*no review has a price/);
  });
});

describe("requests", () => {
  test.each([
    ["?days=8", "“days” must be one of 7, 30, 90, all"],
    ["?status=fine", "“status” must be one of flagged"],
    ["?page=0", "“page” must be a whole number"],
    ["?page=1e3", "“page” must be a whole number"],
    ["?day=2026-02-30", "“day” must be a date"],
    [`?run=${"x".repeat(4_097)}`, "“run” must be at most 4096 characters"],
  ])("a bad parameter is named (%#)", async (query, expected) => {
    expect(await open([]).get(query)).toMatchObject({
      status: 400,
      text: expect.stringContaining(expected),
    });
  });

  test("an unknown parameter is ignored aloud, and an unknown run is not found", async () => {
    const { get } = open([rowOf("a")]);
    const page = await get("?stauts=gap&kind=&__proto__=%E0%A4");
    expect(page).toMatchObject({ status: 200, runs: ["a"] });
    expect(page.text).toContain("Ignored in the address: stauts, __proto__");
    expect((await get("?run=b")).status).toBe(404);
  });

  test("a flood of requests is turned away, not queued", async () => {
    const { get } = open([rowOf("a")]);
    const replies = await Promise.all(many(2 * MAX_WAITING_REQUESTS, () => get()));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 503]));
    expect((await get()).status).toBe(200);
  });
});
