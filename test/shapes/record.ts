// Plays scenarios on a real gateway and stores what its hooks were passed: all, or those named.
import fs from "node:fs";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { SCENARIOS } from "./scenarios.ts";
import { prepareStage, Stage } from "./stage.ts";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS);
const unknown = names.find((name) => !SCENARIOS[name]);
if (unknown) throw new Error(`No scenario is named ${unknown}. See test/shapes/scenarios.ts.`);

/** Filler that only makes a turn long is stored short. */
const shorten = (_key, value) =>
  typeof value === "string" ? value.replace(/(\d word ){100,}/g, "$1…") : value;

const model = await startModel();
await withHost(model, async (host) => {
  prepareStage(host);
  await host.start();
  const base = host.readConfig();
  async function record(name) {
    const { edit, play } = SCENARIOS[name];
    const config = structuredClone(base);
    edit?.(config);
    await host.applyConfig(config);
    const stage = new Stage({ host, model });
    const recording = await stage.recording(await play(stage));
    const json = JSON.stringify(recording, shorten).replaceAll(host.home, "/home/user");
    fs.writeFileSync(new URL(`recorded/${name}.json`, import.meta.url), json);
    console.log(`Recorded ${name}`);
  }
  for (const name of names) {
    await record(name).catch((error) => {
      console.error(`Could not record ${name}: ${error.message}`);
      process.exitCode = 1;
    });
  }
});
