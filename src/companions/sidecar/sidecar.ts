import { randomUUID } from "node:crypto";
import { readSuspension } from "../../admission/kill-switch.ts";
import { setBounded } from "../../bounded-map.ts";
import type { SidecarConfig } from "../../config/sidecar.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { redact } from "../../host/redact.ts";
import { dataDir } from "../../host/sdk.ts";
import { triggerOf } from "../../host/session-keys.ts";
import { tryParseJson } from "../../json.ts";
import type { Turn } from "../../turn/turn.ts";
import { Artifacts, isOwnArtifact } from "./artifacts.ts";
import { dirsOf } from "./directories.ts";
import { MAX_WAITING, state } from "./state.ts";
import { buildTranscript } from "./transcript.ts";

const REMEMBERED_RUNS = 5_000;
const MAX_LISTED = 100;
const PAGE_CHARS = 8_000;

type Field =
  | "runId"
  | "sessionKey"
  | "agentId"
  | "trigger"
  | "channel"
  | "modelProviderId"
  | "modelId";
type Run = Partial<Record<Field, string>> & { durationMs?: number };

export const problems = (): string[] => Object.values(state.problems).filter(Boolean);

/** What the hook, the tools and the commands do. It keeps nothing between calls. */
export class Sidecar {
  readonly #config: SidecarConfig;
  readonly #log: Logger;
  readonly #artifacts: Artifacts;

  constructor(config: SidecarConfig, log: Logger) {
    this.#config = config;
    this.#log = log;
    this.#artifacts = new Artifacts(...dirsOf(config));
  }

  /** Stores an attempt at once, so that a crash loses nothing; a later attempt replaces it. */
  async record(turn: Turn, run: Run): Promise<void> {
    if (readSuspension(dataDir())) return;
    const runId = run.runId || `unknown:${randomUUID()}`;
    try {
      if (state.writes.pendingCount >= MAX_WAITING) throw new Error("too many turns are waiting");
      await state.writes(() => this.#write(turn, { ...run, runId }));
      state.problems.write = undefined;
    } catch (error) {
      state.problems.write = `Run ${runId} left no artifact in ${this.#artifacts.dir}: ${messageOf(error)}`;
      this.#log.error(state.problems.write);
    }
  }

  list(count: number) {
    return { artifacts: this.#artifacts.list(Math.min(count, MAX_LISTED)), problems: problems() };
  }

  async read(name: string, page = 1) {
    const { filename, text } = await this.#artifacts.read(name.trim());
    // The original plugin redacted nothing.
    const parsed = isOwnArtifact(text) ? tryParseJson(text) : undefined;
    const shown = parsed ? JSON.stringify(parsed, null, 1) : redact(text);
    const pages = Math.max(1, Math.ceil(shown.length / PAGE_CHARS));
    if (page > pages) throw new Error(`${filename} ends at page ${pages}.`);
    const edge = (at: number) => (shown.codePointAt(at - 1)! > 0xffff ? at + 1 : at);
    const content = shown.slice(edge((page - 1) * PAGE_CHARS), edge(page * PAGE_CHARS));
    return { filename, page, pages, content };
  }

  async #write(turn: Turn, run: Run & { runId: string }): Promise<void> {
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
}
