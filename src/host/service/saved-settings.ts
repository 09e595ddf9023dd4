// The host takes up a saved setting by loading the plugin again. While a turn or a review is running it
// may refuse to, and it does not try again. So the service follows the config file itself.
import fs from "node:fs";
import { readConfigFileSnapshotForWrite } from "openclaw/plugin-sdk/config-mutation";
import { resolveConfigPath } from "openclaw/plugin-sdk/state-paths";
import { differences, needingReload, withoutReload } from "../../config/changes.ts";
import { readConfig } from "../../config/read-config.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { type Problem, problem } from "../../surfaces/problem.ts";
import { entryIn } from "../grants.ts";
import { type Api, currentHostConfig, type HostConfig } from "../sdk.ts";
import { putInForce } from "../settings.ts";

const FIRST_RETRY_MS = 10_000;

/** What the host itself enforces for the plugin: whether it is loaded, and its grants. */
function grantsIn(host: HostConfig) {
  const { enabled = true, hooks, subagent, llm } = entryIn(host);
  return { enabled, hooks, subagent, llm };
}

function stampOf(file: string): string {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

export class SavedSettings {
  readonly #api: Api;
  readonly #config: Config;
  readonly #stopping: AbortSignal;
  /** The config file, then those that it includes. */
  #files = [resolveConfigPath()];
  #stamp = "";
  /** The saved settings that wait for the host. */
  #waiting: string[] = [];
  #failure: string | undefined;
  #retry: { at: number; waitMs: number } | undefined;

  constructor(api: Api, config: Config, stopping: AbortSignal) {
    this.#api = api;
    this.#config = config;
    this.#stopping = stopping;
  }

  get problems(): Problem[] {
    if (this.#failure) {
      const cause = `The saved config is not in force: ${this.#failure}`;
      return [problem("config-invalid", cause, "openclaw config validate")];
    }
    if (this.#waiting.length === 0) return [];
    const cause = `The gateway has not applied ${this.#waiting.join(", ")}, since it may refuse a reload while a turn or a review is running. A restart applies it now.`;
    return [problem("restart-needed", cause, "openclaw gateway restart")];
  }

  /** Puts in force what was saved since the last call, and returns the names of the settings that changed. */
  async takeUp(): Promise<string[]> {
    try {
      const stamp = this.#files.map(stampOf).join();
      if (stamp === this.#stamp) return [];
      const options = { observe: false, skipPluginValidation: true };
      const { snapshot } = await readConfigFileSnapshotForWrite(options);
      this.#stamp = stamp;
      this.#files = [snapshot.path, ...(snapshot.includedPaths ?? [])];
      // An editor may be in the middle of replacing it.
      if (!snapshot.exists || this.#stopping.aborted) return [];
      const [issue] = snapshot.issues;
      if (issue) throw new Error(`${issue.path || snapshot.path}: ${issue.message}`);
      const changed = this.#apply(snapshot.sourceConfig);
      this.#failure = undefined;
      return changed;
    } catch (error) {
      this.#failure = messageOf(error);
      return [];
    }
  }

  /** Has the host try its reload again, less often each time. Call it while no review is running. */
  askForReload(now = Date.now()): void {
    if (!this.#retry || now < this.#retry.at) return;
    const waitMs = 2 * this.#retry.waitMs;
    this.#retry = { at: now + waitMs, waitMs };
    // The host watches the file's time, and compares what it holds with what is applied.
    fs.utimes(resolveConfigPath(), new Date(now), new Date(now), () => {});
  }

  #apply(host: HostConfig): string[] {
    const loaded = readConfig(this.#api.pluginConfig);
    const saved = readConfig(entryIn(host).config);
    if (!grantsIn(host).enabled) saved.enabled = false;
    // With reloads off, the owner wants changes to wait for a restart. A private session cannot.
    const mayReload = host.gateway?.reload?.mode !== "off";
    const next = mayReload ? withoutReload(loaded, saved) : { ...loaded, exclude: saved.exclude };
    const waiting = new Set([
      ...(mayReload ? needingReload(loaded, saved) : differences(next, saved)),
      ...differences(grantsIn(currentHostConfig(this.#api.runtime)), grantsIn(host)),
    ]);
    if ([...waiting].join() !== this.#waiting.join()) {
      const retry = { at: Date.now() + FIRST_RETRY_MS, waitMs: FIRST_RETRY_MS };
      this.#retry = mayReload && waiting.size > 0 ? retry : undefined;
    }
    this.#waiting = [...waiting];
    const changed = differences(this.#config, next);
    putInForce(next);
    return changed;
  }
}
