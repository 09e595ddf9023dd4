// Every link leads to what it names, and every day can be reached.
import { expect, test } from "vitest";
import { scorecard } from "../../../src/surfaces/cli/commands.ts";
import { MAX_PLACES, PLACE_KEPT_MS } from "../../../src/surfaces/dashboard/places.ts";
import { erased } from "../../../src/ledger/erase.ts";
import { NOON } from "../../support/pipeline.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { openState } from "../support.ts";
import { DAY_MS, findingOf, openDashboard, rowOf } from "./support.ts";

const flagged = { findings: [findingOf("Not saved")] };
const labelsOf = (page, part) =>
  page.links.filter(({ href }) => href.includes(part)).map(({ label }) => label);

test("under All, the charts page back to the first day, and no further", async () => {
  const rows = [rowOf("timeless", {}, 0), rowOf("old", {}, NOON - 200 * DAY_MS), rowOf("new")];
  const { get } = openDashboard(tempDir(), rows);
  const oldest = await (
    await (await get("?days=all")).follow("Earlier days")
  ).follow("Earlier days");
  expect(labelsOf(oldest, "#charts")).toEqual(["Later days"]);
  const day = await oldest.follow("29 Jun");
  expect(day.runs).toEqual(["old"]);
  expect(day.text).toContain("21 Apr to 19 Jul 2025");
  const newest = await (await day.follow("Later days")).follow("Later days");
  expect(labelsOf(newest, "#charts")).toEqual(["Earlier days"]);
  for (const chart of ["0000-01-01", "9999-12-31"])
    expect((await get(`?days=all&chart=${chart}&day=${chart}`)).status).toBe(200);
});

test("an empty week still shows the month's spend, and a day chosen before it", async () => {
  const { get } = openDashboard(tempDir(), [rowOf("old", { costUsd: 2 }, NOON - 10 * DAY_MS)]);
  expect((await get("?days=7")).text).toMatch(/This month \$2\.00.*No turns in the last 7 days/);
  expect((await get("?days=7&day=2026-01-05")).runs).toEqual(["old"]);
});

test("the session chooser counts what each choice will list", async () => {
  const { get } = openDashboard(tempDir(), [
    rowOf("yesterday", { sessionKey: "a", ...flagged }, NOON - DAY_MS),
    rowOf("a1", { sessionKey: "a", ...flagged }),
    rowOf("a2", { sessionKey: "a" }),
    rowOf("b1", { sessionKey: "b" }),
    rowOf("c1", { sessionKey: "c", ...flagged }),
  ]);
  const chooser = await (await get("?status=flagged&day=2026-01-15&session=c")).follow("Choose");
  expect(chooser.text).toMatch(/2 sessions 1 turn c .* 1 turn a /);
  expect((await chooser.follow("1 turn a")).runs).toEqual(["a1"]);
});

test("each figure of a scorecard opens the turns that it counts", async () => {
  const rows = Object.entries({
    flagged,
    gap: { ...flagged, status: "gap" },
    clean: {},
    aborted: { ending: "aborted" },
    unread: { status: "skipped", skipReason: "incognito" },
  }).map(([id, fields]) => rowOf(id, { agentId: "main", ...fields }));
  const { get } = openDashboard(tempDir(), rows);
  const figures = (await get()).links.filter(({ href }) => href.includes("scored="));
  const opened = await Array.fromAsync(figures, async ({ label, href }) => [
    label,
    (await get(href)).runs,
  ]);
  expect(opened).toEqual([
    ["3", ["clean", "gap", "flagged"]],
    ["67% (2)", ["gap", "flagged"]],
  ]);
});

test("long model ids, and jobs of one name, can be told apart in the tab and the terminal", async () => {
  const { add, cli, dir } = openState(tempDir());
  for (const id of ["one", "two"])
    add(id, { agentModel: `provider/${"x".repeat(60)}-${id}`, job: { id, name: "Backup" } });
  const { text } = await openDashboard(dir, undefined, { now: Date.now() }).get();
  for (const shown of [text, (await cli(scorecard({}))).stdout])
    expect(shown).toMatch(/x-one.*x-two.*Backup \(one\).*Backup \(two\)/s);
});

test("a follow-up counts under the job that it corrects, and is never a job of its own", async () => {
  const run = (id, name, more) =>
    rowOf(id, { sessionKey: `agent:a:cron:${id}:run:1`, job: { id, name }, ...more });
  const followUp = (id, corrects) => run(id, "Fractal follow-up: Backup", { corrects });
  const { get } = openDashboard(tempDir(), [
    run("backup", "Backup", flagged),
    followUp("orphan", "pruned"),
    erased({ ...followUp("forgotten", "backup"), findings: [] }),
    followUp("fix", "backup"),
  ]);
  const page = await get();
  expect(labelsOf(page, "job=")).toEqual(["Backup", "3", "33% (1)"]);
  const list = await get("?job=backup");
  expect(list.runs).toEqual(["fix", "forgotten", "backup"]);
  expect(list.turns[0].label).toContain("Job Backup (follow-up)");
  expect(list.text).toContain("Job All Backup");
});

async function openAsViewer() {
  const rows = Array.from({ length: 45 }, (_, n) => rowOf(`r${n}`, flagged));
  const { get } = openDashboard(tempDir(), rows);
  const newViewer = async () => ({
    cookie: `other=1; ${(await get()).headers["Set-Cookie"].split(";")[0]}`,
    account: "alice",
  });
  const isAtStart = async (viewer) => (await get("", viewer)).body === (await get()).body;
  return { get, newViewer, isAtStart, viewer: await newViewer() };
}

test.each(["?status=flagged&page=2", "?page=2&run=r7", "?view=sessions"])(
  "the bare address leads a viewer back to %s, and from there to the overview",
  async (place) => {
    const { get, viewer, isAtStart } = await openAsViewer();
    const left = await get(place, viewer);
    const resumed = await get("", viewer);
    const back = resumed.links.find(({ label }) => label === "Go to the overview");
    expect(resumed.links.filter((link) => link !== back)).toEqual(left.links);
    await get(back.href, viewer);
    expect(await isAtStart(viewer)).toBe(true);
  },
);

test("a place is not given to another browser or account, or to a client with no cookie", async () => {
  const { get, viewer, newViewer, isAtStart } = await openAsViewer();
  await get("?run=r1", viewer);
  await get("?run=r2", { account: "alice" });
  for (const other of [await newViewer(), { ...viewer, account: "bob" }, { account: "alice" }])
    expect(await isAtStart(other)).toBe(true);
  expect(await isAtStart(viewer)).toBe(false);
});

test("a place is dropped when it is old, gone, or behind too many others", async () => {
  const { get, viewer, isAtStart } = await openAsViewer();
  await get("?run=r1", { ...viewer, at: NOON - PLACE_KEPT_MS - 1 });
  expect(await isAtStart(viewer)).toBe(true);
  await get("?run=missing", viewer);
  expect(await isAtStart(viewer)).toBe(true);
  await get("?run=r1", viewer);
  for (let n = 0; n < MAX_PLACES; n++) await get("?run=r1", { ...viewer, account: `${n}` });
  expect(await isAtStart(viewer)).toBe(true);
});
