import { addGatewayClientOptions, type GatewayRpcOpts } from "openclaw/plugin-sdk/gateway-runtime";
import type { SetupOptions } from "../../surfaces/setup/command.ts";
import type { Change } from "../../surfaces/setup/host.ts";
import { screenOfProcess } from "./screen.ts";

type Command = Parameters<typeof addGatewayClientOptions>[0];

const EXIT_INTERRUPTED = 130;

async function setup(options: SetupOptions & GatewayRpcOpts): Promise<void> {
  // Imported here, so that other commands do not load the prompts and the host's session store.
  const { runSetup, UNCHANGED } = await import("../../surfaces/setup/command.ts");
  const { openSetupHost } = await import("./setup-host.ts");
  const { stdin, stdout, stderr } = process;
  const canAsk = stdin.isTTY && stderr.isTTY && !options.yes;
  const prompts = canAsk ? await import("openclaw/plugin-sdk/setup-runtime") : undefined;

  // A prompt takes Ctrl-C as a key. At any other time it comes here, and lets a write finish.
  let outcome = Promise.resolve(UNCHANGED);
  async function stop() {
    stderr.write(`\nStopped. ${await outcome}\n`);
    process.exit(EXIT_INTERRUPTED);
  }
  async function openHost() {
    const host = await openSetupHost(options);
    const save = (changes: Change[]) => {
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
    stderr: (text) => stderr.write(text),
  });
  process.off("SIGINT", stop);
}

export function addSetupCommand(root: Command): void {
  const command = root
    .command("setup")
    .description("Switch the plugin on: ask a few questions, save the answers and send a test")
    .option("--notify <channel:id>", "Where findings go, such as telegram:123456789, or none")
    .option("--model <provider/model>", "The reviewer, or own for each agent's own model")
    .option("--review <turns>", "risky, every-turn or never")
    .option("--budget <usd>", "US dollars a month, or none")
    .option(
      "--correct <agents>",
      "Whose false reports are corrected, such as main,support, or none",
    )
    .option("--no-test", "Send no test message")
    .option("--yes", "Do not ask: take the default for each flag that is left out, and save")
    .option("--json", "Print JSON");
  addGatewayClientOptions(command).action(setup);
}
