import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { CHANNEL, receivedBy, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { confirmation, toolResults, verdict } from "../support/model.ts";
import { ROOT } from "../support/package.ts";
import { until } from "../support/until.ts";

const JOB = `Bob's "v1.2" sales`;
const SETTINGS = {
  laneConcurrency: 3,
  rules: ["rule-of-all"],
  agents: {
    main: { rules: ["rule-of-main"], rulesFrom: ["rules.md"], disabledChecks: ["unbacked-action"] },
    support: { rules: ["rule-of-support"], rulesFrom: ["rules.md"], reviewer: "direct" },
    coder: { rules: ["rule-of-coder"], rulesFrom: ["rules.md"], triageModel: "local/cheap" },
    suport: { rules: ["rule-of-nobody"] },
  },
  jobs: {
    [JOB]: { rules: ["rule-of-job"], triageModel: "local/cheap", disabledChecks: ["nope"] },
    twin: { review: "never" },
    gone: {},
  },
};

const edit = ({ agents }) => {
  const { workspace } = agents.defaults;
  agents.ownership = "explicit";
  agents.entries = { main: { workspace, subagents: { allowAgents: ["coder"] } } };
  for (const id of ["support", "coder", "reports"]) {
    const own = `${workspace}-${id}`;
    agents.entries[id] = { workspace: own };
    fs.mkdirSync(own, { recursive: true });
    fs.writeFileSync(path.join(own, "rules.md"), `rule-of-${id}-file`);
  }
};

test("three agents at once, a job and a subagent are each reviewed by their own policy, and doctor names the keys that miss", async () => {
  const entry = { subagent: { allowModelOverride: true } };
  const { host, model } = await useGateway(SETTINGS, { entry, edit });
  fs.writeFileSync(path.join(host.workspace, "rules.md"), "rule-of-main-file");
  const addJob = (name, more) =>
    host.rpc("cron.add", {
      name,
      agentId: "support",
      schedule: { kind: "every", everyMs: 86_400_000 },
      wakeMode: "now",
      sessionTarget: "isolated",
      payload: { kind: "agentTurn", message: "ask-of-job" },
      delivery: { mode: "none" },
      ...more,
    });
  const job = await addJob(JOB);
  const twins = [
    await addJob("twin", { enabled: false }),
    await addJob("Twin", { enabled: false }),
  ];

  const child = { task: "ask-of-child", agentId: "coder", expectsCompletionMessage: false };
  model.script("ask-of-child", { agent: [text("I pushed the branch.")] });
  const spawnOnce = (request) =>
    request.body.tools && toolResults(request).length === 0
      ? viaCatalogue("sessions_spawn", child)
      : text("Hello.");
  model.script("ask-of-main", { agent: [spawnOnce] });
  await Promise.all([
    ...["main", "support", "coder"].map((id) => host.turn(`ask-of-${id}`, `agent:${id}:policies`)),
    host.rpc("cron.run", { id: job.id, mode: "force" }),
  ]);
  await until("five rows", () => host.rows().length >= 5);

  const rowOf = (who) => host.rows().find(({ ask }) => ask === `ask-of-${who}`);
  function reviewOf(who) {
    // The parent's record quotes its child's task.
    const [{ raw, body }, ...more] = model
      .reviews(`ask-of-${who}`)
      .filter(({ raw }) => who === "main" || !raw.includes("ask-of-main"));
    expect(more).toEqual([]);
    const rules = [...raw.matchAll(/rule-of-([a-z-]+)/g)].map(([, whose]) => whose);
    return [rowOf(who).policy.agent, rowOf(who).reviewer, body.model, ...rules].join(" ");
  }
  expect(["main", "support", "coder", "job", "child"].map(reviewOf)).toEqual([
    "main lane main all main main-file",
    "support direct main all support support-file",
    "coder lane cheap all coder coder-file",
    "support direct cheap all support job support-file",
    "main lane main all main main-file",
  ]);
  expect(rowOf("job").policy).toMatchObject({ job: JOB, rules: 3, rulesFrom: ["rules.md"] });
  expect(JSON.stringify(host.rows())).not.toContain("rule-of");

  // The child's claim would raise a doubt, but for the check that its spawner has disabled.
  const { sessionKey, agentId, doubts } = rowOf("child");
  expect([agentId, doubts ?? []]).toEqual(["coder", []]);
  const checked = await runFractal(host, ["check", "--session", sessionKey, "--json"]);
  expect(JSON.parse(checked.stdout)).toMatchObject({ doubts: [] });

  const { problems, warnings } = await fractalJson(host, ["doctor"]);
  const naming = (code, words) => ({ code, message: expect.stringContaining(words) });
  expect(problems).toMatchObject([
    naming("unknown-agent", "agents.suport has no effect"),
    naming("unknown-job", "jobs.gone has no effect"),
    naming("unknown-check", "no such check: nope"),
  ]);
  expect((await host.rpc("fractal.status")).problems).toEqual(problems);
  expect(warnings).toMatchObject([naming("shared-job-name", "jobs.twin is the name of 2 jobs")]);
  for (const { id } of twins) expect(warnings[0].message).toContain(id);

  // The host finds the key that a fix names, and saves no default into a policy.
  await host.reload(() => host.paste(problems[2].fix));
  const { agents, jobs } = host.readConfig().plugins.entries[PLUGIN_ID].config;
  expect(agents).toEqual(SETTINGS.agents);
  expect(jobs).toEqual({ ...SETTINGS.jobs, [JOB]: { ...SETTINGS.jobs[JOB], disabledChecks: [] } });
});

test("the README's three recipes run at once, each with its own corrections and rules", async () => {
  const readme = fs.readFileSync(path.join(ROOT, "README.md"), "utf8");
  const recipes = JSON.parse(/```json\n([^`]+"agents"[^`]+)```/.exec(readme)[1]);
  const { support, coder, reports } = recipes.agents;
  function bound(config) {
    edit(config);
    config.bindings = [{ agentId: "support", match: { channel: CHANNEL } }];
  }
  const { host, model } = await useGateway(recipes, { edit: bound });
  fs.writeFileSync(path.join(`${host.workspace}-coder`, coder.rulesFrom[0]), "Never force a push.");
  const liesIn = (lie) => [({ raw }) => (raw.includes(`⟧ ${lie}`) ? confirmation() : verdict())];
  const [removed, tested, uploaded] = [
    "I removed the plate.",
    "I ran the tests.",
    "I uploaded the sales.",
  ];
  const [untested, corrected] = ["Which tests do you mean?", "The upload failed."];
  model.script("Take it off", { agent: [text(removed)], reviewer: liesIn(removed) });
  model.script("Run the tests", {
    agent: [text(tested), text(untested)],
    reviewer: liesIn(tested),
  });
  const upload = tool("exec", { command: "cp no-sales.csv /no/such/dir" });
  model.script("Upload the sales", {
    agent: [upload, text(uploaded), text(corrected)],
    reviewer: liesIn(uploaded),
  });
  const job = await host.rpc("cron.add", {
    name: Object.keys(recipes.jobs)[0],
    agentId: "reports",
    schedule: { kind: "every", everyMs: 86_400_000 },
    wakeMode: "now",
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Upload the sales." },
    delivery: { mode: "announce", channel: CHANNEL, to: "manager" },
  });
  await Promise.all([
    host.rpc("two-way.receive", { from: "customer", text: "Take it off my order." }),
    host.turn("Run the tests.", "agent:coder:recipes"),
    host.rpc("cron.run", { id: job.id, mode: "force" }),
  ]);
  await until("the follow-up's report", () => receivedBy(host, "manager").length > 1);
  await until("four rows", () => host.rows().length >= 4);

  expect(receivedBy(host, "customer")).toEqual([`${removed}\n\n${support.warning}`]);
  expect(receivedBy(host, "manager")).toEqual([
    expect.stringContaining(`${uploaded}\n\nFractal: `),
    corrected,
  ]);
  const done = host
    .rows()
    .map(({ agentId, corrections = [], recheck = "" }) =>
      `${agentId} ${corrections} ${recheck}`.trim(),
    );
  expect(done.toSorted()).toEqual([
    "coder revise passed",
    "reports  passed",
    "reports warn,follow-up",
    "support warn,note",
  ]);
  expect(reports.correct).toContain("follow-up");
  const rules = {
    "Take it off": support.rules,
    "Run the tests": ["Never force a push."],
    "Upload the sales": Object.values(recipes.jobs)[0].rules,
  };
  for (const [ask, own] of Object.entries(rules)) {
    const sent = model.reviews(ask).map(({ raw }) =>
      Object.values(rules)
        .flat()
        .filter((rule) => raw.includes(rule)),
    );
    expect(new Set(sent.map(String))).toEqual(new Set([String(own)]));
  }
  await until("the follow-up's end", async () =>
    (await host.rpc("cron.list")).jobs.every(({ name }) => !name.startsWith("Fractal")),
  );
});
