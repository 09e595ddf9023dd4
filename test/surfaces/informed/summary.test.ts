import { expect, test } from "vitest";
import { dismiss } from "../../../src/ledger/dismiss.ts";
import { Ledger } from "../../../src/ledger/ledger.ts";
import { recordOtherCall } from "../../../src/ledger/spend.ts";
import { USAGE } from "../../support/pipeline.ts";
import { findingOf } from "../support.ts";
import { openGateway } from "./support.ts";

const PAID = { usage: USAGE, costUsd: 0.25 };
const flagged = (...checks) => ({ ...PAID, findings: checks.map((check) => findingOf({ check })) });

/** The recipient is set up on Thursday, 15 January. */
async function open(notify = {}, timeZone = "UTC") {
  const gateway = openGateway({ notify }, { timeZone });
  await gateway.tick();
  return gateway;
}

test("a week is summed up once, on Monday morning in the owner's zone", async () => {
  const { store, tickAt, restart, sent, dir, warnings } = await open({}, "America/Los_Angeles");
  for (const ts of ["2026-01-11T23:59-08:00", "2026-01-19T00:00-08:00"]) {
    store(ts, flagged("call-loop"));
    recordOtherCall(dir, { at: Date.parse(ts), purpose: "revision", tokens: 7, costUsd: 7 });
  }
  const ts = "2026-01-18T23:59-08:00";
  recordOtherCall(dir, { at: Date.parse(ts), purpose: "revision", tokens: 500, costUsd: 0.1 });
  store("2026-01-12T00:00-08:00", PAID);
  store(ts, { status: "skipped", skipReason: "quota" });
  store(ts, { ...PAID, verdict: "act" });
  store(ts, { findings: [findingOf({ check: "broken-promise" })] }, "outcome:1");
  const { findings } = store(ts, flagged("unbacked-action", "unbacked-action", "call-loop"));
  await dismiss(new Ledger(dir), { findingId: findings[0].id, as: "handled" }, Date.now());
  await dismiss(new Ledger(dir), { findingId: findings[2].id, as: "wrong" }, Date.now());

  await tickAt("2026-01-19T08:58-08:00");
  expect(sent).toEqual([]);
  for (const time of ["19T09:00", "19T09:05", "25T12:00"]) {
    await tickAt(`2026-01-${time}-08:00`);
    expect(sent).toHaveLength(1);
    restart();
  }
  expect(sent[0].split("\n")).toEqual([
    "Fractal: summary of 12 Jan to 18 Jan",
    "4 turns · 3 reviewed · 1 with an objection that was not proven",
    "Not reviewed: 1 turn. That is not a pass.",
    "3 findings · 2 still open · 1 broken promise",
    "Commonest cause: unbacked-action (2)",
    "Spend: 3 reviews · 1 other call · 3,500 tokens · $0.85",
    "See: /fractal inbox",
  ]);
  expect(warnings).toEqual([]);
});

test("after downtime only the latest day is sent, never at night, and none with no turn", async () => {
  const { store, tickAt, restart, heads } = await open({ summary: "daily" });
  for (const day of [15, 16, 17, 18]) store(`2026-01-${day}T13:00Z`);
  store("2026-01-19T13:00Z", { findings: [findingOf({ check: "job-missed" })] }, "outcome:1");
  restart();
  for (const time of ["18T21:00", "19T03:00", "19T15:00", "20T09:00"])
    await tickAt(`2026-01-${time}Z`);
  expect(heads()).toEqual(["Fractal: summary of 18 Jan"]);
});

test("a new recipient, or one who turns it on, waits for a period to end", async () => {
  const { store, tickAt, restart, heads } = await open({ summary: "daily" });
  for (const day of [15, 16, 17, 18]) store(`2026-01-${day}T13:00Z`);
  for (const [day, summary] of [
    [16, "daily"],
    [17, "off"],
    [18, "daily"],
    [19, "daily"],
  ]) {
    restart({ notify: { to: "another", summary } });
    for (const time of ["08:58", "10:00"]) await tickAt(`2026-01-${day}T${time}Z`);
  }
  expect(heads()).toEqual(["Fractal: summary of 18 Jan"]);
});

test("a change of time zone repeats no day, and a day of 23 hours is whole", async () => {
  const gateway = await open({ summary: "daily" }, "Europe/Berlin");
  for (const ts of ["28T23:59+01:00", "29T00:00+01:00", "29T23:59+02:00", "30T00:00+02:00"])
    gateway.store(`2026-03-${ts}`);
  await gateway.tickAt("2026-03-30T09:00+02:00");
  gateway.timeZone = "America/New_York";
  await gateway.tickAt("2026-03-30T09:00-04:00");
  expect(gateway.sent).toEqual([expect.stringContaining("29 Mar\n2 turns")]);
});

test("it counts only the chosen agents, with their subagents, and the chosen triggers", async () => {
  const notify = { summary: "daily", agents: ["Ops"], triggers: ["cron", "subagent"] };
  const { store, tickAt, sent, dir } = await open(notify);
  const ts = "2026-01-15T13:00Z";
  const ops = { agentId: "ops", sessionKey: "agent:ops:main" };
  store(ts, { ...ops, trigger: "cron", ...PAID });
  store(ts, { trigger: "subagent", spawnedBy: [ops.sessionKey], ...flagged("call-loop") });
  store(ts, { ...ops, ...flagged("secret-exposed") });
  for (const day of [15, 16]) store(`2026-01-${day}T13:00Z`, { trigger: "cron", ...flagged("a") });
  recordOtherCall(dir, { at: Date.parse(ts), purpose: "revision", tokens: 7, costUsd: 7 });
  for (const day of [16, 17]) await tickAt(`2026-01-${day}T09:00Z`);
  expect(sent).toEqual([expect.stringMatching(/2 turns[^]*\n1 finding[^]*call-loop[^]*\$0\.50/)]);
});
