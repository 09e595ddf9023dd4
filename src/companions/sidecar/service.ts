import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import pLimit from "p-limit";
import { readSuspension } from "../../admission/kill-switch.ts";
import type { SidecarConfig } from "../../config/sidecar.ts";
import { messageOf } from "../../errors.ts";
import { inFirstScope } from "../../host/service/gateway-life.ts";
import { redact } from "../../host/redact.ts";
import { type Api, dataDir, loggerOf } from "../../host/sdk.ts";
import { waitForRunEnd } from "../../host/service/run-end.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { statePath } from "../state-path.ts";
import { Artifacts } from "./artifacts.ts";
import { runDigester } from "./digester.ts";
import { dirsOf } from "./directories.ts";
import { problems } from "./sidecar.ts";
import { state } from "./state.ts";

const UPKEEP_MS = 500;
const PRUNE_EVERY_MS = 3_600_000;
/** When a run is taken as over, if the host never says so. */
const PATIENCE_MS = 10 * 60_000;

/** Feeds the digester, prunes and reports failures. Returns how to stop. */
export function startService(
  api: Api,
  config: SidecarConfig,
  health: OpenClawPluginServiceContext["serviceHealth"],
): () => Promise<void> {
  const log = loggerOf(api);
  const artifacts = new Artifacts(...dirsOf(config));
  const stopping = new AbortController();
  const { signal } = stopping;
  const oneDigester = pLimit(1);
  const digests = new Map<string, Promise<void>>();
  state.problems = {};

  async function attempt(job: "digester" | "retention", what: string, work: () => Promise<void>) {
    try {
      await work();
      state.problems[job] = undefined;
    } catch (error) {
      if (signal.aborted) return;
      log.warn((state.problems[job] = `${what}: ${excerpt(messageOf(error), 600, redact)}`));
    }
  }

  /** A run that a reload interrupts stays in `undigested` for the next service. */
  async function digest(runId: string, script: string) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    await waitForRunEnd(api.runtime, runId, AbortSignal.any([signal, giveUp.signal]));
    clearTimeout(timer);
    await oneDigester(async () => {
      // The last attempt may still be on its way to the disk.
      const name = await state.writes(() => state.files.get(runId));
      if (!name || signal.aborted || readSuspension(dataDir())) return;
      await attempt("digester", `The digester ${script} failed on ${name}, which is kept`, () =>
        runDigester(script, artifacts.pathOf(name), config.digesterTimeoutSeconds, signal),
      );
    });
    if (!signal.aborted) state.undigested.delete(runId);
    digests.delete(runId);
  }

  async function upkeep() {
    let reported = "";
    for (let pruneAt = 0; !signal.aborted; await sleep(UPKEEP_MS, null, { ref: false })) {
      const script = config.digesterScript && statePath(config.digesterScript);
      for (const runId of state.undigested) {
        if (script && !digests.has(runId)) digests.set(runId, digest(runId, script).catch(fail));
      }
      if (performance.now() >= pruneAt) {
        pruneAt = performance.now() + PRUNE_EVERY_MS;
        void attempt("retention", "Old artifacts could not be deleted", () =>
          artifacts.prune(config, Date.now()),
        );
      }
      const current = problems().join(" ");
      if (current === reported) continue;
      if (current) health?.reportFailure(new Error(current));
      else health?.clearFailure();
      reported = current;
    }
  }
  const fail = (error: unknown) => log.error(`The sidecar's upkeep failed: ${messageOf(error)}`);
  inFirstScope(upkeep).catch(fail);

  return async () => {
    stopping.abort();
    await Promise.all(digests.values());
  };
}
