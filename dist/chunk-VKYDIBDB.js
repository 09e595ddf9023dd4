import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/companions/retrac/store.ts
import fs from "node:fs";
import path from "node:path";

// src/companions/retrac/records.ts
var text = string();
var texts = array(text);
var roundIndex = int().nonnegative();
var Id = string().regex(/^[a-z0-9][a-z0-9_-]{0,99}$/);
var STAMP = { format: "fractal-retrac", v: 1 };
var stamped = (shape) => object({ format: literal(STAMP.format), v: literal(STAMP.v), ...shape });
var Membership = stamped({
  sessionKey: text,
  groupId: Id,
  /** A lead came in by calling a tool, and may close rounds. A branch was spawned into the group. */
  role: _enum(["lead", "branch"]),
  label: text.optional(),
  /** What the session's relative paths start from. */
  cwd: text.optional()
});
var Group = stamped({
  id: Id,
  explorationGroupKey: text,
  /** The session at the root of the spawn tree. Only it and its descendants can name the group. */
  owner: text,
  question: text.optional(),
  createdAt: number(),
  /** The last `plan_next_round` or `reflect_round`. */
  usedAt: number(),
  isFinished: boolean(),
  /** The open round. */
  roundIndex,
  closedRounds: array(roundIndex),
  /** Oldest first. `isFolded` once a state holds all of it. */
  trajectories: array(object({ id: Id, sessionKey: text, roundIndex, isFolded: boolean() }))
});
var Signature = object({
  tool: text,
  fingerprint: text,
  sourceKey: text.optional(),
  search: object({ scope: text, terms: texts }).optional()
});
var Call = Signature.extend({
  args: text,
  outcome: _enum([
    "ok",
    "failed",
    "running",
    "approval-pending",
    "suppressed",
    "no-effect",
    "unanswered"
  ]),
  exitCode: number().optional(),
  result: text,
  /** The terms of the task, if the call handed one to another agent. */
  delegated: texts.optional()
});
var Source = object({
  key: text,
  source: text,
  tool: text.optional(),
  /** `cited` is named in a reflection, though no recorded call opened it. */
  status: _enum(["opened", "failed", "cited"])
});
var Evidence = object({
  fact: text,
  source: text.optional(),
  sourceKey: text.optional(),
  verified: _enum(["yes", "partial", "no"])
});
var notes = {
  conflicts: texts,
  gaps: texts,
  failedAttempts: texts,
  leads: texts,
  discarded: texts
};
var Reflection = object({
  answer: text.optional(),
  evidence: array(Evidence),
  conclusions: array(object({ text, sourceKeys: texts })),
  ...notes,
  resolved: texts
});
var Trajectory = stamped({
  id: Id,
  groupId: Id,
  roundIndex,
  sessionKey: text,
  sessionId: text.optional(),
  label: text.optional(),
  role: Membership.shape.role,
  /** For a branch: `running`, then the host's word for how it ended. */
  status: text.optional(),
  toolCalls: array(Call),
  droppedCalls: number(),
  sources: array(Source),
  failures: texts,
  reflection: Reflection.optional(),
  /** A branch's final answer. */
  report: text.optional()
});
var Branch = object({
  kind: _enum(["question", "gap", "lead", "conflict", "recheck"]),
  task: text
});
var Round = stamped({
  roundIndex,
  openedAt: number(),
  closedAt: number().optional(),
  trajectoryIds: array(Id),
  stillRunning: array(object({ sessionKey: text, label: text.optional() }))
});
var Fact = Evidence.extend({ id: text, tool: text.optional(), roundIndex });
var Conclusion = object({
  text,
  /** Ids of facts. With none, the conclusion is an inference. */
  evidence: texts,
  from: _enum(["reflection", "report", "summarizer"])
});
var LlmRun = object({
  status: _enum(["ok", "failed", "skipped"]),
  /** Why there is no `llmSummary`. */
  reason: text.optional(),
  model: text.optional(),
  tokens: number().optional(),
  costUsd: number().optional(),
  /** Items of the model's reply that were dropped as ungrounded. */
  rejected: number().optional()
});
var State = stamped({
  roundIndex,
  question: text.optional(),
  answer: text.optional(),
  conclusions: array(Conclusion),
  facts: array(Fact),
  sources: array(Source),
  ...notes,
  /** Calls of this round and earlier ones, to warn about repeats. Never shown to a model. */
  tried: array(Signature.extend({ roundIndex, isFailed: boolean() })),
  compressionMetadata: object({
    strategy: _enum(["rules", "hybrid"]),
    preferredSummarizerModel: text.optional(),
    llmRun: LlmRun.optional(),
    llmSummary: text.optional()
  })
});

// src/companions/retrac/store.ts
var MAX_FILE_BYTES = 8 << 20;
var hash = (...parts) => sha256(JSON.stringify(parts)).slice(0, 20);
var StoredFile = class {
  path;
  #schema;
  constructor(file, schema) {
    this.path = file;
    this.#schema = schema;
  }
  /** Undefined if it is missing, damaged or someone else's. */
  peek() {
    const stored = readJson(this.path, this.#schema, MAX_FILE_BYTES);
    return stored.state === "ok" ? stored.value : void 0;
  }
  /** Undefined if it is missing. Throws if it is damaged or someone else's. */
  read() {
    const stored = readJson(this.path, this.#schema, MAX_FILE_BYTES);
    if (stored.state !== "unreadable") return stored.state === "ok" ? stored.value : void 0;
    throw new Error(
      `${this.path} is damaged or not this plugin's (${stored.reason}), and was left alone. Repair or move it, or use a new explorationGroupKey.`
    );
  }
  /** Throws rather than replace a file that is not ours. */
  write(value) {
    this.read();
    writeJson(this.path, value);
  }
  /** Leaves a file that is not ours. */
  remove() {
    if (this.peek()) fs.rmSync(this.path);
  }
};
var Store = class {
  #root;
  constructor(root) {
    this.#root = root;
  }
  group = (id) => this.#file(Group, "groups", id);
  round = (groupId, index) => this.#file(Round, "rounds", groupId, `${index}`);
  state = (groupId, index) => this.#file(State, "states", groupId, `${index}`);
  trajectory = (id) => this.#file(Trajectory, "trajectories", id);
  membership = (sessionKey) => this.#file(Membership, "sessions", hash(sessionKey));
  groupIds = () => this.#idsIn("groups");
  /** Whether no file or directory, ours or not, has this group's name. */
  isFree(groupId) {
    const names = [this.group(groupId).path, ...this.#dirsOf(groupId)];
    return !names.some((name) => fs.lstatSync(name, { throwIfNoEntry: false }));
  }
  removeGroup({ id, trajectories }) {
    for (const name of this.#idsIn("sessions")) {
      const file = this.#file(Membership, "sessions", name);
      if (file.peek()?.groupId === id) file.remove();
    }
    for (const trajectory of trajectories) this.trajectory(trajectory.id).remove();
    for (const dir of ["rounds", "states"]) {
      for (const name of this.#idsIn(dir, id)) {
        this.#file(dir === "rounds" ? Round : State, dir, id, name).remove();
      }
    }
    for (const dir of this.#dirsOf(id)) {
      if (fs.existsSync(dir) && listDir(dir).length === 0) fs.rmdirSync(dir);
    }
    this.group(id).remove();
  }
  #dirsOf(groupId) {
    return ["rounds", "states"].map((dir) => path.join(this.#root, dir, groupId));
  }
  #idsIn(...parts) {
    return listDir(path.join(this.#root, ...parts)).flatMap((name) => name.endsWith(".json") ? [path.basename(name, ".json")] : []).filter((name) => Id.safeParse(name).success);
  }
  #file(schema, ...parts) {
    return new StoredFile(`${path.join(this.#root, ...parts)}.json`, schema);
  }
};

export {
  STAMP,
  hash,
  Store
};
