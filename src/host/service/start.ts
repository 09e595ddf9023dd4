import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import TRIAGE_PROMPT from "../../../triage-prompt.md";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { stopIndex } from "../../ledger/index/client.ts";
import { Pipeline } from "../../pipeline/pipeline.ts";
import { warmUp } from "../../pipeline/warm-up.ts";
import type { Eraser } from "../../ledger/forget.ts";
import { countRow } from "../../surfaces/metrics.ts";
import { readStatus } from "../../surfaces/status.ts";
import { createCorrections } from "../correct/service.ts";
import { missingGrants } from "../grants.ts";
import { recordAttempt } from "../hooks/hand-over.ts";
import { noteEnd } from "../hooks/runs.ts";
import { hub } from "../hub.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { createReviewer } from "../lane/reviewer.ts";
import { sweepLanes } from "../lane/sweeper.ts";
import { redact } from "../redact.ts";
import { type Api, currentHostConfig, dataDir, type HostConfig, loggerOf } from "../sdk.ts";
import { leaveToHost } from "../settings.ts";
import { createNotifier, createSender, emitRow, type Send } from "./announce.ts";
import { keepForgetting } from "./deletions.ts";
import { keepRetention, storesOf } from "./erasing.ts";
import { whenGatewayOpen } from "./gateway-life.ts";
import { waitForRunEnd } from "./run-end.ts";
import { SavedSettings } from "./saved-settings.ts";
import { hostInfoOf } from "./host-info.ts";
import { unreadRules } from "./unread-rules.ts";

const UPKEEP_MS = 2_000;
const SETTINGS_POLL_MS = 500;
const SWEEP_RETRY_MS = 60_000;

/** Starts the service, and returns how to stop it. */
export function startService(
  api: Api,
  config: Config,
  context: OpenClawPluginServiceContext,
  erasers: Eraser[],
) {
  const send = createSender(api.runtime);
  // After a config reload the host starts us in an async scope that it soon closes, and model
  // calls from there fail. The scope of the gateway's own start stays open, so we keep using it.
  hub.inFirstScope ??= AsyncLocalStorage.snapshot();
  return hub.inFirstScope(() => run(api, config, context, send, erasers));
}

async function run(
  api: Api,
  config: Config,
  context: OpenClawPluginServiceContext,
  send: Send,
  erasers: Eraser[],
) {
  const { runtime } = api;
  const log = loggerOf(api);
  const stopping = new AbortController();
  const saved = new SavedSettings(api, config, stopping.signal);
  const openNotifier = () => createNotifier(send, config, log, () => pipeline.ledger.failFast);
  let notifier = openNotifier();
  const pipeline: Pipeline = new Pipeline({
    dir: dataDir(),
    config,
    log,
    redact,
    now: Date.now,
    prompt: TRIAGE_PROMPT,
    reviewer: createReviewer(runtime, config),
    async waitForRunEnd(runId, signal) {
      const end = await waitForRunEnd(runtime, runId, signal);
      if (!end || stopping.signal.aborted) return;
      const reply = end.status === "ok" ? end.terminalReply : undefined;
      noteEnd(runId, reply?.disposition === "visible" ? reply.text : undefined);
      // An answer that the host recovered has just been captured as one more attempt.
      takeInbox();
    },
    seesFilesOf: (capture) => !isSandboxed(runtime, capture),
    correct: async (capture, row, isStopping) =>
      corrections?.corrector.settle(capture, row, isStopping) ?? row,
    onRow(row) {
      emitRow(context, row, log);
      countRow(row);
      void notifier?.announce(row);
    },
  });
  const corrections =
    config.enabled && config.correct.length > 0
      ? createCorrections(api, config, context, { spending: pipeline.spending, send })
      : undefined;
  hub.corrections = corrections;
  const grantProblems = (host: HostConfig) => (config.enabled ? missingGrants(host, config) : []);
  const diskFailure = () => pipeline.diskFailure ?? hub.spoolFailure;
  pipeline.inherit(hub.unwritten?.splice(0) ?? []);
  hub.hasServed = true;
  hub.notifier = notifier;
  const stores = storesOf(pipeline, corrections?.corrector, erasers, log);
  hub.service = {
    config,
    pipeline,
    ledger: pipeline.ledger,
    hostInfo: hostInfoOf(() => currentHostConfig(runtime)),
    stores,
    status: async (ledger = pipeline.ledger) =>
      readStatus({
        config,
        ledger,
        spending: pipeline.spending,
        queue: pipeline.queue,
        lastTurnAt: hub.lastTurnAt,
        missedTurns: pipeline.lostRows + hub.droppedTurns,
        diskFailure: diskFailure(),
        hostProblems: [
          ...saved.problems,
          ...grantProblems(currentHostConfig(runtime)),
          ...(await unreadRules(runtime, config)),
          ...(notifier?.problems ?? []),
          ...(hub.moduleProblems?.() ?? []),
        ],
      }),
  };
  for (const problem of grantProblems(context.config)) log.warn(problem.message);

  // This must finish first: a few seconds from now the host restarts any interrupted session.
  let isSwept = await sweepLanes(runtime, "unfinished", stopping.signal, log);

  function takeInbox() {
    for (const capture of hub.inbox.values()) pipeline.accept(capture);
    hub.inbox.clear();
  }
  // The host refuses a model call that was started from a turn's hook. So the hook only wakes this
  // loop, and every review starts from here.
  async function takeTurns() {
    while (!stopping.signal.aborted) {
      takeInbox();
      await new Promise<void>((resolve) => (hub.wake = resolve));
    }
  }
  async function serve() {
    if (config.enabled) {
      warmUp(redact);
      hub.recordAttempt = recordAttempt;
      // So that a rebuild starts now. The status reports a failure.
      pipeline.ledger.refresh().catch(() => {});
      // A shutdown would wait for running reviews, so they are stopped as it begins.
      const drain = Promise.withResolvers<void>();
      void drain.promise.then(() => pipeline.stop());
      await whenGatewayOpen(stopping.signal, drain.resolve);
    }
    if (stopping.signal.aborted) return;
    // A turn in the inbox is in the spool too. The inbox is read first, because the spool's turns
    // are taken to be over, and these may still be retried.
    const taking = takeTurns();
    pipeline.recover();
    await taking;
  }
  serve().catch((error) => log.error(`The service stopped taking turns: ${messageOf(error)}`));

  let endRetention = new AbortController();
  const startRetention = () =>
    keepRetention(config, AbortSignal.any([stopping.signal, endRetention.signal]), log);
  let retention = startRetention();

  /** Puts saved settings in force, and renews the two parts that were built from the old ones. */
  async function followSettings() {
    while (!stopping.signal.aborted) {
      const changed = await saved.takeUp();
      if (changed.length > 0) {
        log.info(`Now in force: ${changed.join(", ")}.`);
        pipeline.applySettings();
      }
      if (changed.some((name) => /^(?:notify|enabled)/.test(name))) {
        await notifier?.settle();
        hub.notifier = notifier = openNotifier();
      }
      if (changed.includes("retentionDays")) {
        endRetention.abort();
        endRetention = new AbortController();
        retention = retention.then(startRetention);
      }
      if (pipeline.queue.depth === 0) saved.askForReload();
      await sleep(SETTINGS_POLL_MS, undefined, { ref: false });
    }
  }
  followSettings().catch((error) => log.error(`Settings are not followed: ${messageOf(error)}`));
  keepForgetting(stores, stopping.signal, log).catch((error) => log.error(messageOf(error)));

  let reported: string | undefined;
  let nextSweepAt = 0;
  async function upkeep() {
    await pipeline.retryWrites();
    const failure = diskFailure();
    if (stopping.signal.aborted) return;
    void notifier?.sumUpHeld();
    corrections?.corrector.cases.sweep();
    if (failure && !reported) {
      log.error(`Cannot write to ${pipeline.ledger.dir}: ${failure}`);
      context.serviceHealth?.reportFailure(new Error(`Cannot write its state: ${failure}`));
    } else if (reported && !failure) context.serviceHealth?.clearFailure();
    reported = failure;
    if (!isSwept && performance.now() >= nextSweepAt) {
      nextSweepAt = performance.now() + SWEEP_RETRY_MS;
      isSwept = await sweepLanes(runtime, "all", stopping.signal, log);
    }
  }
  const timer = setInterval(() => {
    upkeep().catch((error) => log.warn(`Upkeep failed: ${messageOf(error)}`));
  }, UPKEEP_MS).unref();

  return async () => {
    stopping.abort();
    leaveToHost();
    clearInterval(timer);
    hub.service = undefined;
    hub.corrections = undefined;
    hub.recordAttempt = undefined;
    hub.wake?.();
    // Unfinished turns go back to the inbox, so a reload keeps them even if the disk is unwritable.
    for (const capture of await pipeline.stop()) {
      if (!hub.inbox.has(capture.runId)) hub.inbox.set(capture.runId, capture);
    }
    hub.unwritten = pipeline.unwritten;
    hub.wake?.();
    // Neither of these waits for a rebuild of the index, so nor does a stop.
    await Promise.all([notifier?.settle(), retention]);
    stopIndex();
  };
}
