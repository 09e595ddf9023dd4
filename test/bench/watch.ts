import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { printTable } from "./measure.ts";

const COUNT = 1_000;
const WINDOW_MS = 60_000;
const ROUNDS = 3;
const DAY_MS = 86_400_000;

export default async function run() {
  const model = await startModel();
  await withHost(model, async (host) => {
    addFixturePlugin(host, "cpu");
    host.setPlugin({ review: "never" });
    await host.start();
    const jobs = [];
    for (let n = 0; n < COUNT; n++) {
      const job = {
        name: `job ${n}`,
        schedule: { kind: "every", everyMs: DAY_MS },
        wakeMode: "now",
        sessionTarget: "isolated",
        payload: { kind: "agentTurn", message: "Sum up yesterday's sales." },
        delivery: { mode: "none" },
      };
      jobs.push((await host.rpc("cron.add", job)).id);
    }
    // Real commands, each in a session of its own, keep the watch asking the host for tasks at its full pace.
    const sleeping = { tool: "exec", args: { command: "sleep 600", background: true } };
    for (let n = 0; n < 12; n++) {
      model.script("", { agent: [sleeping, { text: "Started." }] });
      await host.turn("Start it.", `agent:main:bench-${n}`);
    }
    const file = path.join(host.dataDir, "promises.json");
    await host.reloadPlugin({ enabled: false });
    const { cases } = JSON.parse(fs.readFileSync(file, "utf8"));
    const more = jobs
      .slice(cases.length)
      .map((id, n) => ({
        ...cases[n % cases.length],
        runId: id,
        ...(n % 2 && { kind: "reminder", id }),
      }));
    fs.writeFileSync(file, JSON.stringify({ v: 1, cases: [...cases, ...more] }));
    await host.reloadPlugin({ review: "never" });

    // A suspend stops the watch and nothing else that runs while no turn does.
    const shares = { suspended: [], watching: [] };
    await sleep(WINDOW_MS / 2);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [state, method] of [
        ["suspended", "fractal.suspend"],
        ["watching", "fractal.resume"],
      ]) {
        await host.rpc(method);
        const before = await host.rpc("cpu.used");
        await sleep(WINDOW_MS);
        shares[state].push((100 * ((await host.rpc("cpu.used")).ms - before.ms)) / WINDOW_MS);
      }
    }
    const seen = await host.rpc("fractal.jobs");
    assert.ok(seen.jobs.length >= COUNT);
    assert.equal(seen.promises.length, COUNT);
    const percent = (share) => `${share.toFixed(2)}%`;
    const mean = (list) => list.reduce((sum, each) => sum + each) / list.length;
    printTable(
      `The gateway's share of a core, with ${COUNT} jobs and ${COUNT} open promises (target: the watch under 1%)`,
      [
        ["", "mean", "each minute"],
        ...Object.entries(shares).map(([state, each]) => [
          state,
          percent(mean(each)),
          each.map(percent).join(" "),
        ]),
        ["the watch", percent(mean(shares.watching) - mean(shares.suspended)), ""],
      ],
    );
  });
}
