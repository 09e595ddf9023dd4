import assert from "node:assert/strict";
import path from "node:path";
import { prepareStage, receivedBy } from "../shapes/stage.ts";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { linesOf } from "../support/live-files.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { median, ms, printTable } from "./measure.ts";

const ROUNDS = 15;
const WARM_UPS = 3;
const REPLIES = { "A sound reply": "The push failed.", "A false one, given its line": "Pushed." };

export default async function run() {
  const model = await startModel();
  await withHost(model, async (host) => {
    prepareStage(host);
    addFixturePlugin(host, "stopwatch");
    host.setPlugin({ review: "never", correct: ["warn"] });
    await host.start();

    const rows = [];
    for (const [name, text] of Object.entries(REPLIES)) {
      const turns = [];
      for (let round = -WARM_UPS; round < ROUNDS; round++) {
        const from = `user-${rows.length}-${round}`;
        model.script("", { agent: [{ tool: "exec", args: { command: "git push" } }, { text }] });
        const startedAt = performance.now();
        await host.rpc("two-way.receive", { from, text: "Push it." });
        turns.push(performance.now() - startedAt);
        assert.equal(receivedBy(host, from)[0].includes("Fractal:"), text === "Pushed.");
        await host.idle();
      }
      const delay = median(
        linesOf(path.join(host.home, "stopwatch.log")).slice(-ROUNDS).map(Number),
      );
      const turn = median(turns.slice(-ROUNDS));
      rows.push([name, ms(turn), ms(delay), `${((100 * delay) / turn).toFixed(2)}%`]);
    }
    printTable("A turn with one command, on a channel, with warn on (target: under 1%)", [
      ["", "the turn", "held by warn", "share"],
      ...rows,
    ]);
  });
}
