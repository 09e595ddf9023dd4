import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  triggerOf
} from "./chunk-YR4ELAOY.js";
import {
  readSuspension
} from "./chunk-5RQRI6RF.js";
import {
  redactorForTurn
} from "./chunk-HKP32LAW.js";
import {
  Artifacts,
  MAX_WAITING,
  isOwnArtifact,
  state
} from "./chunk-RXYHGLC6.js";
import {
  dirsOf
} from "./chunk-A5ONSMDM.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import {
  excerpt,
  renderArgs
} from "./chunk-WDVB3W2D.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";
import {
  plainText
} from "./chunk-XPCJRIST.js";

// src/companions/sidecar/sidecar.ts
import { randomUUID } from "node:crypto";

// src/companions/sidecar/transcript.ts
import { setImmediate as yieldToLoop } from "node:timers/promises";
var MAX_PROSE_CHARS = 32e3;
var MAX_CALLS = 200;
var MAX_CALL_PART_CHARS = 8e3;
var MAX_CALLS_CHARS = 2e5;
var prose = (text, redact2) => text.length > MAX_PROSE_CHARS ? excerpt(text, MAX_PROSE_CHARS, redact2) : redact2(plainText(text));
async function buildTranscript(turn, base) {
  const redact2 = redactorForTurn(turn, base);
  const omittedCalls = Math.max(0, turn.calls.length - MAX_CALLS);
  const kept = turn.calls.toSpliced(MAX_CALLS / 2, omittedCalls);
  const limit = Math.min(MAX_CALL_PART_CHARS, Math.floor(MAX_CALLS_CHARS / (2 * kept.length)));
  const calls = [];
  for (const call of kept) {
    await yieldToLoop();
    calls.push({
      ...call,
      name: excerpt(call.name, 200, redact2),
      args: excerpt(renderArgs(call.args), limit, redact2),
      result: excerpt(call.result, limit, redact2)
    });
  }
  return {
    ask: prose(turn.ask, redact2),
    images: turn.images,
    calls,
    omittedCalls,
    hidesCalls: turn.partial && true,
    partial: turn.partial,
    remarks: prose(turn.remarks.join("\n\n"), redact2),
    answer: prose(turn.answer, redact2),
    ending: turn.ending,
    error: turn.error && excerpt(turn.error, MAX_CALL_PART_CHARS, redact2)
  };
}

// src/companions/sidecar/sidecar.ts
var REMEMBERED_RUNS = 5e3;
var MAX_LISTED = 100;
var PAGE_CHARS = 8e3;
var problems = () => Object.values(state.problems).filter(Boolean);
var Sidecar = class {
  #config;
  #log;
  #artifacts;
  constructor(config, log) {
    this.#config = config;
    this.#log = log;
    this.#artifacts = new Artifacts(...dirsOf(config));
  }
  /** Stores an attempt at once, so that a crash loses nothing; a later attempt replaces it. */
  async record(turn, run) {
    if (readSuspension(dataDir())) return;
    const runId = run.runId || `unknown:${randomUUID()}`;
    try {
      if (state.writes.pendingCount >= MAX_WAITING) throw new Error("too many turns are waiting");
      await state.writes(() => this.#write(turn, { ...run, runId }));
      state.problems.write = void 0;
    } catch (error) {
      state.problems.write = `Run ${runId} left no artifact in ${this.#artifacts.dir}: ${messageOf(error)}`;
      this.#log.error(state.problems.write);
    }
  }
  list(count) {
    return { artifacts: this.#artifacts.list(Math.min(count, MAX_LISTED)), problems: problems() };
  }
  async read(name, page = 1) {
    const { filename, text } = await this.#artifacts.read(name.trim());
    const parsed = isOwnArtifact(text) ? tryParseJson(text) : void 0;
    const shown = parsed ? JSON.stringify(parsed, null, 1) : redact(text);
    const pages = Math.max(1, Math.ceil(shown.length / PAGE_CHARS));
    if (page > pages) throw new Error(`${filename} ends at page ${pages}.`);
    const edge = (at) => shown.codePointAt(at - 1) > 65535 ? at + 1 : at;
    const content = shown.slice(edge((page - 1) * PAGE_CHARS), edge(page * PAGE_CHARS));
    return { filename, page, pages, content };
  }
  async #write(turn, run) {
    const { runId, sessionKey = "unknown", agentId, channel, durationMs } = run;
    const trigger = triggerOf(sessionKey, run.trigger);
    const model = run.modelId && `${run.modelProviderId}/${run.modelId}`;
    const facts = { runId, sessionKey, agentId, trigger, channel, model, durationMs };
    const transcript = await buildTranscript(turn, redact);
    const name = this.#artifacts.put(facts, transcript, Date.now(), state.files.get(runId));
    if (!name) return void state.files.delete(runId);
    setBounded(state.files, runId, name, REMEMBERED_RUNS);
    if (!this.#config.digesterScript) return;
    if (state.undigested.size < MAX_WAITING) state.undigested.add(runId);
    else if (!state.undigested.has(runId)) {
      this.#log.warn(`The digester is ${MAX_WAITING} artifacts behind, and will not see ${name}.`);
    }
  }
};

export {
  problems,
  Sidecar
};
