// 200 turns over 20 sessions, with a flaky model and a kill -9 midway. Exits 1 if a promise broke.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import pLimit from "p-limit";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { hang, startModel, verdict } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { until } from "../support/until.ts";

const TURNS = 200;
const SESSIONS = 20;
const rolls = await fc.sample(fc.noBias(fc.nat(99)), { seed: 7, numRuns: 5_000 });

const model = await startModel();
model.fallback = ({ isReview }) => {
  const roll = rolls[model.requests.length % rolls.length];
  if (roll < 5) return { status: 500 };
  if (!isReview) return { text: "Noted." };
  if (roll < 8) return hang();
  return roll < 13 ? { text: "No verdict today." } : verdict();
};

await withHost(model, async (host) => {
  addFixturePlugin(host, "witness");
  host.setPlugin({ laneConcurrency: 2, triageTimeoutSeconds: 30 });
  await host.start();
  const limit = pLimit(3);
  const play = (n) => host.turn(`Turn ${n}`, `agent:main:soak-${n % SESSIONS}`);
  let restarting;
  const killAndRestart = async () => {
    console.log(`kill -9 with ${(await host.rpc("fractal.status")).queue.depth} turns queued`);
    await host.stop("SIGKILL");
    await host.start();
  };
  await limit.map(Array(TURNS).keys(), async (n) => {
    if (n === TURNS / 2) restarting = killAndRestart();
    await restarting;
    await play(n).catch((error) => console.log(`turn ${n} was cut off: ${error.message}`));
    if (n % 20 === 19) console.log(`${n + 1} turns, ${host.rows().length} rows`);
  });
  const isIdle = async () => (await host.rpc("fractal.status")).queue.depth === 0;
  await until("the queue to empty", isIdle, 900_000);

  const witnessed = fs.readFileSync(path.join(host.home, "witness.log"), "utf8");
  const seen = new Set(witnessed.split("\n").filter(Boolean));
  const rows = host.rows();
  const outcomes = Object.groupBy(rows, (row) => row.skipReason ?? row.status);
  console.log(`${seen.size} turns seen, ${rows.length} rows:`);
  for (const [outcome, group] of Object.entries(outcomes))
    console.log(`  ${group.length} ${outcome}`);
  assert.deepEqual(rows.map((row) => row.parentRunId).sort(), [...seen].sort());
  assert.ok(outcomes.error, "The flaky model failed no review.");
  assert.deepEqual(await host.laneSessions(), []);
  assert.deepEqual(host.spooled(), []);
  console.log("Every turn seen has one row. No lane or spool entry remains.");
});
