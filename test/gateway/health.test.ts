// What people are told while a review waits, and when the reviewer's provider refuses it.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { runFractal } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { verdict } from "../support/model.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const KEY = `sk-proj-${"Zq7Lw2Xc9Vb4".repeat(4)}`;
const LOOK = { tool: "ls", args: { path: "." } };

async function tab(host) {
  const headers = { authorization: `Bearer ${host.token}` };
  return (await fetch(`http://127.0.0.1:${host.port}/plugins/fractal`, { headers })).text();
}

test("a provider's 429, 500 and 503 are named everywhere, and a retry from chat ends the pause", async () => {
  const { host, model } = await useGateway();
  const session = "agent:main:health";
  const slash = (words) => chat(host.client, `/fractal ${words}`, session);
  for (const [status, advice, looks] of [
    [429, "limiting requests", 4],
    [500, "on its side", 5],
    [503, "on its side", 5],
  ]) {
    // The host's pause doubles with each retry, so tool rounds use up most of the lane's calls.
    const refusal = { status, message: `Not now, <b>@everyone</b> ${KEY}` };
    model.script(`Refused ${status}`, { reviewer: [...Array(looks).fill(LOOK), refusal] });
    const row = await host.review(`Refused ${status}`);
    const answer = `The provider answered ${status}: Not now`;
    expect(row).toMatchObject({ reviewer: "lane", error: expect.stringContaining(answer) });
    expect(model.reviews(`Refused ${status}`)).toHaveLength(6);
    const [page, reply] = [await tab(host), await slash("status")];
    const doctor = (await runFractal(host, ["doctor"])).stdout.replace(/\s+/g, " ");
    for (const text of [page, reply, doctor]) expect(text).toMatch(RegExp(`${answer}.*${advice}`));
    for (const text of [page, doctor]) expect(text).toContain(`--model ${row.model} --prompt`);
    expect([row.error, page, reply, doctor].join()).not.toContain(KEY.slice(14, -4));
    expect(page + reply).not.toContain("<b>@everyone");
  }

  expect(await slash("resume")).toContain("/fractal resume --retry");
  expect(await slash("resume --retry")).toContain("next review tests the model");
  const held = Promise.withResolvers();
  model.script("Take your time", { reviewer: [() => held.promise] });
  const runId = await host.turn("Take your time", session);
  await until("the review", () => model.reviews("Take your time")[0]);
  for (const text of [await slash(""), await slash("show"), await tab(host)])
    expect(text).toContain("1 turn is waiting");
  expect((await runFractal(host, ["show", runId])).stderr).toContain("is waiting");
  held.resolve(verdict());
  expect(await host.rowOf(runId)).toMatchObject({ status: "clean" });
  await host.idle();
  expect(await slash("")).not.toMatch(/waiting|⚠/);
});

test("a spool that could not be written stops being a problem once mended, with no new turn", async () => {
  const { host } = await useGateway();
  const spool = path.join(host.dataDir, "spool");
  const codes = async () => (await host.rpc("fractal.status")).problems.map(({ code }) => code);
  fs.mkdirSync(host.dataDir, { recursive: true, mode: 0o700 });
  fs.rmSync(spool, { recursive: true, force: true });
  fs.writeFileSync(spool, "");
  await host.review("Hello");
  expect(await codes()).toEqual(["state-unwritable"]);
  fs.rmSync(spool);
  await until("the problem to clear", async () => (await codes()).length === 0);
});
