import { expect, test } from "vitest";
import { differences, needingReload, overwrite, withoutReload } from "../../src/config/changes.ts";
import { readConfig } from "../../src/config/read-config.ts";

test("saved settings reach whoever holds the config or a part of it", () => {
  const config = readConfig({ triageModel: "a/b", proactivity: { governedTools: ["exec"] } });
  const { exclude, proactivity } = config;
  const { governedTools } = proactivity;
  const saved = readConfig({ exclude: { agents: ["legal"] }, proactivity: { perTickCap: 1 } });
  overwrite(config, saved);
  expect(config).toEqual(saved);
  expect([exclude, proactivity.perTickCap, governedTools]).toEqual([{ agents: ["legal"] }, 1, []]);
  expect(readConfig({}).exclude).toEqual({});
});

test("what needs a new hook or store waits for the host, and all else holds at once", () => {
  const loaded = readConfig({ enabled: true, correct: ["warn", "note"] });
  const saved = readConfig({
    enabled: true,
    review: "risky",
    correct: ["note", "revise"],
    sidecar: { enabled: true, retentionDays: 3 },
  });
  const next = withoutReload(loaded, saved);
  expect(differences(loaded, next).sort()).toEqual(["correct", "review", "sidecar.retentionDays"]);
  expect(next.correct).toEqual(["note"]);
  expect(needingReload(loaded, saved)).toEqual(["correct", "sidecar.enabled"]);
});

test("the plugin goes off at once, and on only with a reload", () => {
  const [on, off] = [true, false].map((enabled) => readConfig({ enabled }));
  expect([withoutReload(on, off).enabled, withoutReload(off, on).enabled]).toEqual([false, false]);
});

test("the master switch takes the modules and the corrections with it", () => {
  const on = { correct: ["warn"], sidecar: { enabled: true }, retrac: { enabled: true } };
  const loaded = readConfig({ ...on, enabled: true });
  expect(differences(loaded, withoutReload(loaded, readConfig(on))).sort()).toEqual([
    "correct",
    "enabled",
    "retrac.enabled",
    "sidecar.enabled",
  ]);
});

test("a policy changes at once, and may use any way that some policy had at the load", () => {
  const loaded = readConfig({ enabled: true, agents: { a: { correct: ["warn"] } } });
  const saved = readConfig({
    enabled: true,
    agents: { b: { review: "never" } },
    jobs: { j: { correct: ["warn"] } },
  });
  expect(withoutReload(loaded, saved)).toEqual(saved);
  expect(needingReload(loaded, saved)).toEqual([]);
});

test("a way that was not loaded is left out of every policy until a reload", () => {
  const loaded = readConfig({ enabled: true, correct: ["note"] });
  const policies = { a: { correct: ["revise", "note"] } };
  const saved = readConfig({ enabled: true, agents: policies, jobs: policies });
  const { agents, jobs } = withoutReload(loaded, saved);
  expect([agents.a.correct, jobs.a.correct]).toEqual([["note"], ["note"]]);
  expect(needingReload(loaded, saved)).toEqual(["correct"]);
  expect(withoutReload(loaded, { ...saved, enabled: false }).jobs.a.correct).toEqual([]);
});

test("policies and their keys come and go in place, whatever their names", () => {
  const config = readConfig({});
  for (const jobs of [
    { constructor: { rules: ["a"], review: "never" }, "a.b": {} },
    { constructor: { rules: [] } },
    {},
  ]) {
    overwrite(config, readConfig({ jobs }));
    expect(Object.entries(config.jobs)).toEqual(Object.entries(jobs));
  }
});
