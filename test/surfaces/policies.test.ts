import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { checkPolicies } from "../../src/host/cli/check-policies.ts";
import { missingGrants } from "../../src/host/grants.ts";
import { ENTRY_PATH, PLUGIN_ID } from "../../src/identity.ts";
import { erased } from "../../src/ledger/erase.ts";
import { doctor, show } from "../../src/surfaces/cli/commands.ts";
import { diagnose } from "../../src/surfaces/doctor.ts";
import { policyProblems } from "../../src/surfaces/policy-problems.ts";
import { captureOf, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { openState } from "./support.ts";

/** The arguments that a shell gives `openclaw` for a pasted command. */
const argsOf = (command) =>
  execFileSync("sh", ["-c", `openclaw() { printf '%s\\n' "$@"; }; ${command}`], {
    encoding: "utf8",
  })
    .trimEnd()
    .split("\n");
/** Each problem's code, with the first key that it names. */
const named = (problems) =>
  problems.map(
    ({ code, message }) => `${code} ${/(?:agents|jobs)(?:\.[\w.]*\w|\[".*?"\])/.exec(message)}`,
  );

describe("grants", () => {
  const missing = (settings, entry = {}) => {
    const entries = { [PLUGIN_ID]: { hooks: { allowConversationAccess: true }, ...entry } };
    return missingGrants({ plugins: { entries } }, readConfig(settings));
  };

  test("a model is named once, where it stands, if some turn is reviewed with it", () => {
    const agents = { a: { review: "risky" }, b: { review: "risky" }, c: { triageModel: "unused" } };
    expect(
      named(missing({ review: "never", agents, jobs: { j: { triageModel: "cheap" } } })),
    ).toEqual(["bad-model jobs.j.triageModel", "model-override jobs.j.triageModel"]);
  });

  test("each policy's reviewer needs its own grant", () => {
    const agents = { a: { triageModel: "p/m", reviewer: "direct" }, b: { triageModel: "p/m" } };
    expect(named(missing({ agents }, { llm: { allowModelOverride: true } }))).toEqual([
      "model-override agents.b.triageModel",
    ]);
  });

  test("one job's notes need the prompt", () => {
    const hooks = { allowConversationAccess: true, allowPromptInjection: false };
    expect(missing({ jobs: { j: { correct: ["note"] } } }, { hooks })).toMatchObject([
      { code: "notes-blocked" },
    ]);
  });
});

test("doctor names each policy's unknown checks, with a fix that is safe to paste", async () => {
  const name = `Bob's "v1.2" $HOME; [eu]`;
  const disabledChecks = ["nope", "call-loop"];
  const settings = { agents: { a: { disabledChecks } }, jobs: { [name]: { disabledChecks } } };
  const { problems } = await openState(tempDir(), settings).json(doctor);
  expect(
    problems.filter(({ code }) => code === "unknown-check").map(({ fix }) => argsOf(fix)),
  ).toEqual(
    ["agents.a", `jobs[${JSON.stringify(name)}]`].map((key) => [
      "config",
      "set",
      `${ENTRY_PATH}.config.${key}.disabledChecks`,
      '["call-loop"]',
    ]),
  );
});

test("one agent's reviews are enough for the status and the tab to speak of reviews", async () => {
  const config = { review: "never", agents: { a: { review: "risky" } } };
  const { text } = await openDashboard(tempDir(), [], { config }).get();
  expect(text).toMatch(/Reviewing by policy.*hourly reviews left/);
  const { files } = openState(tempDir(), { ...config, maxSpawnsPerHour: 0 });
  expect((await files().status()).problems).toMatchObject([{ code: "bucket-empty" }]);
});

describe("keys", () => {
  const JOBS = [
    { id: "j1", name: "Backup" },
    { id: "j2", name: "backup" },
    { id: "j3", name: "Daily sales" },
  ];
  const policies = (keys) => Object.fromEntries(keys.map((key) => [key, {}]));
  const problemsOf = (agents, jobKeys, jobs?) =>
    policyProblems(readConfig({ agents: policies(agents), jobs: policies(jobKeys) }), {
      agentIds: ["main", "ops"],
      jobs,
    });

  test.each([
    [["Main"], ["daily sales", "j1"], []],
    [
      ["opps", ""],
      ["Sales"],
      ["unknown-agent agents.opps", 'unknown-agent agents[""]', "unknown-job jobs.Sales"],
    ],
    [["ops", "OPS"], [], ["duplicate-policy agents.OPS"]],
    [[], ["Daily sales", "j3"], ['duplicate-policy jobs["Daily sales"]']],
    [[], ["Backup"], ["shared-job-name jobs.Backup"]],
    // The name still holds for the other job, so it must not be removed.
    [[], ["Backup", "j1"], ["shared-job-name jobs.Backup"]],
  ])("agents %j and jobs %j give %j", async (agents, jobs, expected) => {
    expect(named(await problemsOf(agents, jobs, JOBS))).toEqual(expected);
  });

  test("a key with no effect is a problem, and a shared name a warning", async () => {
    const found = await problemsOf(["a", "b"], ["backup"], JOBS);
    expect(diagnose({ recentRows: [], policyProblems: found })).toMatchObject({
      problems: [{ code: "unknown-agent" }, { code: "unknown-agent" }],
      warnings: [{ message: expect.stringContaining("2 jobs: j1, j2.") }],
    });
  });

  test("jobs are listed page by page, and none is missing if they cannot be", async () => {
    const config = readConfig({ jobs: policies(["j3", "gone", "GONE"]) });
    const paged = async (_, { offset }) => ({
      jobs: [JOBS[offset]],
      nextOffset: offset < 2 ? offset + 1 : null,
    });
    expect(named(await checkPolicies({}, config, paged))).toEqual([
      "unknown-job jobs.gone",
      "unknown-job jobs.GONE",
    ]);
    for (const request of [undefined, () => Promise.reject(new Error("refused"))])
      expect(named(await checkPolicies({}, config, request))).toEqual([
        "duplicate-policy jobs.GONE",
      ]);
  });
});

test("a file of rules is looked for only in the workspace of its agent, or its job's", async () => {
  const dirs = { main: tempDir(), ops: tempDir() };
  for (const name of ["ops.md", "job.md"]) fs.writeFileSync(path.join(dirs.ops, name), "A rule.");
  fs.writeFileSync(path.join(dirs.ops, "big.md"), "Be kind. ".repeat(3_000));
  const config = readConfig({
    agents: { main: { rulesFrom: ["ops.md"] }, ops: { rulesFrom: ["ops.md"] } },
    jobs: { "A job": { rulesFrom: ["job.md", "big.md"] } },
  });
  const problems = await policyProblems(config, {
    agentIds: ["main", "ops"],
    jobs: [{ id: "j1", name: "A job", agentId: "ops" }],
    workspaceOf: (id) => dirs[id],
  });
  expect(named(problems)).toEqual([
    "rules-missing agents.main.rulesFrom",
    'rules-oversized jobs["A job"]',
  ]);
  expect(argsOf(problems[1].fix).slice(2)).toEqual([
    `${ENTRY_PATH}.config.jobs["A job"].rulesFrom`,
    '["job.md"]',
  ]);
});

describe("a row", () => {
  const config = {
    agents: { ops: { reviewer: "direct", rules: ["Never say kumquat."], rulesFrom: ["OPS.md"] } },
    jobs: { "<Sales>": { rules: ["Be brief."], disabledChecks: ["call-loop"] } },
  };
  const turn = {
    sessionKey: "agent:ops:cron:j1",
    trigger: "cron",
    job: { id: "j1", name: "<sales>" },
  };

  test("records its policy without the rules' text, and the tab and show give it", async () => {
    const dir = tempDir();
    const { play } = openPipeline(dir, { config });
    await play("run-1", turn);
    await play("run-2");
    expect(storedRows(dir).map(({ policy }) => policy)).toEqual([
      {
        agent: "ops",
        job: "<Sales>",
        review: "every-turn",
        reviewer: "direct",
        rules: 2,
        rulesFrom: ["OPS.md"],
        disabledChecks: ["call-loop"],
      },
      { review: "every-turn", reviewer: "lane" },
    ]);
    const words =
      /Policy +For agent ops and job <Sales>.*reviewer: direct.*rules: 2.*OPS.md.*call-loop/s;
    expect((await openDashboard(dir).get("?run=run-1")).text).toMatch(words);
    expect((await openState(dir).cli(show("run-1"), { width: 200 })).stdout).toMatch(words);
  });

  test("has none if it is private or erased", async () => {
    const dir = tempDir();
    const { pipeline, send, play } = openPipeline(dir, { config });
    expect(erased(await play("run", turn)).policy).toBeUndefined();
    for (const type of ["incognito", "excluded", "forgotten"])
      send({ ...captureOf(type, turn), body: { type } });
    await pipeline.idle();
    expect(storedRows(dir).map((row) => "policy" in row)).toEqual([true, false, false, false]);
  });

  test.each([undefined, "odd", { rules: "many", later: {} }])(
    "opens with the policy %j",
    async (policy) => {
      const { add, cli } = openState(tempDir());
      add("run-1", { policy, ask: "The ask" });
      const { stdout } = await cli(show("run-1"));
      expect(stdout).toContain("The ask");
      expect(stdout.includes("Policy")).toBe(typeof policy === "object");
    },
  );
});
