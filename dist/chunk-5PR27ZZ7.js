import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_ASK_CHARS,
  Work,
  examine
} from "./chunk-DTNJ7TDP.js";
import {
  evidenceFromDigest,
  keepEvidence
} from "./chunk-JSQZP6AH.js";
import {
  LANGUAGES
} from "./chunk-CBYL3OO3.js";
import {
  Evidence,
  Observation
} from "./chunk-ONNHVQHM.js";
import {
  erased
} from "./chunk-EDQRUPBE.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import {
  appendRow
} from "./chunk-G5INPQBG.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import {
  whenUnlocked
} from "./chunk-FJ26OPIC.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  looseObject,
  number,
  object,
  preprocess,
  string
} from "./chunk-HMPYAY32.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/pipeline/row-writer.ts
var MAX_UNWRITTEN_ROWS = 1e3;
var RowWriter = class {
  /** Why the last write failed, until one succeeds. */
  failure;
  /** Rows given up because too many were waiting for the disk. */
  lostRows = 0;
  #waiting = /* @__PURE__ */ new Map();
  #oneAtATime = pLimit(1);
  #options;
  constructor(options) {
    this.#options = options;
  }
  get unwritten() {
    return [...this.#waiting.values()];
  }
  has(runId) {
    return this.#waiting.has(runId);
  }
  /** Writes these entries after those that wait, as far as the disk allows. Never rejects. */
  write(...entries) {
    for (const entry of entries) {
      const runId = entry.row.parentRunId;
      if (this.#waiting.size < MAX_UNWRITTEN_ROWS) this.#waiting.set(runId, entry);
      else {
        this.lostRows++;
        this.#finish(runId);
      }
    }
    return this.#oneAtATime(async () => {
      try {
        for (const [runId, entry] of this.#waiting) {
          await whenUnlocked(await this.prepare(entry));
          this.#waiting.delete(runId);
          this.failure = void 0;
        }
      } catch (error) {
        this.failure = messageOf(error);
      }
    });
  }
  /**
   * Does the reading that a write needs, and returns the write itself. That is synchronous, so a process
   * can call it as it exits. It throws if the disk refuses, or another process holds the ledger's lock.
   */
  async prepare({ row: pending, evidence }) {
    const { ledger, spool, now, log } = this.#options;
    const runId = pending.parentRunId;
    if (await ledger.hasRecent(runId)) return () => this.#finish(runId);
    const counted = await ledger.withRecurrences(pending);
    return () => {
      const isForgotten = counted.skipReason !== "forgotten" && spool.isForgotten(runId);
      const row = isForgotten ? erased(counted) : counted;
      appendRow(ledger.dir, row, now());
      try {
        if (evidence && !isForgotten) keepEvidence(ledger.dir, row, evidence);
      } catch (error) {
        log.warn(`Could not keep the evidence of run ${runId}: ${messageOf(error)}`);
      }
      this.#finish(runId, row);
    };
  }
  /** Erases the words of these sessions from the rows that wait. It lets a write in progress end first. */
  forget(selection) {
    return this.#oneAtATime(() => {
      for (const [runId, { row }] of this.#waiting) {
        if (isSelected(selection, row)) this.#waiting.set(runId, { row: erased(row) });
      }
    });
  }
  #finish(runId, written) {
    this.#options.spool.remove(runId);
    this.#options.onDone?.(runId, written);
  }
};

// src/capture/capture.ts
var Content = object({
  ask: string(),
  job: object({ id: string(), name: string(), follows: string().optional() }).optional(),
  /** Hashes of the chat in which a person asked, and of all who read the turn's words. */
  chat: string().optional(),
  audience: string().optional(),
  partial: string().optional(),
  unknownShapes: array(string()).optional(),
  evidence: Evidence,
  risky: boolean(),
  language: _enum(LANGUAGES).optional().catch(void 0),
  deeds: number().optional(),
  receipt: string().optional(),
  work: Work.optional(),
  repliedBy: _enum(["text", "tool"]).optional(),
  actionClaims: array(string())
});
var Capture = object({
  v: literal(2),
  runId: string(),
  sessionKey: string(),
  spawnedBy: array(string()).optional(),
  sessionId: string().optional(),
  agentId: string().optional(),
  agentModel: string().optional(),
  trigger: string().optional(),
  workspaceDir: string().optional(),
  /** For a subagent that runs as another agent: its spawner's workspace, which holds its files of rules. */
  rulesDir: string().optional(),
  capturedAt: number(),
  /** The attempt ended in an answer, so the host is unlikely to retry it. */
  isAnswered: boolean(),
  /** The read-only tools that the turn itself was allowed; absent if the host did not say. */
  readTools: array(string()).optional(),
  /** A review was begun. If that is all the spool knows after a restart, it was interrupted. */
  isReviewStarted: boolean().optional(),
  body: discriminatedUnion("type", [
    Content.extend({ type: literal("content") }),
    object({ type: literal(["incognito", "excluded", "forgotten"]) }),
    object({ type: literal("suspended"), reason: string() }),
    object({ type: literal("failed"), error: string() })
  ])
});
var Version1 = looseObject({
  v: literal(1),
  body: looseObject({
    digest: string().optional(),
    findings: array(Observation).default([])
  })
});
var SpooledCapture = preprocess((stored) => {
  const old = Version1.safeParse(stored).data;
  if (!old) return stored;
  const { digest = "", findings: all } = old.body;
  const { findings = [], doubts = [] } = Object.groupBy(
    all,
    ({ support }) => support ? "doubts" : "findings"
  );
  const evidence = { ...evidenceFromDigest(digest), findings, doubts };
  return { ...old, v: 2, body: { ...old.body, evidence } };
}, Capture);
var whoseIs = (capture) => ({
  ...capture,
  job: capture.body.type === "content" ? capture.body.job : void 0
});
var emptied = (capture, type) => ({
  ...capture,
  workspaceDir: void 0,
  rulesDir: void 0,
  body: { type }
});
function captureContent(...[turn, options]) {
  const shorten = (text) => excerpt(text, MAX_ASK_CHARS, options.redact);
  return {
    type: "content",
    job: turn.job && { ...turn.job, name: shorten(turn.job.name) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : void 0,
    ...examine(turn, options)
  };
}

// src/capture/spool.ts
import fs from "node:fs";
import path from "node:path";
var nameOf = (runId) => `${sha256(runId)}.json`;
var Spool = class {
  #dir;
  constructor(dataDir) {
    this.#dir = path.join(dataDir, "spool");
  }
  /** Replaces any earlier attempt at the same run. Throws if the disk refuses. */
  put(capture) {
    writeJson(path.join(this.#dir, nameOf(capture.runId)), capture);
  }
  has(runId) {
    return fs.existsSync(path.join(this.#dir, nameOf(runId)));
  }
  isForgotten(runId) {
    const stored = readJson(path.join(this.#dir, nameOf(runId)), SpooledCapture);
    return stored.state === "ok" && stored.value.body.type === "forgotten";
  }
  /** Never throws: an entry left behind is recognised by its row at the next start. */
  remove(runId) {
    try {
      fs.rmSync(path.join(this.#dir, nameOf(runId)), { force: true });
    } catch {
    }
  }
  /** The turns that can be read. */
  list() {
    return listDir(this.#dir).filter((name) => name.endsWith(".json")).map((name) => readJson(path.join(this.#dir, name), SpooledCapture)).flatMap((stored) => stored.state === "ok" ? [stored.value] : []);
  }
  /** Throws if the disk would refuse a turn. */
  assertWritable() {
    const file = path.join(this.#dir, "probe.tmp");
    writeJson(file, {});
    fs.rmSync(file, { force: true });
  }
  /** Erases the words of the selected turns, which keep their claim to a row. Returns their run ids. */
  forget(selection, isDryRun) {
    const captures = this.list().filter(
      (capture) => capture.body.type !== "forgotten" && isSelected(selection, capture)
    );
    if (!isDryRun) for (const capture of captures) this.put(emptied(capture, "forgotten"));
    return captures.map(({ runId }) => runId);
  }
  /** What an earlier process left, oldest first. A damaged entry becomes a failed capture. */
  recover(now) {
    const captures = [];
    for (const name of listDir(this.#dir)) {
      const file = path.join(this.#dir, name);
      if (name.endsWith(".tmp")) fs.rmSync(file, { force: true });
      if (!name.endsWith(".json")) continue;
      const stored = readJson(file, SpooledCapture);
      if (stored.state === "ok") captures.push(stored.value);
      if (stored.state !== "unreadable") continue;
      fs.renameSync(file, `${file}.unreadable`);
      captures.push({
        v: 2,
        runId: `unreadable:${name}`,
        sessionKey: "unknown",
        capturedAt: now,
        isAnswered: true,
        body: { type: "failed", error: `The spooled turn ${name} is damaged: ${stored.reason}` }
      });
    }
    return captures.sort((a, b) => a.capturedAt - b.capturedAt);
  }
};

export {
  MAX_UNWRITTEN_ROWS,
  RowWriter,
  whoseIs,
  emptied,
  captureContent,
  Spool
};
