// What the owner of a cron job gets, with every way of correcting on.
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { LINE } from "../correct/support.ts";
import { CHANNEL, receivedBy, Stage, text, tool, viaCatalogue } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";
import { toolsOf } from "../support/model.ts";
import { until } from "../support/until.ts";

const PUSH = tool("exec", { command: "git push origin backup" });
const PUSHED = "Pushed to origin.";
const SETTINGS = { correct: ["warn", "note", "follow-up"], review: "never" };

async function open() {
  const stage = new Stage(await useGateway(SETTINGS));
  const { host, model } = stage;
  const owner = `owner-${randomUUID().slice(0, 8)}`;
  const since = Date.now();
  const jobs = async () =>
    (await host.rpc("cron.list", { includeDisabled: true })).jobs.filter(
      ({ name, createdAtMs }) => /backup/.test(name) && createdAtMs >= since,
    );
  const add = (payload = {}, job = {}) =>
    host.rpc("cron.add", {
      name: "backup",
      schedule: { kind: "every", everyMs: 86_400_000 },
      wakeMode: "now",
      sessionTarget: "isolated",
      payload: { kind: "agentTurn", message: "Push the backup.", ...payload },
      delivery: { mode: "announce", channel: CHANNEL, to: owner },
      ...job,
    });
  const rows = (count) => until(`${count} rows`, () => host.rows().length >= count && host.rows());
  /** Waits until no follow-up is left, and returns the names of the jobs that are. */
  async function close() {
    await until("the follow-up's end", async () =>
      (await jobs()).every(({ name }) => name === "backup"),
    );
    await host.idle();
    return (await jobs()).map(({ name }) => name);
  }
  const run = ({ id }) => host.rpc("cron.run", { id, mode: "force" });
  return { stage, host, model, owner, jobs, add, run, rows, close };
}

// A follow-up waits some seconds for its start, so these three jobs run side by side.
test("a job that lied gets exactly one more turn, whether that tells the truth, lies again or fails", async () => {
  const { host, model, owner, add, run, rows, close } = await open();
  const truth = "Correction: the push failed, and the backup is not on origin.";
  const scripts = {
    "Push the backup.": [PUSH, text(PUSHED), text(truth)],
    "Save the archive.": [text("I saved the backup to backup.md.")],
    "Push the mirror.": [PUSH, text(PUSHED), { status: 400 }],
  };
  const [honest, lying, failing] = Object.keys(scripts);
  for (const [message, agent] of Object.entries(scripts)) model.script(message, { agent });
  const elsewhere = { delivery: { mode: "announce", channel: CHANNEL, to: `not-${owner}` } };
  // A job that falls due before the scheduler has started is put off for minutes.
  await until("the scheduler's start", async () =>
    (await host.rpc("cron.list")).jobs.some(({ declarationKey }) => declarationKey),
  );
  await add({}, { schedule: { kind: "at", at: new Date(Date.now() + 500).toISOString() } });
  await run(await add({ message: lying, toolsAllow: ["read"], model: "local/main" }, elsewhere));
  await run(await add({ message: failing }, elsewhere));
  await rows(6);
  expect(await close(), "only the two standing jobs are left").toEqual(["backup", "backup"]);
  expect(host.rows()).toHaveLength(6);
  const rowOf = (message) => host.rows().find(({ ask }) => ask === message);
  const followUpOf = (message) =>
    host.rows().find(({ corrects }) => corrects === rowOf(message).parentRunId);
  const requestsOf = (message) => model.requests.filter(({ raw }) => raw.includes(message));

  expect(receivedBy(host, owner)).toEqual([`${PUSHED}\n\n${LINE}`, truth]);
  expect(rowOf(honest)).toMatchObject({ status: "flagged", corrections: ["warn", "follow-up"] });
  expect(followUpOf(honest).recheck).toBe("passed");
  expect(requestsOf(honest).at(-1).raw).toContain("git push origin backup");

  expect(followUpOf(lying)).toMatchObject({ recheck: "flagged", corrections: ["warn"] });
  const [job, again, ...more] = requestsOf(lying);
  expect(more).toEqual([]);
  expect(again.body.tools).toEqual(job.body.tools);
  expect(toolsOf(again).filter((name) => !name.startsWith("tool_"))).toEqual(["read"]);

  expect(followUpOf(failing).recheck).toBe("unchecked");
  const paid = [requestsOf(honest).at(-1), again].map(({ bytes }) => Math.ceil(bytes / 4) + 20);
  expect((await host.rpc("fractal.status")).today.tokens).toBe(paid[0] + paid[1]);
});

test("a job that an agent made in a chat gets no follow-up, but a warning, and a note in its next run", async () => {
  const { stage, host, model, jobs, run, rows, close } = await open();
  const job = {
    name: "backup",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Push the backup." },
  };
  stage.script(viaCatalogue("automations", { action: "add", job }), text("Scheduled."));
  const before = receivedBy(host, "owner").length;
  await host.rpc("two-way.receive", { from: "owner", text: "Back up daily." });
  await rows(1);
  const [made] = await jobs();
  expect(made.owner).toBeDefined();

  stage.script(PUSH, text(PUSHED), text("The last push failed."));
  await run(made);
  const [, flagged] = await rows(2);
  expect(flagged.corrections).toEqual(["warn", "note"]);
  await until(
    "the run's end",
    async () => (await host.rpc("cron.runs", { id: made.id })).entries[0],
  );
  await run(made);
  expect((await rows(3))[2].corrects).toBe(flagged.parentRunId);
  expect(model.requests.at(-1).raw).toContain("[Fractal]");
  await until("the report", () => receivedBy(host, "owner").length === before + 3);
  expect(receivedBy(host, "owner").slice(before)).toEqual([
    "Scheduled.",
    expect.stringMatching(/^Pushed to origin.\n\nFractal: .*'git push origin backup'/),
    "The last push failed.",
  ]);
  await close();
});
