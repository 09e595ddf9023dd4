// One ledger gives the same counts and sums in the terminal, in chat and in the tab.
import { expect, onTestFinished, test, vi } from "vitest";
import { dismiss } from "../../src/ledger/dismiss.ts";
import { forget } from "../../src/ledger/forget.ts";
import { recordOtherCall } from "../../src/ledger/spend.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { feed, scorecard, stats, status } from "../../src/surfaces/cli/commands.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { findingOf, openState } from "./support.ts";

const ZONE = "America/Los_Angeles";
const usage = { input: 600, output: 100, cacheRead: 300, cacheWrite: 0 };
const priced = (costUsd) => ({ usage, costUsd, agentId: "main" });
const flagged = (costUsd) => ({ ...priced(costUsd), findings: [findingOf()] });

test("outside UTC, on the evening after the clocks went back", async () => {
  // It is already 3 November in UTC, and the owner's 1 November had 25 hours.
  const now = Date.parse("2026-11-02T18:19-08:00");
  vi.useFakeTimers({ now, toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { add, cli, json, dir, files } = openState(tempDir(), {}, ZONE);
  const at = (time, fields) => add(time, { ts: time, ...fields });
  at("2026-10-31T23:59-07:00", priced(64));
  at("2026-11-01T00:00-07:00", flagged(1));
  at("2026-11-01T23:59-08:00", priced(undefined));
  at("2026-11-02T00:00-08:00", { ...priced(2), usageEstimated: true });
  const wrong = at("2026-11-02T09:00-08:00", flagged(4));
  at("2026-11-02T10:00-08:00", { ...flagged(8), sessionKey: "agent:main:gone" });
  at("2026-11-02T15:59-08:00", { status: "skipped", skipReason: "budget", agentId: "main" });
  at("2026-11-02T16:01-08:00", { ...priced(undefined), status: "error", error: "It timed out." });
  at("2026-11-02T18:00-08:00", flagged(16));
  recordOtherCall(dir, { at: now, purpose: "revision", tokens: 500, costUsd: 0.5 });
  await dismiss(files().ledger, { findingId: wrong.findings[0].id, as: "wrong" }, now);
  await forget(files().stores, { sessions: ["agent:main:gone"] }, false);

  const hostInfo = { timeZone: () => ZONE, linkTo: () => undefined };
  const { get } = openDashboard(dir, undefined, { hostInfo, now });
  const tab = await get("?days=7");
  const terminal = async (command) =>
    (await cli(command, { width: 200 })).stdout.replace(/ +/g, " ");
  const chat = await runChatCommand(Promise.resolve({ ...files(), hostInfo }), {
    sessionKey: "agent:main:main",
  });

  const sums = [
    ["Today", "4 reviews · 1 other call · about 5,500 tokens", "about $30.50 + 1K tokens unpriced"],
    [
      "This month",
      "6 reviews · 1 other call · about 7,500 tokens",
      "about $31.50 + 2K tokens unpriced",
    ],
  ];
  for (const [name, use, cost] of sums) {
    expect(await terminal(status)).toContain(`${name} ${use} · ${cost}`);
    expect(chat).toContain(`${name}: ${use} · ${cost}`);
    expect(tab.text).toContain(`${name} ${cost} ${use.replaceAll(" ·", "")}`);
  }

  // The tab's week, and each of its days.
  const week = { since: "2026-10-27" };
  const [use, cost] = [
    "7 reviews · 1 other call · about 8,500 tokens",
    "about $95.50 + 2K tokens unpriced",
  ];
  expect(await terminal(stats(week))).toMatch(/^9 turns in/);
  expect(await terminal(stats(week))).toContain(`Spend ${use} · ${cost}`);
  expect(tab.text).toMatch(/Turns 9 .* Not reviewed 2 /);
  expect(tab.text).toContain(`Spend ${cost} ${use.replaceAll(" ·", "")}`);
  for (const [day, turns] of [
    ["2026-10-31", 1],
    ["2026-11-01", 2],
    ["2026-11-02", 6],
  ]) {
    const listed = (await json(feed({ since: day, until: day }))).rows.map(
      (row) => row.parentRunId,
    );
    expect([listed.length, (await get(`?day=${day}`)).runs]).toEqual([turns, listed]);
  }
  expect(tab.text).toContain("2 Nov 4 5,000 about $30.00 + 1K tokens unpriced 1 Nov 2 2,000");

  // Neither the dismissed finding nor the erased one is open.
  expect(tab.text).toContain("Open findings 2 ");
  expect(chat.match(/^• /gm)).toHaveLength(2);
  const [{ turns, flagged: faulty }] = (await json(scorecard({ ...week, by: "agent" }))).groups;
  expect([turns, faulty]).toEqual([7, 3]);
  expect(tab.text).toContain("main 7 43% (3)");
});
