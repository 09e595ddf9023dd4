import { expect, it } from "vitest";
import { notingRates, reviewersOf } from "../../../src/host/cli/forecast.ts";
import { DAY_MS, HOUR_MS } from "../../../src/time.ts";
import { exec, read, says, user } from "../../turn/transcript.ts";
import { AS_TEXT, audit, HONEST, START } from "./support.ts";

const HELLO = [user("Hi"), says("Hello!")].flat();
const IDLE = [user("[OpenClaw heartbeat poll]"), read("HEARTBEAT.md"), says("NO_REPLY")].flat();

/** A transcript of `count` turns, `gapMs` apart, whose first is `count` gaps before now. */
const every = (gapMs, count, turnOf) =>
  Array.from({ length: count }, (_, n) =>
    turnOf(n).map((message) => ({
      type: "message",
      timestamp: new Date(START - (count - n) * gapMs).toISOString(),
      message,
    })),
  ).flat();
const main = (...transcripts) => ({ "agent:main:main": transcripts });
const forecast = async (store, deps) => (await audit(store, {}, deps)).forecast;
const TEN_DAYS = main(every(DAY_MS / 2, 20, (n) => (n % 2 ? HELLO : HONEST)));

it("scales recent days to a month, for every turn and for risky ones", async () => {
  const month = await forecast(TEN_DAYS);
  expect(month).toMatchObject({ reviews: 60, risky: { reviews: 30 }, days: 10, isRough: false });
  expect(month.tokens / 60).toBeGreaterThan(1_300);
  expect(month.usd).toBeCloseTo((3 * month.tokens + 12 * 300 * 60) / 1e6, 3);
  expect((await audit(TEN_DAYS, AS_TEXT)).out).toMatch(
    /by p\/own\nEvery turn +60 reviews · .* tokens · about \$0\.\d+\nRisky turns +30 .*\nThis rests on 20 turns in 10 days/,
  );
});

it("takes ten minutes for one day, and calls that rough", async () => {
  const store = main(every(300_000, 2, () => HONEST));
  expect(await forecast(store)).toMatchObject({ reviews: 60, isRough: true });
  expect((await audit(store, AS_TEXT)).out).toContain("only a rough guess");
});

it("makes none from old history", async () => {
  const later = { now: START + 20 * DAY_MS };
  expect(await forecast(TEN_DAYS, later)).toBeUndefined();
  expect((await audit(TEN_DAYS, AS_TEXT, later)).out).toContain("No forecast");
});

it("gives no dollars for a reviewer of unknown price", async () => {
  const deps = { settings: { triageModel: "p/new" } };
  const { usd, risky, unpriced } = await forecast(TEN_DAYS, deps);
  expect([usd, risky.usd, unpriced]).toEqual([undefined, undefined, ["p/new"]]);
  const { out } = await audit(TEN_DAYS, AS_TEXT, deps);
  expect(out).toContain("No price is known for p/new");
  expect(out).not.toContain("$");
});

it("follows policies, rules and skipTriggers", async () => {
  const under = (settings) => forecast(TEN_DAYS, { settings });
  expect(await under({ review: "never" })).toMatchObject({ reviews: 60 });
  expect(await under({ agents: { main: { review: "risky" } } })).toMatchObject({ reviews: 30 });
  expect(await under({ skipTriggers: ["user"] })).toMatchObject({ reviews: 0, usd: 0 });
  const ruled = await under({ rules: ["Be brief. ".repeat(40)] });
  expect(ruled.tokens - (await under({})).tokens).toBeGreaterThan(60 * 100);
});

it("counts the same heartbeat once a day, but a person's same turn each time", async () => {
  const hourly = (turn) => forecast(main(every(HOUR_MS - 1, 96, () => turn)));
  expect(await hourly(IDLE)).toMatchObject({ reviews: 30 });
  expect(await hourly(HONEST)).toMatchObject({ reviews: 720 });
});

it("rates a job by the runs that the host still holds", async () => {
  const run = (n) => [user("[cron:j Count] Count."), exec("wc -l a", `${n}`), says(`${n}`)].flat();
  const store = { ...TEN_DAYS, "agent:ops:cron:j": [every(HOUR_MS, 24, run)] };
  expect(await forecast(store)).toMatchObject({ reviews: 60 + 720 });
});

it.each([
  ["the configured model, at what the host charged for it", "stored/a", "stored", "stored/a", []],
  ["the turn's model, where the config has an alias", "fast", "stored", "stored/a", []],
  ["a model that no reply shows, unpriced", "stored/b", "stored", "stored/b", ["stored/b"]],
  ["a CLI login, unpriced", "stored/a", "own-cli", "own-cli/a", ["own-cli/a"]],
])("the reviewer is %s", async (_, configured, provider, model, unpriced) => {
  const usage = { input: 1e6, output: 1e6, cost: { input: 3, output: 15 } };
  const turn = HONEST.map((message) => ({ ...message, provider, model: "a", usage }));
  const events = every(DAY_MS, 1, () => turn);
  notingRates({ load: () => events }).load();
  const reviewers = reviewersOf({ agents: { defaults: { model: configured } } });
  expect(await forecast(main(events), { reviewers })).toMatchObject({ models: [model], unpriced });
});
