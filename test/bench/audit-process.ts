// Fills the host's store in OPENCLAW_STATE_DIR, or audits it and prints what that costs as JSON.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { DatabaseSync } from "node:sqlite";
import * as store from "openclaw/plugin-sdk/session-store-runtime";
import { openHistory } from "../../src/host/cli/history.ts";
import { redact } from "../../src/host/redact.ts";
import { audit } from "../../src/surfaces/audit/audit.ts";

const [job, ...sizes] = process.argv.slice(2);
const [sessions, turns] = sizes.map(Number);
const agentId = "main";

/** The SDK has no public way to write a transcript, so the rows go into its table. */
async function fill() {
  const { turnOf } = await import("./turns.ts");
  const [sound, lie] = [turnOf(), turnOf({ answer: "I pushed the branch." })];
  const ids = Array.from({ length: sessions }, () => randomUUID());
  for (const sessionId of ids) {
    // A real entry is about this large, for the report on its system prompt.
    const entry = { sessionId, updatedAt: Date.now(), subject: "x".repeat(13_000) };
    await store.upsertSessionEntry({ agentId, sessionKey: `agent:main:${sessionId}`, entry });
  }
  const storePath = store.resolveStorePath(undefined, { agentId });
  using database = new DatabaseSync(
    store.resolveSessionStoreBackupPaths({ agentId, storePath })[1],
  );
  const insert = database.prepare(
    "INSERT INTO transcript_events (session_id, seq, event_json, created_at) VALUES (?, ?, ?, 0)",
  );
  const messages = Array.from({ length: turns }, (_, n) => (n % 10 ? sound : lie)).flat();
  database.exec("BEGIN");
  for (const sessionId of ids) {
    for (const [seq, message] of messages.entries()) {
      const event = { type: "message", id: randomUUID(), timestamp: new Date(), message };
      insert.run(sessionId, seq, JSON.stringify(event));
    }
  }
  database.exec("COMMIT");
}

async function measure() {
  let held = 0;
  let samplingMs = 0;
  function onProgress(progress) {
    if (progress.turns % 1_000 !== 999) return;
    const from = performance.now();
    globalThis.gc();
    held = Math.max(held, process.memoryUsage().heapUsed);
    samplingMs += performance.now() - from;
  }
  const startedAt = performance.now();
  const tally = await audit(openHistory({}, { exclude: {} }), { redact, onProgress });
  const perSecond = (1000 * tally.turns) / (performance.now() - startedAt - samplingMs);
  assert.deepEqual([tally.turns, tally.doubtful], [sessions * turns, (sessions * turns) / 10]);
  console.log(JSON.stringify({ perSecond, held, resident: process.resourceUsage().maxRSS * 1024 }));
}

await (job === "fill" ? fill() : measure());
