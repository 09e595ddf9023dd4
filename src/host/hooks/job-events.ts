// Carries the scheduler's events from their hook to the service, also across a reload.
import type { Config } from "../../config/schema.ts";
import { sharedState } from "../../shared-state.ts";
import type { JobEvent } from "../../watch/host.ts";
import type { Api } from "../sdk.ts";

/** Past this the oldest go. The scheduler's list still holds each job's last run. */
const MAX_EVENTS = 2_000;

const events = sharedState("job-events.v1", (): JobEvent[] => []);

export const takeJobEvents = (): JobEvent[] => events.splice(0);

export function registerJobEvents(api: Api, config: Config): void {
  api.on("cron_changed", ({ action, jobId, job }) => {
    if (!config.enabled || action === "started" || action === "scheduled") return;
    if (events.push({ action, jobId, job }) > MAX_EVENTS) events.shift();
  });
}
