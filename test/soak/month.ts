// A month on a fake clock, with a restart and a kill, that wants more reviews than its budget pays for.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { costOf, startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { sleep, until } from "../support/until.ts";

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
  function setDay(day) {
    const offset = start + day * DAY_MS + 12 * HOUR_MS - Date.now();
    fs.writeFileSync(path.join(host.home, "clock-offset"), String(offset));
    return sleep(100);
  }
  await setDay(0);
  host.env.NODE_OPTIONS = `--import=${new URL("fake-clock.mjs", import.meta.url)}`;
  host.setPlugin({ monthlyBudgetUsd: BUDGET_USD, reviewer: "direct" });
  host.editConfig(({ agents }) => (agents.defaults.userTimezone = "UTC"));
  await host.start();

  const played = [];
  for (let day = 0; day < DAYS; day++) {
    await setDay(day);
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
