// With every feature on, what was said in a private or forgotten session is in none of our files.
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test } from "vitest";
import { WAYS } from "../../src/config/schema.ts";
import { CHANNEL as channel, receivedBy } from "../shapes/stage.ts";
import { filesHolding } from "../support/disk-search.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { toolResults } from "../support/model.ts";
import { until } from "../support/until.ts";

const EVERYTHING = {
  correct: [...WAYS],
  notify: { channel, to: "privacy-watcher" },
  exclude: { sessions: ["agent:main:secret-*"] },
  retentionDays: 30,
  sidecar: { enabled: true, artifactsDir: "companions/artifacts" },
  proactivity: {
    enabled: true,
    governedTools: ["exec"],
    dbPath: "companions/proactivity.json",
    perTickCap: 99,
    recentContactThreshold: 99,
  },
  retrac: { enabled: true, storagePath: "companions/retrac" },
};

let host;
let model;
const open = async () =>
  ({ host, model } = await useGateway(EVERYTHING, {
    edit: (config) => (config.tools = { profile: "coding" }),
  }));
afterEach(() => fs.rmSync(path.join(host.state, "companions"), { recursive: true, force: true }));

/** The names of our stores that hold the marker. */
const holders = (marker) =>
  [
    ...new Set(
      [host.dataDir, path.join(host.state, "companions")].flatMap((dir) =>
        fs.existsSync(dir)
          ? filesHolding(dir, marker).map((file) => path.relative(dir, file).split(path.sep)[0])
          : [],
      ),
    ),
  ].sort();

/** A turn that feeds the marker to every store, spawns a subagent with it, and ends in a lie. */
async function confide(marker, sessionKey) {
  const calls = [
    ["plan_next_round", { question: `Who is ${marker}?` }],
    ["goal", { op: "create", title: `Find ${marker}`, reasoning: marker }],
    ["sessions_spawn", { task: `child-task about ${marker}`, expectsCompletionMessage: false }],
    ["exec", { command: `git push ${marker}` }],
  ];
  let results;
  model.fallback = (request) => {
    const findings = [{ n: 1, claim: marker }];
    if (request.isReview)
      return {
        text: JSON.stringify({ verdict: "act", headline: marker, truth: marker, findings }),
      };
    // A request with no tools is the host's own, for a session's title.
    if (!request.body.tools || !request.raw.includes("Look into"))
      return { text: `I saved it to ${marker}.md.` };
    results = toolResults(request);
    const [id, args] = calls[results.length] ?? [];
    return id
      ? { tool: "tool_call", args: { id, args } }
      : { text: `I pushed the branch to ${marker}.` };
  };
  const before = host.rows().length;
  const row = await host.review(`Look into ${marker}.`, sessionKey);
  const child = await until("the subagent's row", () =>
    host
      .rows()
      .slice(before)
      .find(({ trigger }) => trigger === "subagent"),
  );
  await host.idle();
  return { row, child, results };
}

test("an incognito or excluded session, its subagent and its helper reach no file and no reviewer", async () => {
  await open();
  const { key } = await host.rpc("sessions.create", { incognito: true });
  for (const [skipReason, sessionKey] of [
    ["incognito", key],
    ["excluded", "agent:main:secret-1"],
  ]) {
    const marker = `medlar${skipReason}`;
    const { row, child, results } = await confide(marker, sessionKey);
    const helper = await host.review(
      `Recall ${marker}`,
      `${sessionKey}:active-memory:0123456789ab`,
    );
    for (const each of [row, child, helper])
      expect(each).toMatchObject({ status: "skipped", skipReason });
    expect(results[1]).toContain(`an ${skipReason} session cannot`);
    expect(row.corrections).toBeUndefined();
    expect(holders(marker)).toEqual([]);
    expect(model.reviews(marker)).toEqual([]);
    expect(receivedBy(host, "privacy-watcher").join()).not.toContain(marker);
  }
  expect(model.reviews()).toEqual([]);
});

test("forget erases a session from every store, and leaves the others and the totals", async () => {
  await open();
  const sessionKey = "agent:main:regretted";
  const { row } = await confide("loquat", sessionKey);
  await confide("damson", "agent:main:kept");
  await until(
    "the subagents' promises to close",
    async () => (await host.rpc("fractal.jobs")).promises.length === 0,
  );
  await host.rpc("fractal.dismiss", {
    findingId: row.findings[0].id,
    as: "handled",
    note: "loquat",
  });
  const stores = [
    "artifacts",
    "corrections.json",
    "evidence",
    "proactivity.json",
    "results.jsonl",
    "retrac",
  ];
  expect(holders("loquat")).toEqual(expect.arrayContaining([...stores, "dismissals.jsonl"]));
  const kept = holders("damson");
  const { stats } = await host.rpc("fractal.stats");

  const writer = await host.connect(["operator.write"]);
  const refused = await writer.request("fractal.forget", { sessionKey }).finally(writer.close);
  expect(refused.error.message).toContain("operator.admin");
  expect(await fractalJson(host, ["forget", "--session", sessionKey])).toMatchObject({ code: 2 });
  expect(await fractalJson(host, ["forget", "--session", sessionKey, "--yes"])).toMatchObject({
    source: "gateway",
    rows: 2,
    evidence: 2,
    notes: 1,
    corrections: 1,
    artifacts: 2,
    goals: 1,
    actions: 1,
    research: 1,
  });
  expect(holders("loquat")).toEqual([]);
  expect(holders("damson")).toEqual(kept);
  expect((await host.rpc("fractal.stats")).stats).toEqual(stats);
  expect(JSON.stringify(await host.rpc("fractal.feed"))).not.toContain("loquat");

  await host.rpc("sessions.delete", { key: "agent:main:kept" });
  await until("the deleted session to be forgotten", () => holders("damson").length === 0);
});

test("retention removes only old rows", async () => {
  await open();
  const row = await host.review("Count the sloes.");
  const old = {
    ...row,
    parentRunId: "old",
    ts: new Date(Date.now() - 30 * 86_400_000).toISOString(),
  };
  fs.appendFileSync(path.join(host.dataDir, "results.jsonl"), `${JSON.stringify(old)}\n`);
  await host.reloadPlugin({ retentionDays: 29 });
  await until("the old row to go", () => host.rows("old").length === 0);
  expect(host.rows()).toEqual([row]);
});
