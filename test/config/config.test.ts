import { expect, test } from "vitest";
import { manifest } from "../../src/config/manifest.ts";
import { readConfig } from "../../src/config/read-config.ts";

test("the defaults are off, and review every turn in a lane", () => {
  expect(readConfig(undefined)).toMatchObject({
    enabled: false,
    laneConcurrency: 1,
    triageArm: "cold",
    triageThinkLevel: "low",
    review: "every-turn",
    reviewer: "lane",
    triageTimeoutSeconds: 120,
    skipTriggers: [],
    disabledChecks: [],
    maxSpawnsPerHour: 30,
  });
});

test.each([
  { enabled: "true" },
  { laneConcurrency: 0 },
  { triageModel: "cheap" },
  { reveiw: "never" },
])("%j is refused by name", (config) => {
  expect(() => readConfig(config)).toThrow(`config.${Object.keys(config)[0]} `);
});

test("the manifest requires no key and explains each", () => {
  expect(manifest.configSchema.required).toBeUndefined();
  for (const key of Object.keys(manifest.configSchema.properties)) {
    expect(manifest.uiHints[key], key).toMatchObject({
      label: expect.any(String),
      help: expect.any(String),
    });
  }
});
