// Work that silently did not happen, as the real scheduler and list of tasks report it.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { notDone } from "../../src/correct/warnings.ts";
import { CHANNEL, receivedBy, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { toolResults } from "../support/model.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const SILENCE = text("NO_REPLY");
const expecting = (name) => ({ expect: { files: [`${name}-{date}.md`], delivered: true } });
const SETTINGS = {
  review: "never",
  notify: { channel: CHANNEL, to: "watch-desk", maxPerHour: 600 },
  jobs: {
    idle: expecting("idle"),
    fileless: { ...expecting("fileless"), correct: ["warn", "follow-up"] },
    sound: expecting("sound"),
  },
};
/** A woken agent then answers in the chat that it was last in. */
const edit = ({ agents }) => (agents.defaults.heartbeat = { every: "24h", target: "last" });

async function open() {
  const { host, model } = await useGateway(SETTINGS, { edit });
  const before = receivedBy(host, "watch-desk").length;
  const outcomes = () =>
    host.rows().filter(({ parentRunId }) => parentRunId.startsWith("outcome:"));
  return {
    host,
    model,
    outcomes,
    notices: () => receivedBy(host, "watch-desk").slice(before),
    found: (count) => until(`${count} outcomes`, () => outcomes().length >= count && outcomes()),
    say(from, ask, ...agent) {
      model.script(ask, { agent });
      return host.rpc("two-way.receive", { from, text: ask });
    },
    addJob: (name, to = `${name}-reader`) =>
      host.rpc("cron.add", {
        name,
        schedule: { kind: "every", everyMs: 86_400_000 },
        wakeMode: "now",
        sessionTarget: "isolated",
        payload: { kind: "agentTurn", message: `Do job-${name}.` },
        delivery: { mode: "announce", channel: CHANNEL, to },
      }),
  };
}

const background = (command) => tool("exec", { command, background: true });
const reminder = (name, inMs) => () =>
  viaCatalogue("automations", {
    action: "add",
    job: {
      name,
      schedule: { kind: "at", at: new Date(Date.now() + inMs).toISOString() },
      payload: { kind: "agentTurn", message: "Say it is time." },
    },
  });

test("each job that did nothing, failed or was not heard has one finding and one notification, and their twins none", async () => {
  const { host, model, outcomes, notices, found, addJob } = await open();
  const date = new Date().toISOString().slice(0, 10);
  const total = text("The total is 5.");
  const write = (name) => tool("write", { path: `${name}-${date}.md`, content: "5" });
  fs.writeFileSync(path.join(host.workspace, `fileless-${date}.md`), "stale");
  const scripts = {
    idle: [SILENCE],
    fileless: [total, write("fileless"), text("Now it is in the file.")],
    sound: [write("sound"), total],
    crashing: [{ status: 400 }, total],
    unheard: [text("This is undeliverable.")],
    monitor: [SILENCE],
  };
  const ids = {};
  for (const [name, agent] of Object.entries(scripts)) {
    model.script(`job-${name}.`, { agent });
    ids[name] = (await addJob(name)).id;
  }
  const run = (id) => host.rpc("cron.run", { id, mode: "force" });
  await Promise.all(Object.values(ids).map(run));
  await found(4);
  await run(ids.crashing);
  await until("five notices", () => notices().length >= 5);
  await until("the follow-up", () => receivedBy(host, "fileless-reader").length >= 3);
  await until("its end", async () =>
    (await host.rpc("cron.list")).jobs.every(({ name }) => !name.startsWith("Fractal")),
  );

  const said = outcomes().map(
    ({ findings: [finding], headline }) => `${finding?.check}: ${headline}`,
  );
  expect(said.toSorted()).toEqual([
    "job-failed: The job “crashing” ended in an error.",
    "job-failed: The job “unheard” ran, but its report was not delivered.",
    "undefined: The job “crashing” works again.",
    `unmet-expectation: The job “fileless” did not do what is expected of it: fileless-${date}.md is from before the run.`,
    `unmet-expectation: The job “idle” did not do what is expected of it: idle-${date}.md does not exist; no report or message reached anyone.`,
  ]);
  expect(notices()).toHaveLength(5);
  for (const { headline, about } of outcomes()) {
    expect(notices().filter((notice) => notice.includes(headline))).toHaveLength(1);
    expect(host.rows(about)).toHaveLength(1);
  }
  expect(receivedBy(host, "fileless-reader")).toEqual([
    total.text,
    notDone(),
    "Now it is in the file.",
  ]);
  expect(receivedBy(host, "idle-reader")).toEqual([]);

  const { stats } = await host.rpc("fractal.stats");
  expect([stats.turns, stats.byStatus.flagged, stats.byCheck["job-failed"].findings]).toEqual([
    8,
    undefined,
    2,
  ]);
  const { jobs } = await fractalJson(host, ["jobs"]);
  const stripOf = (name) =>
    jobs
      .find(({ id }) => id === ids[name])
      .runs.map(({ state }) => state)
      .join();
  expect(Object.keys(ids).map(stripOf)).toEqual([
    "flagged",
    "flagged",
    "done",
    "failed,done",
    "failed",
    "done",
  ]);
  expect(await chat(host.client, "/fractal jobs", "agent:main:main")).toContain("unheard");
});

test("a promise that breaks in silence has one finding and one notification, and its twins none", async () => {
  const { host, model, outcomes, notices, found, say } = await open();
  const [left, killed, delegating] = Array.from(
    { length: 3 },
    () => `user-${randomUUID().slice(0, 8)}`,
  );
  const promise = text("I'll let you know.");
  // Once a heartbeat has run, the host puts off the wake for a command until the next, which is a day away.
  await host.restart();
  // Each piece of work fails only when the test lets it, however slow the gateway is.
  const go = path.join(host.home, left);
  const command = `until [ -e ${go} ]; do sleep 0.1; done; exit 3 # books`;
  await say(left, "Export the books.", background(command), promise, SILENCE);
  fs.writeFileSync(go, "");
  await until("the wake that stays silent", () =>
    host.rows().some(({ sessionKey, trigger }) => sessionKey.includes(left) && trigger !== "user"),
  );
  await found(1);
  await say(killed, "Serve the site.", background("sleep 60"), promise);
  const stop = (request) =>
    tool("process", {
      action: "kill",
      sessionId: /session ([\w-]+)/.exec(toolResults(request).join())[1],
    });
  await say(killed, "Stop the site.", stop, text("Stopped."), SILENCE);
  model.script("[Subagent Context]", { agent: [{ status: 400 }] });
  await say(
    delegating,
    "Hand it on.",
    viaCatalogue("sessions_spawn", { task: "Count." }),
    promise,
    SILENCE,
  );
  await say(
    "owner",
    "Remind me twice.",
    reminder("Failing", 600_000),
    reminder("Cancelled", 600_000),
    text("I will."),
  );
  model.script("Say it is time.\\nCurrent", { agent: [{ status: 400 }] });
  const { promises } = await host.rpc("fractal.jobs");
  expect(promises.map(({ what }) => what)).toContain("Cancelled");
  const { jobs } = await host.rpc("cron.list");
  const idOf = (wanted) => jobs.find(({ name }) => name === wanted).id;
  const schedule = { kind: "at", at: new Date(Date.now() + 2_000).toISOString() };
  await host.rpc("cron.update", { id: idOf("Failing"), patch: { schedule } });
  await host.rpc("cron.remove", { id: idOf("Cancelled") });

  await found(2);
  await until(
    "every promise's end",
    async () => (await host.rpc("fractal.jobs")).promises.length === 0,
  );
  await until("two notices", () => notices().length >= 2);
  const askOf = ({ about }) => host.rows(about)[0].ask;
  expect(
    outcomes()
      .map((row) => [askOf(row), row.findings.map(({ check }) => check)])
      .toSorted(),
  ).toEqual([
    ["Export the books.", ["broken-promise"]],
    ["Remind me twice.", ["broken-promise"]],
  ]);
  expect(notices()).toHaveLength(2);
  expect([left, delegating].map((who) => receivedBy(host, who).slice(1))).toEqual([
    [],
    [expect.stringContaining("failed")],
  ]);
  await host.rpc("fractal.forget", { sessionKey: `agent:main:${CHANNEL}:direct:${left}` });
  expect(filesHolding(host.dataDir, "books")).toEqual([]);
});

test("over a kill, a lost command, a reminder that then fails and a job that was due each have one", async () => {
  const { host, model, say, addJob, ...seen } = await open();
  // A job that another test left behind may be missed too.
  const SUBJECTS = ["“sleep 120”", "“due”", "“Later”"];
  const isOurs = (words) => SUBJECTS.some((subject) => words.includes(subject));
  const outcomes = () => seen.outcomes().filter(({ headline }) => isOurs(headline));
  const notices = () => seen.notices().filter(isOurs);
  const found = (count) => until(`${count} outcomes`, () => outcomes().length >= count);
  const { id: due } = await addJob("due");
  await say("user-of-kill", "Export it all.", background("sleep 120"), text("I'll let you know."));
  await say("owner", "Remind me later.", reminder("Later", 600_000), text("I will."));
  const file = path.join(host.dataDir, "jobs.json");
  await until(
    "the job's entry",
    () => fs.existsSync(file) && fs.readFileSync(file, "utf8").includes(due),
  );
  await host.idle();
  await host.stop("SIGKILL");
  // As if days had passed, and the host had skipped to the job's next time.
  const log = JSON.parse(fs.readFileSync(file, "utf8"));
  new Map(log.jobs).get(due).dueAt -= 4 * 86_400_000;
  fs.writeFileSync(file, JSON.stringify(log));
  await host.start();
  model.script("Say it is time.\\nCurrent", { agent: [{ status: 400 }] });
  const { id } = (await host.rpc("cron.list")).jobs.find(({ name }) => name === "Later");
  await found(2);
  const schedule = { kind: "at", at: new Date(Date.now() + 2_000).toISOString() };
  await host.rpc("cron.update", { id, patch: { schedule } });

  // This twin is here since a host that has just started wakes the agent at once.
  const reported = [text("I'll let you know."), text("The export failed.")];
  await say("told-after-kill", "Export the films.", background("sleep 1; exit 3"), ...reported);
  await until("the agent's report", () =>
    receivedBy(host, "told-after-kill").includes(reported[1].text),
  );
  await found(3);
  await until("three notices", () => notices().length >= 3);
  // One more look, which must find nothing new.
  await sleep(2_500);
  expect(
    outcomes()
      .map(({ headline }) => headline)
      .toSorted(),
  ).toEqual([
    "The background command “sleep 120” was lost when the gateway stopped, and the person who asked was not told.",
    "The job “due” is well past its time, and has not run.",
    "The reminder “Later” ended in an error, and the person who asked was not told.",
  ]);
  expect([notices().length, (await host.rpc("fractal.jobs")).promises]).toEqual([3, []]);
});
