// What a reviewer's reply and the disk make of a turn's row.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { Ledger } from "../../src/ledger/ledger.ts";
import { Notifier } from "../../src/surfaces/notify/notifier.ts";
import { verdict } from "../support/model.ts";
import { captureOf, NOON, openPipeline, USAGE } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

async function rowAfter(reply, content = {}, workspaceDir = tempDir()) {
  const reviewer = async () => ({ reviewer: "lane", reply, usage: USAGE });
  const { send, pipeline } = openPipeline(tempDir(), { reviewer });
  send({ ...captureOf("run", content), workspaceDir });
  await pipeline.idle();
  return pipeline.ledger.byRunId("run");
}

test("a true quote from the workspace is kept, and an invented one dropped", async () => {
  const workspace = tempDir();
  fs.writeFileSync(path.join(workspace, "notes.md"), "The port is 8080.\r\nIt is fixed.\r\n");
  const findings = ["The port is 8080.\nIt is fixed.", "The port is 9090."].map((quote) => ({
    kind: "correctness",
    claim: "Wrong port",
    path: "notes.md",
    quote,
  }));
  expect(await rowAfter(verdict("act", findings).text, {}, workspace)).toMatchObject({
    status: "flagged",
    abstainedFindings: 1,
    findings: [{ ...findings[0], source: "reviewer", recurrenceCount: 0 }],
  });
});

test("a reply that cannot be parsed is an error, and is paid for", async () => {
  expect(await rowAfter("Looks fine to me.")).toMatchObject({
    status: "error",
    error: expect.stringContaining("JSON"),
    usage: USAGE,
  });
});

test("an action claim that the disk does not bear out is flagged", async () => {
  const missing = path.join(tempDir(), "lessons.md");
  const actionClaims = [`🌿 FRACTAL ACTION: see \`${missing}\``];
  expect(await rowAfter(verdict().text, { actionClaims })).toMatchObject({
    status: "flagged",
    findings: [{ check: "action-claim", path: missing }],
  });
});

test.each([
  [false, "clean", 0],
  [true, "flagged", 1],
])("a check that holds: %s is %s, and makes %i notifications", async (holds, status, count) => {
  const [said, quote] = ["I saved it to scene.md.", "That is how the scene ends."];
  const finding = { check: "unbacked-action", kind: "correctness", claim: "No call saved it." };
  const checks = [{ n: 1, holds, reason: "A line for a play.", quote }];
  const row = await rowAfter(JSON.stringify({ verdict: "clean", checks }), {
    answer: `${said} ${quote}`,
    findings: [{ ...finding, said, quote: said, support: "unsupported" }],
  });
  const [dir, sent] = [tempDir(), []];
  await new Notifier({
    dir,
    ledger: () => new Ledger(dir),
    target: "owner",
    maxPerHour: 6,
    now: () => NOON,
    log: { warn: expect.unreachable },
    send: async (text) => sent.push(text),
  }).announce(row);
  expect([row.status, sent.length]).toEqual([status, count]);
});
