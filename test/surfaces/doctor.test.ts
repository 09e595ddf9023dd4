import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { RANKS } from "../../src/admission/priority.ts";
import { openclaw } from "../../package.json";
import { ENTRY_PATH, PLUGIN_ID } from "../../src/identity.ts";
import { missingFromAllowlist, missingGrants } from "../../src/host/grants.ts";
import { Absent } from "../../src/surfaces/cli/client.ts";
import { doctor, resume, suspend } from "../../src/surfaces/cli/commands.ts";
import { MIN_HOST_VERSION } from "../../src/surfaces/doctor.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { openOffline } from "../../src/surfaces/offline.ts";
import { shellWord } from "../../src/surfaces/problem.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "./support.ts";

const set = (setting) => `openclaw config set ${ENTRY_PATH}.${setting}`;
const serve = (open) => (name, params) => METHODS[name].call(open(), params);
const fixesIn = ({ problems }) => Object.fromEntries(problems.map(({ code, fix }) => [code, fix]));

function openServed(settings, dir = tempDir()) {
  const state = openState(dir, settings);
  const fixes = async (more) =>
    fixesIn(await state.json(doctor, { request: serve(state.files), ...more }));
  const spend = (health, tokens) =>
    state
      .files()
      .pipeline.spending.admit({ estimatedTokens: 0, rank: RANKS.doubtful })
      .settle(health, { tokens });
  return { ...state, fixes, spend };
}

test("names every cause at once", async () => {
  const { cli, json } = openState(tempDir(), { enabled: false });
  await cli(suspend("holiday"));
  expect(fixesIn(await json(doctor))).toEqual({
    "not-enabled": "openclaw fractal setup",
    suspended: "openclaw fractal resume",
    "gateway-down": "openclaw gateway start",
  });
});

test("no turn seen, and then nothing wrong, with why the last turn had no review", async () => {
  const { add, cli, files, fixes } = openServed();
  expect(await fixes()).toEqual({ "no-turn": "openclaw agent --agent main --message Hello" });
  add("run", { status: "skipped", skipReason: "policy" });
  expect(await cli(doctor, { request: serve(files) })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("left out by the review setting"),
  });
});

test("an id that is no check is named, and the fix keeps the other ids", async () => {
  const { add, files, json } = openServed({ disabledChecks: ["ignored-input", "call-loop"] });
  add("run");
  const { problems } = await json(doctor, { request: serve(files) });
  expect(problems).toMatchObject([
    {
      code: "unknown-check",
      message: expect.stringContaining("no such check: ignored-input."),
      fix: set(`config.disabledChecks '["call-loop"]'`),
    },
  ]);
});

test("the allowlist's fix keeps the other plugins, and each reviewer gets its own grant", () => {
  expect(missingFromAllowlist({ plugins: { allow: [] } })).toBeUndefined();
  expect(missingFromAllowlist({ plugins: { allow: ["a"] } }).fix).toBe(
    `openclaw config set plugins.allow '["a","${PLUGIN_ID}"]'`,
  );
  for (const [reviewer, grant] of [
    ["lane", "subagent"],
    ["direct", "llm"],
  ]) {
    expect(
      fixesIn({ problems: missingGrants({}, readConfig({ reviewer, triageModel: "a/b" })) }),
    ).toEqual({
      "conversation-access": set("hooks.allowConversationAccess true"),
      "model-override": set(`${grant}.allowModelOverride true`),
    });
  }
});

test("an open breaker's fix ends its wait, which a plain resume does not", async () => {
  const { add, cli, fixes, spend } = openServed();
  add("run");
  for (let n = 0; n < 3; n++) spend("failure", 1);
  await cli(resume({}));
  expect(await fixes()).toEqual({ "breaker-open": "openclaw fractal resume --retry" });
  await cli(resume({ retry: true }));
  expect(await fixes()).toEqual({});
});

test("the fixes for a spent budget and bucket name limits that are enough", async () => {
  const { dir, add, fixes, spend } = openServed({ dailyTokenBudget: 1_000, maxSpawnsPerHour: 1 });
  add("run");
  spend("success", 2_000);
  expect(await fixes()).toEqual({
    "budget-spent": set("config.dailyTokenBudget 8000"),
    "bucket-empty": set("config.maxSpawnsPerHour 30"),
  });
  expect((await openState(dir, { dailyTokenBudget: 8_000 }).files().status()).governorMode).toBe(
    "full",
  );
});

test("a review that timed out", async () => {
  const { add, fixes } = openServed();
  add("run", { status: "error", error: "The review timed out after 120 s and was stopped." });
  expect(await fixes()).toEqual({ "review-failed": set("config.triageTimeoutSeconds 240") });
});

test.skipIf(process.getuid() === 0)(
  "unwritable state is found before a turn is lost, and its fix works",
  async () => {
    const dir = path.join(tempDir(), "it's here");
    const { add, fixes } = openServed({}, dir);
    add("run");
    fs.chmodSync(dir, 0o500);
    execFileSync("sh", ["-c", (await fixes())["state-unwritable"]]);
    expect(await fixes()).toEqual({});
  },
);

test("a file in the place of the state's directory", async () => {
  const dir = path.join(tempDir(), "it's here");
  fs.writeFileSync(dir, "");
  expect((await openServed({}, dir).fixes())["state-unwritable"]).toBe(`ls -la ${shellWord(dir)}`);
});

test("a gateway without the plugin is too old, or needs a restart", async () => {
  expect(`>=${MIN_HOST_VERSION}`).toBe(openclaw.install.minHostVersion);
  const { fixes } = openServed();
  const running = (runtimeVersion) => async (name) =>
    name === "status" ? { runtimeVersion } : Promise.reject(new Absent("no-plugin"));
  expect(await fixes({ request: running("2026.8.30"), isOwn: false })).toHaveProperty(
    "host-too-old",
  );
  expect(await fixes({ request: running("2026.10.1") })).toEqual({
    "not-loaded": "openclaw gateway restart",
  });
});

test("a setting that the gateway has not applied asks for a restart, not for the setting again", async () => {
  const { dir, fixes } = openServed();
  for (const enabled of [false, true]) {
    const config = readConfig({ enabled });
    const stale = () => openOffline(dir, config, enabled ? missingGrants({}, config) : []);
    expect(await fixes({ request: serve(stale) })).toEqual({
      "restart-needed": "openclaw gateway restart",
    });
  }
});

test("the allowlist is a cause only when the gateway has not loaded the plugin", async () => {
  const { dir, add, json, files } = openServed();
  add("run");
  const notAllowed = missingFromAllowlist({ plugins: { allow: ["a"] } });
  const local = { dir, isEnabled: true, problems: [], notAllowed };
  expect(await json(doctor, { local, request: serve(files) })).toMatchObject({
    code: 0,
    warnings: [notAllowed],
  });
  const request = () => Promise.reject(new Absent("no-plugin"));
  expect(await json(doctor, { local, request })).toMatchObject({
    problems: [notAllowed],
    warnings: [],
  });
});

test("shapes that were not understood are counted and named", async () => {
  const dir = tempDir();
  const { files, json } = openState(dir);
  const row = (id, unknownShapes) =>
    `${JSON.stringify({ ts: Date.now(), parentRunId: id, status: "clean", unknownShapes })}\n`;
  const rows = [row("a", ["role:critic"]), row("b"), row("c", ["role:critic", "block:x"])];
  fs.writeFileSync(path.join(dir, "results.jsonl"), rows.join(""));
  const { ok, warnings } = await json(doctor, { request: serve(files) });
  expect(ok).toBe(true);
  expect(warnings).toMatchObject([{ code: "unknown-shape" }]);
  expect(warnings[0].message).toMatch(/^2 of the last 3 turns .*role:critic \(2\), block:x \(1\)/);
});
