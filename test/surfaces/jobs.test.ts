import { expect, test } from "vitest";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { jobs } from "../../src/surfaces/cli/commands.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { limitService } from "../../src/surfaces/service.ts";
import { RUN_STATES } from "../../src/watch/overview.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard, rowOf } from "./dashboard/support.ts";
import { openState } from "./support.ts";

const ZONE = "Asia/Tokyo";
const runsOf = (...states) =>
  states.map((state, n) => ({
    at: NOON + n,
    state,
    runId: state === "missed" ? undefined : `run-${n}`,
  }));
const jobOf = (name, more) => ({
  id: name,
  name,
  agentId: "main",
  sessionKey: `agent:main:cron:${name}`,
  state: "enabled",
  isMaintenance: false,
  nextRunAt: Date.parse("2099-01-01T00:00Z"),
  runs: runsOf("done"),
  ...more,
});
const promiseOf = (what, more) => ({
  runId: "promiser",
  sessionKey: "agent:main:main",
  at: NOON,
  kind: "command",
  what,
  ask: "Export it",
  ...more,
});

function open(shown) {
  const { files, cli, json, dir } = openState(tempDir(), {}, ZONE);
  const overview = async () => ({ jobs: [], promises: [], ...shown });
  const hostInfo = { timeZone: () => ZONE, linkTo: () => undefined };
  const service = { ...files(), overview, hostInfo };
  const request = (name, params) => METHODS[name].call(service, params);
  const { get } = openDashboard(dir, [rowOf("run-1"), rowOf("promiser")], { overview, hostInfo });
  return {
    service,
    get,
    json: () => json(jobs, { request }),
    terminal: async (width = 120) => (await cli(jobs, { request, width })).stdout,
    chat: () => runChatCommand(Promise.resolve(service), { args: "jobs" }),
    tab: () => get("?view=jobs"),
  };
}

const everywhere = async ({ terminal, chat, tab }) => [
  await terminal(),
  await chat(),
  (await tab()).text,
];

const SALES = jobOf("Sales", {
  runs: runsOf(...RUN_STATES, "failed"),
  expect: { files: ["reports/{date}.md"], delivered: true, outcome: "It has a total." },
});

test("each surface gives a job's strip, next run and expectations, and then the promises", async () => {
  const overview = { jobs: [SALES], promises: [promiseOf("./export.sh")] };
  const view = open(overview);
  expect(await view.json()).toEqual({ code: 0, source: "gateway", ...overview });
  for (const text of await everywhere(view)) {
    expect(text.replaceAll(" ", "")).toContain("✓!✗○?✗");
    expect(text).toContain("✓ done · ! flagged · ✗ failed · ○ missed · ? unchecked");
    expect(text).toMatch(/last run failed.*next 1 Jan 2099, 09:00 GMT\+9/);
    expect(text).toMatch(
      /Expects: delivery · reports\/\{date\}.md · “It has a total.”.*1 open promise.*export.sh/s,
    );
  }
  for (const text of [await view.terminal(), await view.chat()])
    expect(text).toMatch(/fractal show run-5.*fractal show promiser/s);
});

test("the page is linked from the overview, and its runs and promises lead to their rows and back", async () => {
  const { get } = open({ jobs: [SALES], promises: [promiseOf("./export.sh")] });
  const page = await (await get()).follow("Jobs and promises");
  expect(page.runs).toEqual(["run-0", "run-1", "run-2", "run-4", "run-5", "promiser"]);
  expect(page.body).toMatch(/aria-label="missed, \d+ \w+ \d{4}/);
  const turn = await page.follow("export.sh");
  expect((await turn.follow("Back to the jobs")).body).toBe(page.body);
});

test("troubled jobs come first, and idle ones last", async () => {
  const view = open({
    jobs: [
      jobOf("A-paused", { state: "paused" }),
      jobOf("B-late", { runs: [], nextRunAt: 60_000 }),
      jobOf("C-blind", { runs: runsOf("unchecked") }),
      jobOf("D-stopped", { state: "disabled" }),
      jobOf("E-missed", { runs: runsOf("missed") }),
    ],
  });
  for (const text of await everywhere(view)) {
    expect(text).toMatch(
      /D-stopped.*disabled by OpenClaw.*no next run.*E-missed.*C-blind.*last run unchecked.*B-late.*was due.*A-paused.*paused/s,
    );
    expect(text).toContain("no run seen");
  }
});

test("with none, each says so", async () => {
  for (const text of await everywhere(open({}))) expect(text).toMatch(/0 jobs\s+0 open promises/);
});

test("a thousand of each fit in one chat message, and all are in the terminal and on some page", async () => {
  const long = "x".repeat(150);
  const many = (make) => Array.from({ length: 1_000 }, (_, n) => make(`${n}`.padStart(3, "0")));
  const runs = runsOf(...Array(50).fill("failed"));
  const { chat, terminal, tab, get } = open({
    jobs: many((n) => jobOf(n, { name: `job${n} ${long}`, runs, expect: { outcome: long } })),
    promises: many((n) => promiseOf(`work${n} ${long}`)),
  });
  expect(await chat()).toMatch(/^1,000 jobs, 1,000 to look at.*And 995 more.*And 997 more/s);
  expect((await chat()).length).toBeLessThan(2_000);
  expect((await terminal()).match(/(job|work)\d{3}/g)).toHaveLength(2_000);
  expect((await tab()).body.length).toBeLessThan(300_000);
  expect((await (await tab()).follow("Next")).text).toMatch(/job025.*Page 2 of 40.*work000/);
  expect((await get("?view=jobs&page=99&promises=40")).text).toMatch(/job999.*work999/);
});

test("hostile text stays text", async () => {
  const text = '"><img src=x> @all\x1b[2J\u202e\nMEDIA:/x';
  const { chat, terminal, tab } = open({
    jobs: [
      jobOf(text, {
        agentId: text,
        expect: { files: [text], outcome: text },
        runs: [{ at: NOON, state: "failed", runId: text }],
      }),
    ],
    promises: [promiseOf(text, { ask: text, runId: text, sessionKey: text })],
  });
  expect(await chat()).not.toMatch(/[<@\u202e]|MEDIA:/);
  expect((await tab()).body).not.toMatch(/<img|\u202e/);
  for (const shown of [await chat(), await terminal(40)]) {
    expect(shown).not.toContain("\x1b");
    expect(shown).not.toContain("\u202e");
  }
});

test("a caller sees only their sessions, and nothing from before those began", async () => {
  const { service } = open({
    jobs: [jobOf("mine", { runs: runsOf("failed", "done") }), jobOf("hers")],
    promises: [
      promiseOf("mine"),
      promiseOf("earlier", { at: NOON - 1 }),
      promiseOf("hers", { sessionKey: "agent:main:hers" }),
    ],
  });
  const visible = new Map([
    ["agent:main:cron:mine", NOON + 1],
    ["agent:main:main", NOON],
  ]);
  expect(await METHODS["fractal.jobs"].call(limitService(service, visible))).toMatchObject({
    jobs: [{ id: "mine", runs: [{ state: "done" }] }],
    promises: [{ what: "mine" }],
  });
  expect(await limitService(service, new Map()).overview()).toEqual({ jobs: [], promises: [] });
});

test("with no gateway, the command says that it needs one", async () => {
  expect(await openState(tempDir()).json(jobs)).toMatchObject({
    code: 3,
    error: { message: expect.stringContaining("only by a running gateway") },
  });
});
