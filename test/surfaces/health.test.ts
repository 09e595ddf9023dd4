// The terminal, chat and the tab say the same, true things about failures, waits and dismissals.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { RANKS } from "../../src/admission/priority.ts";
import { Spool } from "../../src/capture/spool.ts";
import { readConfig } from "../../src/config/read-config.ts";
import { missingGrants } from "../../src/host/grants.ts";
import { inbox } from "../../src/host/inbox.ts";
import { runChatCommand } from "../../src/surfaces/chat/command.ts";
import { Absent } from "../../src/surfaces/cli/client.ts";
import { dismiss, doctor, feed, resume, show, suspend } from "../../src/surfaces/cli/commands.ts";
import { respond } from "../../src/surfaces/dashboard/respond.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { openOffline } from "../../src/surfaces/offline.ts";
import { limitService } from "../../src/surfaces/service.ts";
import { captureOf, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { textOf } from "./dashboard/support.ts";
import { findingOf, openState } from "./support.ts";

const HERE = "agent:main:main";

function open(settings = {}, { visible, hostProblems = [] } = {}) {
  const state = openState(tempDir(), settings);
  const config = readConfig({ enabled: true, ...settings });
  const service = () =>
    limitService({ ...openOffline(state.dir, config, hostProblems), config }, visible);
  const request = (name, params) => METHODS[name].call(service(), params);
  return {
    ...state,
    request,
    say: (args, sessionKey = HERE) =>
      runChatCommand(Promise.resolve(service()), { args, sessionKey }),
    page: async (url = "") => textOf((await respond({ url }, async () => service())).body),
    async terminal(command) {
      const { stdout, stderr } = await state.cli(command, { request });
      return (stdout + stderr).replace(/\s+/g, " ");
    },
  };
}

describe("a failed review", () => {
  const ASK = "openclaw infer model run --agent main --model local/big --prompt Hello";
  test.each([
    ["The provider answered 429: too many for this API key, quince", "429", "limiting", ASK],
    ["The provider answered 429: quota exceeded, quince", "429", "balance", ASK],
    [
      "The provider answered 429: Try again in 20s, or see quince.example/billing",
      "429",
      "limiting",
      ASK,
    ],
    [
      "The provider answered 429: quota of requests per minute exceeded, quince",
      "429",
      "limiting",
      ASK,
    ],
    ["The provider answered 500: no credential store, quince", "500", "on its side", ASK],
    ["The review failed: HTTP 503: quince", "503", "on its side", ASK],
    ["The review failed: 401 quince", "401", "Renew its key", "configure --section model"],
    ["The review timed out after 500 s, quince", "500 s", "more time", "TimeoutSeconds 1000"],
    ["The reviewer's reply held no valid JSON, quince", "verdict", "triageModel", "models list"],
  ])("%j keeps its cause and its fix after a forget", async (error, cause, advice, fix) => {
    const { add, dir, say, page, terminal, request } = open();
    add("run", { status: "error", reviewer: "lane", model: "local/big", error });
    const views = async () => [await page(), await terminal(doctor), await say("status")];
    const before = await views();
    await request("fractal.forget", { sessionKey: HERE });
    const after = await views();
    for (const text of [...before, ...after]) expect(text).toContain(advice);
    for (const text of before) expect(text).toContain("quince");
    for (const text of after) expect(text).toMatch(new RegExp(`failed just now: [^.]*${cause}`));
    for (const text of [before, after].flatMap((each) => each.slice(0, 2)))
      expect(text).toContain(fix);
    expect(JSON.stringify([after, storedRows(dir)])).not.toContain("quince");
  });

  test("that timed out while the provider kept refusing names the refusal", async () => {
    const reviewer = (_request, signal) =>
      new Promise((resolve) => {
        const error = "The provider answered 429: slow down, hunter2";
        signal.onabort = () => resolve({ reviewer: "lane", error, isProviderError: true });
      });
    const { play, config } = openPipeline(tempDir(), { reviewer });
    config.triageTimeoutSeconds = 0.001;
    const row = await play("run");
    expect(row.error).toMatch(/timed out.*The provider answered 429: slow down, \*\*\*/);
    expect(row).not.toHaveProperty("isProviderError");
  });
});

describe("a turn that waits for its result", () => {
  const RUN = "0badc0de-1111-2222";
  const wait = (dir, sessionKey = HERE) => new Spool(dir).put(captureOf(RUN, { sessionKey }));

  test("is named wherever its absence would mislead", async () => {
    const { dir, add, say, page, terminal } = open();
    wait(dir);
    expect(await say("findings")).toContain("1 turn is waiting");
    add("earlier");
    for (const args of ["", "findings", "show"])
      expect(await say(args)).toContain("1 turn is waiting");
    expect(await say("show")).not.toContain("Clean");
    expect(await say("findings")).toContain("Turns reviewed: 1 of 2");
    expect(await page()).toContain("1 turn is waiting");
    for (const text of [
      await say("show 0badc0de"),
      await terminal(show("111-2222")),
      await page(`?run=${RUN}`),
    ])
      expect(text).toContain(`The run ${RUN} is waiting`);
    expect(await say("", "agent:main:other")).not.toContain("waiting");
  });

  test("does not hide an earlier turn's open finding", async () => {
    const { dir, add, say } = open();
    add("earlier", { findings: [findingOf()] });
    wait(dir);
    expect(await say("show")).toMatch(/is waiting.*An earlier turn.*never written/s);
  });

  test.each([
    ["another session", new Map([["agent:main:mine", 0]])],
    ["a later session of the same key", new Map([[HERE, Date.UTC(2100)]])],
  ])("is unknown to a caller who sees only %s", async (_, visible) => {
    const { dir, say, page, terminal } = open({}, { visible });
    wait(dir);
    const replies = [say(""), say("show"), terminal(show(RUN)), page(), page(`?run=${RUN}`)];
    for (const text of await Promise.all(replies)) expect(text).not.toMatch(/waiting|queue/);
  });
});

describe.each(["chat", "terminal"])("resume, in the %s", (surface) => {
  function openResumable(...args) {
    const state = open(...args);
    const spend = (health) =>
      state
        .files()
        .pipeline.spending.admit({ estimatedTokens: 0, rank: RANKS.doubtful })
        .settle(health, { tokens: 1 });
    const go = (retry) =>
      surface === "chat"
        ? state.say(retry ? "resume —retry" : "resume")
        : state.terminal(resume({ retry }));
    return { ...state, spend, go };
  }

  test("says whether anything was suspended", async () => {
    const { go, cli } = openResumable();
    expect(await go(true)).toContain("nothing changed");
    await cli(suspend("holiday"));
    expect(await go()).toContain("Resumed.");
  });

  test("names an open breaker, whose wait only a retry ends", async () => {
    const { go, cli, spend, files } = openResumable();
    for (let n = 0; n < 3; n++) spend("failure");
    await cli(suspend("holiday"));
    const reply = await go();
    expect(reply).not.toContain("Resumed");
    expect(reply).toContain(`${surface === "chat" ? "/" : "openclaw "}fractal resume --retry`);
    expect(await go(true)).toContain("next review tests the model");
    expect((await files().status()).breakerState.state).toBe("half-open");
  });

  test.each([
    ["switched off", { enabled: false }, {}],
    ["an hour are spent", { maxSpawnsPerHour: 1 }, {}],
    ["permission", {}, { hostProblems: missingGrants({}, readConfig({})) }],
  ])("names what still stops reviews: %s", async (words, settings, options) => {
    const { go, cli, spend } = openResumable(settings, options);
    spend("success");
    await cli(suspend("holiday"));
    const reply = await go();
    expect(reply).toContain(words);
    expect(reply).not.toContain("Resumed");
  });
});

test("resume promises nothing of a gateway that is down or silent", async () => {
  const { cli } = open();
  await cli(suspend("holiday"));
  expect((await cli(resume({}))).stdout).toMatch(/suspension is lifted.*not running/s);
  const request = () => Promise.reject(new Absent("silent"));
  expect(await cli(resume({ retry: true }), { request })).toMatchObject({ code: 3, stdout: "" });
});

test("a missing grant says that it is a permission, and that turns go unchecked", async () => {
  const { say, page } = open({}, { hostProblems: missingGrants({}, readConfig({})) });
  for (const text of [await say("status"), await page()])
    expect(text).toMatch(/permission is missing.*no turn is checked/);
});

test("the spool's failure ends when the disk is mended, with no new turn", () => {
  const dir = tempDir();
  const spool = path.join(dir, "spool");
  fs.writeFileSync(spool, "");
  onTestFinished(() => void inbox.takeTurns());
  inbox.put({ capture: captureOf("run") }, dir);
  inbox.retrySpool(dir);
  expect(inbox.health.spoolFailure).toContain("EEXIST");
  fs.rmSync(spool);
  inbox.retrySpool(dir);
  expect(inbox.health.spoolFailure).toBeUndefined();
  expect(fs.readdirSync(spool)).toEqual([]);
});

test("an erased finding is open nowhere, and its turn stays flagged", async () => {
  const { add, say, page, terminal, request } = open();
  const [{ id }] = add("run", { findings: [findingOf(), findingOf()] }).findings;
  expect(await page()).toContain("Open findings 2");
  await request("fractal.forget", { sessionKey: HERE });
  expect(await page()).toMatch(/Open findings 0 0 dismissed.*Flagged/);
  expect(await page("?findings=open")).toContain("No turn in this period matches");
  expect(await say("findings")).toMatch(/No open findings here.*Erased: 2 findings/s);
  expect(await terminal(feed({}))).not.toMatch(/2 findings|dismissed/);
  for (const text of [await page("?run=run"), await terminal(show("run")), await say("show")]) {
    expect(text).toContain("no longer open");
    expect(text).not.toMatch(/No evidence was recorded|fractal dismiss/);
  }
  await say(`dismiss ${id} wrong`);
  expect(await say(`dismiss ${id} undo`)).not.toContain("open again");
});

describe("dismissing", () => {
  function openFinding() {
    const state = open();
    const [{ id }] = state.add("run", { findings: [findingOf()] }).findings;
    const stored = async () => (await state.json(show(id))).row.findings[0].dismissed;
    return { ...state, id, stored };
  }

  test.each([
    ["wrong, I saved it", "I saved it"],
    ["wrong: I saved it", "I saved it"],
    ["wrong — I saved it", "I saved it"],
    ["as wrong,I saved it", "I saved it"],
    ["wrong -5 is right", "-5 is right"],
    ["wrong .env was saved", ".env was saved"],
    ["Wrong.", undefined],
  ])("takes %j", async (words, note) => {
    const { id, say, stored } = openFinding();
    await say(`dismiss ${id} ${words}`);
    expect(await stored()).toEqual({ as: "wrong", note, ts: expect.any(String) });
  });

  test("refuses a long note in plain words", async () => {
    const { id, say, terminal, stored } = openFinding();
    const note = "x".repeat(501);
    for (const text of [
      await say(`dismiss ${id} wrong ${note}`),
      await terminal(dismiss(id, { as: "wrong", note })),
      await say(`suspend ${note}`),
    ])
      expect(text).toContain("Shorten it to 500 characters");
    expect(await stored()).toBeUndefined();
  });

  test("again keeps earlier notes, each until its own session is forgotten", async () => {
    const { id, add, say, stored, request } = openFinding();
    add("other", { sessionKey: "agent:main:other" });
    await say(`dismiss ${id} handled first`, "agent:main:other");
    await say(`dismiss ${id} wrong`);
    expect(await stored()).toMatchObject({ as: "wrong", note: "first" });
    await say(`dismiss ${id} wrong second`);
    await say(`dismiss ${id} wrong second`);
    expect((await stored()).note).toBe("first · second");
    await request("fractal.forget", { sessionKey: "agent:main:other" });
    expect((await stored()).note).toBe("second");
  });

  test("undo says whether there was anything to undo", async () => {
    const { id, say, terminal } = openFinding();
    for (const undo of [
      () => say(`dismiss ${id} undo`),
      () => terminal(dismiss(id, { undo: true })),
    ]) {
      expect(await undo()).toContain("was not dismissed");
      await say(`dismiss ${id} wrong`);
      expect(await undo()).toContain("open again");
    }
  });

  test("is explained on the turn's page, for chat and the terminal", async () => {
    const { id, say, page } = openFinding();
    const text = await page("?run=run");
    expect(text).toMatch(/wrong.*is mistaken.*handled.*dealt with/);
    for (const as of ["wrong", "handled"]) {
      expect(text).toContain(`/fractal dismiss ${id} ${as}`);
      expect(text).toContain(`openclaw fractal dismiss ${id} --as ${as}`);
    }
    await say(`dismiss ${id} wrong`);
    expect(await page("?run=run")).toContain(`/fractal dismiss ${id} undo`);
  });
});
