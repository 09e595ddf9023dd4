// `openclaw fractal setup`: asks, shows the change, saves it and tries it out.
import { messageOf } from "../../errors.ts";
import { ENTRY_PATH } from "../../identity.ts";
import { asFailure, EXIT, Failure } from "../cli/failure.ts";
import { formatJson } from "../present/text.ts";
import { problem, setCommand } from "../problem.ts";
import { blocks, type Screen, textOf } from "../terminal/screen.ts";
import { problemBlocks } from "../terminal/status.ts";
import { type Flags, readFlags } from "./answers.ts";
import { plan } from "./changes.ts";
import { addressOf } from "./chats.ts";
import type { Change, Prompter, SetupHost } from "./host.ts";
import { forecastText, interview, monthOf } from "./questions.ts";
import { awaitGateway, sendTest } from "./try-out.ts";

export type SetupOptions = Flags & { yes?: boolean; test?: boolean; json?: boolean };

export interface Terminal {
  screen: Screen;
  /** Absent if there is nobody to ask. */
  prompter?: Prompter;
  stdout(text: string): unknown;
  stderr(text: string): unknown;
}

export const UNCHANGED = "Nothing was changed.";
const FALSE_CLAIM = "🌿 FRACTAL ACTION: wrote `/no/such/file`";

const NO_OWNER = problem(
  "no-owner",
  "OpenClaw knows no owner, so /fractal will not answer you in chat. Name yourself, with the channel and id that /whoami shows.",
  setCommand("commands.ownerAllowFrom", ["CHANNEL:ID"]),
);

function changeLines(changes: Change[], screen: Screen): string[] {
  const lineOf = ({ path, from, to }: Change) => {
    const key = path.join(".").replace(`${ENTRY_PATH}.`, "");
    const was = from === undefined ? "" : ` (was ${JSON.stringify(from)})`;
    return screen.prose(`${key}: ${JSON.stringify(to) ?? "removed"}${was}`, "  ", "      ");
  };
  return [...screen.prose([`Changes to ${ENTRY_PATH}`, "bold"]), ...changes.flatMap(lineOf)];
}

/** Fills in `report` as it goes, so that a failure can still say how far it got. */
async function setUp(options: SetupOptions, host: SetupHost, terminal: Terminal, report: object) {
  const { screen } = terminal;
  const say = (...parts: string[][]) =>
    terminal[options.json ? "stderr" : "stdout"](textOf(["", ...blocks(...parts)]));
  const prompter = options.yes ? undefined : terminal.prompter;
  const { answers, forecast } = await interview(host, readFlags(options, host), prompter);
  const { changes, config } = plan(host, answers);
  const listed = changes.map(({ path, ...values }) => ({ key: path.join("."), ...values }));
  Object.assign(report, { changes: listed, forecast });

  const notes = [
    forecast && config.review !== "never" && `Expect ${forecastText(forecast, config.review)}.`,
    forecast &&
      config.review !== "never" &&
      (monthOf(forecast, config.review).usd ?? 0) > (answers.budget ?? Infinity) &&
      "That is more than the budget, so some turns will go unreviewed.",
    !answers.notify && "Findings are sent nowhere. To read them: openclaw fractal feed",
    answers.notify &&
      !answers.notify.isOwners &&
      `${addressOf(answers.notify)} is not known to be your direct chat. Whoever reads it will see quotes from other people's conversations.`,
  ];
  const hasChanges = changes.length > 0;
  say(
    hasChanges ? changeLines(changes, screen) : screen.prose("There is nothing to change."),
    notes.flatMap((note) => (note ? screen.prose(note) : [])),
    ...problemBlocks(answers.notify && !host.hasOwner ? [NO_OWNER] : [], screen, "!"),
  );
  if (!options.yes && !prompter)
    throw new Failure(
      "usage",
      `There is no terminal to ask at. ${UNCHANGED} To go ahead, add --yes.`,
    );
  if (hasChanges) {
    if (prompter && !(await prompter.confirm({ message: "Save this?" })))
      throw new Failure("usage", UNCHANGED);
    await host.save(changes).catch((error) => {
      throw new Failure("refused", `OpenClaw did not save the config: ${messageOf(error)}`);
    });
    Object.assign(report, { saved: true });
    say(screen.prose("Saved. Waiting for the gateway to take it up…"));
  }

  const problems = await awaitGateway(host, config, hasChanges);
  const chat = options.test === false ? undefined : config.notify;
  const failure = chat && (await sendTest(host, chat));
  if (failure) problems.push(failure);
  const testSent = Boolean(chat && !failure);
  const ok = problems.length === 0;
  Object.assign(report, { ok, testSent, problems });
  say(
    chat && testSent ? screen.prose(`A test message went to ${addressOf(chat)}.`, "✓ ") : [],
    ok
      ? screen.prose(
          "The plugin is on. To see a finding, ask your agent to reply with exactly:",
          "✓ ",
        )
      : screen.prose(["The settings are saved, but there is more to do.", "bold"]),
    ok ? [screen.command(FALSE_CLAIM, "  ")] : [],
    ...problemBlocks(problems, screen),
  );
  return ok ? EXIT.ok : EXIT.problems;
}

/** Returns the exit code. */
export async function runSetup(
  options: SetupOptions,
  openHost: () => Promise<SetupHost>,
  terminal: Terminal,
): Promise<number> {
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
