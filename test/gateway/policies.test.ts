import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { text, viaCatalogue } from "../shapes/stage.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { toolResults } from "../support/model.ts";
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

test("three agents at once, a job and a subagent are each reviewed by their own policy, and doctor names the keys that miss", async () => {
  const edit = ({ agents }) => {
    const { workspace } = agents.defaults;
    agents.ownership = "explicit";
    agents.entries = { main: { workspace, subagents: { allowAgents: ["coder"] } } };
    for (const id of ["support", "coder"]) {
      const own = `${workspace}-${id}`;
      agents.entries[id] = { workspace: own };
      fs.mkdirSync(own, { recursive: true });
      fs.writeFileSync(path.join(own, "rules.md"), `rule-of-${id}-file`);
    }
  };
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
    "main lane main all main",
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
