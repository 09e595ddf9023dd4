import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { ms, printTable, race, times } from "./measure.ts";

const COMMANDS = ["nothing", "fractal feed", "fractal status"];

export default async function run() {
  await withHost(await startModel(), async (host) => {
    addFixturePlugin(host, "nothing", {
      activation: { onStartup: true, onCommands: ["nothing"] },
      cliCommands: [{ name: "nothing", description: "Does nothing", hasSubcommands: false }],
    });
    host.setPlugin();
    await host.start();
    await host.review("Good morning.");
    const jobs = COMMANDS.map((line) => async () => {
      const { code, stderr } = await host.cli(...line.split(" "));
      if (code !== 0) throw new Error(`openclaw ${line} failed: ${stderr}`);
    });
    const results = await race(jobs, 7);
    printTable("Commands, beside a plugin command that does nothing (target: at most 1.15×)", [
      ["openclaw", "time", "ratio"],
      ...results.map((time, index) => [COMMANDS[index], ms(time), times(time / results[0])]),
    ]);
  });
}
