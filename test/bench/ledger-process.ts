// Opens the ledger in DIR in a process of its own, and prints what that costs as JSON.
import assert from "node:assert/strict";
import { Ledger } from "../../src/ledger/ledger.ts";
import { readStats } from "../../src/ledger/stats.ts";
import { race } from "./measure.ts";

const [dir, oldRunId] = process.argv.slice(2);

function memory() {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { held: (heapUsed + external) / 1e6, resident: rss / 1e6 };
}

async function timed(job) {
  const startedAt = performance.now();
  await job();
  return performance.now() - startedAt;
}

const before = memory();
const ledger = new Ledger(dir);
const startUp = await timed(() => ledger.feed({ limit: 1 }));
const recentQueries = async () => {
  const [row] = await ledger.feed({ limit: 50 });
  await ledger.byRunId(row.parentRunId);
  await readStats(ledger, Date.now() - 86_400_000);
};
const [recent] = await race([recentQueries], 50);
const { resident } = memory();
const old = await timed(async () => assert.ok(await ledger.byRunId(oldRunId)));
const count = await timed(() =>
  ledger.withRecurrences({ findings: [{ kind: "correctness", path: "notes/0.md" }] }),
);
const { held } = memory();
await recentQueries();
console.log(
  JSON.stringify({
    "start-up, ms": startUp,
    "feed, byRunId and stats, ms": recent,
    "resident memory added by those, MB": resident - before.resident,
    "finding the oldest row, ms": old,
    "a recurrence count, ms": count,
    "memory held after all of it, MB": held - before.held,
  }),
);
