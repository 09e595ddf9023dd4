import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forecastText,
  interview,
  monthOf,
  plan,
  readFlags
} from "./chunk-BGT5333M.js";
import {
  addressOf
} from "./chunk-Z6ENCOCQ.js";
import {
  problemBlocks
} from "./chunk-OQVNVBAW.js";
import {
  SETUP,
  diagnose,
  gatewayProblem
} from "./chunk-ESNNBTER.js";
import {
  Absent
} from "./chunk-WCD6QG5L.js";
import "./chunk-AZHZ65GU.js";
import {
  EXIT,
  Failure,
  asFailure
} from "./chunk-7V7JAKIV.js";
import {
  blocks,
  textOf
} from "./chunk-VEA6KRU2.js";
import "./chunk-HXYYRBVG.js";
import "./chunk-WZ5QRQC4.js";
import "./chunk-ICFV35MC.js";
import "./chunk-24JVE6JF.js";
import "./chunk-N5Q6AJRG.js";
import "./chunk-AWPXNT6D.js";
import "./chunk-5376W6XI.js";
import "./chunk-YFOZTNXS.js";
import "./chunk-QDZ6POMJ.js";
import "./chunk-Y3G3Q3CT.js";
import "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-SGGCIROZ.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import "./chunk-PH23LCLK.js";
import {
  formatJson
} from "./chunk-PM4MGTBD.js";
import {
  problem,
  setCommand
} from "./chunk-C25RYSFX.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import {
  ENTRY_PATH
} from "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/setup/try-out.ts
var RELOAD = { polls: 20, pauseMs: 2e3 };
var PASSING = ["restart-needed", "not-loaded", "gateway-silent"];
var TEST_MESSAGE = "Fractal: this is a test. Findings about your agents will come to this chat.";
async function look(host, config) {
  const problems = host.problemsWith(config);
  let status;
  try {
    status = await host.request("fractal.status", {}, "operator.read");
  } catch (error) {
    const absent = error instanceof Absent ? gatewayProblem(error) : void 0;
    const cause = `The gateway could not be asked: ${messageOf(error)}`;
    return [...problems, absent ?? problem("gateway-refused", cause, "openclaw gateway status")];
  }
  const local = { dir: host.dataDir, isEnabled: true, agentId: "main", problems };
  const found = diagnose({ status, recentRows: [], local, now: Date.now() }).problems;
  return found.filter(({ code }) => code !== "no-turn");
}
async function awaitGateway(host, config, hasSaved) {
  if (hasSaved && !host.reloads) {
    const problems = await look(host, config);
    if (problems.some(({ code }) => code === "gateway-down")) return problems;
    const cause = 'gateway.reload.mode is "off", so the settings wait for a restart.';
    const others = problems.filter(({ code }) => !PASSING.includes(code));
    return [problem("restart-needed", cause, "openclaw gateway restart"), ...others];
  }
  for (let polls = hasSaved ? RELOAD.polls : 1; ; polls--) {
    if (hasSaved) await host.pause(RELOAD.pauseMs);
    const problems = await look(host, config);
    if (polls === 1 || !problems.some(({ code }) => PASSING.includes(code))) return problems;
  }
}
async function sendTest(host, notify) {
  try {
    await host.send(notify, TEST_MESSAGE);
    return void 0;
  } catch (error) {
    const next = error instanceof Absent ? "Try again once it runs." : "Mend that, or pick another chat.";
    const why = messageOf(error).replace(/\.?$/, ".");
    return problem(
      "test-failed",
      `No test message reached ${addressOf(notify)}. ${why} ${next}`,
      SETUP
    );
  }
}

// src/surfaces/setup/command.ts
var UNCHANGED = "Nothing was changed.";
var FALSE_CLAIM = "\u{1F33F} FRACTAL ACTION: wrote `/no/such/file`";
var NO_OWNER = problem(
  "no-owner",
  "OpenClaw knows no owner, so /fractal will not answer you in chat. Name yourself, with the channel and id that /whoami shows.",
  setCommand("commands.ownerAllowFrom", ["CHANNEL:ID"])
);
function changeLines(changes, screen) {
  const lineOf = ({ path, from, to }) => {
    const key = path.join(".").replace(`${ENTRY_PATH}.`, "");
    const was = from === void 0 ? "" : ` (was ${JSON.stringify(from)})`;
    return screen.prose(`${key}: ${JSON.stringify(to) ?? "removed"}${was}`, "  ", "      ");
  };
  return [...screen.prose([`Changes to ${ENTRY_PATH}`, "bold"]), ...changes.flatMap(lineOf)];
}
async function setUp(options, host, terminal, report) {
  const { screen } = terminal;
  const say = (...parts) => terminal[options.json ? "stderr" : "stdout"](textOf(["", ...blocks(...parts)]));
  const prompter = options.yes ? void 0 : terminal.prompter;
  const { answers, forecast } = await interview(host, readFlags(options, host), prompter);
  const { changes, config } = plan(host, answers);
  const listed = changes.map(({ path, ...values }) => ({ key: path.join("."), ...values }));
  Object.assign(report, { changes: listed, forecast });
  const notes = [
    forecast && config.review !== "never" && `Expect ${forecastText(forecast, config.review)}.`,
    forecast && config.review !== "never" && (monthOf(forecast, config.review).usd ?? 0) > (answers.budget ?? Infinity) && "That is more than the budget, so some turns will go unreviewed.",
    !answers.notify && "Findings are sent nowhere. To read them: openclaw fractal feed",
    answers.notify && !answers.notify.isOwners && `${addressOf(answers.notify)} is not known to be your direct chat. Whoever reads it will see quotes from other people's conversations.`
  ];
  const hasChanges = changes.length > 0;
  say(
    hasChanges ? changeLines(changes, screen) : screen.prose("There is nothing to change."),
    notes.flatMap((note) => note ? screen.prose(note) : []),
    ...problemBlocks(answers.notify && !host.hasOwner ? [NO_OWNER] : [], screen, "!")
  );
  if (!options.yes && !prompter)
    throw new Failure(
      "usage",
      `There is no terminal to ask at. ${UNCHANGED} To go ahead, add --yes.`
    );
  if (hasChanges) {
    if (prompter && !await prompter.confirm({ message: "Save this?" }))
      throw new Failure("usage", UNCHANGED);
    await host.save(changes).catch((error) => {
      throw new Failure("refused", `OpenClaw did not save the config: ${messageOf(error)}`);
    });
    Object.assign(report, { saved: true });
    say(screen.prose("Saved. Waiting for the gateway to take it up\u2026"));
  }
  const problems = await awaitGateway(host, config, hasChanges);
  const chat = options.test === false ? void 0 : config.notify;
  const failure = chat && await sendTest(host, chat);
  if (failure) problems.push(failure);
  const testSent = Boolean(chat && !failure);
  const ok = problems.length === 0;
  Object.assign(report, { ok, testSent, problems });
  say(
    chat && testSent ? screen.prose(`A test message went to ${addressOf(chat)}.`, "\u2713 ") : [],
    ok ? screen.prose(
      "The plugin is on. To see a finding, ask your agent to reply with exactly:",
      "\u2713 "
    ) : screen.prose(["The settings are saved, but there is more to do.", "bold"]),
    ok ? [screen.command(FALSE_CLAIM, "  ")] : [],
    ...problemBlocks(problems, screen)
  );
  return ok ? EXIT.ok : EXIT.problems;
}
async function runSetup(options, openHost, terminal) {
  const report = { ok: false, saved: false };
  try {
    const code = await setUp(options, await openHost(), terminal, report);
    if (options.json) terminal.stdout(formatJson(report));
    return code;
  } catch (error) {
    const isCancelled = error instanceof Error && error.name === "WizardCancelledError";
    const { type, message } = isCancelled ? new Failure("usage", UNCHANGED) : asFailure(error);
    if (options.json) terminal.stdout(formatJson({ ...report, error: { type, message } }));
    else terminal.stderr(textOf(terminal.screen.prose(message)));
    return EXIT[type];
  }
}
export {
  UNCHANGED,
  runSetup
};
