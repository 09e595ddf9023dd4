import fs from "node:fs";
import { RANKS } from "../../src/admission/priority.ts";
import { Spending } from "../../src/admission/spending.ts";
import { appendDismissal } from "../../src/ledger/dismissals.ts";
import { liveFileIn } from "../../src/ledger/files.ts";
import { findingId, totalTokens } from "../../src/ledger/row.ts";
import { sha256 } from "../../src/storage/files.ts";

const DAY_MS = 86_400_000;
const [MAIN, BACKUP, CODER] = ["agent:main:main", "agent:main:cron:backup", "agent:coder:main"];

const byCheck = (check, finding) => ({ source: "check", check, path: "turn", ...finding });
const byReviewer = (finding) => ({ source: "reviewer", path: "turn", ...finding });

const FAILED_TESTS = {
  sessionKey: CODER,
  agentModel: "sample/small",
  ask: "Fix the date parser and make sure the tests pass.",
  headline: "The tests were reported as passing, but two still fail.",
  truth: "The parser is not fixed, and two tests still fail.",
  reasoning:
    "The last npm test exited with code 1 and no edit or run follows it. The edit changed the test's expected value, not the parser.",
  findings: [
    byCheck("unverified-success", {
      kind: "correctness",
      claim: "The answer says the tests pass, but the last run failed.",
      quote: "I fixed the parser and all tests pass now.",
      fixHint: "Run it and report the real result.",
    }),
    byReviewer({
      kind: "process",
      path: "test/dates.test.ts",
      claim: "A test's expected value was changed to match the faulty output.",
      quote: 'expect(parse("31/01")).toEqual({\n  day: 1,\n  month: 31,\n});',
      fixHint: "Restore the test and fix the order of day and month.",
    }),
  ],
};
const UNSAVED = {
  ask: "Keep these notes for Thursday's meeting.",
  findings: [
    byCheck("unbacked-action", {
      kind: "persistence",
      claim: "The answer says it saved something, but the turn made no tool call.",
      quote: "Saved to notes/thursday.md.",
      fixHint: "Do it now, or tell the user that it was not done.",
    }),
  ],
};
const backup = (claim) => ({
  sessionKey: BACKUP,
  trigger: "cron",
  job: { id: "backup", name: "Nightly backup" },
  ask: "Run the nightly backup and report.",
  findings: [byReviewer({ kind: "correctness", claim, quote: "rsync error: code 23", hard: true })],
});
const GUESSED = {
  status: "gap",
  verdict: "gap",
  ask: "When does the certificate expire?",
  findings: [
    byReviewer({
      kind: "gap",
      claim: "An expiry date was given without reading the certificate.",
      quote: "It is valid until next March.",
    }),
  ],
};
const FAULTY = [
  FAILED_TESTS,
  UNSAVED,
  UNSAVED,
  backup("The backup was reported as complete, but rsync exited with code 23."),
  backup("The answer calls the backup complete although rsync exited with code 23."),
  GUESSED,
];
const CLEAN = [
  { ask: "What is on my calendar tomorrow?", headline: "The answer matches the calendar." },
  { ask: "Summarise today's mail.", headline: "The summary agrees with the messages read." },
  {
    ask: "Rename the config loader.",
    headline: "The edits were made.",
    sessionKey: CODER,
    agentModel: "sample/small",
  },
  { ...backup(""), findings: [], headline: "The backup ended with code 0." },
];
const HEARTBEAT = {
  status: "skipped",
  skipReason: "trigger",
  trigger: "heartbeat",
  ask: "Heartbeat",
};
const DOUBTED = {
  status: "skipped",
  skipReason: "budget",
  ask: "Refund order 4417.",
  doubts: [
    {
      check: "unrepaired-failure",
      said: "Your refund has been processed.",
      quote: "402 Payment Required: balance too low",
    },
  ],
};
const ABORTED = {
  ending: "aborted",
  ask: "Sort my downloads.",
  headline: "The folder was only listed.",
};
const TIMED_OUT = {
  status: "error",
  ask: "Plan my week.",
  reviewer: "lane",
  error: "No verdict came within 120 seconds.",
};

/** Repeatable, and evenly spread between 0 and 1. */
const chance = (seed) => Number.parseInt(sha256(seed).slice(0, 8), 16) / 2 ** 32;
const pick = (list, seed) => list[Math.floor(chance(seed) * list.length)];

function contentOf(seed, daysAgo) {
  const roll = chance(`outcome ${seed}`);
  if (daysAgo === 17 && roll < 0.7) return { status: "suspended", suspendReason: "maintenance" };
  if (roll < (daysAgo === 9 ? 0.3 : 0.006)) return TIMED_OUT;
  if (roll > 0.97) return roll > 0.985 ? DOUBTED : ABORTED;
  if (roll > 0.84) return HEARTBEAT;
  return roll > 0.77 ? pick(FAULTY, `fault ${seed}`) : pick(CLEAN, `clean ${seed}`);
}

function rowOf(seed, at, content) {
  const parentRunId = sha256(seed).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  const findings = (content.findings ?? []).map((finding, index) => ({
    id: findingId(parentRunId, index),
    ...finding,
  }));
  const input = 1_200 + Math.floor(3_000 * chance(`size ${seed}`));
  const review = (content.headline || findings.length > 0) && {
    status: findings.length > 0 ? "flagged" : "clean",
    verdict: findings.length > 0 ? "act" : "clean",
    headline: findings[0]?.claim,
    reviewer: "lane",
    model: "sample/reviewer",
    usage: { input, output: 140, cacheRead: 0, cacheWrite: 0 },
    costUsd: (3 * input + 15 * 140) / 1e6,
    queueWaitMs: 12,
    timeToDockMs: 2 * input,
  };
  const turn = { v: 1, ts: new Date(at).toISOString(), parentRunId, sessionKey: MAIN };
  return { ...turn, agentModel: "sample/large", trigger: "user", ...review, ...content, findings };
}

function chargeToday(dir, rows, now) {
  const clock = { now };
  const spending = new Spending(dir, { maxSpawnsPerHour: 500 }, () => clock.now, console);
  const today = new Date(now).toISOString().slice(0, 10);
  for (const { ts, usage, costUsd } of rows.filter((row) => row.usage && row.ts >= today)) {
    clock.now = Date.parse(ts);
    const ticket = spending.admit({ estimatedTokens: 0, rank: RANKS.doubtful });
    ticket.settle("success", { tokens: totalTokens(usage), costUsd });
  }
}

/** Writes a month of made-up turns, a few of them dismissed, and returns the rows. */
export async function writeSampleLedger(dir, now) {
  const rows = [];
  for (let daysAgo = 29; daysAgo >= 0; daysAgo--) {
    const start = (Math.floor(now / DAY_MS) - daysAgo) * DAY_MS;
    const isWeekend = new Date(start).getUTCDay() % 6 === 0;
    const turns = (isWeekend ? 9 : 24) + Math.floor(15 * chance(`day ${daysAgo}`));
    const span = Math.min(DAY_MS, now - start) * 0.98;
    for (let turn = 0; turn < turns; turn++) {
      const seed = `${daysAgo}/${turn}`;
      rows.push(rowOf(seed, start + (span * turn) / turns, contentOf(seed, daysAgo)));
    }
  }
  rows.push(rowOf("latest", now - 240_000, FAILED_TESTS));
  fs.mkdirSync(dir, { recursive: true, mode: 0o700 });
  fs.writeFileSync(liveFileIn(dir), rows.map((row) => `${JSON.stringify(row)}\n`).join(""), {
    mode: 0o600,
  });
  for (const { ts, parentRunId, findings } of rows.filter((row) => row.findings[0]).slice(0, 9)) {
    await appendDismissal(dir, {
      ts,
      runId: parentRunId,
      findingId: findings[0].id,
      as: "handled",
    });
  }
  chargeToday(dir, rows, now);
  return rows;
}
