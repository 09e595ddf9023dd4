import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { Cases } from "../../src/correct/cases.ts";
import { captureAttempt } from "../../src/host/hooks/capture-attempt.ts";
import { Spool } from "../../src/capture/spool.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { Absent } from "../../src/surfaces/cli/client.ts";
import { forget } from "../../src/surfaces/cli/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
import { captureOf, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState } from "./support.ts";

const session = "agent:main:main";

function open() {
  const state = openState(tempDir());
  state.add("run", { ask: "quince" });
  return { ...state, isStored: () => filesHolding(state.dir, "quince").length > 0 };
}

test("forget says what it will erase, and erases only on a yes", async () => {
  const { cli, isStored } = open();
  const unasked = await cli(forget({ session }), { width: 200 });
  expect(unasked).toMatchObject({ code: 2, stderr: expect.stringMatching(/from 1 row.*--yes/s) });
  const ask = vi.fn().mockResolvedValueOnce("").mockResolvedValueOnce("Yes");
  expect(await cli(forget({ session }), { ask })).toMatchObject({
    code: 2,
    stderr: "Nothing was erased.\n",
  });
  expect(ask.mock.calls[0][0]).toContain("1 row");
  expect(isStored()).toBe(true);
  expect((await cli(forget({ session }), { ask })).stdout).toContain("Erased");
  expect(isStored()).toBe(false);
  expect((await cli(forget({ session }))).stdout).toContain("No text of the session");
});

test("it takes exactly one target, and leaves the files of a gateway that is only slow", async () => {
  const { json, isStored } = open();
  for (const target of [{}, { session, agent: "main" }]) {
    expect(await json(forget({ ...target, yes: true }))).toMatchObject({ code: 2 });
  }
  const request = () => Promise.reject(new Absent("silent"));
  expect(await json(forget({ session, yes: true }), { request })).toMatchObject({ code: 3 });
  expect(isStored()).toBe(true);
  expect(await json(forget({ agent: "Main", yes: true }))).toMatchObject({ code: 0, rows: 1 });
});

test.each(["z", "Z", "AGENT:Main:Z", " z "])("%j names agent:main:z, also twice", async (name) => {
  const { add, json, dir, isStored } = open();
  add("z", { sessionKey: "agent:main:z", ask: "medlar" });
  const found = { code: 0, sessionKey: "agent:main:z" };
  expect(await json(forget({ session: name, yes: true }))).toMatchObject({ ...found, rows: 1 });
  expect([filesHolding(dir, "medlar"), isStored()]).toEqual([[], true]);
  expect(await json(forget({ session: name }))).toMatchObject({ ...found, rows: 0 });
});

test("a session that has no row yet is found, also once its text is gone", async () => {
  const { json, dir } = open();
  new Spool(dir).put(captureOf("new", { sessionKey: "agent:main:z", ask: "medlar" }));
  const target = { session: "Z", yes: true };
  expect(await json(forget(target))).toMatchObject({ code: 0, waiting: 1 });
  expect(await json(forget(target))).toMatchObject({ code: 0, waiting: 0 });
});

test.each([
  [{ session: "z" }, /several.*agent:legal:z.*agent:main:z/s],
  [{ session: "room" }, /several.*agent:main:ROOM.*agent:main:Room/s],
  [{ session: "agent:main:mian" }, /No session.*agent:main:main/s],
  [{ session: "4711" }, /No session.*agent:main:telegram:direct:4711/s],
  [{ agent: "legl" }, /No agent.*legal/s],
])("%j fails, lists what it may mean, and erases nothing", async (target, message) => {
  const { add, cli, dir } = open();
  for (const key of ["legal:z", "main:z", "main:Room", "main:ROOM", "main:telegram:direct:4711"])
    add(key, { sessionKey: `agent:${key}`, ask: "medlar" });
  const rows = storedRows(dir);
  expect(await cli(forget({ ...target, yes: true }))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
  expect(storedRows(dir)).toEqual(rows);
});

test("of two keys that differ only in case, the exact one is taken", async () => {
  const { add, json, dir } = open();
  for (const key of ["Room", "ROOM"])
    add(key, { sessionKey: `agent:main:${key}`, ask: `in ${key}` });
  await json(forget({ session: "Room", yes: true }));
  expect(storedRows(dir).map(({ ask }) => ask)).toEqual(["quince", "(erased)", "in ROOM"]);
});

test.each([
  [{ session }, session],
  [{ session }, "agent:main:subagent:1"],
  [{ agent: "main" }, "global"],
])("forgetting %j takes what was typed into /fractal in %s", async (target, sessionKey) => {
  const { add, json, dir, files } = open();
  add("child", { sessionKey: "agent:main:subagent:1", spawnedBy: [session] });
  const other = add("other", { sessionKey: "agent:ops:y", findings: [findingOf()] });
  const say = (args) =>
    runChatCommand(Promise.resolve(files()), { args, sessionKey, agentId: "main" });
  await say(`dismiss ${other.findings[0].id} wrong medlar`);
  await say("suspend medlar");
  const { pipeline, send } = openPipeline(dir);
  send(captureOf("queued"));
  const options = { config: readConfig({}), dir };
  captureAttempt(
    { messages: [] },
    { runId: "meanwhile", sessionKey: "agent:ops:y" },
    options,
    send,
  );
  await pipeline.idle();

  add("unrelated", { sessionKey: "agent:legal:x" });
  await json(forget({ agent: "legal", yes: true }));
  expect((await files().status()).suspendReason).toBe("medlar");
  expect(await json(forget({ ...target, yes: true }))).toMatchObject({ reasons: 1, notes: 1 });
  expect(filesHolding(dir, "medlar")).toEqual([]);
  expect(await files().status()).toMatchObject({ suspended: true, problems: [] });
  expect(storedRows(dir).filter(({ status }) => status === "suspended")).toHaveLength(3);
});

test("the session control stands for every suspend reason, also those that name no session", async () => {
  const { add, json, dir, files, isStored } = open();
  await files().pipeline.suspend("medlar");
  add("meanwhile", { status: "suspended", suspendReason: "medlar" });
  await json(forget({ session: "control", yes: true }));
  expect([filesHolding(dir, "medlar"), isStored()]).toEqual([[], true]);
  expect((await files().status()).suspended).toBe(true);
});

test("a damaged switch loses its reason, and stays on", async () => {
  const { json, dir, files } = open();
  const torn = `{"suspended":true,"typedIn":{"sessionKey":"${session}"},"suspendReason":"medlar`;
  for (const name of ["control.json", "control.json.7.tmp"])
    fs.writeFileSync(path.join(dir, name), torn);
  await json(forget({ session, yes: true }));
  expect(filesHolding(dir, "medlar")).toEqual([]);
  expect((await files().status()).suspended).toBe(true);
});

test("a job's follow-up, which quotes its report, is forgotten with it", async () => {
  const { add, json, dir, isStored } = open();
  add("report", { sessionKey: "agent:main:cron:j:run:1", ask: "medlar" });
  const job = { id: "f", name: "Fractal follow-up: medlar" };
  add("again", { sessionKey: "agent:main:cron:f:run:1", corrects: "report", job, ask: "medlar" });
  expect(await json(forget({ session: "cron:j", yes: true }))).toMatchObject({ rows: 2 });
  expect([filesHolding(dir, "medlar"), isStored()]).toEqual([[], true]);
});

test("forgetting an agent takes its notes in a shared session, and leaves another's", async () => {
  const { add, json, dir } = open();
  const cases = new Cases({ dir, now: Date.now, log: console });
  for (const agentId of ["legal", "main"]) {
    add(agentId, { sessionKey: "global", agentId });
    cases.update({ runId: agentId, sessionKey: "global" }, () => {});
  }
  await json(forget({ agent: "legal", yes: true }));
  expect(new Cases({ dir, now: Date.now, log: console }).all).toMatchObject([{ runId: "main" }]);
});
