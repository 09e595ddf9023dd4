import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { MAX_EVIDENCE_FILES, pruneEvidence, readEvidence } from "../../src/ledger/evidence.ts";
import { captureContent } from "../../src/capture/capture.ts";
import { Spool } from "../../src/capture/spool.ts";
import { forget } from "../../src/ledger/forget.ts";
import { filesHolding } from "../support/disk-search.ts";
import { captureOf, cleanReview, DOUBT, openPipeline, storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { until } from "../support/until.ts";
import { exec, keepText, says, turnOf, user } from "../turn/transcript.ts";

const secret = (runId, sessionKey) =>
  captureOf(runId, { sessionKey, ask: "quince", answer: "quince" });
const outcomes = (dir) =>
  Object.fromEntries(storedRows(dir).map((row) => [row.parentRunId, row.skipReason ?? row.status]));

test("turns that are running, queued or under review are forgotten at once, and each gets its row", async () => {
  const dir = tempDir();
  const other = Promise.withResolvers();
  const seen = [];
  const { pipeline, send } = openPipeline(dir, {
    config: { laneConcurrency: 2 },
    waitForRunEnd: (runId, signal) =>
      runId === "running" ? once(signal, "abort") : Promise.resolve(),
    async reviewer({ sessionKey }, signal) {
      seen.push(sessionKey);
      if (sessionKey === "other") return other.promise.then(cleanReview);
      await once(signal, "abort");
      return { reviewer: "lane", error: "stopped" };
    },
  });
  send(captureOf("other"));
  await until("the first review", () => seen.length === 1);
  for (const runId of ["reviewed", "queued", "running"]) send(secret(runId, `agent:a:${runId}`));
  await until("two reviews", () => seen.length === 2);

  const waiting = async (...args) => ({ waiting: await pipeline.forget(...args) });
  const stores = { dir, waiting, others: [] };
  expect(await forget(stores, { agents: ["a"] }, true)).toMatchObject({ waiting: 3, rows: 0 });
  expect(await forget(stores, { agents: ["a"] }, false)).toMatchObject({ waiting: 3 });
  expect(filesHolding(dir, "quince")).toEqual([]);
  other.resolve();
  await pipeline.idle();
  expect(outcomes(dir)).toEqual({
    other: "clean",
    reviewed: "forgotten",
    queued: "forgotten",
    running: "forgotten",
  });
  expect(seen).toHaveLength(2);
});

test("a turn that was spooled before its session was excluded or forgotten is not reviewed", async () => {
  const dir = tempDir();
  for (const key of ["excluded", "forgotten"]) new Spool(dir).put(secret(key, key));
  new Spool(dir).forget({ sessions: ["forgotten"] }, false);
  const reviewer = () => expect.unreachable();
  const { pipeline } = openPipeline(dir, {
    config: { exclude: { sessions: ["excl*"] } },
    reviewer,
  });
  pipeline.recover();
  await pipeline.idle();
  expect(outcomes(dir)).toEqual({ excluded: "excluded", forgotten: "forgotten" });
  expect(filesHolding(dir, "quince")).toEqual([]);
});

test("no text of a doubt, or of what the reviewer held to be true, outlasts a forget", async () => {
  const dir = tempDir();
  const doubts = ["quince", "medlar"].map((fruit) => ({
    ...DOUBT,
    claim: `No ${fruit}-claim.`,
    said: `I sent the ${fruit}-said.`,
    quote: `error: ${fruit}-quote`,
  }));
  const findings = [{ n: 1, claim: "Nothing was sent." }];
  const reply = JSON.stringify({ verdict: "act", truth: "The loquat is still here.", findings });
  const { pipeline, play } = openPipeline(dir, {
    config: { skipTriggers: ["cron"] },
    reviewer: async () => ({ reviewer: "lane", reply }),
  });
  const turn = { sessionKey: "private", doubts };
  await play("reviewed", turn);
  await play("unreviewed", { ...turn, trigger: "cron" });
  new Spool(dir).put(captureOf("spooled", turn));
  const kept = () =>
    ["quince", "medlar", "loquat"].filter((it) => filesHolding(dir, it).length > 0);
  expect(kept()).toHaveLength(3);

  const waiting = async (...args) => ({ waiting: new Spool(dir).forget(...args).length });
  expect(
    await forget({ dir, waiting, others: [] }, { sessions: ["private"] }, false),
  ).toMatchObject({ rows: 2, evidence: 1, waiting: 1 });
  expect(kept()).toEqual([]);
  const { check } = DOUBT;
  expect((await pipeline.ledger.byRunId("unreviewed")).doubts).toEqual([{ check }, { check }]);
});

test("a store that fails is named, and spares no other", async () => {
  const dir = tempDir();
  const { pipeline, send } = openPipeline(dir);
  send(secret("run", "private"));
  await pipeline.idle();
  const broken = () => Promise.reject(new Error("The store is unreadable."));
  await expect(
    forget({ dir, waiting: broken, others: [] }, { sessions: ["private"] }, false),
  ).rejects.toThrow("The store is unreadable. The rest was erased.");
  expect(filesHolding(dir, "quince")).toEqual([]);
});

test("a flagged turn's record is kept without earlier turns, unless that is off, and within an age and a number", async () => {
  const findings = [
    { check: "unbacked-action", kind: "persistence", claim: "No call.", quote: "Saved." },
  ];
  const earlier = [user("Ship the quince."), exec("git push quince"), says("The quince is out.")];
  const { evidence } = captureContent(turnOf(...earlier, user("Save it"), says("Saved.")), {
    redact: keepText,
  });
  const flagged = { evidence: { ...evidence, findings } };
  const [dir, off] = [tempDir(), tempDir()];
  await openPipeline(off, { config: { keepEvidence: "none" } }).play("flagged", flagged);
  expect(filesHolding(off, "Save it")).toEqual([]);
  const { play } = openPipeline(dir);
  await play("clean", { evidence });
  await play("flagged", flagged);
  expect(readEvidence(dir, "clean")).toBeUndefined();
  expect(readEvidence(dir, "flagged").passages).toMatchObject([
    { role: "ask", text: "Save it" },
    { role: "answer", text: "Saved." },
  ]);
  expect(JSON.stringify(evidence)).toContain("quince");
  expect(filesHolding(dir, "quince")).toEqual([]);

  const files = () => fs.readdirSync(path.join(dir, "evidence"));
  for (let age = 1; age <= MAX_EVIDENCE_FILES; age++) {
    const file = path.join(dir, "evidence", `${age}.json`);
    fs.writeFileSync(file, "");
    fs.utimesSync(file, 9_000 - age, 9_000 - age);
  }
  await pruneEvidence(dir, 0);
  expect(files()).toHaveLength(MAX_EVIDENCE_FILES);
  expect(files()).not.toContain(`${MAX_EVIDENCE_FILES}.json`);
  await pruneEvidence(dir, 9_000_000);
  expect([files().length, readEvidence(dir, "flagged") !== undefined]).toEqual([1, true]);
});

test("a turn that is forgotten while it is being corrected is announced without its words", async () => {
  const dir = tempDir();
  const [began, mayEnd] = [Promise.withResolvers(), Promise.withResolvers()];
  const announced = [];
  const { pipeline, send } = openPipeline(dir, { onRow: (row) => announced.push(row) });
  pipeline.corrector.settle = (_, row) => (began.resolve(), mayEnd.promise.then(() => row));
  send(secret("run", "private"));
  await began.promise;
  const forgetting = pipeline.forget({ sessions: ["private"] }, false);
  mayEnd.resolve();
  await forgetting;
  expect(announced).toMatchObject([{ forgotten: true }]);
  expect(JSON.stringify(announced)).not.toContain("quince");
});

test("forgetting an agent takes its damaged files, and spares another's part of a shared session", async () => {
  const dir = tempDir();
  const { pipeline, send } = openPipeline(dir);
  const findings = [{ check: "c", kind: "k", claim: "No call.", quote: "Saved." }];
  for (const agentId of ["legal", "main"]) {
    send({
      ...captureOf(agentId, { sessionKey: "global", findings, answer: `words of ${agentId}` }),
      agentId,
    });
    await pipeline.idle();
  }
  for (const name of ["corrections.json", "spool/torn.json"]) {
    fs.writeFileSync(
      path.join(dir, name),
      '{"sessionKey":"agent:legal:main","ask":"words of legal',
    );
  }
  const stores = { dir, waiting: async () => ({}), others: [] };
  expect(await forget(stores, { agents: ["legal"] }, false)).toMatchObject({
    rows: 1,
    evidence: 1,
    damaged: 2,
  });
  expect(["legal", "main"].map((id) => filesHolding(dir, `words of ${id}`).length)).toEqual([0, 1]);
});
