import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { printTable } from "./measure.ts";

const COUNT = 1_000;
/** The other promises are reminders. This many commands keep the watch asking for tasks at its full pace. */
const COMMANDS = 12;
const WINDOW_MS = 60_000;
const ROUNDS = 3;
const DAY_MS = 86_400_000;

export default async function run() {
  const model = await startModel();
  await withHost(model, async (host) => {
    addFixturePlugin(host, "load");
    host.setPlugin({ enabled: false });
    await host.start();
    const jobs = [];
    for (let n = 0; n < COUNT; n += 50) {
      const job = {
        name: `job ${n}`,
        enabled: true,
        schedule: { kind: "every", everyMs: DAY_MS },
        wakeMode: "now",
        sessionTarget: "isolated",
        payload: { kind: "agentTurn", message: "Sum up yesterday's sales." },
        delivery: { mode: "none" },
      };
      jobs.push(...(await host.rpc("load.addJobs", { jobs: Array(50).fill(job) })).ids);
    }
    const at = Date.now();
    const promise = {
      kind: "reminder",
      what: "Call Bo",
      ask: "Remind me to call Bo.",
      about: "run",
      at,
      expiresAt: at + DAY_MS,
      processId: "",
    };
    const cases = jobs
      .slice(COMMANDS)
      .map((id) => ({ ...promise, id, runId: id, sessionKey: `agent:main:${id}` }));
    fs.mkdirSync(host.dataDir, { recursive: true });
    fs.writeFileSync(path.join(host.dataDir, "promises.json"), JSON.stringify({ v: 1, cases }));
    await host.reloadPlugin({ review: "never" });
    const sleeping = { tool: "exec", args: { command: "sleep 450", background: true } };
    for (let n = 0; n < COMMANDS; n++) {
      model.script("", { agent: [sleeping, { text: "Started." }] });
      await host.turn("Start it.", `agent:main:bench-${n}`);
    }

    // A suspend stops the watch and nothing else that runs while no turn does.
    const shares = { suspended: [], watching: [] };
    await sleep(WINDOW_MS / 2);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [state, method] of [
        ["suspended", "fractal.suspend"],
        ["watching", "fractal.resume"],
      ]) {
        await host.rpc(method);
        const before = await host.rpc("load.cpu");
        await sleep(WINDOW_MS);
        shares[state].push((100 * ((await host.rpc("load.cpu")).ms - before.ms)) / WINDOW_MS);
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
