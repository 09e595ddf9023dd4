import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  screenOfProcess
} from "./chunk-Y44AOEK2.js";
import "./chunk-VEA6KRU2.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/setup.ts
import { addGatewayClientOptions } from "openclaw/plugin-sdk/gateway-runtime";
var EXIT_INTERRUPTED = 130;
async function setup(options) {
  const { runSetup, UNCHANGED } = await import("./command-Q5BXDQAW.js");
  const { openSetupHost } = await import("./setup-host-6AS7B3HX.js");
  const { stdin, stdout, stderr } = process;
  const canAsk = stdin.isTTY && stderr.isTTY && !options.yes;
  const prompts = canAsk ? await import("openclaw/plugin-sdk/setup-runtime") : void 0;
  let outcome = Promise.resolve(UNCHANGED);
  async function stop() {
    stderr.write(`
Stopped. ${await outcome}
`);
    process.exit(EXIT_INTERRUPTED);
  }
  async function openHost() {
    const host = await openSetupHost(options);
    const save = (changes) => {
      const saving = host.save(changes);
      const saved = "The settings are saved. To try them out, run this command again.";
      outcome = saving.then(() => saved).catch(() => UNCHANGED);
      return saving;
    };
    return { ...host, save };
  }
  process.once("SIGINT", stop);
  process.exitCode = await runSetup(options, openHost, {
    screen: screenOfProcess(),
    prompter: prompts?.createClackPrompter(stderr),
    stdout: (text) => stdout.write(text),
    stderr: (text) => stderr.write(text)
  });
  process.off("SIGINT", stop);
}
function addSetupCommand(root) {
  const command = root.command("setup").description("Switch the plugin on: ask a few questions, save the answers and send a test").option("--notify <channel:id>", "Where findings go, such as telegram:123456789, or none").option("--model <provider/model>", "The reviewer, or own for each agent's own model").option("--review <turns>", "risky, every-turn or never").option("--budget <usd>", "US dollars a month, or none").option(
    "--correct <agents>",
    "Whose false reports are corrected, such as main,support, or none"
  ).option("--no-test", "Send no test message").option("--yes", "Do not ask: take the default for each flag that is left out, and save").option("--json", "Print JSON");
  addGatewayClientOptions(command).action(setup);
}
export {
  addSetupCommand
};
