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
