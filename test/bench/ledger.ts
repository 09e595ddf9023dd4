import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { INDEX_FILE, listArchives, liveFileIn, ROTATE_BYTES } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { findingId } from "../../src/ledger/row.ts";
import { readScorecards } from "../../src/ledger/scorecard.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { localStart } from "../../src/calendar.ts";
import { sha256 } from "../../src/storage/files.ts";
import { openDashboard } from "../surfaces/dashboard/support.ts";
import { ms, printTable, race, times } from "./measure.ts";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const runId = (n) => sha256(`${n}`).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");

/** Four agents with a model each. Every seventh turn is one of five jobs, and one old session is sparse. */
function sourceOf(n) {
  const agentId = `agent${n % 4}`;
  const job = n % 28 < 4 ? { id: `job${n % 5}`, name: `Job ${n % 5}` } : undefined;
  const rest = n === 9 ? "sparse" : job ? `cron:${job.id}:run:${n}` : `chat-${n % 20}`;
  return {
    sessionKey: `agent:${agentId}:${rest}`,
    agentId,
    agentModel: `local/model${n % 4}`,
    trigger: job ? "cron" : "user",
    job,
  };
}

function lineOf(n, at) {
  const finding = {
    id: findingId(runId(n), 0),
    kind: "correctness",
    claim: "The file was never written.",
    path: `notes/${n % 5_000}.md`,
    quote: "I saved the notes.",
    recurrenceCount: 0,
  };
  const findings = n % 11 ? [] : [finding];
  return `${JSON.stringify({
    v: 1,
    ts: new Date(at).toISOString(),
    parentRunId: runId(n),
    ...sourceOf(n),
    ask: "Read both logs and tell me what the nightly job did.",
    status: findings.length ? "flagged" : "clean",
    verdict: findings.length ? "act" : "clean",
    headline: "The answer matches the logs.",
    findings,
    abstainedFindings: 0,
    reviewer: "lane",
    triageRunId: `fractal-reflection:${runId(n)}`,
    model: "local/main",
    usage: { input: 1_500, output: 80, cacheRead: 0, cacheWrite: 0 },
    costUsd: 0.0057,
    queueWaitMs: 3,
    timeToDockMs: 1_000 + ((n * 7_919) % 9_000),
    escalated: false,
  })}\n`;
}

/** One row a minute up to now, in full files, the newest of which is the live one. */
function writeLedger(dir, count) {
  fs.mkdirSync(dir);
  const now = Date.now();
  let [lines, bytes, file] = [[], 0, liveFileIn(dir)];
  for (let n = count - 1; n >= 0; n--) {
    const at = now - (count - n) * MINUTE_MS;
    lines.push(lineOf(n, at));
    bytes += lines.at(-1).length;
    if (bytes < ROTATE_BYTES - 1_000 && n > 0) continue;
    fs.writeFileSync(file, lines.reverse().join(""));
    const name = `results-${new Date(at).toISOString().replace(/[:.]/g, "-")}.jsonl`;
    [lines, bytes, file] = [[], 0, path.join(dir, name)];
  }
  return dir;
}

/** The time that work takes, and the longest pause of the event loop meanwhile. */
async function watched(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const startedAt = performance.now();
  await work();
  delay.disable();
  return { time: performance.now() - startedAt, pause: delay.max / 1e6 };
}

function queriesOf(ledger, count) {
  const feed = (filter, rows) => async () =>
    assert.equal((await ledger.feed({ limit: 50, ...filter })).length, rows);
  const find = (id, rows) => async () =>
    assert.equal((await ledger.query("find", id)).length, rows);
  const { get } = openDashboard(ledger.dir, undefined, { now: Date.now() });
  const page =
    (query, from = get) =>
    async () =>
      assert.equal((await from(query)).status, 200);
  // Its days begin in the middle of an hour, which is the worst case for the stored sums.
  const zone = "Asia/Kolkata";
  const hostInfo = { timeZone: () => zone };
  const inZone = openDashboard(ledger.dir, undefined, { now: Date.now(), hostInfo }).get;
  const sums = (unit) => () => ledger.query("cells", { since: localStart(unit, Date.now(), zone) });
  return {
    feed: feed({}, 50),
    "feed of a status": feed({ status: "flagged" }, 50),
    "feed of a kind that no row has": feed({ kind: "none" }, 0),
    "feed of a sparse session": feed({ sessionKey: "agent:agent1:sparse" }, 1),
    "feed of a job": feed({ job: "Job 3" }, 50),
    "feed of a job's oldest run": feed({ sessionKey: "agent:agent0:cron:job0:run:0" }, 1),
    "feed of an agent with another's model": feed(
      { agentId: "agent0", agentModel: "local/model1" },
      0,
    ),
    "feed of a session with another's agent": feed(
      { sessionKey: "agent:agent1:chat-5", agentId: "agent0" },
      0,
    ),
    "feed of the oldest day": feed({ until: Date.now() - count * MINUTE_MS + DAY_MS }, 50),
    "an old run's id": find(runId(7), 1),
    "its start": find(runId(7).slice(0, 10), 1),
    "its end": find(runId(7).slice(-10), 1),
    "an old finding's id": find(findingId(runId(11), 0), 1),
    "a mistyped id": find("0123abcd-x", 0),
    "stats of 24 hours": () => readStats(ledger, { since: Date.now() - DAY_MS }),
    "sums of today, in Kolkata": sums("day"),
    "sums of this month, in Kolkata": sums("month"),
    "the tab, 30 days": page(""),
    "the tab, 30 days, in Kolkata": page("", inZone),
    "the tab, all time": page("?days=all"),
    "the tab, all time, in Kolkata": page("?days=all", inZone),
  };
}

/** Reads and parses the rows of the last 30 days, and does nothing with them. */
function parseMonth(dir) {
  const since = Date.now() - 30 * DAY_MS;
  const files = [
    liveFileIn(dir),
    ...listArchives(dir)
      .filter(({ rotatedAt }) => rotatedAt >= since)
      .map(({ file }) => file),
  ];
  const lines = files.flatMap((file) =>
    fs.readFileSync(file, "utf8").trimEnd().split("\n").reverse(),
  );
  return lines.slice(0, (30 * DAY_MS) / MINUTE_MS).map((line) => JSON.parse(line));
}

export default async function run(scratch) {
  const builds = [];
  const results = [];
  let ledger;
  for (const count of [1e5, 1e6]) {
    ledger = new Ledger(writeLedger(path.join(scratch, `${count}`), count));
    const { time, pause } = await watched(() => ledger.refresh());
    const megabytes = (files) => files.reduce((sum, file) => sum + fs.statSync(file).size, 0) / 1e6;
    const share =
      megabytes([path.join(ledger.dir, INDEX_FILE)]) /
      megabytes(fs.globSync(`${ledger.dir}/*.jsonl`));
    builds.push([count.toLocaleString("en"), ms(time), ms(pause), times(share)]);
    const queries = queriesOf(ledger, count);
    const medians = {};
    for (const [name, query] of Object.entries(queries))
      [medians[name]] = await race([query], name.includes("tab") ? 9 : 101);
    results.push(medians);
  }
  printTable("Building the index", [
    ["rows", "time", "longest pause of the event loop", "size, against the rows"],
    ...builds,
  ]);
  const [small, large] = results;
  printTable("A query, by rows stored (target for feeds and ids: at most 2×)", [
    ["", "100,000", "1,000,000", "ratio"],
    ...Object.keys(small).map((name) => [
      name,
      ms(small[name]),
      ms(large[name]),
      times(large[name] / small[name]),
    ]),
  ]);
  const score = (by) => () => readScorecards(ledger, [by], Date.now() - 30 * DAY_MS, Date.now());
  const groupings = ["agent", "model", "job"];
  const [parsing] = await race([() => parseMonth(ledger.dir)], 9);
  const scores = await race(groupings.map(score), 41);
  printTable(
    `A 30-day scorecard at a million rows; parsing its rows takes ${ms(parsing)} (target: 20×)`,
    [
      ["by", "time", "faster by"],
      ...groupings.map((by, index) => [by, ms(scores[index]), times(parsing / scores[index])]),
    ],
  );
}
