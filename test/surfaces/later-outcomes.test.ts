// What became of a job or a promise is a finding like any other, and never a turn.
import { expect, test } from "vitest";
import { forget } from "../../src/ledger/forget.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import {
  dismiss,
  doctor,
  feed,
  scorecard,
  show,
  stats,
  status,
} from "../../src/surfaces/cli/commands.ts";
import { exportRows } from "../../src/surfaces/cli/export.ts";
import { countRow, metricsText } from "../../src/surfaces/metrics.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { findingOf, openState, resetMetrics } from "./support.ts";

const idOf = (n) => `outcome:${String(n).repeat(24)}`;
const [FAILED, AGAIN, BROKEN, RECOVERED, UNCHECKED] = [1, 2, 3, 4, 5].map(idOf);
const TURN = "3b1f6c52-8d0e-4a57-9c41-2e7afd7686c7";
const OF_JOB = {
  sessionKey: "agent:ops:cron:j1",
  agentId: "ops",
  trigger: "cron",
  job: { id: "j1", name: "Daily sales" },
};
const fault = (check, claim, kind = "process") => ({
  headline: claim,
  findings: [findingOf({ check, kind, claim, quote: "" })],
});

function open() {
  const state = openState(tempDir());
  const { add, dir, files } = state;
  const addTurns = () => {
    const chat = { ts: Date.now() - 7_200_000, agentModel: "local/main", trigger: "user" };
    add("lie", { ...chat, findings: [findingOf()], unknownShapes: ["odd"] });
    add(TURN, chat);
  };
  const addLater = () => [
    add(FAILED, {
      ...OF_JOB,
      ...fault("job-failed", "The job failed."),
      hostAlerted: true,
      policy: { review: "risky", correct: ["warn"] },
    }),
    add(AGAIN, { ...OF_JOB, ...fault("job-failed", "It failed again."), unchecked: ["delivered"] }),
    add(BROKEN, {
      ...fault("broken-promise", "The export exited with 3.", "commitment"),
      trigger: "user",
      ask: "Export it",
      about: TURN,
      corrections: ["warn"],
    }),
    add(RECOVERED, { ...OF_JOB, headline: "Daily sales ran.", recovers: FAILED }),
    add(UNCHECKED, {
      ...OF_JOB,
      headline: "Daily sales ended.",
      status: "skipped",
      skipReason: "unchecked",
      unchecked: ["files"],
    }),
  ];
  const say = (args) =>
    runChatCommand(Promise.resolve(files()), { args, sessionKey: "agent:main:main" });
  const print = async (command, width = 200) =>
    (await state.cli(command, { width })).stdout.replace(/\s+/g, " ");
  const tab = (query) => openDashboard(dir, undefined, { now: Date.now() }).get(query);
  return { ...state, addTurns, addLater, say, print, tab };
}

function openFull() {
  const state = open();
  state.addTurns();
  return { ...state, later: state.addLater() };
}

test("no count of turns changes", async () => {
  const { addTurns, addLater, json, tab } = open();
  const counts = async () => {
    const { lastTurnAt, spend } = await json(status);
    const { text, body } = await tab();
    return {
      stats: { ...(await json(stats({}))).stats, byCheck: undefined },
      lastTurnAt,
      spend,
      doctor: await json(doctor),
      models: (await json(scorecard({ by: "model" }))).groups,
      tiles: /Turns 2 1 clean Not reviewed 0 /.exec(text)[0],
      chart: /Turns per day by verdict[^"]*/.exec(body)[0],
    };
  };
  addTurns();
  const before = await counts();
  addLater();
  expect(await counts()).toEqual(before);
  expect((await tab("?view=sessions")).text).toMatch(
    /0 turns Job Daily sales 2 open findings.* 2 turns agent:main:main 2 open findings/,
  );
});

test("their findings are listed, filtered, counted and dismissed", async () => {
  const { json, cli, print, tab, say, later } = openFull();
  await cli(dismiss(later[0].findings[0].id, { as: "handled" }));
  expect((await json(stats({}))).stats.byCheck).toMatchObject({
    "job-failed": { findings: 2, handled: 1 },
    "broken-promise": { findings: 1 },
  });
  expect((await json(feed({ job: "Daily sales", status: "flagged" }))).rows).toHaveLength(2);
  expect(await print(feed({}))).toMatch(
    /unchecked job Daily sales \(later outcome\).* recovered .*\(later outcome, chat warned\) The export.*\(later outcome, dismissed\) The job failed/,
  );
  const page = await tab();
  expect(page.text).toContain("Open findings 3 1 dismissed");
  expect(page.text).toContain("Turns and later outcomes 1–7 of 7");
  expect(page.text).toContain("2 times It failed again.");
  expect((await page.follow("Open findings")).runs).toEqual([BROKEN, AGAIN, "lie"]);
  expect((await page.follow("2 times")).runs).toEqual([AGAIN, FAILED]);
  expect((await tab("?kind=commitment")).runs).toEqual([BROKEN]);
  expect(await say("findings")).toContain("• broken-promise: The export exited with 3.");
  expect(await say("show")).toContain("The export exited with 3.");
  await cli(dismiss(later[2].findings[0].id, { as: "handled" }));
  await cli(dismiss((await json(show("lie"))).row.findings[0].id, { as: "handled" }));
  expect(await say("findings")).toContain("Turns reviewed: 2 of 2.");
  expect(await say("show")).toMatch(/^Clean/);
});

test("they are shown where there is no turn at all", async () => {
  const { addLater, print, say, tab } = open();
  addLater();
  expect(await print(stats({}))).toMatch(/^No turns.* job-failed 2 /);
  expect(await say("findings")).toContain("broken-promise");
  expect((await tab()).runs).toHaveLength(5);
});

test("scorecards count later faults beside the share, and give no share without a turn", async () => {
  const { json, cli, print, tab, later } = openFull();
  const groups = async (by) => (await json(scorecard({ by }))).groups;
  expect(await groups("agent")).toMatchObject([
    { key: "main", turns: 2, flagged: 1, share: 0.5, outcomes: 1, reviewed: 2 },
    { key: "ops", turns: 0, outcomes: 2 },
  ]);
  const [job] = await groups("job");
  expect(job).toMatchObject({
    name: "Daily sales",
    turns: 0,
    outcomes: 2,
    commonest: "job-failed",
  });
  expect(Object.keys(job).filter((key) => /share|low|high|trend/.test(key))).toEqual([]);
  expect(await print(scorecard({}))).toMatch(/main 2 1 50% 1 .* Daily sales 0 0 2 job-failed/);
  expect(await print(scorecard({}), 40)).toContain(
    "Daily sales no turn · 2 later faults · job-failed",
  );
  const page = await tab();
  expect(page.text).toMatch(
    /main 2 50% \(1\) \+ 1 later fault .* Daily sales 0 2 later faults job-failed/,
  );
  expect((await page.follow("2 later faults")).runs).toEqual([AGAIN, FAILED]);

  await cli(dismiss(later[0].findings[0].id, { as: "handled" }));
  await cli(dismiss(later[1].findings[0].id, { as: "wrong" }));
  expect(await groups("job")).toMatchObject([{ outcomes: 1 }]);
  await cli(dismiss(later[0].findings[0].id, { as: "wrong" }));
  expect(await groups("job")).toEqual([]);
});

test("the export marks them, and the metrics count their findings alone", async () => {
  const { cli, files, later } = openFull();
  const lines = (await cli(exportRows({}))).stdout.trim().split("\r\n");
  expect(lines.filter((line) => line.includes('"yes"'))).toHaveLength(5);
  expect(lines[1]).toContain('"unchecked"');
  expect(lines[3]).toMatch(new RegExp(`"broken-promise".*"yes","${TURN}"$`));
  resetMetrics();
  later.forEach(countRow);
  expect(metricsText(await files().status()).match(/^fractal_\w+_total.*/gm)).toEqual([
    'fractal_findings_total{agent="ops",check="job-failed"} 2',
    'fractal_findings_total{agent="other",check="broken-promise"} 1',
  ]);
});

test.each([
  [FAILED, /OpenClaw has sent an alert of its own/],
  [AGAIN, /could not be checked whether its report reached anyone. That is not a pass/],
  [BROKEN, /The chat was warned/],
  [RECOVERED, /recovered.*The job works again/is],
  [
    UNCHECKED,
    /unchecked.*could not be checked whether the job wrote its files. That is not a pass/is,
  ],
])("%s is told in its own words everywhere", async (id, words) => {
  const { print, say, tab } = openFull();
  for (const text of [
    await print(show(id)),
    await say(`show ${id.slice(-8)}`),
    (await tab(`?run=${id}`)).text,
  ]) {
    expect(text).toMatch(words);
    expect(text).toMatch(/later outcome/i);
    expect(text.replace("Fractal Reflection", "")).not.toMatch(
      /review|answer|verdict|proven|evidence|clean|skipped|in the turn/i,
    );
  }
});

test("each leads back, also once its text is erased", async () => {
  const { print, say, tab, files } = openFull();
  await forget(files().stores, { sessions: ["agent:main:main"] }, false);
  expect(await print(show(BROKEN))).toContain(`openclaw fractal show ${TURN}`);
  expect(await say(`show ${BROKEN}`)).toMatch(/was erased.*\/fractal show 3b1f6c52$/s);
  expect((await tab(`?run=${BROKEN}`)).runs).toContain(TURN);
  expect((await (await tab(`?run=${RECOVERED}`)).follow("The earlier fault")).text).toContain(
    "The job failed.",
  );
});
