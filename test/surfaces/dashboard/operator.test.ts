// What an operator needs of the tab to act on it.
import { expect, test } from "vitest";
import { appendDismissal } from "../../../src/ledger/dismissals.ts";
import { appendRow } from "../../../src/ledger/files.ts";
import { localStart } from "../../../src/calendar.ts";
import { NOON } from "../../support/pipeline.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { findingOf, openDashboard, rowOf } from "./support.ts";

const HOUR_MS = 3_600_000;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const REFUSED = {
  reviewer: "lane",
  model: "local/main",
  error: "The review failed: 401 Bad key | Bad key | 401 Bad key",
};

test("a failed review is named with its fix from the first, also behind later turns, until one succeeds", async () => {
  const dir = tempDir();
  const { get } = openDashboard(dir, [
    rowOf("flagged", { ...REFUSED, findings: [findingOf("Not saved")] }),
    rowOf("later", { status: "skipped", skipReason: "policy" }),
  ]);
  const { text } = await get();
  expect(text).toMatch(
    /Needs attention.*local\/main.*: 401 Bad key\. The provider refused.*openclaw configure/,
  );
  expect(text).toContain("Not reviewed 2 1 error");
  expect((await get("?run=flagged")).text).toContain(
    "not reviewed: the review failed (401 Bad key).",
  );
  await appendRow(dir, rowOf("mended"), NOON);
  expect((await get()).text).toContain("Reviewing turns");
});

test("today's and this month's cost follow the owner's calendar", async () => {
  const at = (iso, costUsd) => rowOf(iso, { costUsd }, Date.parse(iso));
  const rows = [
    at("2025-12-31T23:59+05:45", 8),
    at("2026-01-01T00:00+05:45", 4),
    at("2026-01-14T23:59+05:45", 2),
    at("2026-01-15T00:00+05:45", 1),
  ];
  const hostInfo = { timeZone: () => "Asia/Kathmandu", linkTo: () => undefined };
  const { text } = await openDashboard(tempDir(), rows, { hostInfo }).get("?days=7");
  expect(text).toMatch(/Today \$1\.00 1 review .* This month \$7\.00 3 reviews/);
  const afterTheClocksChanged = Date.parse("2026-03-29T23:00+02:00");
  expect(afterTheClocksChanged - localStart("day", afterTheClocksChanged, "Europe/Berlin")).toBe(
    22 * HOUR_MS,
  );
});

test("the counts agree, with no suspend among the turns and no false alarm among the flagged", async () => {
  const dir = tempDir();
  const rows = many(3, (n) =>
    rowOf(`r${n}`, { agentId: "a", findings: [findingOf("Not saved", { id: `f${n}` })] }),
  );
  const { get, pipeline } = openDashboard(dir, rows);
  await pipeline.suspend("lunch");
  await appendDismissal(dir, { ts: "", runId: "r0", findingId: "f0", as: "wrong" });
  const page = await get();
  expect(page.runs).toEqual(["r2", "r1", "r0"]);
  expect(page.text).toMatch(
    /Turns 3 0 clean.* a 3 67% \(2\).*2 turns Not saved.*1–3 of 3.*Flagged 2 False alarm 1.*correctness 2/,
  );
  expect(page.turns[2].label).toContain("False alarm");
});

test("every session can be reached, a job as one, and so can the oldest of many rows", async () => {
  const runs = many(21_000, (n) =>
    rowOf(`run${n}`, { sessionKey: `agent:a:cron:j:run:${n}`, job: { id: "j", name: "Backup" } }),
  );
  const { get } = openDashboard(tempDir(), [
    ...many(60, (n) => rowOf(`r${n}`, { sessionKey: `s${n}` })),
    ...runs,
  ]);
  const first = await (await get()).follow("Choose");
  const links = [first, await first.follow("Older")]
    .flatMap((page) => page.links)
    .filter(({ href }) => href.includes("session="));
  expect(links).toHaveLength(61);
  expect(links[0].label).toContain("21,000 turns Job Backup");
  expect((await get(links.at(-1).href)).runs).toEqual(["r0"]);
  expect((await get("?run=r0")).status).toBe(200);
  expect((await (await get()).follow("Backup")).text).toContain("1–20 of 21,000");
});

test("Refresh keeps the place, and no page shows a mark of the digest", async () => {
  const cut = "start ⟦cut 45⟧ end";
  const rows = many(45, (n) =>
    rowOf(`r${n}`, { ask: cut, headline: cut, findings: [findingOf(cut, { quote: cut })] }),
  );
  const { get } = openDashboard(tempDir(), rows);
  for (const query of [
    "?status=flagged&page=2",
    "?status=flagged&page=2&run=r7",
    "?view=sessions",
  ]) {
    const page = await get(query);
    expect(page.text).toContain("start … end");
    expect(page.body).not.toContain("⟦");
    if (!query.includes("view")) expect((await page.follow("Refresh")).body).toBe(page.body);
  }
});
