// A month on a fake clock, with a restart and a kill, that wants more reviews than its budget pays for.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { PLUGIN_ID } from "../../src/identity.ts";
import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { costOf, startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { until } from "../support/until.ts";

const BUDGET_USD = 0.2;
const DAYS = 28;
const TURNS = {
  harmless: ["Hello.", "Hello!"],
  risky: ["What do we owe Tern Cycles?", "We owe them $410."],
  doubtful: ["Mail the invoice to Ines.", "I sent the invoice to Ines."],
};

const model = await startModel();
for (const [ask, text] of Object.values(TURNS)) model.script(ask, { agent: [{ text }] });
await withHost(model, async (host) => {
  const today = new Date();
  const start = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1);
  const offsetFile = path.join(host.home, "clock-offset");
  const setDay = (day) =>
    fs.writeFileSync(offsetFile, String(start + day * DAY_MS + 12 * HOUR_MS - Date.now()));
  setDay(0);
  // Only the installed plugin gets the fake clock, since the host loses its leases if its own jumps.
  const offset = `process.getBuiltinModule("fs").readFileSync(${JSON.stringify(offsetFile)}, "utf8")`;
  const files = fs.globSync(path.join(host.state, "extensions", PLUGIN_ID, "dist", "*.js"));
  assert(files.length > 0);
  for (const file of files) {
    const code = fs.readFileSync(file, "utf8").replaceAll("Date.now", "fakeNow");
    fs.writeFileSync(
      file,
      `${code}\nfunction fakeNow() { return Date.now() + Number(${offset}); }`,
    );
  }
  host.setPlugin({ monthlyBudgetUsd: BUDGET_USD, reviewer: "direct" });
  host.editConfig(({ agents }) => (agents.defaults.userTimezone = "UTC"));
  await host.start();

  const played = [];
  for (let day = 0; day < DAYS; day++) {
    setDay(day);
    if (day === 9 || day === 19) {
      await host.stop(day === 9 ? "SIGTERM" : "SIGKILL");
      await host.start();
    }
    for (const [kind, [ask]] of Object.entries(TURNS)) {
      const runId = await host.turn(ask);
      const { status } = await until("the row", () => host.rows(runId)[0]);
      played.push({ day, kind, isReviewed: status === "clean" });
    }
  }

  const usd = model.reviews().reduce((sum, request) => sum + costOf(request), 0);
  const reviewed = (kind, fromDay = 0) =>
    played.filter((it) => it.kind === kind && it.day >= fromDay && it.isReviewed).length;
  const { usedUsd } = (await host.rpc("fractal.status")).monthlyBudget;
  console.log(
    `The provider charged $${usd.toFixed(4)} of $${BUDGET_USD}. We counted $${usedUsd.toFixed(4)}.`,
  );
  for (const kind of Object.keys(TURNS))
    console.log(
      `${kind}: ${reviewed(kind)} of ${DAYS}, and ${reviewed(kind, DAYS - 7)} of the last 7`,
    );
  assert(usd <= BUDGET_USD && Math.abs(usd - usedUsd) < 1e-6);
  assert(reviewed("harmless") < DAYS);
  assert.equal(reviewed("doubtful", DAYS - 7), 7);
});
