import fs from "node:fs";
import path from "node:path";
import { liveFileIn, ROTATE_BYTES } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { exec } from "../support/package.ts";
import { median, ms, printTable, race, times } from "./measure.ts";

const MINUTE_MS = 60_000;
const runId = (n) => `${String(n).padStart(8, "0")}-6ae2-4fce-8042-2f0fc1e702d4`;

function lineOf(n, at) {
  const finding = {
    id: `f${n}`,
    kind: "correctness",
    claim: "The file was never written.",
    path: `notes/${n % 5_000}.md`,
    quote: "I saved the notes.",
  };
  const findings = n % 10 ? [] : [finding];
  return `${JSON.stringify({
    v: 1,
    ts: new Date(at).toISOString(),
    parentRunId: runId(n),
    sessionKey: `agent:main:chat-${n % 20}`,
    agentId: "main",
    trigger: "user",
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
export function writeLedger(dir, count) {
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

async function againstReparsing(dir, count) {
  const ledger = new Ledger(dir);
  const reparse = () =>
    fs
      .readFileSync(liveFileIn(dir), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const live = reparse();
  const queries = {
    feed: () => ledger.feed({ limit: 50 }),
    byRunId: () => ledger.byRunId(runId(count - live.length)),
    "stats, 24 hours": () => readStats(ledger, Date.now() - 1_440 * MINUTE_MS),
    "stats, every row": () => readStats(ledger, Date.parse(live[0].ts)),
  };
  const [baseline, ...results] = await race([reparse, ...Object.values(queries)], 40);
  printTable(
    `A full live file of ${live.length} rows; re-parsing takes ${ms(baseline)} (target: 20×)`,
    [
      ["", "time", "faster by"],
      ...Object.keys(queries).map((name, n) => [
        name,
        ms(results[n]),
        times(baseline / results[n]),
      ]),
    ],
  );
}

export default async function run(scratch) {
  const dirs = [1e5, 1e6].map((count) => writeLedger(path.join(scratch, `${count}`), count));
  await againstReparsing(dirs[0], 1e5);
  const runs = [[], []];
  for (let round = 0; round < 3; round++) {
    for (const [index, dir] of dirs.entries()) {
      const args = [...process.execArgv, "test/bench/ledger-process.ts", dir, runId(7)];
      runs[index].push(JSON.parse((await exec(process.execPath, args)).stdout));
    }
  }
  printTable("A fresh process, by rows stored (target: flat, under 64 MB)", [
    ["", "100,000", "1,000,000", "ratio"],
    ...Object.keys(runs[0][0]).map((name) => {
      const [small, large] = runs.map((results) => median(results.map((result) => result[name])));
      return [name, small.toFixed(1), large.toFixed(1), times(large / small)];
    }),
  ]);
}
