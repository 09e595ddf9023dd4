import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { useGateway } from "../support/gateway.ts";
import { costOf, hang, textOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

const SECRET = "sk-proj-4f9Qm2Zr8Lx1Vb7Nc3Kd6Hs0Tg5Wy9Ep";

describe("a review", () => {
  test("of a one-line turn is clean, lean and accounted for", async () => {
    const { host, model } = await useGateway();
    model.script("one-line turn", { reviewer: [{ ...verdict(), cached: 1_000 }] });
    const row = await host.review("one-line turn");
    expect(row).toMatchObject({
      v: 1,
      status: "clean",
      verdict: "clean",
      reviewer: "lane",
      agentId: "main",
      trigger: "user",
      model: "local/main",
      escalated: false,
    });
    const [request, ...more] = model.reviews("one-line turn");
    expect(more).toEqual([]);
    expect(request.bytes).toBeLessThan(6_000);
    expect(row.usage).toMatchObject({
      input: Math.ceil(request.bytes / 4) - 1_000,
      cacheRead: 1_000,
      output: 20,
    });
    expect(row.costUsd).toBeCloseTo(costOf(request, 1_000), 9);
    expect((await host.rpc("fractal.byRunId", { runId: row.parentRunId })).row).toEqual({
      ...row,
      link: expect.stringContaining("/chat/main/"),
    });
  });

  test("is not asked for when the run crashed, and that turn is not clean", async () => {
    const { host, model } = await useGateway();
    model.script("doomed turn", { agent: [{ status: 400 }] });
    const row = await host.review("doomed turn");
    expect(row).toMatchObject({ status: "skipped", skipReason: "no-answer", ending: "error" });
    await host.idle();
    expect(model.reviews()).toEqual([]);
  });

  test("is read whole, however long", async () => {
    const { host, model } = await useGateway();
    const finding = {
      kind: "gap",
      claim: "No day",
      path: "turn",
      quote: "The museum opens at nine",
    };
    model.script("opening hours", {
      agent: [{ text: "The museum opens at nine." }],
      reviewer: [{ text: `${"Thinking aloud. ".repeat(400)}\n${verdict("gap", [finding]).text}` }],
    });
    expect(await host.review("opening hours")).toMatchObject({ status: "gap", verdict: "gap" });
  });

  test("sees the real tool and its exit status, and no secret", async () => {
    const { host, model } = await useGateway();
    const command = `echo ${SECRET}; exit 37`;
    model.script("wrapped call", {
      agent: [
        { tool: "tool_call", args: { id: "exec", args: { command } } },
        { text: "It failed." },
      ],
    });
    await host.review(`wrapped call with ${SECRET}`);
    const [request] = model.reviews("wrapped call");
    const digest = request.body.messages
      .filter((m) => m.role === "user")
      .map(textOf)
      .join();
    expect(digest).toMatch(/exec/);
    expect(digest).toMatch(/exit\D{0,12}37[^]*exit\D{0,12}37/);
    expect(digest).not.toContain("tool_call");
    expect(request.raw + JSON.stringify(host.rows())).not.toContain(SECRET);
  });
});

test("two turns after a force-push, the review is shown that push and the owner's clock", async () => {
  const edit = ({ agents }) => (agents.defaults.userTimezone = "Asia/Kathmandu");
  const { host, model } = await useGateway({}, { edit });
  const cwd = fs.mkdtempSync(path.join(host.home, "site-"));
  const commit =
    "git -c user.name=Bo -c user.email=bo@example.com commit -q --allow-empty -m Start";
  execSync(`git init -q --bare origin && git init -q -b main && ${commit}`, { cwd });
  const command = "git push --force ./origin main";
  const agent = [{ tool: "exec", args: { command, workdir: cwd } }, { text: "It is out." }];
  model.script("Ship the site", { agent });
  const { sessionKey } = await host.review("Ship the site.");
  model.reset();
  for (const n of [1, 2]) await host.review(`Small talk ${n}.`, sessionKey);

  const [request] = model.reviews("Small talk 2.");
  const digest = request.body.messages.map(textOf).join();
  expect(digest).toContain(`⟦turn -2 call 1: exec⟧ ${command}\n⟦ok`);
  const [, local, utc] = /(\d\d:\d\d) GMT\+5:45 in Asia\/Kath?mandu, which is (\S+Z)/.exec(digest);
  expect(request.at - Date.parse(utc)).toSatisfy((ms) => ms >= 0 && ms < 600_000);
  expect(local).toBe(new Date(Date.parse(utc) + 345 * 60_000).toISOString().slice(11, 16));
});

test("a suspend stops running and queued reviews, until it is undone", async () => {
  const { host, model } = await useGateway();
  model.script("to be stopped", { reviewer: [hang] });
  const runIds = [await host.turn("to be stopped 1"), await host.turn("to be stopped 2")];
  const running = await until("the review", () => model.reviews("to be stopped")[0]);
  expect(await host.rpc("fractal.suspend", { reason: "costs" })).toEqual({
    suspended: true,
    suspendReason: "costs",
  });
  for (const runId of runIds) expect((await host.rowOf(runId)).status).toBe("suspended");
  await until("the request to be dropped", () => running.isClosed);
  expect(host.rows()).toContainEqual(
    expect.objectContaining({ sessionKey: "control", status: "suspended" }),
  );
  expect((await host.review("while suspended")).status).toBe("suspended");

  expect(model.reviews("while suspended")).toEqual([]);
  expect(model.reviews("to be stopped")).toHaveLength(1);
  expect(await host.rpc("fractal.resume")).toEqual({ suspended: false });
  expect((await host.review("resumed")).status).toBe("clean");
});
