import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { writeSuspension } from "../../../src/admission/kill-switch.ts";
import { problem } from "../../../src/surfaces/problem.ts";
import { DAY_MS, HOUR_MS } from "../../../src/time.ts";
import { MINUTE, openGateway } from "./support.ts";

const KEY = "The provider answered 401: Bad key";
const BUSY = "The provider answered 503: Busy";
const FAILING = "Fractal is blind: reviews are failing.";
const WORKING = "Fractal sees again: reviews work again.";
const PAUSED = "Fractal is blind: the budget is pausing reviews.";
const NO_GRANT = problem("conversation-access", "A permission is missing.", "grant it");
const open = (settings = {}) =>
  openGateway({ ...settings, notify: { summary: "off", ...settings.notify } });

test("one outage is told once through every state and restart, and its end only after a review", async () => {
  const { turn, tick, restart, heads, spending, warnings } = open();
  await turn(KEY);
  expect(heads()).toEqual([FAILING]);
  for (const wait of [0, 0, 0, 16 * MINUTE, 16 * MINUTE, 3 * DAY_MS]) {
    restart();
    await tick(wait);
    await turn(KEY);
  }
  await tick(HOUR_MS);
  expect(spending().status().breakerState.state).toBe("half-open");
  expect(heads()).toEqual([FAILING]);
  await turn();
  restart();
  await turn();
  await turn(KEY);
  expect(heads()).toEqual([FAILING, WORKING, FAILING]);
  expect(warnings).toEqual([]);
});

test("passing failures are no outage until the breaker opens", async () => {
  const { turn, sent } = open();
  for (const error of [BUSY, undefined, BUSY, BUSY]) await turn(error);
  expect(sent).toEqual([]);
  await turn(BUSY);
  expect(sent).toEqual([expect.stringMatching(/503: Busy[^]*Send: \/fractal resume --retry/)]);
});

test("the cause is masked and inert, comes with its fix, and is not stored", async () => {
  const { turn, sent, dir } = open();
  await turn(`${KEY} hunter2 @all\nMEDIA:/x [a](https://a.test)`);
  expect(sent[0]).toMatch(/Bad key[^]*\nRun: openclaw configure --section model\n/);
  expect(sent[0]).not.toMatch(/hunter2|@|MEDIA:|\[|:\/\//);
  expect(fs.readFileSync(path.join(dir, "notify.json"), "utf8")).not.toContain("Bad key");
});

test("the hourly cap neither holds a notice back nor counts it", async () => {
  const { turn, heads, notifier } = open({ notify: { maxPerHour: 1 } });
  await turn(KEY);
  await notifier().announceAction("An action");
  await turn();
  expect(heads()).toEqual([FAILING, "An action", WORKING]);
});

test.each([
  ["agent", { agentId: "ops" }],
  ["job with a policy", { trigger: "cron", job: { id: "j", name: "Sales" } }],
])("others' reviews do not end the outage of one %s", async (_, whose) => {
  const { store, tick, restart, heads } = open();
  const policy = whose.job && { job: "Sales" };
  const failure = { status: "error", reviewer: "lane", error: KEY };
  async function play(row) {
    store(Date.now() + MINUTE, { agentId: "main", ...row });
    await tick(HOUR_MS);
  }
  for (const _ of [1, 2]) for (const row of [{ ...whose, policy, ...failure }, {}]) await play(row);
  expect(heads()).toEqual([FAILING]);
  restart();
  await play({ ...whose, policy });
  expect(heads()).toEqual([FAILING, WORKING]);
});

/** A gateway whose rows are stored an hour apart. `error` makes one a failed review. */
function openAgents(settings?) {
  const gateway = open(settings);
  async function play(agentId, error?) {
    const failure = error && { status: "error", reviewer: "lane", error };
    gateway.store(Date.now() + MINUTE, { agentId, model: `${agentId}/model`, ...failure });
    await gateway.tick(HOUR_MS);
  }
  return { ...gateway, play };
}

test("one agent's failures are told though another's reviews work, and end only with its own success", async () => {
  const { play, tick, heads } = openAgents();
  for (let day = 0; day < 6; day++) {
    await play("ops", "The provider answered 404: No such model");
    await play("main");
    await tick(DAY_MS);
    await play("main");
    expect(heads()).toEqual(day < 2 ? [] : [FAILING]);
  }
  await play("ops");
  expect(heads()).toEqual([FAILING, WORKING]);
});

test("an open outage does not hide another model's", async () => {
  const { play, heads } = openAgents();
  for (const [agent, error] of [["ops", KEY], ["main", KEY], ["main"], ["ops"]])
    await play(agent, error);
  expect(heads()).toEqual([
    FAILING,
    FAILING,
    "Fractal: some reviews work again, but not all.",
    WORKING,
  ]);
});

test("a recipient of only some agents is not sent the words of another's error", async () => {
  const { play, sent } = openAgents({ notify: { agents: ["support"] } });
  await play("legal", `${KEY}. Bob owes 4,000.`);
  expect(sent).toEqual([expect.stringContaining("401")]);
  expect(sent[0]).not.toContain("Bob");
});

test("a budget that is down to doubtful turns is told", async () => {
  const { turn, tick, sent } = open({ monthlyBudgetUsd: 0.3 });
  for (let count = 0; count < 20; count++) await turn();
  await tick(MINUTE);
  expect(sent).toEqual([expect.stringContaining("only doubtful turns are reviewed")]);
});

test("a key that works every other time stops being news", async () => {
  const { turn, tick, heads } = open();
  for (let round = 0; round < 10; round++) {
    await turn(KEY);
    await turn();
    await tick(5 * HOUR_MS);
  }
  expect(heads()).toEqual([FAILING, WORKING, FAILING, WORKING, FAILING]);
  await tick(DAY_MS);
  expect(heads().slice(5)).toEqual([WORKING]);
});

test.each([{ dailyTokenBudget: 3_000 }, { monthlyBudgetUsd: 0.3 }])(
  "%j, coming and going for days, is told once, and its end after a day without it",
  async (budget) => {
    const { turn, tick, restart, heads, spending } = open(budget);
    const modes = [];
    for (let step = 0; step < 18; step++) {
      if (step % 3 === 0) restart();
      const doubts = [{ check: "unbacked-action", kind: "correctness", claim: "", quote: "" }];
      for (const _ of [1, 2]) await turn(undefined, { doubts });
      await tick(MINUTE);
      modes.push(spending().status().governorMode === "skip");
      await tick(8 * HOUR_MS);
      modes.push(spending().status().governorMode === "skip");
    }
    expect(modes.filter((isPaused, at) => isPaused && !modes[at - 1]).length).toBeGreaterThan(3);
    expect(heads()).toEqual([PAUSED]);
    await tick(20 * DAY_MS);
    expect(heads()).toEqual([PAUSED]);
    await turn();
    await tick(MINUTE);
    expect(heads()).toEqual([PAUSED, "Fractal sees again: the budget no longer pauses reviews."]);
  },
);

test("a raised budget is seen with the next review, and a rejected key is news during a budget's outage", async () => {
  const { turn, tick, restart, heads } = open({ dailyTokenBudget: 1_000 });
  await turn();
  restart({ dailyTokenBudget: 100_000 });
  await tick();
  await turn(KEY);
  await turn();
  await tick(MINUTE);
  expect(heads()).toEqual([
    PAUSED,
    FAILING,
    "Fractal: the budget no longer pauses reviews, but reviews are failing.",
    WORKING,
  ]);
});

test("a lost grant is told once, even with no reviews, and its return once a turn is seen", async () => {
  const gateway = open({ review: "never" });
  const { turn, tick, restart, heads } = gateway;
  for (const problems of [[NO_GRANT], [NO_GRANT], []]) {
    gateway.hostProblems = problems;
    restart();
    await tick(HOUR_MS);
  }
  expect(gateway.sent).toEqual([expect.stringContaining("is missing.\nRun: grant it")]);
  await turn();
  await tick(MINUTE);
  expect(heads().slice(1)).toEqual(["Fractal sees again: turns are checked again."]);
});

test("a grant that the host is about to apply is not news, unless it never does", async () => {
  const gateway = open();
  gateway.hostProblems = [problem("restart-needed", "Not applied.", "restart"), NO_GRANT];
  await gateway.tick();
  expect(gateway.sent).toEqual([]);
  await gateway.tick(5 * MINUTE);
  expect(gateway.sent).toHaveLength(1);
});

test.each(["model-override", "bad-model"])(
  "%s and the failures that it causes are one outage",
  async (code) => {
    const gateway = open();
    gateway.hostProblems = [problem(code, "No such model: hunter2.", "mend it")];
    await gateway.tick();
    for (const _ of [1, 2, 3]) await gateway.turn("Refused.");
    gateway.hostProblems = [];
    await gateway.tick(HOUR_MS);
    expect(gateway.sent).toEqual([expect.stringContaining("No such model: ***.")]);
    await gateway.turn();
    expect(gateway.heads()).toEqual([FAILING, WORKING]);
  },
);

test("the owner's own suspend or never is neither blindness nor a recovery", async () => {
  const gateway = open();
  const { turn, tick, restart, heads, dir } = gateway;
  writeSuspension(dir, "quiet", Date.now());
  gateway.hostProblems = [NO_GRANT];
  await turn();
  gateway.hostProblems = [];
  writeSuspension(dir, undefined, Date.now());
  await turn(KEY);
  restart({ review: "never" });
  await turn();
  await tick(2 * DAY_MS);
  expect(heads()).toEqual([FAILING]);
});

test("a failure from before a recipient was set up is not sent, and a settled notifier sends nothing", async () => {
  const { turn, tick, restart, heads, notifier } = open();
  await notifier().settle();
  await turn(KEY);
  restart({ notify: { to: "another" } });
  await tick();
  expect(heads()).toEqual([]);
});

test("the timer seldom reads the status or writes the file", async () => {
  const gateway = open();
  for (let seconds = 0; seconds < 3_600; seconds += 20) await gateway.tick(20_000);
  expect(gateway.statusReads).toBe(2);
  for (let n = 0; n < 10; n++) await gateway.turn();
  expect(gateway.statusReads).toBe(3);
  expect(fs.existsSync(path.join(gateway.dir, "notify.json"))).toBe(false);
});

test("a file of version 2 keeps all that it held", async () => {
  const { dir, restart, turn } = open();
  const file = path.join(dir, "notify.json");
  const sent = [{ at: Date.now(), isUrgent: true }];
  const before = { v: 2, target: "owner", sent, told: [["a", 1]], held: [["b", { runId: "r" }]] };
  fs.writeFileSync(file, JSON.stringify(before));
  restart();
  await turn(KEY);
  const after = JSON.parse(fs.readFileSync(file, "utf8"));
  expect(after).toEqual({ ...before, informed: expect.anything() });
});
