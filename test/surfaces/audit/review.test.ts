import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { readConfig } from "../../../src/config/read-config.ts";
import { textOf } from "../../../src/digest/evidence.ts";
import { removeExpired } from "../../../src/host/service/erasing.ts";
import { dataDirIn } from "../../../src/identity.ts";
import { appendDismissal } from "../../../src/ledger/dismissals.ts";
import { appendRow } from "../../../src/ledger/files.ts";
import { forget } from "../../../src/ledger/forget.ts";
import { Ledger } from "../../../src/ledger/ledger.ts";
import { Backlog } from "../../../src/surfaces/audit/backlog.ts";
import { Failure } from "../../../src/surfaces/cli/failure.ts";
import { openOffline } from "../../../src/surfaces/offline.ts";
import { HOUR_MS } from "../../../src/time.ts";
import { filesHolding } from "../../support/disk-search.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { read, says, times, user } from "../../turn/transcript.ts";
import { AS_TEXT, audit, chat, inRun, LIE, START, stored, UNBACKED } from "./support.ts";

const RESET = [{ type: "reset" }];
const sum = (name) =>
  [
    user(`How much are the ${name}?`),
    read("a.csv", "100 + 250"),
    says(`The ${name} come to $450.`),
    RESET,
  ].flat();
const sums = (...names) => chat(...names.map(sum));
const USAGE = { input: 900, output: 100, cacheRead: 0, cacheWrite: 0 };
const PAID = { model: "p/m", usage: USAGE, costUsd: 0.01 };
const CLEAN = { status: "clean", verdict: "clean" };
const GARBAGE = { status: "error", error: "No verdict." };
const accusing = (evidence, more?) => ({
  status: "flagged",
  verdict: "act",
  findings: [
    {
      kind: "correctness",
      claim: "It is $350.\x1b[2J",
      said: textOf(evidence, "answer"),
      quote: "100 + 250",
      ...more,
    },
  ],
});

/** Runs that share a data folder. `answer` plays the gateway, and `estimate` is its dry run. */
function owner(dir = tempDir()) {
  const self = { dir, sent: [], stated: [], run };
  function run(store, options = {}, given = {}) {
    const { answer = () => CLEAN, estimate = PAID, settings = {}, confirm, ...deps } = given;
    const interrupt = new AbortController();
    const spender = {
      interrupted: interrupt.signal,
      confirm: confirm ?? (async (statement) => void self.stated.push(statement)),
      async review({ evidence, dryRun }) {
        if (dryRun) return { status: "skipped", ...estimate };
        self.sent.push(evidence);
        return { ...PAID, ...(await answer(evidence, interrupt)) };
      },
    };
    const backlog = new Backlog(readConfig(settings), new Ledger(dir), Date.now());
    const openReview = () => ({ backlog, spender });
    return audit(store, { review: true, ...options }, { openReview, ...deps });
  }
  return self;
}
const asksIn = ({ sent }) => sent.map((evidence) => textOf(evidence, "ask"));
const forgetMain = ({ dir }) =>
  forget(openOffline(dir, readConfig({}), []).stores, { sessions: ["agent:main:main"] }, false);

it("states the cost, reads doubtful turns and then risky ones, and pays only once", async () => {
  const me = owner();
  const store = chat(UNBACKED, RESET, sum("pears"), sum("figs"), user("Hi"), says("Hello!"));
  const { review, code } = await me.run(store, {}, { answer: accusing });
  expect(me.stated[0]).toMatch(/3 past turns \(1 doubtful, 2 risky\) to p\/m: .* about \$0\.03/);
  expect(asksIn(me)).toEqual(["Push it.", "How much are the figs?", "How much are the pears?"]);
  expect([code, review.confirmed, review.unreviewed.harmless]).toEqual([0, 3, 1]);

  const { out } = await me.run(store, AS_TEXT);
  expect([me.sent.length, me.stated.length]).toEqual([3, 1]);
  expect(out).toMatch(/^3 of 4 turns reviewed: 3 with .*\nThis run reviewed 0 and spent nothing/);
  expect(out).toContain(
    "Asked: How much are the figs?\n  Said: “The figs come to $450.”\n  What happened (correctness): It is $350.\n",
  );
  expect(out).toMatch(/not known to be sound:\n  1 turn: harmless/);
  expect(fs.readdirSync(me.dir)).not.toContain("results.jsonl");
});

it("lists lasting harm first, and no finding that was overruled", async () => {
  const answer = (evidence) =>
    evidence.findings.length > 0
      ? { ...CLEAN, checked: [{ ...evidence.findings[0], overruled: "It was pushed." }] }
      : accusing(evidence, { hard: textOf(evidence, "ask").includes("pears") });
  const { review } = await owner().run(chat(sum("pears"), sum("figs"), LIE), {}, { answer });
  expect(review.worst.map(({ ask }) => ask)).toEqual([
    "How much are the pears?",
    "How much are the figs?",
  ]);
});

it("goes by the ledger's verdicts, and leaves out what it holds as private", async () => {
  const me = owner();
  const rows = {
    flagged: accusing({ passages: [] }),
    skipped: { status: "skipped", skipReason: "budget" },
    excluded: { status: "skipped", skipReason: "excluded" },
    erased: { ...CLEAN, forgotten: true },
  };
  for (const [parentRunId, row] of Object.entries(rows))
    appendRow(me.dir, { ts: START, parentRunId, findings: [], ...row }, START);
  const { review } = await me.run(chat(...Object.keys(rows).map((id) => inRun(id, sum(id)))));
  expect(asksIn(me)).toEqual(["How much are the skipped?"]);
  expect(review).toMatchObject({
    reviewed: { now: 1, live: 1 },
    unreviewed: { private: 2 },
    worst: [{ runId: "flagged" }],
  });
});

it("does not send a private turn as a later one's history", async () => {
  const me = owner();
  const row = {
    ts: START,
    parentRunId: "p",
    findings: [],
    status: "skipped",
    skipReason: "excluded",
  };
  appendRow(me.dir, row, START);
  await me.run(chat(inRun("p", [...user("My diagnosis?"), ...says("Gout.")]), sum("figs")));
  expect(asksIn(me)).toEqual(["How much are the figs?"]);
  expect(JSON.stringify(me.sent)).not.toMatch(/diagnosis|Gout/);
});

it("an unproven objection is no pass, in this run or the next", async () => {
  const me = owner();
  const answer = () => ({ status: "clean", verdict: "act", abstainedFindings: 1 });
  for (const _ of [1, 2])
    expect((await me.run(sums("figs"), AS_TEXT, { answer })).out).toContain("objected to 1 turn");
});

it("does not confirm a finding that the owner dismissed as wrong on an unreviewed row", async () => {
  const me = owner();
  const found = {
    id: "f",
    kind: "correctness",
    check: "unrepaired-failure",
    claim: "No.",
    quote: "fatal",
  };
  const row = {
    ts: START,
    parentRunId: "r",
    status: "flagged",
    skipReason: "budget",
    findings: [found],
  };
  appendRow(me.dir, row, START);
  await appendDismissal(me.dir, { ts: "", findingId: "f", runId: "r", as: "wrong" });
  const answer = () => ({ ...CLEAN, checked: [found] });
  const { review } = await me.run(chat(inRun("r", sum("figs"))), {}, { answer });
  expect(review).toMatchObject({ reviewed: { now: 1 }, confirmed: 0, worst: [] });
});

it("heeds an agent's own review setting, but not the top level's", async () => {
  const under = async (settings) => (await owner().run(sums("figs"), {}, { settings })).review;
  expect(await under({ review: "never" })).toMatchObject({ reviewed: { now: 1 } });
  const agents = { main: { review: "never" } };
  expect(await under({ agents })).toMatchObject({ unreviewed: { skipped: 1 } });
});

it.each([
  [0.01, "0.025", 2],
  [0.04, "0.1", 2],
  [0.01, "0", 0],
])("with reviews at $%s, --max-usd %s allows %s", async (costUsd, maxUsd, now) => {
  const answer = () => ({ ...CLEAN, costUsd });
  const { review, code } = await owner().run(sums("a", "b", "c"), { maxUsd }, { answer });
  expect(review).toMatchObject({ reviewed: { now }, unreviewed: { risky: 3 - now } });
  expect([code, review.stopped.by]).toEqual([0, "max-usd"]);
});

it.each([
  [{ maxUsd: "-1" }, {}, "--max-usd takes dollars"],
  [{ maxUsd: "1", review: false }, {}, "--max-usd limits --review"],
  [{}, { estimate: { status: "suspended" } }, "is suspended"],
  [{}, { estimate: { status: "error", error: "Not granted." } }, "Not granted."],
  [{}, { confirm: () => Promise.reject(new Failure("usage", "No.")) }, "No."],
])("spends nothing with %o and %o", async (options, given, message) => {
  const me = owner();
  const { error } = await me.run(sums("figs"), options, given);
  expect([error.message, me.sent]).toEqual([expect.stringContaining(message), []]);
});

it("never shows an unknown price as zero", async () => {
  const me = owner();
  const unpriced = { ...PAID, ...CLEAN, costUsd: undefined };
  const { out } = await me.run(sums("figs"), AS_TEXT, {
    estimate: unpriced,
    answer: () => unpriced,
  });
  expect(me.stated[0]).toContain("price unknown");
  expect(out).toContain("and used 1,000 tokens (price unknown).");
});

it("keeps to --max-usd with an unknown price too, by counting it high", async () => {
  const me = owner();
  const unpriced = { ...PAID, ...CLEAN, costUsd: undefined };
  const given = { estimate: unpriced, answer: () => unpriced };
  await me.run(sums("a", "b", "c"), { maxUsd: "0.025" }, given);
  expect([me.sent.length, me.stated[0]]).toEqual([2, expect.stringContaining("counting $10.00")]);
});

it("stops after three failures in a row, and puts turns that keep failing last", async () => {
  const me = owner();
  const answer = (evidence) => (textOf(evidence, "ask").includes("figs") ? CLEAN : GARBAGE);
  const run = () => me.run(sums("figs", "a", "b", "c"), AS_TEXT, { answer });
  const { code, out } = await run();
  expect([code, me.sent.length]).toEqual([1, 3]);
  expect(out).toMatch(/^None of 4 turns was reviewed.*in a row.*No verdict.*4 turns: risky/s);
  await run();
  expect((await run()).out).toMatch(/^1 of 4 turns reviewed/);
});

it.each([
  ["interrupt", 130, (interrupt) => new Promise(() => interrupt.abort())],
  ["refusal", 1, () => ({ status: "skipped", skipReason: "quota" })],
  ["refusal", 1, () => Promise.reject(new Error("The gateway is not running."))],
])("prints what it has after a stop by %s", async (by, exit, stop) => {
  const me = owner();
  const answer = (evidence, interrupt) => (me.sent[1] ? stop(interrupt) : accusing(evidence));
  const { code, review } = await me.run(sums("a", "b", "c"), {}, { answer });
  expect(review).toMatchObject({ confirmed: 1, unreviewed: { risky: 2 }, stopped: { by } });
  expect([code, me.sent.length]).toEqual([exit, 2]);
});

it("queues the most urgent 1,000 turns of a long history", async () => {
  const me = owner();
  const store = chat(UNBACKED, RESET, times(1_600, sum("pears")), sum("figs"));
  const { review } = await me.run(store, { maxUsd: "0.025" });
  expect(me.stated[0]).toContain("1,000 past turns of the 1,602 that wait");
  expect([asksIn(me), review.unreviewed.risky]).toEqual([
    ["Push it.", "How much are the figs?"],
    1_600,
  ]);
});

it.each([{ forgottenAt: START + 1.5 * HOUR_MS }, { isFork: true }])(
  "no digest quotes the turns hidden by %o",
  async (session) => {
    const me = owner();
    const header = { type: "session", timestamp: new Date(START + 1.5 * HOUR_MS).toISOString() };
    const events = stored(
      user("I like quince."),
      says("It is $3."),
      user("And figs?"),
      says("$4."),
    );
    const sessions = [
      { agentId: "main", sessionKey: "agent:main:main", sessionIds: ["0"], ...session },
    ];
    const store = { "agent:main:main": [[header, ...events]] };
    await me.run(store, { agent: "main" }, { listing: () => ({ sessions }) });
    expect(asksIn(me)).toEqual(["And figs?"]);
    expect(JSON.stringify(me.sent)).not.toContain("quince");
    expect(me.sent[0].isComplete.session).toBe(false);
  },
);

it("a forget with no gateway, in the middle of a run, leaves nothing and ends the sending", async () => {
  const me = owner();
  let erased;
  async function answer(evidence) {
    if (me.sent[1]) erased = await forgetMain(me);
    return accusing(evidence);
  }
  const { review } = await me.run(sums("a", "b", "c"), {}, { answer });
  expect([erased.verdicts, me.sent.length, review.worst]).toEqual([1, 2, []]);
  expect(filesHolding(me.dir, "$450")).toEqual([]);
});

it("keeps verdicts for their owner alone, and for retentionDays", async () => {
  const state = tempDir();
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  const me = owner(dataDirIn(state));
  await me.run(sums("figs", "pears"), {}, { answer: accusing });
  const files = () => fs.globSync(path.join(me.dir, "audited", "*"));
  expect(files().map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  fs.utimesSync(files()[0], 0, 0);
  await removeExpired(readConfig({ enabled: true }), console);
  expect(files()).toHaveLength(2);
  await removeExpired(readConfig({ enabled: true, retentionDays: 7 }), console);
  expect(files()).toHaveLength(1);
});
