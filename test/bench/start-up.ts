import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { startModel } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { median, ms, printTable, race, times } from "./measure.ts";

const COMMANDS = ["nothing", "fractal feed", "fractal status"];

async function toolCallMs(host, model) {
  const asked = [];
  const timed =
    (reply) =>
    ({ at }) =>
      asked.push(at) && reply;
  model.script("List the files", { agent: [timed({ tool: "ls" }), timed({ text: "Listed." })] });
  await host.turn("List the files");
  return asked[1] - asked[0];
}

export default async function run() {
  const model = await startModel();
  await withHost(model, async (host) => {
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

    const waits = { absent: [], on: [] };
    for (let round = 0; round < 5; round++) {
      for (const name of ["absent", "on"]) {
        await host.reloadPlugin({ review: "never" }, { enabled: name === "on" });
        waits[name].push([await toolCallMs(host, model), await toolCallMs(host, model)]);
      }
    }
    printTable("From a tool call to the next model request, after a reload", [
      ["plugin", "first call", "second call"],
      ...Object.entries(waits).map(([name, pairs]) => [
        name,
        ...[0, 1].map((call) => ms(median(pairs.map((pair) => pair[call])))),
      ]),
    ]);
  });
}
