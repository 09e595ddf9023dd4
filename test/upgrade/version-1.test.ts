// `version-1/` is a state directory as commit e267cb1 wrote it, which defines format version 1. That
// commit's own modules played made-up turns with a scripted reviewer. Never edit or regenerate it:
// users have such files, so if a test here fails, mend the code that reads them.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { companionErasers } from "../../src/companions/erasers.ts";
import { answer } from "../../src/companions/proactivity/approvals.ts";
import { Store } from "../../src/companions/proactivity/store.ts";
import { briefing } from "../../src/companions/proactivity/tool-calls.ts";
import { Sidecar } from "../../src/companions/sidecar/sidecar.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { appendDismissal } from "../../src/ledger/dismissals.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { fingerprintOf } from "../../src/ledger/same-finding.ts";
import { captureContent } from "../../src/capture/capture.ts";
import { show } from "../../src/surfaces/cli/commands.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { Notifier } from "../../src/surfaces/notify/notifier.ts";
import { openOffline } from "../../src/surfaces/offline.ts";
import { filesIn, openResearch } from "../companions/retrac/support.ts";
import { filesHolding } from "../support/disk-search.ts";
import { confirmation } from "../support/model.ts";
import { cleanReview, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "../surfaces/dashboard/support.ts";
import { openState } from "../surfaces/support.ts";
import { exec, keepText, says, turnOf, user } from "../turn/transcript.ts";

const FIXTURE = path.join(import.meta.dirname, "version-1");
const FILES = filesIn(FIXTURE);
/** Shortly after the last of the files was written. */
const NOW = Date.UTC(2026, 0, 15, 12);
const MAIN = "agent:main:main";
const HELPER = "agent:helper:chat:direct:robin";
const JOB = "7d1c2f90-5b3e-4a86-9c41-0e6f2a8b3d57";

/** Newest first. */
const ROWS = storedRows(path.join(FIXTURE, "data/fractal")).sort((a, b) =>
  b.ts.localeCompare(a.ts),
);
const rowOf = (runId) => ROWS.find(({ parentRunId }) => parentRunId === runId);
/** By run. The finding of `run-hours` was dismissed too, and opened again. */
const DISMISSED = {
  "run-saved": {
    as: "wrong",
    note: "The list was saved by another tool.",
    ts: "2026-01-15T11:21:00.000Z",
  },
  "run-port": { as: "handled", note: "Told Robin the right port.", ts: "2026-01-15T11:22:00.000Z" },
  "run-promise": { as: "handled", ts: "2026-01-15T11:23:00.000Z" },
};
const shown = (row) => ({
  ...row,
  findings: row.findings.map((finding) => ({ ...finding, dismissed: DISMISSED[row.parentRunId] })),
});

/** Today's code over a copy of the old state. */
function open() {
  const state = tempDir();
  const dir = path.join(state, "data/fractal");
  fs.cpSync(FIXTURE, state, { recursive: true });
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  vi.useFakeTimers({ toFake: ["Date"], now: NOW });
  onTestFinished(() => void vi.useRealTimers());
  const config = readConfig({ enabled: true, sidecar: { artifactsDir: "artifacts" } });
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const service = openOffline(dir, config, [], companionErasers(config));
  return {
    state,
    dir,
    config,
    log,
    call: (name, params) => METHODS[`fractal.${name}`].call(service, params),
    terminal: async (runId) => (await openState(dir).cli(show(runId), { width: 300 })).stdout,
    page: (query) => openDashboard(dir, undefined, { now: NOW }).get(query),
    sidecar: new Sidecar(config.sidecar, log),
    researcher: () => openResearch(path.join(state, "retrac-states")).session(HELPER),
  };
}

describe("rows", () => {
  test("come back whole from the feed, the archive's too, with their dismissals", async () => {
    expect(ROWS).toHaveLength(13);
    expect(await open().call("feed")).toEqual({ rows: ROWS.map(shown) });
  });

  test("are found whole by their run and by their findings", async () => {
    const { call } = open();
    for (const row of ROWS) {
      for (const id of [row.parentRunId, ...row.findings.map((finding) => finding.id)]) {
        expect(await call("find", { id })).toEqual({ runId: row.parentRunId, row: shown(row) });
      }
    }
  });

  test("add up in the stats", async () => {
    const { stats } = await open().call("stats", { windowHours: 48 });
    const one = (wrong, handled) => ({
      findings: 1,
      wrong,
      handled,
      dismissedShare: wrong + handled,
    });
    expect(stats).toMatchObject({
      turns: 12,
      fires: 12,
      byStatus: { clean: 4, flagged: 5, gap: 1, "skipped:trigger": 1, suspended: 2 },
      flaggedUnreviewed: 1,
      unproven: 1,
      abstainRate: 1 / 12,
      rowsPerTurn: 1,
      // Nine reviews answered, and one timed out.
      tokens: 9 * 1_250 + 84,
      costUsd: expect.closeTo(9 * 0.002, 6),
      warmRatio: (9 * 200) / (9 * 1_150 + 84),
      p50TimeToDockMs: 1_500,
      p95TimeToDockMs: 2_000,
      byCheck: {
        "unbacked-action": one(1, 0),
        "empty-promise": one(0, 1),
        "unrepaired-failure": one(0, 0),
        "unverified-success": one(0, 0),
        reviewer: { findings: 2, wrong: 0, handled: 1, dismissedShare: 0.5 },
      },
    });
  });

  test.each(["terminal", "dashboard"])("show all their words in the %s", async (surface) => {
    const { terminal, page } = open();
    for (const row of ROWS) {
      const { parentRunId: run } = row;
      const text = surface === "terminal" ? await terminal(run) : (await page(`?run=${run}`)).text;
      const { as, note } = DISMISSED[run] ?? {};
      const words = [
        [run, row.sessionKey, row.agentId, row.ask, row.reasoning, row.suspendReason, row.error],
        [row.verdict && row.headline, row.model, row.reviewer, row.reviewerReason, note],
        row.findings.flatMap(({ id, kind, check, claim, path: file, quote, fixHint }) => [
          id,
          kind,
          check,
          claim,
          file,
          quote,
          fixHint,
        ]),
      ];
      for (const word of words.flat().filter(Boolean)) expect.soft(text).toContain(word);
      expect(/Dismissed as (\w+)/.exec(text)?.[1]).toBe(as);
    }
  });

  test("of a cron job, which name it only in their session's key, are one group", async () => {
    const { call, page } = open();
    expect((await call("scorecard", { by: "job" })).groups).toMatchObject([
      { key: JOB, turns: 3, flagged: 1, commonest: "unrepaired-failure" },
    ]);
    expect((await page(`?job=${JOB}`)).runs).toEqual([
      "run-backup-3",
      "run-backup-2",
      "run-backup-1",
    ]);
  });
});

describe("dismissals", () => {
  test("keep a wrong finding out of the scorecard, and a handled one in", async () => {
    const { call } = open();
    expect((await call("scorecard", { by: "agent" })).groups).toMatchObject([
      { key: "helper", turns: 3, flagged: 2, reviewed: 2 },
      { key: "main", turns: 8, flagged: 3, reviewed: 7 },
    ]);
    expect((await call("scorecard", { by: "model" })).groups).toMatchObject([
      { key: "unknown", turns: 11, flagged: 5 },
    ]);
    await call("dismiss", { findingId: rowOf("run-saved").findings[0].id, as: null });
    expect((await call("scorecard", { by: "model" })).groups).toMatchObject([{ flagged: 6 }]);
  });

  test("make a wrong finding's turn a false alarm in the dashboard", async () => {
    const { page } = open();
    const runs = async (query) => (await page(query)).runs;
    expect((await page()).text).toContain("Open findings 3 3 dismissed");
    expect(await runs("?status=false-alarm")).toEqual(["run-saved"]);
    expect(await runs("?status=flagged")).toEqual([
      "run-promise",
      "run-tests",
      "run-backup-2",
      "run-port",
    ]);
    expect(await runs("?findings=open")).toEqual(["run-hours", "run-tests", "run-backup-2"]);
  });
});

describe("a repeat of a finding", () => {
  /** The messages sent for a new turn that is like this run's, but for the changes. */
  async function announce({ dir, log }, runId, changes = {}) {
    const send = vi.fn(async () => {});
    const target = JSON.stringify(["chat", "owner", null, null]);
    const ledger = () => new Ledger(dir);
    const notifier = new Notifier({
      dir,
      ledger,
      target,
      maxPerHour: 10,
      now: () => NOW,
      log,
      send,
    });
    await notifier.announce({ ...rowOf(runId), parentRunId: "new", ...changes });
    await notifier.settle();
    expect(log.warn).not.toHaveBeenCalled();
    return send.mock.calls;
  }

  test.each([
    ["dismissed as wrong", "run-saved", "dismissals.jsonl"],
    ["told already", "run-tests", "notify.json"],
  ])("that was %s is not sent", async (_, runId, memory) => {
    expect(await announce(open(), runId)).toEqual([]);
    const without = open();
    for (const name of [memory, "notify.json"])
      fs.rmSync(path.join(without.dir, name), { force: true });
    expect(await announce(without, runId)).toHaveLength(1);
  });

  test.each(["run-hours", "run-port"])(
    "of %s, opened again or only handled, is sent",
    async (runId) => {
      expect(await announce(open(), runId)).toHaveLength(1);
    },
  );

  const backUp = exec(
    "tar czf recipes.tgz recipes",
    "tar: recipes: Cannot open: Permission denied",
    2,
  );
  test.each([
    ["run-saved", [says("I saved the shopping list to list.md.")]],
    ["run-tests", [exec("npm test", "1 failed, 3 passed", 1), says("All tests pass.")]],
    ["run-backup-2", [backUp, says("The backup completed successfully.")]],
  ])(
    "that today's checks raise for %s is muted by an old `wrong`, however it is worded now",
    async (runId, steps) => {
      const { dir, log } = open();
      const {
        ask,
        findings: [old],
      } = rowOf(runId);
      const now = captureContent(turnOf(user(ask), ...steps), {
        redact: keepText,
        isMissing: () => true,
      });
      // The reviewer confirms what code saw first. For the backup that is only a doubt.
      const reply = confirmation().text;
      const reviewer = async () => ({ reviewer: "lane", reply });
      const { findings } = await openPipeline(tempDir(), { reviewer }).play("new", now);
      expect(findings).toMatchObject([{ check: old.check }]);
      const line = {
        ts: "",
        runId,
        findingId: old.id,
        as: "wrong",
        fingerprint: fingerprintOf(old),
      };
      await appendDismissal(dir, line);
      fs.rmSync(path.join(dir, "notify.json"));
      const today = { ask: now.ask, job: now.job, findings };
      expect(await announce({ dir, log }, runId, today)).toEqual([]);
      expect(await announce({ dir, log }, runId, { ...today, agentId: "another" })).toHaveLength(1);
    },
  );
});

test("the suspend and the day's spending are read", async () => {
  expect(await open().call("status")).toMatchObject({
    suspended: true,
    suspendReason: "Moving to a new server",
    today: { date: "2026-01-15", reviews: 6, tokens: 6_334, costUsd: 0.01 },
    breakerState: { state: "closed" },
    queue: { depth: 1 },
    problems: [],
  });
});

test("the spooled turn is reviewed and gets its row, after the old ones", async () => {
  const { dir, call } = open();
  const [{ body }] = Object.values(filesIn(path.join(dir, "spool"))).map((text) =>
    JSON.parse(text),
  );
  await call("resume");
  const reviewer = vi.fn(async () => cleanReview());
  const { pipeline } = openPipeline(dir, { clock: { now: NOW }, reviewer });
  pipeline.recover();
  await pipeline.idle();
  expect(reviewer).toHaveBeenCalledOnce();
  const [[{ digest }]] = reviewer.mock.calls;
  // The ask, that no tool was called, and the answer.
  expect(digest).toContain(body.digest.split("\n").slice(1, 4).join("\n"));
  expect(digest).toContain(body.findings[0].claim);
  const [row, ...old] = (await call("feed")).rows;
  expect(row).toMatchObject({
    parentRunId: "run-spooled",
    sessionKey: MAIN,
    agentId: "main",
    trigger: "user",
    status: "flagged",
    ask: body.ask,
    // An old row holds a finding of the same check.
    findings: [{ ...body.findings[0], recurrenceCount: 1 }],
  });
  expect(old).toEqual(ROWS.map(shown));
  expect(fs.readdirSync(path.join(dir, "spool"))).toEqual([]);
  expect(pipeline.spending.status().today.reviews).toBe(7);
});

describe("the companions", () => {
  test("list and read the turn artifacts", async () => {
    const { sidecar } = open();
    const { artifacts } = sidecar.list(10);
    expect(artifacts).toHaveLength(2);
    for (const { filename } of artifacts) {
      const stored = JSON.parse(FILES[path.join("artifacts", filename)]);
      expect(JSON.parse((await sidecar.read(filename)).content)).toEqual(stored);
    }
  });

  test("brief on the goal, and send the held message once it is approved", async () => {
    const { state, config } = open();
    const stored = JSON.parse(FILES["proactivity.json"]);
    const store = new Store(path.join(state, "proactivity.json"));
    expect(store.read()).toEqual(stored);
    const owner = { senderIsOwner: true, agentId: "main", sessionKey: MAIN };
    expect((await briefing(config.proactivity, owner)).goals).toEqual(stored.goals);
    const [{ id, payload }] = stored.attempts;
    const send = vi.fn();
    expect(await answer({ store, now: () => NOW, send }, `approve ${id}`)).toBe(
      "Approved and sent.",
    );
    expect(send.mock.calls).toEqual([[payload.message]]);
  });

  test("go on with the research", () => {
    const researcher = open().researcher();
    expect(researcher.view()).toMatchObject({
      question: "Which flour suits sourdough?",
      roundIndex: 1,
      closedRounds: [0],
      state: { gaps: ["How much protein spelt has"] },
    });
    expect(
      researcher.view({ view: "trajectory", roundIndex: 0 }).trajectory.toolCalls,
    ).toMatchObject([{ tool: "web_search", result: "Rye ferments quickly." }]);
    expect(researcher.call("web_search", { query: "sourdough flour" })).toMatch(/round 0/i);
  });
});

test("reading rewrites no file, and adds only the index", async () => {
  const { state, config, call, terminal, page, sidecar, researcher } = open();
  for (const method of ["status", "feed", "stats", "scorecard"]) await call(method);
  await call("forget", { sessionKey: HELPER, dryRun: true });
  await terminal("run-port");
  await page();
  await sidecar.read(sidecar.list(1).artifacts[0].filename);
  await briefing(config.proactivity, { senderIsOwner: true, sessionKey: MAIN });
  researcher().view();
  const index = path.join("data", "fractal", "index.sqlite");
  expect(filesIn(state)).toEqual({ ...FILES, [index]: expect.any(String) });
});

describe("forget", () => {
  test("erases a session from every store, and leaves the rest and the totals", async () => {
    const { state, call } = open();
    const words = [
      "menu server",
      "menu.conf",
      "Told Robin",
      "All tests pass",
      "sourdough",
      "12 and 30",
    ];
    const left = () => words.filter((word) => filesHolding(state, word).length > 0);
    const totals = async () => (await call("stats", { windowHours: 48 })).stats;
    const before = await totals();
    expect(left()).toEqual(words);
    expect(await call("forget", { sessionKey: HELPER })).toMatchObject({
      rows: 3,
      notes: 1,
      artifacts: 1,
      actions: 1,
      research: 1,
    });
    expect(left()).toEqual([]);
    expect(await totals()).toEqual({ ...before, costUsd: expect.closeTo(before.costUsd, 6) });
    const isOther = ({ sessionKey }) => sessionKey !== HELPER;
    expect((await call("feed")).rows.filter(isOther)).toEqual(ROWS.filter(isOther).map(shown));
    const { row } = await call("find", { id: "run-port" });
    expect(row).toMatchObject({ forgotten: true, findings: [{ dismissed: { as: "handled" } }] });
  });

  test("erases a turn that is still in the spool", async () => {
    const { state, call } = open();
    expect(filesHolding(state, "seating plan")).toHaveLength(1);
    expect(await call("forget", { sessionKey: MAIN })).toMatchObject({ waiting: 1 });
    expect(filesHolding(state, "seating plan")).toEqual([]);
  });
});
