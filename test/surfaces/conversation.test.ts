import { expect, test } from "vitest";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { show } from "../../src/surfaces/cli/commands.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { NOON } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openDashboard } from "./dashboard/support.ts";
import { openState } from "./support.ts";

const JOB_RUN = { sessionKey: "agent:main:cron:j:run:one" };
const started =
  (ms, sessionId = "one") =>
  () => ({ sessionId, sessionStartedAt: NOON + ms });
const unreadable = () => {
  throw new Error("locked");
};

test.each([
  ["a session that goes on", {}, started(-60_000), undefined],
  ["a job's latest run", JOB_RUN, started(-60_000), undefined],
  ["a row with no session id", { sessionId: undefined }, started(-60_000), undefined],
  ["a job's earlier run", JOB_RUN, started(60_000, "two"), "the job has run again"],
  ["a deleted session", {}, () => undefined, "has been deleted"],
  ["a key that was taken again", {}, started(-60_000, "two"), "started afresh"],
  ["a reset", {}, started(60_000), "started afresh"],
  ["a reset during the review", { endedAt: NOON - 9_000 }, started(-5_000), "started afresh"],
  ["the same in an older row", { timeToDockMs: 9_000 }, started(-5_000), "started afresh"],
  ["a store that cannot be read", {}, unreadable, "could not be read"],
])(
  "every surface links to the conversation or says why not: %s",
  async (_, fields, currentSession, reason) => {
    const { add, cli, dir, files } = openState(tempDir());
    add("run-1", { ts: NOON, sessionId: "one", ...fields });
    const hostInfo = {
      timeZone: () => "UTC",
      linkTo: (key) => `http://127.0.0.1/chat/${key}`,
      currentSession,
    };
    const service = { ...files(), hostInfo };
    const request = (name, params) => METHODS[name].call(service, params);
    for (const shown of [
      (await cli(show("run-1"), { request })).stdout,
      await runChatCommand(Promise.resolve(service), { args: "show run-1" }),
      (await openDashboard(dir, undefined, { hostInfo }).get("?run=run-1")).body,
    ]) {
      expect(shown.includes("/chat/")).toBe(reason === undefined);
      expect(shown).toMatch(reason ?? /\/chat\/agent:main:(main|cron:j)(?!:)/);
    }
  },
);
