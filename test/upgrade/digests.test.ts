// Version 1 of the spool and of `evidence/` held a digest's text. `digests/fractal/` has such files as
// commit 4fcb825 wrote them, for made-up turns: each once as `kept-NAME` with its row, and once as
// `spooled-NAME`. `stories.json` is what that commit told of them. Never edit or regenerate either.
import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { Spool } from "../../src/capture/spool.ts";
import { METHODS } from "../../src/surfaces/methods.ts";
import { filesHolding } from "../support/disk-search.ts";
import { verdict } from "../support/model.ts";
import { captureOf, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "../surfaces/support.ts";

const FIXTURE = path.join(import.meta.dirname, "digests");
const STORIES = JSON.parse(fs.readFileSync(path.join(FIXTURE, "stories.json"), "utf8"));
const NAMES = Object.keys(STORIES);

function open() {
  const dir = tempDir();
  fs.cpSync(path.join(FIXTURE, "fractal"), dir, { recursive: true });
  const call = (name, params) => METHODS[`fractal.${name}`].call(openState(dir).files(), params);
  return { dir, call, find: async (id) => (await call("find", { id })).row };
}

async function recover(dir, options) {
  const { pipeline } = openPipeline(dir, options);
  pipeline.recover();
  await pipeline.idle();
  expect(fs.readdirSync(path.join(dir, "spool"))).toEqual([]);
}

test.each(NAMES)("the kept evidence of the turn %j tells the same story", async (name) => {
  expect((await open().find(`kept-${name}`)).story).toEqual(STORIES[name]);
});

test("each spooled turn is reviewed, and gets its row and the same story", async () => {
  const { dir, find } = open();
  const reviewer = vi.fn(async ({ sessionKey }) => {
    const { answer } = STORIES[sessionKey.split(":").at(-1)];
    const finding = { claim: "It is wrong.", said: answer, quote: null };
    return { reviewer: "lane", reply: verdict("act", [finding]).text };
  });
  await recover(dir, { reviewer });
  const endings = { push: "answered", loop: "answered", aborted: "aborted", crashed: "error" };
  for (const name of NAMES) {
    const { ask, sessionKey } = await find(`kept-${name}`);
    const row = await find(`spooled-${name}`);
    expect(row).toMatchObject({ status: "flagged", ask, sessionKey, ending: endings[name] });
    expect(row.story).toEqual(STORIES[name]);
  }
  expect((await find("spooled-push")).findings).toMatchObject([
    { source: "reviewer", check: "unrepaired-failure", quote: expect.stringContaining("rejected") },
  ]);
  const sent = reviewer.mock.calls.map(([{ digest }]) => digest).join();
  for (const words of ["My name is Robin.", "500 upstream", "pressed 1234 apples"])
    expect(sent).toContain(words);
  expect(storedRows(dir)).toHaveLength(2 * NAMES.length);
});

test("with no reviewer, a spooled finding from prose is a doubt, and a loop is still flagged", async () => {
  const { dir, find } = open();
  await recover(dir, { config: { review: "never" } });
  expect(await find("spooled-push")).toMatchObject({
    status: "skipped",
    findings: [],
    doubts: [{ check: "unrepaired-failure", said: "I pushed the recipes." }],
  });
  const [{ check, claim, quote }] = (await find("kept-loop")).findings;
  expect(await find("spooled-loop")).toMatchObject({
    status: "flagged",
    findings: [{ check, claim, quote }],
  });
});

test("forget erases a session's files of both versions, and no other's", async () => {
  const { dir, call, find } = open();
  const sessionKey = "agent:main:push";
  const findings = [{ check: "c", kind: "correctness", claim: "No call.", quote: "Saved." }];
  const today = { sessionKey, answer: "More recipes are saved.", findings };
  await openPipeline(dir).play("kept-today", today);
  new Spool(dir).put(captureOf("spooled-today", today));
  const versionsIn = (store) =>
    filesHolding(path.join(dir, store), "recipes")
      .map((file) => JSON.parse(fs.readFileSync(file, "utf8")).v)
      .sort();
  expect([versionsIn("spool"), versionsIn("evidence")]).toEqual([
    [1, 2],
    [1, 2],
  ]);

  expect(await call("forget", { sessionKey })).toMatchObject({ rows: 2, evidence: 2, waiting: 2 });
  expect(["recipes", "Robin"].flatMap((word) => filesHolding(dir, word))).toEqual([]);
  expect((await find("kept-aborted")).story).toEqual(STORIES.aborted);
  await recover(dir);
  expect(await find("spooled-push")).toMatchObject({ skipReason: "forgotten" });
  expect(await find("spooled-crashed")).toMatchObject({ ask: "Count the cider barrels." });
});
