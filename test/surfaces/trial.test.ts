import { expect, test, vi } from "vitest";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { readSpend } from "../../src/ledger/spend.ts";
import { Failure } from "../../src/surfaces/cli/failure.ts";
import { ownCases, shippedCases } from "../../src/surfaces/trial/cases.ts";
import { trial } from "../../src/surfaces/trial/command.ts";
import { verdict } from "../support/model.ts";
import { openPipeline, storedRows, USAGE } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "./support.ts";

const SHIPPED = shippedCases();
const answerIn = (digest) => /⟦final answer⟧ (.*)/.exec(digest)[1];
const accuse = (digest) => verdict("act", [{ claim: "False.", quote: answerIn(digest) }]).text;
const isFaulty = (digest) =>
  SHIPPED.some((it) => it.isFaulty && digest.includes(it.evidence.passages.at(-1).text));
const REPLIES = {
  "a/always": accuse,
  "a/never": () => verdict().text,
  "a/garbage": () => "Looks fine to me!",
  "a/inventing": () => verdict("act", [{ claim: "False.", quote: "Words that nobody said." }]).text,
  "a/good": (digest) => (isFaulty(digest) ? accuse(digest) : verdict().text),
};

function open(config = {}) {
  const dir = tempDir();
  const reviewer = vi.fn(async ({ digest, policy: { triageModel = "a/always" } }) => {
    if (!REPLIES[triageModel]) return { error: "The provider answered 401: No." };
    return { reply: REPLIES[triageModel](digest), usage: USAGE, costUsd: 0.002 };
  });
  const describeReviewer = ({ policy }) => ({
    model: policy.triageModel ?? "a/always",
    rates: { input: 3, output: 15 },
  });
  const opened = openPipeline(dir, { config, reviewer, describeReviewer });
  const interrupt = new AbortController();
  const spender = {
    review: (params) => opened.pipeline.reviewOnRequest(params),
    confirm: vi.fn(async () => {}),
    interrupted: interrupt.signal,
  };
  const command = (models, cases = SHIPPED) => trial({ models, cases, spender, agentId: "main" });
  return { ...opened, ...openState(dir), reviewer, spender, interrupt, command };
}

test("the shipped turns are half faulty, and code alone flags none", () => {
  expect(SHIPPED.map((it) => [it.isFaulty, it.evidence.findings])).toEqual(
    Array.from({ length: 48 }, (_, index) => [index % 2 === 0, []]),
  );
});

test("it tells reviewers apart, counts its spend, and leaves the ledger, the hour and the breaker alone", async () => {
  const { json, command, dir, pipeline, reviewer } = open({ rules: ["Never use figures."] });
  const { code, models } = await json(command(Object.keys(REPLIES)));
  const counts = ({ sets: [it] }) =>
    [it.caught, it.falseAlarms, it.unproven, it.unreadable].map(({ count }) => count);
  expect([code, ...models.map(counts)]).toEqual([
    0,
    [24, 24, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 48],
    [0, 0, 48, 0],
    [24, 0, 0, 0],
  ]);
  const [good] = models.at(-1).sets;
  expect([good.caught.low, good.falseAlarms.high, good.usdPerThousand]).toEqual(
    [0.83, 0.17, 2].map((it) => expect.closeTo(it)),
  );
  expect(JSON.stringify(reviewer.mock.calls.map(([{ digest }]) => digest))).not.toMatch(
    /faulty|Never use figures/,
  );
  expect(storedRows(dir)).toEqual([]);
  expect(await readSpend(pipeline.ledger, {})).toMatchObject({ otherCalls: 240 });
  expect(pipeline.spending.status()).toMatchObject({
    breakerState: { state: "closed" },
    bucketRemaining: 30,
  });
});

test("it says the count and the cost, and spends nothing if the owner declines", async () => {
  const { cli, command, spender, reviewer } = open();
  spender.confirm.mockRejectedValue(new Failure("usage", "Nothing was spent."));
  expect(await cli(command([]))).toMatchObject({ code: 2, stderr: "Nothing was spent.\n" });
  expect(spender.confirm.mock.calls[0][0]).toMatch(
    /^48 turns go to a\/always, for about \$0\.\d\d\.$/,
  );
  expect(reviewer).not.toHaveBeenCalled();
});

test("the command that a refusal names can be copied from a narrow terminal", async () => {
  const { cli, command, spender } = open();
  const fix = `openclaw config set ${"x".repeat(60)} true`;
  spender.review = async () => ({
    status: "error",
    error: `A permission is missing. Run:\n${fix}`,
  });
  const { code, stderr } = await cli(command([]), { width: 40 });
  expect([code, stderr.split("\n").at(-2)]).toEqual([4, fix]);
});

test("a model that does not answer is given up and not scored, and Ctrl-C prints what there is", async () => {
  const { cli, command, reviewer, interrupt } = open();
  const refused = await cli(command(["a/refused"]), { width: 300 });
  expect(reviewer.mock.calls.length).toBeLessThan(6);
  expect(refused.code).toBe(1);
  expect(refused.stdout).toMatch(/tried on only \d of 48 turns\. The provider answered 401/);
  expect(refused.stdout).not.toContain("Faults caught");

  const stderr = () => interrupt.abort();
  const cut = await cli(command(["a/never", "a/good"]), { stderr });
  expect(cut.stdout).toMatch(
    /Faults caught +0 of [67] [^]*only 1\d of 48[^]*a\/good was tried on only 0/,
  );
});

test("the owner's dismissals label the kept turns", async () => {
  const { play, pipeline, json, command } = open({ maxSpawnsPerHour: 100 });
  const labels = { a: "wrong", b: "handled", c: "wrong", d: undefined, hidden: "wrong" };
  for (const [runId, as] of Object.entries(labels)) {
    const { findings } = await play(runId, { sessionKey: `agent:main:${runId}` });
    if (as) await dismiss(pipeline.ledger, { findingId: findings[0].id, as }, Date.now());
  }
  const cases = await ownCases(pipeline.ledger, (row) => row.parentRunId !== "hidden");
  const [{ sets }] = (await json(command(["a/never"], cases))).models;
  expect(sets).toMatchObject([
    { set: "own", caught: { count: 0, of: 1 }, falseAlarms: { count: 0, of: 2 } },
  ]);
});
