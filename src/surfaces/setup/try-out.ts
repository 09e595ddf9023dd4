// Whether the saved settings work: the gateway has taken them up, and a message gets through.
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { Absent } from "../cli/client.ts";
import { diagnose, gatewayProblem, SETUP } from "../doctor.ts";
import { type Problem, problem } from "../problem.ts";
import type { Status } from "../status.ts";
import { addressOf } from "./chats.ts";
import type { SetupHost } from "./host.ts";

/** A busy gateway refuses a reload. The service has it try again after 10 and 30 seconds. */
const RELOAD = { polls: 20, pauseMs: 2_000 };
/** What `doctor` says of a gateway in the middle of a reload. */
const PASSING = ["restart-needed", "not-loaded", "gateway-silent"];
const TEST_MESSAGE = "Fractal: this is a test. Findings about your agents will come to this chat.";

async function look(host: SetupHost, config: Config): Promise<Problem[]> {
  const problems = host.problemsWith(config);
  let status: Status;
  try {
    status = (await host.request("fractal.status", {}, "operator.read")) as Status;
  } catch (error) {
    const absent = error instanceof Absent ? gatewayProblem(error) : undefined;
    const cause = `The gateway could not be asked: ${messageOf(error)}`;
    return [...problems, absent ?? problem("gateway-refused", cause, "openclaw gateway status")];
  }
  const local = { dir: host.dataDir, isEnabled: true, agentId: "main", problems };
  const found = diagnose({ status, recentRows: [], local, now: Date.now() }).problems;
  return found.filter(({ code }) => code !== "no-turn");
}

/** Waits for the gateway to take up what was saved, and returns what still keeps the plugin from working. */
export async function awaitGateway(host: SetupHost, config: Config, hasSaved: boolean) {
  if (hasSaved && !host.reloads) {
    const problems = await look(host, config);
    if (problems.some(({ code }) => code === "gateway-down")) return problems;
    const cause = 'gateway.reload.mode is "off", so the settings wait for a restart.';
    const others = problems.filter(({ code }) => !PASSING.includes(code));
    return [problem("restart-needed", cause, "openclaw gateway restart"), ...others];
  }
  for (let polls = hasSaved ? RELOAD.polls : 1; ; polls--) {
    // Asked at once, the gateway would not have noticed the file yet.
    if (hasSaved) await host.pause(RELOAD.pauseMs);
    const problems = await look(host, config);
    if (polls === 1 || !problems.some(({ code }) => PASSING.includes(code))) return problems;
  }
}

/** Undefined if the message went out. */
export async function sendTest(
  host: SetupHost,
  notify: NonNullable<Config["notify"]>,
): Promise<Problem | undefined> {
  try {
    await host.send(notify, TEST_MESSAGE);
    return undefined;
  } catch (error) {
    const next =
      error instanceof Absent ? "Try again once it runs." : "Mend that, or pick another chat.";
    const why = messageOf(error).replace(/\.?$/, ".");
    return problem(
      "test-failed",
      `No test message reached ${addressOf(notify)}. ${why} ${next}`,
      SETUP,
    );
  }
}
