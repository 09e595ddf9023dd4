// What the service does on a timer, until it stops.
import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import { type Logger, messageOf } from "../../errors.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { inbox } from "../inbox.ts";
import { redact } from "../redact.ts";
import { removeExpired } from "./erasing.ts";
import { isGatewayOpen } from "./gateway-life.ts";
import type { Running } from "./running.ts";
import type { SavedSettings } from "./saved-settings.ts";

const UPKEEP_MS = 2_000;
const SETTINGS_POLL_MS = 500;

export const diskFailureOf = (pipeline: Pipeline): string | undefined =>
  pipeline.diskFailure ?? inbox.health.spoolFailure;

/**
 * Retries refused writes, sends the notifications that are due, runs the watch, removes what is too old to keep,
 * and tells the host of a failing disk. Returns how to stop.
 */
export function keepUp(
  service: Running,
  health: OpenClawPluginServiceContext["serviceHealth"],
  log: Logger,
): () => Promise<void> {
  const { config, pipeline, stopping } = service;
  let removal = Promise.resolve();
  let due = { at: 0, days: config.retentionDays };
  function removeWhenDue() {
    if (performance.now() < due.at && config.retentionDays === due.days) return;
    const next = (due = { at: Infinity, days: config.retentionDays });
    removal = removal
      .then(() => removeExpired(config, log))
      .then((pauseMs) => void (next.at = performance.now() + pauseMs));
  }

  let reported: string | undefined;
  async function upkeep() {
    inbox.retrySpool(pipeline.ledger.dir);
    await pipeline.retryWrites();
    const failure = diskFailureOf(pipeline);
    if (stopping.aborted) return;
    void service.notifier?.sumUpHeld();
    void pipeline.corrector.upkeep(config.enabled && isGatewayOpen());
    if (isGatewayOpen()) void service.watch.tick();
    if (isGatewayOpen()) void service.notifier?.keepInformed(service, redact);
    removeWhenDue();
    if (failure && !reported) {
      log.error(`Cannot write to ${pipeline.ledger.dir}: ${failure}`);
      health?.reportFailure(new Error(`Cannot write its state: ${failure}`));
    } else if (reported && !failure) health?.clearFailure();
    reported = failure;
  }
  const timer = setInterval(() => {
    upkeep().catch((error) => log.warn(`Upkeep failed: ${messageOf(error)}`));
  }, UPKEEP_MS).unref();
  removeWhenDue();
  return () => {
    clearInterval(timer);
    return removal;
  };
}

/** Puts saved settings in force. The notifier is built from settings, and so is renewed. */
export async function followSettings(
  service: Running,
  saved: SavedSettings,
  openNotifier: () => Running["notifier"],
  log: Logger,
): Promise<void> {
  const { pipeline, stopping } = service;
  while (!stopping.aborted) {
    const changed = await saved.takeUp();
    if (changed.length > 0) {
      log.info(`Now in force: ${changed.join(", ")}.`);
      pipeline.applySettings();
    }
    if (changed.some((name) => /^(?:notify|enabled)/.test(name))) {
      await service.notifier?.settle();
      service.notifier = openNotifier();
    }
    if (pipeline.queue.depth === 0) saved.askForReload();
    await sleep(SETTINGS_POLL_MS, undefined, { ref: false });
  }
}
