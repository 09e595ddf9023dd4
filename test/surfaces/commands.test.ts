import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as fc from "fast-check";
import widthOf from "string-width";
import { describe, expect, test } from "vitest";
import { readSuspension } from "../../src/admission/kill-switch.ts";
import { readDismissals } from "../../src/ledger/dismissals.ts";
import { Absent } from "../../src/surfaces/cli/client.ts";
import {
  dismiss,
  feed,
  resume,
  show,
  stats,
  status,
  suspend,
} from "../../src/surfaces/cli/commands.ts";
import { Failure } from "../../src/surfaces/cli/failure.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { clip } from "../../src/surfaces/present/text.ts";
import { legacyLedger } from "../support/legacy-ledger.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState } from "./support.ts";

const HOUR = 3_600_000;
const idsOf = ({ rows }) => rows.map((row) => row.parentRunId);

describe("feed", () => {
  test("filters by status, session, kind and time", async () => {
    const { add, json } = openState(tempDir());
    add("old", { ts: Date.now() - 5 * HOUR });
    add("other", { sessionKey: "agent:main:other", findings: [findingOf({ kind: "gap" })] });
    add("new", { findings: [findingOf()] });
    for (const [options, ids] of [
      [{ status: "Flagged" }, ["new", "other"]],
      [{ session: "agent:main:other" }, ["other"]],
      [{ kind: "correctness" }, ["new"]],
      [{ since: "2h" }, ["new", "other"]],
      [{ until: "2h" }, ["old"]],
      [{ limit: "1" }, ["new"]],
    ]) {
      expect(idsOf(await json(feed(options)))).toEqual(ids);
    }
  });

  test("the RPC takes ISO times and an offset, and refuses a time with no zone", async () => {
    const { add, files } = openState(tempDir());
    for (const day of [1, 2, 3]) add(`day-${day}`, { ts: Date.UTC(2026, 0, day, 12) });
    const call = (params) => METHODS["fractal.feed"].call(files(), params);
    expect(idsOf(await call({ since: "2026-01-02", offset: 1 }))).toEqual(["day-2"]);
    expect(idsOf(await call({ until: "2026-01-01T14:00:00+02:00" }))).toEqual(["day-1"]);
    await expect(call({ since: "2026-01-02T10:00" })).rejects.toThrow("ISO time");
  });

  test("a flagged row with no review says so, however narrow the terminal", async () => {
    const { add, cli } = openState(tempDir());
    add("run", { skipReason: "budget", findings: [findingOf({ check: "unbacked-action" })] });
    for (const width of [30, 72, 160]) {
      expect((await cli(feed({}), { width })).stdout).toContain("(no review)");
    }
    expect((await cli(show("run"))).stdout).toContain("No review: the hour's reviews were spent");
    expect((await cli(stats({}))).stdout).toContain("1 of the flagged had no review");
    add("older", { status: "pending" });
    expect((await cli(show("older"))).stdout).toContain("No review: its review never finished");
  });

  test("--follow prints each row once and in order, through a burst and an outage", async () => {
    const { add, cli, files } = openState(tempDir());
    const burst = Array.from({ length: 45 }, (_, n) => `burst-${n}`);
    add("hidden");
    add("last");
    let isUp = true;
    const steps = [
      () => burst.forEach((id) => add(id)),
      () => (isUp = false),
      () => add("late", { ts: Date.now() - HOUR }),
      () => (isUp = true),
      () => {},
    ];
    const { stdout, stderr } = await cli(feed({ follow: true, limit: "1" }), {
      json: true,
      isOwn: false,
      request: (name, params) =>
        isUp ? METHODS[name].call(files(), params) : Promise.reject(new Absent("down")),
      pause: async () => steps.length > 0 && (steps.shift()(), true),
    });
    const rows = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(idsOf({ rows })).toEqual(["last", ...burst, "late"]);
    expect(stderr).toBe("The gateway is not running. Still trying.\n");
  });
});

test.each([
  [feed({ status: "bad" }), "one of clean"],
  [feed({ limit: "501" }), "1 to 500"],
  [feed({ since: "2026-02-30" }), '"2026-02-30"'],
  [feed({ since: "5" }), "a span such as"],
  [feed({ since: "1h", until: "2h" }), "earlier than"],
  [feed({ follow: true, until: "2h" }), "--until"],
  [stats({ since: "2999-01-01" }), "in the past"],
  [dismiss("x", {}), "--as takes wrong"],
  [dismiss("x", { as: "wrong", undo: true }), "either"],
  [suspend("x".repeat(501)), "500"],
])("bad usage %# exits with 2 and names the cause", async (command, cause) => {
  expect(await openState(tempDir()).json(command)).toMatchObject({
    code: 2,
    error: { type: "usage", message: expect.stringContaining(cause) },
  });
});

test("show finds a run by its id, either end of it or a finding, and never guesses", async () => {
  const { add, json } = openState(tempDir());
  const row = add("announce:v1:first", { findings: [findingOf()] });
  add("announce:v1:second");
  for (const id of [row.parentRunId, "v1:first", "announce:v1:f", row.findings[0].id]) {
    expect((await json(show(id))).runId).toBe(row.parentRunId);
  }
  expect((await json(show("announce"))).error.message).toContain("several runs");
  expect(await json(show("missing"))).toMatchObject({ code: 1, error: { type: "not-found" } });
});

describe("dismiss", () => {
  test("leaves the rows alone, shows in the stats, and can be undone", async () => {
    const { dir, add, json } = openState(tempDir());
    const findings = [1, 2, 3, 4].map(() => findingOf({ check: "call-loop" }));
    const [a, b] = add("run", { findings: [...findings, findingOf()] }).findings;
    const ledger = fs.readFileSync(path.join(dir, "results.jsonl"));
    await json(dismiss(a.id, { as: "wrong", note: "polling" }));
    await json(dismiss(b.id, { as: "handled" }));
    expect((await json(stats({}))).stats.byCheck).toEqual({
      "call-loop": { findings: 4, wrong: 1, handled: 1, dismissedShare: 0.5 },
      reviewer: { findings: 1, wrong: 0, handled: 0, dismissedShare: 0 },
    });
    await json(dismiss(b.id, { undo: true }));
    const [row] = (await json(feed({}))).rows;
    expect(row.findings.map(({ dismissed }) => dismissed?.note).filter(Boolean)).toEqual([
      "polling",
    ]);
    expect([...(await readDismissals(dir)).keys()]).toEqual([a.id]);
    expect(fs.readFileSync(path.join(dir, "results.jsonl"))).toEqual(ledger);
    expect(fs.statSync(path.join(dir, "dismissals.jsonl")).mode & 0o777).toBe(0o600);
    expect((await json(dismiss("run", { as: "wrong" }))).error.message).toContain(a.id);
  });

  test("works on the original's rows, and its file survives an editor and a torn line", async () => {
    const { dir, json, cli } = openState(tempDir());
    fs.writeFileSync(path.join(dir, "results.jsonl"), legacyLedger(Date.now()));
    expect((await json(status)).lastTurnAt).toBe((await json(feed({}))).rows[0].ts);
    const { id } = (await json(show("old-1"))).row.findings[0];
    await json(dismiss(id, { as: "handled" }));
    const file = path.join(dir, "dismissals.jsonl");
    fs.writeFileSync(file, `\uFEFF${fs.readFileSync(file, "utf8").trim()}\r\n\r\n{"torn`);
    expect((await cli(feed({}))).stdout).toContain("(dismissed) Stale port");
  });

  test("an unreadable file is a problem in the status, and the feed still answers", async () => {
    const { dir, add, json } = openState(tempDir());
    add("run");
    fs.mkdirSync(path.join(dir, "dismissals.jsonl"));
    expect((await json(status)).problems).toMatchObject([{ code: "dismissals-unreadable" }]);
    expect(idsOf(await json(feed({})))).toEqual(["run"]);
  });
});

describe("when no service answers", () => {
  test.each(["down", "silent", "no-plugin"])(
    "the switch works on the files: %s",
    async (absence) => {
      const { dir, cli, json } = openState(tempDir());
      const request = () => Promise.reject(new Absent(absence));
      expect((await cli(suspend("broken"), { request })).stderr).toContain("its files were used");
      expect(readSuspension(dir).reason).toBe("broken");
      expect(await json(feed({}))).toMatchObject({
        source: "files",
        rows: [{ sessionKey: "control" }],
      });
      await cli(resume({}), { request });
      expect(readSuspension(dir)).toBeUndefined();
    },
  );

  test("the switch works when the ledger is what broke", async () => {
    const { dir, cli } = openState(tempDir());
    fs.mkdirSync(path.join(dir, "results.jsonl"));
    expect((await cli(suspend(""))).code).toBe(0);
    expect(readSuspension(dir).reason).toBe("operator suspend");
  });

  test("a refusal, or another machine's gateway, leaves the files untouched", async () => {
    const { dir, cli } = openState(tempDir());
    const request = () => Promise.reject(new Failure("refused", "missing scope: operator.write"));
    expect(await cli(suspend(""), { request })).toMatchObject({ code: 4, stdout: "" });
    expect(await cli(suspend(""), { isOwn: false })).toMatchObject({ code: 3, stdout: "" });
    await cli(status);
    expect(fs.readdirSync(dir)).toEqual([]);
  });
});

describe("layout", () => {
  test("counts columns as a terminal does", () => {
    expect(["abc", "会议", "한글", "e\u0301", "👩‍👩‍👧", "⚠️", "ｱ"].map(widthOf)).toEqual([
      3, 4, 4, 1, 2, 2, 1,
    ]);
    expect([clip("会议纪要", 8), clip("会议纪要", 7), clip("会议纪要", 6)]).toEqual([
      "会议纪要",
      "会议纪…",
      "会议…",
    ]);
  });

  test("any text stays text and fits the terminal", async () => {
    const pieces = [
      "\x1b[2J",
      "\x1b]0;title\x07",
      "\x9b1m",
      "\r\n",
      "\u202e",
      "会议纪要，",
      "🙏",
      " ",
      "w".repeat(40),
    ];
    const text = fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "grapheme-ascii" })), {
        maxLength: 20,
      })
      .map((parts) => parts.join(""));
    const property = fc.asyncProperty(
      text,
      fc.integer({ min: 40, max: 160 }),
      async (words, width) => {
        const { add, cli } = openState(tempDir());
        const finding = findingOf({
          claim: words,
          quote: words,
          path: words,
          check: words,
          fixHint: words,
        });
        add(`run ${words}`, {
          sessionKey: words,
          ask: words,
          error: words,
          status: words,
          findings: [finding],
        });
        for (const command of [feed({}), show(`run ${words}`), stats({})]) {
          const { stdout, code } = await cli(command, { width });
          expect(code).toBe(0);
          const json = await cli(command, { json: true });
          expect((stdout + json.stdout).replaceAll("\n", "")).not.toMatch(
            /[\p{Cc}\p{Bidi_Control}]/u,
          );
          const colored = stripVTControlCharacters(
            (await cli(command, { width, hasColor: true })).stdout,
          );
          for (const line of (stdout + colored)
            .split("\n")
            .filter((each) => !each.includes("openclaw "))) {
            expect(widthOf(line)).toBeLessThanOrEqual(width);
          }
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});
