import { expect, test } from "vitest";
import { devDependencies, openclaw } from "../../package.json";
import { manifest } from "../../src/config/manifest.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { missingGrants } from "../../src/host/grants.ts";
import { createReviewer } from "../../src/host/lane/reviewer.ts";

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

test.each([{ enabled: "true" }, { laneConcurrency: 0 }, { triageModel: 4 }, { reveiw: "never" }])(
  "%j is refused by name",
  (config) => {
    expect(() => readConfig(config)).toThrow(`config.${Object.keys(config)[0]} `);
  },
);

test("the manifest requires no key and explains each", () => {
  expect(manifest.configSchema.required).toBeUndefined();
  for (const key of Object.keys(manifest.configSchema.properties)) {
    expect(manifest.uiHints[key], key).toMatchObject({
      label: expect.any(String),
      help: expect.any(String),
    });
  }
});

test.each(["cheap", "", "a/", "/b", "a/b c"])(
  "triageModel %j loads, is explained in words, and calls no model",
  async (triageModel) => {
    const config = readConfig({ triageModel });
    const words = expect.stringContaining("Write the provider, a slash and the model");
    expect(missingGrants({}, config)).toContainEqual(
      expect.objectContaining({ code: "bad-model", message: words }),
    );
    expect(await createReviewer({})({ policy: config })).toMatchObject({ error: words });
  },
);

test("the package names the OpenClaw that it is built against, as ClawHub requires", () => {
  expect(openclaw.build.openclawVersion).toBe(devDependencies.openclaw);
});
