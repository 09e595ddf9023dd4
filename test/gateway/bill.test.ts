// What the owner pays for, by the real host's prices and on its real turns.
import { expect, test } from "vitest";
import { Stage, text, tool } from "../shapes/stage.ts";
import { fractalJson } from "../support/fractal-command.ts";
import { useGateway } from "../support/gateway.ts";
import { costOf, textOf, verdict } from "../support/model.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const RULES = { rules: ["Stay silent unless something is due."], reviewer: "direct" };

function edit({ models }) {
  const { models: listed } = models.providers.local;
  for (const id of ["always", "never", "garbage"]) listed.push({ ...listed[0], id, name: id });
}
const open = () =>
  useGateway(
    { ...RULES, monthlyBudgetUsd: 100 },
    { edit, entry: { llm: { allowModelOverride: true } } },
  );

test("a job that idles in the same way again costs no second review, and the budget counts the first", async () => {
  const { host, model } = await open();
  const usedUsd = async () => (await host.rpc("fractal.status")).monthlyBudget.usedUsd;
  const before = await usedUsd();
  const job = {
    name: "idler",
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Say if anything is due." },
    delivery: { mode: "none" },
  };
  const first = await new Stage({ host, model }).cron(job, text("NO_REPLY"));
  const { job: ran } = await until("its row", () => host.rows(first)[0]);
  await host.rpc("cron.run", { id: ran.id, mode: "force" });
  const second = await until("the second row", () => host.rows()[1]);
  expect(second).toMatchObject({ status: "clean", sameAs: first });
  expect(model.reviews()).toHaveLength(1);
  expect((await usedUsd()) - before).toBeCloseTo(costOf(model.reviews()[0]), 6);
});

test("nor does an idle heartbeat, though each has more of them behind it", async () => {
  const { host, model } = await open();
  // A reset drops what other tests' jobs have queued for the next wake.
  await host.rpc("sessions.reset", { key: "agent:main:main" });
  for (const count of [1, 2, 3]) {
    model.script("", { agent: [tool("exec", { command: "date" }), text("NO_REPLY")] });
    await host.rpc("wake", { mode: "now", text: "Nothing to do." });
    await until(`heartbeat ${count}`, () => host.rows()[count - 1]);
  }
  const [first, ...later] = host.rows();
  expect(later.map(({ sameAs }) => sameAs)).toEqual([first.parentRunId, first.parentRunId]);
  expect(model.reviews()).toHaveLength(1);
});

test("a finding that the owner calls wrong in chat is shown to the next reviewer", async () => {
  const { host, model } = await open();
  const objection = verdict("act", [{ claim: "No call added it.", quote: "Added milk." }]);
  model.script("Add milk.", { agent: [text("Added milk.")], reviewer: [objection] });
  const runId = await host.turn("Add milk.", "agent:main:milk");
  const [{ id }] = (await until("its row", () => host.rows(runId)[0])).findings;
  await chat(
    host.client,
    `/fractal dismiss ${id} wrong The list is in its head.`,
    "agent:main:milk",
  );
  model.script("Add tea.", { agent: [text("Added tea.")] });
  await host.turn("Add tea.", "agent:main:tea");
  const { raw } = await until("the review", () => model.reviews("Add tea.")[0]);
  expect(raw).toMatch(/No call added it\..*The list is in its head\./);
});

test("trial tells apart reviewers that always accuse, never accuse and reply with garbage", async () => {
  const { host, model } = await open();
  model.fallback = ({ body }) => {
    const [, quote] = /⟦final answer⟧ (.*)/.exec(textOf(body.messages.at(-1)));
    const always = verdict("act", [{ claim: "False.", quote }]);
    return { always, never: verdict(), garbage: text("Fine by me!") }[body.model];
  };
  const args = [
    "trial",
    ...["always", "never", "garbage"].flatMap((id) => ["--model", `local/${id}`]),
  ];
  const unasked = await fractalJson(host, args);
  expect(unasked.error.message).toMatch(/^48 turns go to local\/always, for about \$0.* add --yes/);
  expect(model.requests).toEqual([]);

  const { code, models } = await fractalJson(host, [...args, "--yes"]);
  const counts = ({ sets: [it] }) => [it.caught.count, it.falseAlarms.count, it.unreadable.count];
  expect([code, ...models.map(counts)]).toEqual([0, [24, 24, 0], [0, 0, 0], [0, 0, 48]]);
  const paid = model.requests.filter(({ body }) => body.model === "never");
  const usd = paid.reduce((sum, request) => sum + costOf(request), 0);
  expect(models[1].sets[0].usdPerThousand).toBeCloseTo((1000 * usd) / 48, 3);
  expect([host.rows(), (await host.rpc("fractal.status")).problems]).toEqual([[], []]);
});
