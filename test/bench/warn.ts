import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { prepareStage, receivedBy, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { linesOf } from "../support/live-files.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { median, ms, printTable, times } from "./measure.ts";

/** The settings take turns, so that a slow minute falls on all alike. */
const BLOCKS = 4;
const ROUNDS = 6;
const WARM_UPS = 1;
const SETTINGS = {
  off: { enabled: false },
  defaults: { maxSpawnsPerHour: 10_000 },
  warn: { correct: ["warn"], maxSpawnsPerHour: 10_000 },
};
const LOOK = tool("exec", { command: "echo sunny" });
const TURNS = {
  "A reply with no doubt": [LOOK, text("It is sunny.")],
  "A message with no doubt": [
    LOOK,
    viaCatalogue("message", { action: "send", message: "It is sunny." }),
    text("NO_REPLY"),
  ],
  "A reply that waits for its review": [
    tool("exec", { command: "git push" }),
    text("The push failed."),
  ],
};

export default async function run() {
  const model = await startModel();
  await withHost(model, async (host) => {
    prepareStage(host);
    addFixturePlugin(host, "stopwatch");
    await host.start();

    const samples = [];
    async function play(name, setting, from) {
      model.script("", { agent: TURNS[name] });
      const startedAt = Date.now();
      await host.rpc("two-way.receive", { from, text: "What is the news?" });
      const turnMs = fs.statSync(path.join(host.home, "two-way.log")).mtimeMs - startedAt;
      const hookMs = Number(linesOf(path.join(host.home, "stopwatch.log")).at(-1));
      assert.equal(receivedBy(host, from).length, 1);
      await host.idle();
      if (setting === "warn") assert.equal("heldMs" in host.rows().at(-1), name.includes("waits"));
      return { name, setting, turnMs, hookMs };
    }
    for (let block = 0; block < BLOCKS; block++) {
      for (const setting of block % 2 ? Object.keys(SETTINGS) : Object.keys(SETTINGS).reverse()) {
        await host.reloadPlugin({ ...SETTINGS[setting], retentionDays: block + 1 });
        for (let round = -WARM_UPS; round < ROUNDS; round++) {
          for (const [index, name] of Object.keys(TURNS).entries()) {
            const sample = await play(name, setting, `user-${block}-${setting}-${round}-${index}`);
            if (round >= 0) samples.push(sample);
          }
        }
      }
    }
    const of = (name, setting, key) =>
      median(
        samples.filter((it) => it.name === name && it.setting === setting).map((it) => it[key]),
      );
    printTable(
      "From a message on a channel to its answer's arrival, with one command and an instant model",
      [
        ["", "plugin off", "by default", "with warn", "in the reply's hook"],
        ...Object.keys(TURNS).map((name) => {
          const off = of(name, "off", "turnMs");
          const ratios = ["defaults", "warn"].map((setting) =>
            times(of(name, setting, "turnMs") / off),
          );
          return [
            name,
            ms(off),
            ...ratios,
            name.includes("message") ? "" : ms(of(name, "warn", "hookMs")),
          ];
        }),
      ],
    );
  });
}
