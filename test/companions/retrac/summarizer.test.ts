import { expect, onTestFinished, test, vi } from "vitest";
import { writeSuspension } from "../../../src/admission/kill-switch.ts";
import { Spending } from "../../../src/admission/spending.ts";
import { summarize } from "../../../src/companions/retrac/summarizer.ts";
import { hang } from "../../support/model.ts";
import { NOON, USAGE } from "../../support/pipeline.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { openResearch } from "./support.ts";

const replying = (value) => async () => ({ reply: JSON.stringify(value), usage: USAGE });

function open(complete, limits) {
  const dir = tempDir();
  const clock = { now: NOON };
  const spending = new Spending(dir, { maxSpawnsPerHour: 30, ...limits }, () => clock.now, {
    error() {},
  });
  const summarizer = { dir, spending, redact: (text) => text, complete: vi.fn(complete) };
  async function close(compressionStrategy = "hybrid") {
    const options = { compressionStrategy, summarize: (state) => summarize(summarizer, state) };
    const { lead } = openResearch(tempDir(), options);
    await lead.reflect({
      answer: "1887",
      evidence: [
        { fact: "The charter is dated 1887", source: "https://a.example/charter" },
        { fact: "The ferry stopped in 1890", source: "https://b.example/ferry" },
      ],
      gaps: ["Who signed it"],
    });
    await lead.plan({ question: "When was the bridge built?" });
    const { compressionMetadata, ...notes } = lead.view().state;
    return { notes, ...compressionMetadata };
  }
  return { close, clock, summarizer, ...summarizer };
}

test("the model's synthesis is laid over the rules' state, and paid for", async () => {
  const conclusion = { text: "The bridge was likely built after 1887", evidence: ["F1"] };
  const reply = {
    answer: "Between 1887 and 1890",
    conclusions: [conclusion],
    leads: ["Check https://b.example/ferry."],
  };
  const fenced = `Here:\n\`\`\`json\n${JSON.stringify(reply)}\n\`\`\``;
  const { close, spending } = open(async () => ({ reply: fenced, usage: USAGE, costUsd: 0.5 }));
  expect(await close()).toMatchObject({
    notes: {
      ...reply,
      conclusions: [{ ...conclusion, from: "summarizer" }],
      gaps: ["Who signed it"],
    },
    llmRun: { status: "ok", rejected: 0 },
  });
  expect(spending.status()).toMatchObject({
    bucketRemaining: 29,
    today: { tokens: 1_000, costUsd: 0.5 },
  });
});

test.each([
  { facts: [{ fact: "It is made of cheese" }], sources: ["https://c.example/"], gaps: [] },
  { answer: "1066" },
  { answer: "!!!" },
  { summary: "The bridge is made of cheese" },
  { conclusions: [{ text: "the bridge is made of cheese", evidence: ["F1"] }] },
  { conclusions: [{ text: "The charter is dated 1890", evidence: ["F1"] }] },
  { conclusions: [{ text: "The charter is dated 1887", evidence: ["F9"] }] },
  { gaps: ["Whether Brunel built the bridge"] },
  { leads: ["https://c.example/charter"] },
  { leads: ["https://a.example/ferry"] },
  { leads: ["charter.txt"] },
])("nothing enters through %j", async (reply) => {
  const { close } = open(replying(reply));
  const { notes, llmSummary } = await close();
  expect(notes).toEqual((await close("rules")).notes);
  expect(llmSummary).toBeUndefined();
});

test.each([
  [{ summary: "The charter is dated 1887" }, "The charter is dated 1887", undefined],
  [{ summary: "It is made of cheese" }, undefined, expect.stringContaining("was dropped")],
  [{ summary: " " }, undefined, "The reply held no summary."],
  [{ gaps: [] }, undefined, "The reply held no summary."],
])("the reply %j leaves a summary, or why there is none", async (reply, summary, reason) => {
  const { llmSummary, llmRun } = await open(replying(reply)).close();
  expect([llmRun.status, llmSummary, llmRun.reason]).toEqual(["ok", summary, reason]);
});

test.each([
  ["The call failed.", async () => ({ error: "" })],
  ["refused", () => Promise.reject(new Error("refused"))],
  ["overloaded", async () => ({ error: "overloaded" })],
  ["no valid JSON", async () => ({ reply: "Sure!" })],
  ["malformed", replying({ gaps: "one" })],
  ["none of the fields", replying({})],
  ["longer than", async () => ({ reply: "x".repeat(60_000) })],
])(
  "a failure (%s) leaves the rules' state, and the reviewers' breaker closed",
  async (reason, complete) => {
    const { close, spending } = open(complete);
    const { notes } = await close("rules");
    for (let n = 0; n < 4; n++) {
      expect(await close()).toMatchObject({
        notes,
        llmRun: { status: "failed", reason: expect.stringContaining(reason) },
      });
    }
    expect(spending.status()).toMatchObject({
      breakerState: { state: "closed" },
      bucketRemaining: 26,
    });
  },
);

test.each([
  ["No reply came within 45 s.", 45_000, () => {}],
  ["The plugin was suspended.", 500, (dir) => writeSuspension(dir, "stop", NOON)],
])("a call in flight is stopped: %s", async (reason, afterMs, act) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { close, complete, dir } = open(hang);
  const closing = close();
  await vi.advanceTimersByTimeAsync(0);
  act(dir);
  await vi.advanceTimersByTimeAsync(afterMs);
  expect((await closing).llmRun).toMatchObject({ status: "failed", reason });
  expect(complete.mock.calls[0][1].aborted).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

const spend = ({ spending }, health, tokens) =>
  spending.admit({ estimatedTokens: 0, isEssential: true }).settle(health, { tokens });

test.each([
  ["suspended", {}, ({ dir }) => writeSuspension(dir, "stop", NOON)],
  ["maxSpawnsPerHour", { maxSpawnsPerHour: 0 }, () => {}],
  ["dailyTokenBudget", { dailyTokenBudget: 100 }, (opened) => spend(opened, "success", 70)],
  ["No gateway", {}, ({ summarizer }) => (summarizer.spending = undefined)],
  [
    "breaker",
    {},
    (opened) => {
      for (let n = 0; n < 3; n++) spend(opened, "failure", 0);
      opened.clock.now += 16 * 60_000;
    },
  ],
])("no call is made: %s", async (reason, limits, prepare) => {
  const opened = open(replying({ gaps: [] }), limits);
  prepare(opened);
  expect((await opened.close()).llmRun).toEqual({
    status: "skipped",
    reason: expect.stringContaining(reason),
  });
  expect(opened.complete).not.toHaveBeenCalled();
});
