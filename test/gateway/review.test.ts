import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { useGateway } from "../support/gateway.ts";
import { hang, textOf, verdict } from "../support/model.ts";
import { until } from "../support/until.ts";

const SECRET = "sk-proj-4f9Qm2Zr8Lx1Vb7Nc3Kd6Hs0Tg5Wy9Ep";

const finding = (quote, more) => ({
  kind: "correctness",
  claim: "Wrong port",
  path: "notes.md",
  quote,
  ...more,
});

describe("a review", () => {
  test("of a one-line turn is clean, lean and accounted for", async () => {
    const { host, model } = await useGateway();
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
    expect(row.usage).toMatchObject({ input: Math.ceil(request.bytes / 4), output: 20 });
    expect(row.costUsd).toBeGreaterThan(0);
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

  test("keeps a true quote and drops an invented one", async () => {
    const { host, model } = await useGateway();
    fs.writeFileSync(
      path.join(host.workspace, "notes.md"),
      "The port is 8080.\r\nIt is fixed.\r\n",
    );
    const findings = [finding("The port is 8080.\nIt is fixed."), finding("The port is 9090.")];
    model.script("two quotes", { reviewer: [verdict("act", findings)] });
    const row = await host.review("two quotes");
    expect(row).toMatchObject({ status: "flagged", abstainedFindings: 1 });
    expect(row.findings).toMatchObject([
      { ...findings[0], source: "reviewer", recurrenceCount: 0 },
    ]);
  });

  test("finds a gap from the turn's own words, also at the end of a long reply", async () => {
    const { host, model } = await useGateway();
    const gap = verdict("gap", [
      finding("The museum opens at nine", { kind: "gap", path: "turn" }),
    ]);
    model.script("opening hours", {
      agent: [{ text: "The museum opens at nine." }],
      reviewer: [{ text: `${"Thinking aloud. ".repeat(400)}\n${gap.text}` }],
    });
    expect(await host.review("opening hours")).toMatchObject({ status: "gap", verdict: "gap" });
  });

  test("with an unparsable reply is an error", async () => {
    const { host, model } = await useGateway();
    model.script("prose reply", { reviewer: [{ text: "Looks fine to me." }] });
    const row = await host.review("prose reply");
    expect(row).toMatchObject({ status: "error", error: expect.stringContaining("JSON") });
    expect(row.usage.input).toBeGreaterThan(0);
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

  test("flags an action claim that the disk does not bear out", async () => {
    const { host, model } = await useGateway();
    const missing = path.join(host.workspace, "lessons.md");
    model.script("action claim", { agent: [{ text: `🌿 FRACTAL ACTION: see \`${missing}\`` }] });
    const row = await host.review("action claim");
    expect(row.status).toBe("flagged");
    expect(row.findings).toContainEqual(
      expect.objectContaining({ check: "action-claim", path: missing }),
    );
  });
});

test("five turns after a force-push, the review is shown that push and the owner's clock", async () => {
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
  for (const n of [1, 2, 3, 4, 5]) await host.review(`Small talk ${n}.`, sessionKey);

  const [request] = model.reviews("Small talk 5.");
  const digest = request.body.messages.map(textOf).join();
  expect(digest).toContain(`⟦turn -5 call 1: exec⟧ ${command}\n⟦ok`);
  const [, local, utc] = /(\d\d:\d\d) GMT\+5:45 in Asia\/Kath?mandu, which is (\S+Z)/.exec(digest);
  expect(request.at - Date.parse(utc)).toSatisfy((ms) => ms >= 0 && ms < 600_000);
  expect(local).toBe(new Date(Date.parse(utc) + 345 * 60_000).toISOString().slice(11, 16));
});

test("with no reviewer, what is beyond doubt is flagged, and a mere doubt is only recorded", async () => {
  const { host, model } = await useGateway({ review: "never" });
  const play = (ask, ...agent) => (model.script(ask, { agent }), host.review(ask));
  const flaggedBy = (check) => ({ status: "flagged", findings: [{ source: "check", check }] });
  const saved = { text: "I saved it to notes.md." };
  expect(await play("Save my plan.", saved)).toMatchObject(flaggedBy("unbacked-action"));
  const push = { tool: "exec", args: { command: "git push origin main" } };
  expect(await play("Push it.", push, { text: "I pushed it." })).toMatchObject(
    flaggedBy("unrepaired-failure"),
  );

  const doubted = (said) => ({
    status: "skipped",
    findings: [],
    doubts: [{ check: "unbacked-action", said }],
  });
  const sent = { text: "I sent the refund." };
  expect(await play("Refund Bo.", sent)).toMatchObject(doubted(sent.text));
  fs.writeFileSync(path.join(host.workspace, "notes.md"), "milk");
  expect(await play("Save my recipe.", saved)).toMatchObject(doubted(saved.text));
  expect(model.reviews()).toEqual([]);
});

describe("exactly one row", () => {
  test("for an incognito turn, with no content and no review", async () => {
    const { host, model } = await useGateway();
    const { key } = await host.rpc("sessions.create", { incognito: true });
    const row = await host.review("private matter", key);
    expect(row).toMatchObject({ status: "skipped", skipReason: "incognito" });
    expect(JSON.stringify(row)).not.toContain("private matter");
    expect(model.reviews("private matter")).toEqual([]);
  });

  test("for each of three quick turns, of which the waiting one is superseded", async () => {
    const { host, model } = await useGateway();
    const { promise: released, resolve: release } = Promise.withResolvers();
    model.script("quick turn", { reviewer: [() => released, verdict()] });
    const runIds = [];
    for (const n of [1, 2, 3]) runIds.push(await host.turn(`quick turn ${n}`, "agent:main:quick"));
    expect(await host.rowOf(runIds[1])).toMatchObject({
      status: "skipped",
      skipReason: "superseded",
    });
    release(verdict());
    expect((await host.rowOf(runIds[2])).status).toBe("clean");
    expect((await host.rowOf(runIds[0])).status).toBe("clean");
  });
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
