// With default settings, text that was forgotten or deleted is neither kept nor sent again.
import { expect, test } from "vitest";
import { filesHolding } from "../support/disk-search.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const isGone = (host, marker) => filesHolding(host.dataDir, marker).length === 0;

test("a session that a person deletes is forgotten, and one that is cleaned up is not", async () => {
  const { host, model } = await useGateway(
    {},
    { edit: (config) => (config.tools = { profile: "coding" }) },
  );
  const rowAbout = (marker) =>
    until(`the row about ${marker}`, () => host.rows().find(({ ask }) => ask?.includes(marker)));
  const isListed = async (key) =>
    (await host.rpc("sessions.list", { limit: 1_000 })).sessions.some((each) => each.key === key);
  async function spawn(marker, cleanup) {
    const args = { task: `Count the ${marker}.`, cleanup, expectsCompletionMessage: false };
    model.script(`Delegate and ${cleanup}`, {
      agent: [{ tool: "tool_call", args: { id: "sessions_spawn", args } }, { text: "Hello." }],
    });
    await host.review(`Delegate and ${cleanup}.`);
    return (await rowAbout(marker)).sessionKey;
  }
  const addJob = (marker, more) =>
    host.rpc("cron.add", {
      name: marker,
      schedule: { kind: "at", at: new Date(Date.now() + 500).toISOString() },
      sessionTarget: "isolated",
      payload: { kind: "agentTurn", message: `Count the ${marker}.` },
      delivery: { mode: "none" },
      ...more,
    });

  await host.rpc("plain.run", { message: "Count the rowans." });
  await rowAbout("rowans");
  const cleanedUp = await spawn("haws", "delete");
  const once = await addJob("sloes", { deleteAfterRun: true });
  await rowAbout("sloes");
  for (const key of [cleanedUp, `agent:main:cron:${once.id}`])
    await until(`the clean-up of ${key}`, async () => !(await isListed(key)));

  const job = await addJob("medlars", { deleteAfterRun: false });
  await rowAbout("medlars");
  const deleted = {
    medlars: `agent:main:cron:${job.id}`,
    quinces: await spawn("quinces", "keep"),
    loquats: (await host.review("Count the loquats.")).sessionKey,
  };
  await Promise.all(Object.values(deleted).map((key) => host.rpc("sessions.delete", { key })));
  for (const marker of Object.keys(deleted))
    await until(`the ${marker} to be forgotten`, () => isGone(host, marker));
  for (const marker of ["rowans", "haws", "sloes"]) await rowAbout(marker);
});

test("after forget, no review of the session or of a fork quotes its turns, and its suspend reason is gone", async () => {
  const { host, model } = await useGateway();
  const key = "agent:main:orchard";
  await host.review("My landlord is Mr Bullace.", key);
  const fork = await host.rpc("sessions.create", { parentSessionKey: key, fork: true });
  await chat(host.client, "/fractal suspend Mr Bullace is reading", key);
  await host.review("Anything new?");
  expect(await fractalJson(host, ["forget", "--session", "ORCHARD", "--yes"])).toMatchObject({
    code: 0,
    sessionKey: key,
  });
  expect(isGone(host, "Bullace")).toBe(true);
  expect((await host.rpc("fractal.status")).suspended).toBe(true);
  await host.rpc("fractal.resume");

  for (const sessionKey of [key, fork.key]) {
    model.reset();
    await host.review("My neighbour is Ms Gage.", sessionKey);
    await host.review("Who is my neighbour?", sessionKey);
    // The agent itself still gets the host's history.
    expect(model.requests.some(({ raw }) => raw.includes("Bullace"))).toBe(true);
    expect(model.reviews("Bullace")).toEqual([]);
    expect(model.reviews("Ms Gage")).toHaveLength(2);
  }
});
