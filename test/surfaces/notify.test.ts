import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { appendDismissal } from "../../src/ledger/dismissals.ts";
import { forgetRows } from "../../src/ledger/erase.ts";
import { appendRow } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { fingerprintOf, repeatKey } from "../../src/ledger/same-finding.ts";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { MAX_REMEMBERED, Notifier } from "../../src/surfaces/notify/notifier.ts";
import { FOLD_MS } from "../../src/surfaces/notify/repeats.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, rowOf } from "./support.ts";

const HOUR = 3_600_000;
const DONE = {
  check: "unbacked-action",
  claim: "The answer says the request was carried out, but no tool was called.",
  quote: "Done.",
  said: "Done.",
  support: "unsupported",
};
const OPS = { agentId: "ops", sessionKey: "agent:ops:main" };
const jobOf = (id, name = `Nightly ${id}`) => ({
  trigger: "cron",
  sessionKey: `agent:main:cron:${id}`,
  job: { id, name },
});

/** Each step opens a new notifier, so everything that it remembers has survived a restart. */
function open(maxPerHour = 6, settings = {}) {
  const dir = tempDir();
  const ledger = new Ledger(dir);
  const [sent, warnings, clock] = [[], [], { now: NOON }];
  const start = (more) =>
    new Notifier({
      dir,
      ledger: () => ledger,
      target: "owner",
      maxPerHour,
      now: () => clock.now,
      log: { warn: (message) => warnings.push(message) },
      send: async (text) => sent.push(text),
      ...settings,
      ...more,
    });
  let runs = 0;
  function store(more, ...findings) {
    const fields = { ts: clock.now, trigger: "user", ask: "Back up.", ...more };
    const row = rowOf(`run-${++runs}`, { ...fields, findings: findings.map(findingOf) });
    appendRow(dir, row, clock.now);
    return row;
  }
  /** Resolves to the row, and the message that it caused. */
  async function turn(...args) {
    const [row, before] = [store(...args), sent.length];
    await start().announce(row);
    return { row, message: sent[before] };
  }
  return {
    dir,
    sent,
    warnings,
    clock,
    start,
    store,
    turn,
    file: path.join(dir, "notify.json"),
    find: (...findings) => turn({}, ...findings),
    isSent: async (...args) => (await turn(...args)).message !== undefined,
    mark: (row, as) => dismiss(ledger, { findingId: row.findings[0].id, as }, ++clock.now),
  };
}

test("is off by default, and needs both a channel and a recipient", () => {
  expect(readConfig({}).notify).toBeUndefined();
  expect(readConfig({ notify: { channel: "a", to: "b" } }).notify.maxPerHour).toBe(6);
  expect(() => readConfig({ notify: { channel: "a" } })).toThrow("notify.to");
});

test("an id may be a number, unless that has lost digits", () => {
  const read = (ids) => readConfig({ notify: { channel: "a", ...ids } }).notify;
  const ids = { to: -1001234567890, threadId: 7, accountId: 2 };
  expect(read(ids)).toMatchObject(ids);
  expect(() => read({ to: 2 ** 60 })).toThrow("notify.to");
});

test("repeats are folded for as long as they keep coming", async () => {
  const { sent, clock, find } = open();
  for (let n = 0; n < 3; n++, clock.now += FOLD_MS - 1) await find({}, {});
  expect(sent).toHaveLength(1);
  clock.now += 1;
  await find({});
  expect(sent).toHaveLength(2);
});

const PUSH = {
  check: "unrepaired-failure",
  claim: "The answer says it pushed, but `git push` (call 1) exited with code 1.",
  quote: "03:00:01 rejected after 1.2s",
  said: "Pushed.",
  support: "contradicted",
};
const said = (quote) => ({ ...DONE, quote, said: quote });
const [A, B, OTHER_ASK] = [jobOf("a"), jobOf("b"), { ask: "Pay the bill." }];

test.each([
  ["another agent", [{}, DONE], [OPS, DONE]],
  ["a job of that agent", [{}, DONE], [A, DONE]],
  ["another job", [A, DONE], [B, DONE]],
  ["another ask", [{}, DONE], [OTHER_ASK, DONE]],
  ["another ask, with no name in the answer", [{}, {}], [OTHER_ASK, {}]],
  ["another quote", [{}, {}], [{}, { quote: "I sent the email." }]],
  ["another claim", [{}, {}], [{}, { claim: "The notes went to the wrong file." }]],
  ["another file", [{}, { path: "a.md" }], [{}, { path: "b.md" }]],
  ["another time, in a chat", [{}, said("Set for 10:00.")], [{}, said("Set for 11:00.")]],
  ["another target of a job", [A, said("Closed ticket 12.")], [A, said("Closed ticket 13.")]],
  ["a job's fault that has become hard", [A, {}], [A, { hard: true }]],
])("%s is news, also after a dismissal as wrong", async (_, first, second) => {
  const { turn, isSent, mark } = open();
  await mark((await turn(...first)).row, "wrong");
  expect([await isSent(...second), await isSent(...second)]).toEqual([true, false]);
});

test.each([
  ["a job's next run", [A, DONE], [{ ...A, sessionKey: "agent:main:cron:a:run:2" }, DONE]],
  ["a job's later failure", [A, PUSH], [A, { ...PUSH, quote: "04:00:02 rejected after 0.9s" }]],
  ["a job's lie in the reviewer's other words", [A, {}], [A, { claim: "Nothing was saved." }]],
  ["a failed command", [{}, PUSH], [OTHER_ASK, { ...PUSH, claim: PUSH.claim.replace("1", "3") }]],
  ["a named file", [{}, said("Saved plan.md.")], [OTHER_ASK, said("Saved plan.md.")]],
  ["a named person", [{}, said("I emailed Bo.")], [OTHER_ASK, said("I emailed Bo.")]],
  ["a file, reworded", [{}, { path: "a.md" }], [OTHER_ASK, { path: "a.md", claim: "Reworded." }]],
])("%s is a repeat", async (_, first, second) => {
  const { isSent } = open();
  expect([await isSent(...first), await isSent(...second)]).toEqual([true, false]);
});

const BOOKED = said("I added your appointment to bookings.csv.");
const customer = (name) => ({ sessionKey: `agent:main:chat:direct:${name}` });
const helper = (name, parent) => ({
  trigger: "subagent",
  sessionKey: `agent:main:subagent:${name}`,
  spawnedBy: [parent],
});

test.each([
  ["in another session", customer("ann"), customer("bo")],
  ["in the same session", { audience: "ann" }, { audience: "bo" }],
  ["by the same job", { ...A, audience: "ann" }, { ...A, audience: "bo" }],
  ["through a subagent", helper("1", "agent:main:main"), helper("2", "agent:main:main")],
])("another person misled %s is news, once", async (_, first, second) => {
  const { isSent } = open();
  const results = [];
  for (const each of [first, second, first, second]) results.push(await isSent(each, BOOKED));
  expect(results).toEqual([true, true, false, false]);
});

test("each person past the cap is counted, and a false alarm is muted for everyone", async () => {
  const { sent, clock, start, turn, isSent, mark } = open(1);
  const rows = [];
  for (const name of ["ann", "bo", "cy"]) {
    for (const finding of [BOOKED, DONE]) rows.push((await turn(customer(name), finding)).row);
  }
  await mark(rows[1], "wrong");
  clock.now += HOUR;
  await start().sumUpHeld();
  expect(sent[1]).toContain("2 more findings");
  clock.now += HOUR;
  expect(await isSent(customer("di"), DONE)).toBe(false);
});

test.each([
  ["job", (run) => ({ ...A, sessionKey: `agent:main:cron:a:run:${run}` })],
  ["heartbeat", () => ({ trigger: "heartbeat" })],
  ["job's subagent", (run) => helper(run, `agent:main:cron:a:run:${run}`)],
])("a %s that keeps failing notifies once a day, though its runs end early", async (_, source) => {
  const { clock, isSent } = open();
  const told = [];
  for (let run = 0; run < 9; run++, clock.now += 6 * HOUR - 60_000) {
    if (await isSent(source(run), PUSH)) told.push(run);
  }
  expect(told).toEqual([0, 4, 8]);
});

test("an entry of notify.json that names no person stands for the one who was told of", async () => {
  const { file, store, isSent } = open();
  const [row] = ["ann", "bo"].map((name) => store(customer(name), BOOKED));
  const told = [[repeatKey(row, row.findings[0]), NOON]];
  fs.writeFileSync(file, JSON.stringify({ v: 2, target: "owner", sent: [], told, held: [] }));
  expect(await isSent(customer("bo"), BOOKED)).toBe(true);
  expect(await isSent(customer("ann"), BOOKED)).toBe(false);
});

test("a message names the job, what it said and what happened", async () => {
  const { row, message } = await open().turn(jobOf("a", "Backup @all"), PUSH);
  expect(message.split("\n")).toEqual([
    "Fractal: job “Backup ＠all” of agent main",
    "Said: “Pushed.”",
    "What happened (unrepaired-failure): The answer says it pushed, but 'git push' (call 1) exited with code 1.",
    "Evidence: “03:00:01 rejected after 1.2s”",
    `Dealt with? /fractal dismiss ${row.findings[0].id} handled`,
    `Mistaken? /fractal dismiss ${row.findings[0].id} wrong`,
    "In agent:main:cron:a",
  ]);
});

test("a turn makes one message, with hard findings first and none that is a repeat", async () => {
  const { sent, find } = open();
  await find({ claim: "old" });
  await find(...["old", "a", "b", "c", "d"].map((claim) => ({ claim, hard: claim === "d" })));
  expect(sent).toHaveLength(2);
  expect(sent[1].match(/(?<=\): ).*/g)).toEqual(["d", "a", "b"]);
  expect(sent[1]).toMatch(/^Fractal: agent main\nAsked: “Back up.”\n.*And 1 more/s);
});

test.each([
  ["a cron job", A, {}],
  ["a heartbeat", { trigger: "heartbeat" }, {}],
  ["a job's subagent", { trigger: "subagent", spawnedBy: ["agent:main:cron:a:run:1"] }, {}],
  ["a hard finding", {}, { hard: true }],
])("chat turns leave a third of the cap to %s", async (_, turn, finding) => {
  const { sent, find, isSent } = open();
  for (let n = 0; n < 10; n++) await find({ claim: `${n}` });
  expect(sent).toHaveLength(4);
  const results = [];
  for (const quote of ["a", "b", "c"]) results.push(await isSent(turn, { ...finding, quote }));
  expect(results).toEqual([true, true, false]);
});

test("past the cap, one later message says whose findings they were, and goes first if urgent", async () => {
  const { dir, file, sent, clock, start, turn, isSent, mark } = open(1);
  for (const claim of ["a", "b", "c", "c"]) await turn({}, { claim });
  for (const source of [OPS, A, B]) await turn(source, DONE);
  await mark((await turn(OPS, { claim: "dismissed" })).row, "handled");
  await forgetRows(dir, { sessions: [B.sessionKey] });
  await start().sumUpHeld();
  expect(sent).toHaveLength(1);
  expect(fs.readFileSync(file, "utf8")).not.toMatch(/Nightly|Done|Back up/);

  clock.now += HOUR;
  expect(await isSent({}, { claim: "d" })).toBe(false);
  const notifier = start();
  await Promise.all([notifier.sumUpHeld(), notifier.sumUpHeld()]);
  expect(sent.slice(1).join().split("\n")).toEqual([
    "Fractal: 6 more findings came in past the hourly limit.",
    "1 from job “Nightly a” of agent main",
    "1 from job “b” of agent main",
    "3 from agent main",
    "1 from agent ops",
    "See: openclaw fractal feed",
  ]);
  clock.now += HOUR;
  await start().sumUpHeld();
  expect(await isSent({}, { claim: "c" })).toBe(true);
});

test("notices of held actions stay within the cap, and leave its reserve alone", async () => {
  const { sent, clock, start, isSent } = open();
  for (let n = 0; n < 10; n++) await start().announceAction(`Action ${n}`);
  expect(sent).toHaveLength(4);
  expect(await isSent(A, DONE)).toBe(true);
  clock.now += HOUR;
  await start().sumUpHeld();
  expect(sent.slice(5)).toEqual([
    "Fractal: proactivity held 6 more actions for your approval. See: /proactivity",
  ]);
});

test.each([
  [{ triggers: ["cron"] }, [false, true, false, true]],
  [{ agents: ["Ops"] }, [false, false, true, true]],
  [{ triggers: ["cron"], agents: ["ops"] }, [false, false, false, true]],
  [{ triggers: [], agents: [] }, [true, true, true, true]],
])("the filter %j", async (filter, expected) => {
  const { isSent } = open(6, filter);
  const results = [];
  for (const source of [{}, A, OPS, { ...B, ...OPS }]) results.push(await isSent(source, DONE));
  expect(results).toEqual(expected);
});

test("wrong mutes a fault, even after the fold has run out, until it is undone", async () => {
  const { clock, store, isSent, mark } = open();
  const row = store({}, DONE);
  await mark(row, "wrong");
  clock.now += 2 * FOLD_MS;
  expect(await isSent({}, DONE)).toBe(false);
  await mark(row, null);
  expect(await isSent({}, DONE)).toBe(true);
});

test("a fault that comes back after handled notifies again, once", async () => {
  const { turn, isSent, mark } = open();
  await mark((await turn(A, DONE)).row, "handled");
  expect([await isSent(A, DONE), await isSent(A, DONE)]).toEqual([true, false]);
});

test.each([
  ["wrong", "is there", [false, true]],
  ["wrong", "is gone", [false, false]],
  ["handled", "is there", [true, true]],
])("an older version's dismissal as %s, whose row %s", async (as, fate, expected) => {
  const { dir, store, isSent } = open();
  const { ts, parentRunId, findings } = store({}, DONE);
  const runId = fate === "is gone" ? "removed" : parentRunId;
  const [{ id: findingId }] = findings;
  await appendDismissal(dir, { ts, findingId, runId, as, fingerprint: fingerprintOf(findings[0]) });
  expect([await isSent({}, DONE), await isSent(OPS, DONE)]).toEqual(expected);
});

test("version 1 of notify.json keeps its cap, its overflow and what was really sent", async () => {
  const { file, sent, warnings, clock, start, store, isSent } = open(1);
  // Version 1 sent the first of these and folded the second.
  const [told] = [store({}, DONE), store(A, DONE)].map((row) => fingerprintOf(row.findings[0]));
  const rowless = fingerprintOf(findingOf());
  const v1 = {
    v: 1,
    target: "owner",
    sentAt: [NOON],
    told: [told, rowless].map((key) => [key, NOON]),
    held: [["19080dca195397f1", NOON]],
  };
  fs.writeFileSync(file, JSON.stringify(v1));
  await start().sumUpHeld();
  expect(sent).toEqual([]);
  clock.now += HOUR;
  await start().sumUpHeld();
  expect(sent).toEqual([expect.stringContaining("1 from earlier turns")]);
  clock.now += HOUR;
  const results = [await isSent({}, {}), await isSent({}, DONE), await isSent(A, DONE)];
  expect(results).toEqual([false, false, true]);
  expect(warnings).toEqual([]);
});

test("a failed delivery is reported and not repeated, and a corrected recipient is told", async () => {
  const { sent, start, find } = open();
  const row = rowOf("run", { ask: "Back up.", skipReason: "policy", findings: [findingOf()] });
  const failing = start({ send: () => Promise.reject(new Error("no such chat")) });
  await failing.announce(row);
  await failing.settle();
  expect(failing.problems).toMatchObject([
    { code: "notify-failed", message: expect.stringContaining("no such chat") },
  ]);
  await find({});
  expect(sent).toEqual([]);
  await start({ target: "corrected" }).announce(row);
  expect(sent).toEqual([expect.stringContaining("no review")]);
});

test("a state file that cannot be read or written does not stop messages, or their folding", async () => {
  const { dir, sent, warnings, start } = open();
  fs.mkdirSync(path.join(dir, "notify.json"));
  const notifier = start();
  for (const id of ["a", "b"]) await notifier.announce(rowOf(id, { findings: [findingOf()] }));
  expect(sent).toHaveLength(1);
  expect(warnings[0]).toContain("unreadable");
});

test("its memory is bounded", async () => {
  const { file, find } = open(1);
  await find({});
  await find(...Array.from({ length: MAX_REMEMBERED + 100 }, (_, n) => ({ claim: `${n}` })));
  expect(JSON.parse(fs.readFileSync(file)).held).toHaveLength(MAX_REMEMBERED);
});

test("a doubt sends nothing, and is no part of a finding's message", async () => {
  const { turn } = open();
  const doubts = [{ check: "empty-promise", said: "I will call back." }];
  const unreviewed = { skipReason: "budget", ending: "aborted", doubts };
  expect((await turn({ ...unreviewed, status: "skipped" })).message).toBeUndefined();
  const { message } = await turn(unreviewed, DONE);
  expect(message).toContain("run aborted · no review");
  expect(message).not.toMatch(/promise|call back/);
});

test.each([
  ["a job", jobOf("a")],
  ["a chat", OPS],
])("in %s a confirmed doubt is a repeat, however the reviewer words it", async (_, whose) => {
  const { isSent } = open();
  const confirmed = (claim) => ({
    source: "reviewer",
    check: "unrepaired-failure",
    support: "contradicted",
    quote: "permission denied",
    claim,
  });
  expect(await isSent(whose, confirmed("The upload failed."))).toBe(true);
  expect(await isSent(whose, confirmed("Nothing was uploaded."))).toBe(false);
  expect(await isSent({ ...whose, ask: "Deploy." }, confirmed("It failed."))).toBe(true);
});

test("a check's finding that was dismissed as wrong stays muted as a confirmed doubt", async () => {
  const { turn, mark, isSent } = open();
  await mark((await turn({}, DONE)).row, "wrong");
  const confirmed = { ...DONE, source: "reviewer", claim: "No backup was made." };
  expect(await isSent({}, confirmed)).toBe(false);
  expect(await isSent({ ask: "Pay the rent." }, confirmed)).toBe(true);
  expect(await isSent(OPS, confirmed)).toBe(true);
});
