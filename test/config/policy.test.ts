import { describe, expect, test } from "vitest";
import { manifest } from "../../src/config/manifest.ts";
import { isReviewing, policyOf, waysOf } from "../../src/config/policy.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { unwrap } from "../../src/turn/ask.ts";
import { FOLLOW_UP, followUpOpening } from "../../src/turn/follow-up.ts";

const config = readConfig({
  enabled: true,
  triageModel: "top/model",
  rules: ["top"],
  correct: ["note"],
  agents: {
    Support: { review: "risky", reviewer: "direct", rules: ["agent", "top"], rulesFrom: ["a.md"] },
    ops: { rules: ["ops"], correct: [] },
  },
  jobs: {
    " daily SALES ": { review: "never", rules: ["job"], rulesFrom: ["j.md"], correct: ["warn"] },
    j2: { rules: ["by id"] },
  },
});
const SALES = { id: "j1", name: "Daily sales" };
const fromOf = (whose, given = config) => policyOf(given, whose).from;

test("a job's value replaces its agent's, which replaces the top level's, and rules add up", () => {
  expect(policyOf(config, { agentId: "main" })).toMatchObject({
    review: "every-turn",
    reviewer: "lane",
    rules: ["top"],
  });
  expect(policyOf(config, { agentId: "support", job: SALES })).toMatchObject({
    from: { agent: "Support", job: " daily SALES " },
    review: "never",
    reviewer: "direct",
    triageModel: "top/model",
    correct: ["warn"],
    rules: ["top", "agent", "job"],
    rulesFrom: ["a.md", "j.md"],
  });
  expect(policyOf(config, { agentId: "ops" })).toMatchObject({
    correct: [],
    rules: ["top", "ops"],
  });
});

test("a policy is a copy", () => {
  policyOf(config).correct.push("revise");
  expect(config.correct).toEqual(["note"]);
});

describe("whose policy a turn gets", () => {
  test("a job's id comes before its name", () => {
    expect(policyOf(config, { job: { ...SALES, id: "j2" } }).rules).toEqual(["top", "by id"]);
  });

  test("a subagent has that of the agent at the root of its ancestors", () => {
    const child = { agentId: "ops", sessionKey: "agent:ops:subagent:2" };
    const spawnedBy = ["agent:main:subagent:1", "agent:support:main"];
    expect(fromOf({ ...child, spawnedBy })).toEqual({ agent: "Support" });
    expect(fromOf({ ...child, spawnedBy: ["agent:main:main"] })).toEqual({});
    expect(fromOf({ sessionKey: child.sessionKey })).toEqual({ agent: "ops" });
  });

  test.each([
    ["j1", " daily SALES "],
    ["j2", "j2"],
  ])("a follow-up of %s has that of %j", (id, key) => {
    const { job } = unwrap(`[cron:f1 ${FOLLOW_UP}Daily sales] ${followUpOpening(id)}Fix it.`);
    expect(fromOf({ job, trigger: "cron" })).toEqual({ job: key });
  });

  test("a person who types a job's mark does not get its policy", () => {
    const { job } = unwrap("[cron:j1 Daily sales] Hello");
    expect(fromOf({ job, trigger: "user" })).toEqual({});
  });

  test.each(["constructor", "toString", "__proto__", ""])(
    "%j is no key unless it is set",
    (name) => {
      expect(fromOf({ agentId: name, job: { id: name, name } })).toEqual({});
    },
  );

  test('"constructor" may be a key, and "" is nobody\'s', () => {
    const odd = readConfig({
      agents: { "": { rules: ["a"] } },
      jobs: { constructor: { rules: ["b"] } },
    });
    expect(policyOf(odd).rules).toEqual([]);
    expect(policyOf(odd, { agentId: "", job: { id: "j", name: "Constructor" } }).rules).toEqual([
      "b",
    ]);
  });
});

test("the ways and the reviews of every policy count", () => {
  expect(waysOf(config)).toEqual(["note", "warn"]);
  const never = (jobs) => readConfig({ enabled: true, review: "never", jobs });
  expect(isReviewing(never({ a: { rules: ["a"] } }))).toBe(false);
  expect(isReviewing(never({ a: { review: "risky" } }))).toBe(true);
});

test("a policy gets no defaults, and a misspelt key in it is refused by name", () => {
  expect(readConfig({ agents: { a: {} } }).agents).toEqual({ a: {} });
  expect(() => readConfig({ jobs: { a: { reveiw: "never" } } })).toThrow("config.jobs.a.reveiw ");
  expect(() => readConfig({ jobs: { "a\nb": null } })).toThrow("cannot be null");
  // The Control UI's form edits a map only in this shape.
  const { additionalProperties } = manifest.configSchema.properties.agents;
  expect(additionalProperties.properties.review).toBeDefined();
  expect(JSON.stringify(additionalProperties)).not.toContain('"default"');
});
