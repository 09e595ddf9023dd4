import assert from "node:assert/strict";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { openDashboard } from "../surfaces/dashboard/support.ts";
import { writeLedger } from "./ledger.ts";
import { median, ms, printTable, times } from "./measure.ts";

const ROUNDS = 9;
const REQUESTS = {
  "overview of all time": ["?days=all", 200],
  "a filter that matches nothing": ["?days=all&kind=none", 200],
  "a run that does not exist": ["?run=clean", 404],
};

async function measure({ get }, [query, status]) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(5);
  const startedAt = performance.now();
  assert.equal((await get(query)).status, status);
  const time = performance.now() - startedAt;
  await sleep(5);
  delay.disable();
  return { time, pause: delay.max / 1e6 };
}

export default async function run(scratch) {
  const dashboards = [1e5, 1e6].map((count) =>
    openDashboard(writeLedger(path.join(scratch, `dashboard-${count}`), count)),
  );
  const rows = [["", "100,000", "1,000,000", "ratio", "longest pause of the event loop"]];
  for (const [name, request] of Object.entries(REQUESTS)) {
    const runs = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, dashboard] of dashboards.entries()) {
        runs[index].push(await measure(dashboard, request));
      }
    }
    const [small, large] = runs.map((results) => median(results.map(({ time }) => time)));
    const pause = median(runs[1].map((result) => result.pause));
    rows.push([name, ms(small), ms(large), times(large / small), ms(pause)]);
  }
  printTable("A dashboard page, by rows stored (target: flat)", rows);
}
