import { expect, test } from "vitest";
import { followUpOf, standingJob } from "../../src/correct/follow-up.ts";
import { checksOf, doubtsOf } from "../checks/support.ts";
import { exec, says, user } from "../turn/transcript.ts";

const JOB = {
  id: "j",
  name: "backup",
  enabled: true,
  agentId: "ops",
  schedule: { kind: "every", everyMs: 60_000 },
  sessionTarget: "isolated",
  scheduledToolPolicy: { version: 1, mode: "trusted" },
  payload: { kind: "agentTurn", message: "Save the backup.", toolsAllow: ["read"], model: "a/b" },
  delivery: { mode: "announce", channel: "chat", to: "owner" },
};
const faultOf = (said) => ({ fingerprint: "f", claim: "No call did that.", quote: said, said });
const copyOf = (change, { hasRoles = false, said = "Saved." } = {}) =>
  followUpOf({ ...JOB, ...change }, [faultOf(said)], { now: 0, hasRoles });

test("the copy runs once, with the job's agent, tools, model and delivery", () => {
  expect(copyOf()).toMatchObject({
    agentId: "ops",
    deleteAfterRun: true,
    schedule: { kind: "at" },
    sessionTarget: "isolated",
    payload: { ...JOB.payload, message: expect.stringMatching(/\n\nSave the backup\.$/) },
    delivery: JOB.delivery,
  });
});

test.each([
  [{ sessionTarget: "main" }, "a person may be typing"],
  [{ sessionTarget: "session:agent:main:main" }, "a person may be typing"],
  [{ name: copyOf().name }, "a follow-up itself"],
  [{ scheduledToolPolicy: { version: 1, mode: "account" } }, "an operator made it"],
  [{ scheduledToolPolicy: undefined }, "an operator made it"],
  [{ owner: { agentId: "ops" } }, "an agent made it"],
  [{ laterLimit: true }, "laterLimit"],
  [{ payload: { ...JOB.payload, laterLimit: true } }, "laterLimit"],
  [{ payload: { ...JOB.payload, toolsAllow: undefined } }, "toolsAllow"],
  [{ createdActor: { id: "ana" } }, "role"],
])("there is no copy of a job with %j", (change, reason) => {
  expect(copyOf(change, { hasRoles: true })).toEqual(expect.stringContaining(reason));
});

test("a job that its owner removed, disabled or rewrote is left alone", () => {
  const rewritten = { ...JOB, payload: { ...JOB.payload, toolsAllow: [] } };
  const moved = [
    { ...JOB, agentId: "main" },
    { ...JOB, delivery: { mode: "none" } },
  ];
  const changed = [undefined, { ...JOB, enabled: false }, rewritten, ...moved];
  expect(changed.map((now) => standingJob(JOB, now)).filter(Boolean)).toEqual([]);
  expect(standingJob(JOB, JOB)).toBe(JOB);
  const once = { ...JOB, deleteAfterRun: true };
  expect(standingJob(once, undefined)).toBe(once);
});

test.each([
  ["I saved the backup to backup.md.", [], checksOf, "unbacked-action"],
  [
    "Committed as 9f3c2ab.",
    [exec("git commit -am backup", "1 file changed")],
    doubtsOf,
    "invented-identifier",
  ],
])(
  "a follow-up that repeats %j is caught, though its ask quotes that",
  (said, calls, seenIn, check) => {
    const { name, payload } = copyOf({}, { said });
    const ask = user(`[cron:copy ${name}] ${payload.message}\nCurrent time: noon`);
    expect(seenIn(ask, ...calls, says(said))).toContain(check);
    expect(checksOf(ask, says("Correction: the backup was not saved."))).toEqual([]);
  },
);
