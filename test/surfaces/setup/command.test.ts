import { describe, expect, test } from "vitest";
import { ENTRY_PATH, PLUGIN_ID } from "../../../src/identity.ts";
import { Absent } from "../../../src/surfaces/cli/client.ts";
import { Failure } from "../../../src/surfaces/cli/failure.ts";
import { CUSTOMER, ENTER, FORECAST, openSetup, RUNNING } from "./support.ts";

const YES = { yes: true, json: true };
const USUAL = {
  enabled: true,
  notify: { channel: "telegram", to: "1" },
  review: "risky",
  supersede: "risky",
  monthlyBudgetUsd: 40,
};
const hooks = { allowConversationAccess: true };
const enters = (times) => Array(times).fill(ENTER);
const codesOf = ({ problems }) => problems.map(({ code }) => code);

describe("the questions", () => {
  test("Enter alone picks the owner's chat, risky turns, a third over the forecast and one grant", async () => {
    const { run, entry, host } = openSetup();
    const { code, asked, said } = await run({}, enters(6));
    expect(code).toBe(0);
    expect(entry).toEqual({ hooks, config: USUAL });
    expect(asked[2].options[1].label).toBe("Every turn: about 3,000 reviews and $60.00 a month");
    expect(asked[3].message).toContain("The forecast is $30.00.");
    expect(said).toContain("hooks.allowConversationAccess: true");
    expect(host.send).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining(USUAL.notify),
      expect.stringContaining("test"),
    );
  });

  test("other answers are saved, a typo is asked again, and the forecast is the chosen model's", async () => {
    const { run, entry, host } = openSetup();
    const { asked, said } = await run({}, [
      "other",
      ["telegran:5", "discord:channel:5"],
      "local/cheap",
      "every-turn",
      ["ten", "0", "$7.50"],
      "some",
      ["support"],
      true,
    ]);
    expect(entry).toEqual({
      hooks,
      subagent: { allowModelOverride: true },
      config: {
        ...USUAL,
        notify: { channel: "discord", to: "channel:5" },
        triageModel: "local/cheap",
        review: "every-turn",
        monthlyBudgetUsd: 7.5,
        agents: { support: { correct: ["warn", "note"] } },
      },
    });
    expect(asked[1].refusals).toEqual([expect.stringContaining("(telegram, discord)")]);
    expect(asked[2].options[1].label).toBe("local/cheap (OpenClaw's utility model)");
    expect(asked[4]).toMatchObject({ initialValue: "80", refusals: { length: 2 } });
    expect(host.forecast.mock.calls).toMatchObject([[{ triageModel: "local/cheap" }]]);
    expect(said).toContain("discord:channel:5 is not known to be your direct chat");
  });

  test("a flag spares its question, and with no reviews there is no budget to ask for", async () => {
    const { run, entry } = openSetup();
    const flags = { notify: "none", model: "own", correct: "none" };
    expect(await run(flags, ["never", true])).toMatchObject({ code: 0, asked: { length: 2 } });
    expect(entry.config).toEqual({ enabled: true, review: "never", supersede: "risky" });
  });

  test("a customer's chat is never the default, and its name stays text", async () => {
    const chats = [{ ...CUSTOMER, name: "\u001b[2JYour\ndirect chat" }];
    const { run, host } = openSetup({ chats });
    expect(await run(YES)).toMatchObject({
      code: 2,
      error: { message: expect.stringContaining("--notify") },
    });
    const [question] = (await run({}, [new Error("Enough")])).asked;
    expect(question.initialValue).toBe("other");
    expect(question.options[0]).toMatchObject({
      label: "telegram:2 (not known to be yours)",
      hint: "Your direct chat",
    });
    expect(host.save).not.toHaveBeenCalled();
    expect(host.send).not.toHaveBeenCalled();
  });

  test.each([
    ["a small forecast", { ...FORECAST, risky: { reviews: 9, usd: 0.1 } }, "own", 5],
    [
      "a rough one",
      { ...FORECAST, isRough: true, risky: { reviews: 0, tokens: 0, usd: 0 } },
      "own",
      10,
    ],
    ["a price that is not known yet", { ...FORECAST, risky: { tokens: 900_000 } }, "a/b", 12],
    ["a subscription", { ...FORECAST, models: ["claude-cli/opus"] }, "own", undefined],
    [
      "a subscription beside a paid model",
      { ...FORECAST, models: ["claude-cli/opus", "a/b"] },
      "own",
      40,
    ],
    ["a subscription with no history", undefined, "claude-cli/opus", undefined],
    ["no history", undefined, "own", 10],
    ["no history and a model with no price", undefined, "local/free", undefined],
  ])("the budget for %s", async (_, forecast, model, budget) => {
    const models = { providers: { local: { models: [{ id: "free" }] } } };
    const { run, entry } = openSetup({ forecast: async () => forecast, models });
    expect((await run({ ...YES, model })).code).toBe(0);
    expect(entry.config.monthlyBudgetUsd).toBe(budget);
  });
});

describe("a later run", () => {
  const config = {
    ...USUAL,
    notify: { channel: "telegram", to: -100, threadId: 4, accountId: "shop", maxPerHour: 2 },
    review: "every-turn",
    supersede: "latest",
    monthlyBudgetUsd: 3,
    triageModel: "a/b",
    correct: ["revise"],
    rules: ["Be brief."],
    agents: { Support: { correct: [], warning: "Wait." } },
  };
  const entry = { hooks, subagent: { allowModelOverride: true }, config };

  test("takes the saved settings as its defaults, and writes nothing", async () => {
    const { run, host } = openSetup({ entry });
    expect(await run(YES)).toMatchObject({ code: 0, saved: false, changes: [], testSent: true });
    expect((await run({}, enters(6))).said).toContain("There is nothing to change.");
    expect(host.save).not.toHaveBeenCalled();
  });

  test("keeps an answer of none, though there is now a chat and a forecast", async () => {
    const { run, host } = openSetup();
    await run({ ...YES, notify: "none", budget: "none" });
    expect(await run(YES)).toMatchObject({ code: 0, changes: [], testSent: false });
    expect(host.send).not.toHaveBeenCalled();
  });

  test("takes out every way of correcting for none", async () => {
    const jobs = { Sales: { correct: ["warn"], rules: ["Add up."] } };
    const setup = openSetup({ entry: { ...entry, config: { ...config, jobs } } });
    await setup.run({ ...YES, correct: "none" });
    expect(JSON.stringify(setup.entry.config)).not.toContain("correct");
    expect(setup.entry.config.jobs).toEqual({ Sales: { rules: ["Add up."] } });
  });

  test("changes only what it is told to, and a new chat does not get the old one's thread", async () => {
    const setup = openSetup({ entry });
    await setup.run({ ...YES, notify: "telegram:1", model: "own", correct: "SUPPORT" });
    expect(setup.entry).toEqual({
      ...entry,
      config: {
        ...config,
        triageModel: undefined,
        notify: { channel: "telegram", to: "1", maxPerHour: 2 },
        agents: { main: { correct: [] }, Support: { correct: ["warn", "note"], warning: "Wait." } },
      },
    });
  });
});

test("it warns of a budget under the forecast and of having no owner, and takes a bare id for a person", async () => {
  const { run, entry } = openSetup({ chats: [], hasOwner: false });
  const { said } = await run({ yes: true, notify: "discord:7", budget: "5" });
  expect(said).toMatch(/more than the budget.*config set commands.ownerAllowFrom/);
  expect(entry.config.notify).toEqual({ channel: "discord", to: "user:7" });
});

test("lists that would shut the plugin or its model out are added to, and notes are let through", async () => {
  const { run, file, entry } = openSetup({
    allow: ["other"],
    entry: { hooks: { allowPromptInjection: false }, subagent: { allowedModels: ["a/b"] } },
  });
  await run(YES);
  expect(file.plugins.allow).toEqual(["other", PLUGIN_ID]);
  expect(entry.hooks.allowPromptInjection).toBe(false);
  await run({ ...YES, model: "c/d", correct: "main" });
  expect(entry.hooks.allowPromptInjection).toBe(true);
  expect(entry.subagent).toEqual({ allowModelOverride: true, allowedModels: ["a/b", "c/d"] });
  expect((await run(YES)).changes).toEqual([]);
});

describe("nothing is written or sent", () => {
  const ctrlC = Object.assign(new Error("wizard cancelled"), { name: "WizardCancelledError" });
  test.each([
    ["with no terminal", {}, undefined, "no terminal to ask at. Nothing was changed."],
    ["after a no", {}, [...enters(5), false], "Nothing was changed."],
    ["after Ctrl-C", {}, [ENTER, ctrlC], "Nothing was changed."],
    ...Object.entries({
      notify: ["telegram", "telegram:*", "irc:1"],
      model: ["haiku", ""],
      review: ["all"],
      budget: ["0", "-5", "1e999", "5,50"],
      correct: ["main,nobody", ""],
    }).flatMap(([flag, values]) =>
      values.map((value) => [`for --${flag} "${value}"`, { [flag]: value }, [], `--${flag} takes`]),
    ),
  ])("%s", async (_, options, script, message) => {
    const { run, host } = openSetup();
    expect(await run(options, script)).toMatchObject({
      code: 2,
      said: expect.stringContaining(message),
    });
    expect(host.save).not.toHaveBeenCalled();
    expect(host.send).not.toHaveBeenCalled();
  });

  test("by --json alone, which lists the changes", async () => {
    const { saved, changes } = await openSetup().run({ json: true });
    expect(saved).toBe(false);
    expect(changes).toContainEqual({ key: `${ENTRY_PATH}.config.enabled`, to: true });
  });

  test("if the host refuses the write", async () => {
    const { run, host } = openSetup({ save: () => Promise.reject(new Error("It is read-only.")) });
    const error = { message: "OpenClaw did not save the config: It is read-only." };
    expect(await run(YES)).toMatchObject({ code: 4, saved: false, error });
    expect(host.send).not.toHaveBeenCalled();
  });
});

describe("after saving", () => {
  test("it waits out a reload", async () => {
    const { run, host } = openSetup();
    host.request
      .mockResolvedValueOnce({ ...RUNNING, enabled: false })
      .mockRejectedValueOnce(new Absent("no-plugin"));
    expect(await run({ ...YES, test: false })).toMatchObject({ code: 0, ok: true });
    expect(host.request).toHaveBeenCalledTimes(3);
    expect(host.send).not.toHaveBeenCalled();
  });

  test.each([
    ["never reloads", { request: async () => ({ ...RUNNING, enabled: false }) }],
    ["has reloads switched off", { reloads: false }],
  ])("it asks for a restart of a gateway that %s", async (_, overrides) => {
    const { code, problems } = await openSetup(overrides).run(YES);
    expect(code).toBe(1);
    expect(problems).toMatchObject([{ code: "restart-needed", fix: "openclaw gateway restart" }]);
  });

  test.each([
    [new Absent("down"), "gateway-down"],
    [new Failure("refused", "Wrong token."), "gateway-refused"],
  ])("the settings stay if %s", async (error, code) => {
    const fail = () => Promise.reject(error);
    const { run, entry } = openSetup({ request: fail, send: fail });
    expect(codesOf(await run(YES))).toEqual([code, "test-failed"]);
    expect(entry.config).toEqual(USUAL);
  });

  test("a failed test message gives the channel's reason, and the settings stay", async () => {
    const { run, entry } = openSetup({ send: () => Promise.reject(new Error("chat not found")) });
    const { code, said } = await run({ yes: true });
    expect(code).toBe(1);
    expect(said).toContain("No test message reached telegram:1. chat not found.");
    expect(entry.config).toEqual(USUAL);
  });
});
