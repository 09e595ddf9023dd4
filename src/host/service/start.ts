import { once } from "node:events";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import TRIAGE_PROMPT from "../../../triage-prompt.md";
import { warmUp } from "../../capture/warm-up.ts";
import { spawnerOf } from "../../config/policy.ts";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { stopIndex } from "../../ledger/index/client.ts";
import { agentIn } from "../../ledger/same-finding.ts";
import { Pipeline } from "../../pipeline/pipeline.ts";
import { countRow } from "../../surfaces/metrics.ts";
import { readStatus } from "../../surfaces/status.ts";
import { Watch } from "../../watch/watch.ts";
import { createOrigins } from "../correct/origin.ts";
import { missingGrants } from "../grants.ts";
import * as attempts from "../hooks/hand-over.ts";
import { noteEnd } from "../hooks/runs.ts";
import { inbox } from "../inbox.ts";
import { isSandboxed } from "../lane/confinement.ts";
import { createReviewer, describeReviewer } from "../lane/reviewer.ts";
import { redact } from "../redact.ts";
import { type Api, currentHostConfig, dataDir, type HostConfig, loggerOf } from "../sdk.ts";
import { leaveToHost } from "../settings.ts";
import { timeZoneOf } from "../time-zone.ts";
import { createNotifier, emitRow } from "./announce.ts";
import { createChannels } from "./channels.ts";
import { keepForgetting } from "./deletions.ts";
import { storesOf } from "./erasing.ts";
import { inFirstScope, noteServiceStart, whenGatewayOpen } from "./gateway-life.ts";
import type { Modules } from "./modules.ts";
import { waitForRunEnd } from "./run-end.ts";
import { type Running, setRunning } from "./running.ts";
import { SavedSettings } from "./saved-settings.ts";
import { hostInfoOf } from "./host-info.ts";
import { unmetPolicies } from "./unmet-policies.ts";
import { diskFailureOf, followSettings, keepUp } from "./upkeep.ts";
import { watchedHostOf } from "./watched-host.ts";

/** Starts the service, and returns how to stop it. */
export function startService(
  api: Api,
  config: Config,
  context: OpenClawPluginServiceContext,
  modules: Modules,
) {
  const channels = createChannels(api.runtime, config);
  noteServiceStart();
  return inFirstScope(() => run(api, config, context, channels, modules));
}

function takeInbox(pipeline: Pipeline): void {
  for (const arrival of inbox.takeTurns()) pipeline.accept(arrival);
}

/**
 * Feeds the pipeline until the service stops. The host refuses a model call that was started from a
 * turn's hook, so the hook only wakes this loop, and every review starts from here.
 */
async function serve({ config, pipeline, stopping }: Running, onOpen: () => void): Promise<void> {
  async function takeTurns() {
    while (!stopping.aborted) {
      takeInbox(pipeline);
      await inbox.next();
    }
  }
  async function open() {
    // This also starts a rebuild of the index, if one is due. The status reports a failure.
    if (config.enabled) pipeline.catchUpOnSpend().catch(() => {});
    if (config.enabled) {
      warmUp(redact);
      // A shutdown would wait for running reviews, so they are stopped as it begins.
      const drain = Promise.withResolvers<void>();
      void drain.promise.then(() => pipeline.stop());
      await whenGatewayOpen(stopping, drain.resolve);
    }
    onOpen();
    // The inbox's turns are in the spool too, and are known by now. The others are over.
    if (!stopping.aborted) pipeline.recover();
  }
  // Turns are taken at once, since their replies and notes cannot wait. Their reviews wait for `onOpen`.
  await Promise.all([takeTurns(), open()]);
}

function run(
  api: Api,
  config: Config,
  context: OpenClawPluginServiceContext,
  channels: ReturnType<typeof createChannels>,
  modules: Modules,
) {
  const { runtime } = api;
  const log = loggerOf(api);
  const stop = new AbortController();
  const stopping = stop.signal;
  const saved = new SavedSettings(api, config, stopping);
  const { originOf, removeFollowUp } = createOrigins(api, context);
  const failed = (what: string) => (error: unknown) => log.error(`${what}: ${messageOf(error)}`);
  const open = Promise.withResolvers<void>();
  const pipeline: Pipeline = new Pipeline({
    dir: dataDir(),
    config,
    log,
    redact,
    now: Date.now,
    prompt: TRIAGE_PROMPT,
    reviewer: createReviewer(runtime),
    describeReviewer: (request) => describeReviewer(runtime, request),
    rulesDirOf: (source) =>
      runtime.agent.resolveAgentWorkspaceDir(
        currentHostConfig(runtime),
        spawnerOf(source) ?? agentIn(source),
      ),
    timeZone: () => timeZoneOf(currentHostConfig(runtime)),
    originOf,
    channels,
    detach: inFirstScope,
    async waitForRunEnd(runId, signal) {
      await Promise.race([open.promise, once(signal, "abort")]);
      const end = await waitForRunEnd(runtime, runId, signal);
      if (!end || stopping.aborted) return;
      const reply = end.status === "ok" ? end.terminalReply : undefined;
      noteEnd(runId, reply?.disposition === "visible" ? reply.text : undefined);
      // An answer that the host recovered has just been captured as one more attempt.
      takeInbox(pipeline);
    },
    seesFilesOf: (capture) => !isSandboxed(runtime, capture),
    onAttempt: (turn) =>
      void watch.promises.attempted(turn).catch(failed("A promise is not followed")),
    onRow(row) {
      watch.jobs.noteRow(row);
      emitRow(context, row, log);
      countRow(row);
      void service.notifier?.announce(row);
    },
  });
  const host = watchedHostOf(runtime, config, context);
  const watch: Watch = new Watch({
    dir: dataDir(),
    now: Date.now,
    log,
    redact,
    config,
    host,
    pipeline,
  });
  const openNotifier = () => createNotifier(channels.send, config, log, pipeline);
  const grantProblems = (host: HostConfig) => (config.enabled ? missingGrants(host, config) : []);
  const service: Running = {
    config,
    pipeline,
    watch,
    overview: () => watch.overview(),
    attempts,
    removeFollowUp,
    takeInbox: () => takeInbox(pipeline),
    stopping,
    notifier: openNotifier(),
    ledger: pipeline.ledger,
    waiting: () => [...pipeline.turns.open.values()].map(({ capture }) => capture),
    hostInfo: hostInfoOf(runtime),
    stores: storesOf(pipeline, watch, modules.erasers),
    status: async (ledger = pipeline.ledger) =>
      readStatus({
        config,
        ledger,
        spending: pipeline.spending,
        timeZone: timeZoneOf(currentHostConfig(runtime)),
        queue: pipeline.queue,
        lastTurnAt: inbox.health.lastTurnAt,
        missedTurns: pipeline.writer.lostRows + inbox.health.droppedTurns,
        diskFailure: diskFailureOf(pipeline),
        hostProblems: [
          ...saved.problems,
          ...grantProblems(currentHostConfig(runtime)),
          ...(await unmetPolicies(runtime, config, context)),
          ...(service.notifier?.problems ?? []),
          ...modules.problems(),
        ],
      }),
  };
  void pipeline.writer.write(...inbox.takeUnwritten());
  setRunning(service);
  for (const problem of grantProblems(context.config)) log.warn(problem.message);

  serve(service, open.resolve).catch(failed("The service stopped taking turns"));
  keepForgetting(service.stores, stopping, log).catch(failed("Deleted sessions are not forgotten"));
  followSettings(service, saved, openNotifier, log).catch(failed("Settings are not followed"));
  const stopUpkeep = keepUp(service, context.serviceHealth, log);

  return async () => {
    stop.abort();
    leaveToHost();
    const upkeep = stopUpkeep();
    await Promise.all([watch.settle(), pipeline.stop()]);
    // The watch may have added a row, so the leftovers are taken only now.
    inbox.putBack(await pipeline.stop());
    // Neither of these waits for a rebuild of the index, so nor does a stop.
    await Promise.all([service.notifier?.settle(), upkeep]);
    stopIndex();
  };
}
