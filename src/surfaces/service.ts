import type { Capture } from "../capture/capture.ts";
import type { Config } from "../config/schema.ts";
import type { Stores } from "../ledger/forget.ts";
import type { Ledger, VisibleSessions } from "../ledger/ledger.ts";
import type { TypedIn } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { jobSessionOf } from "../sessions.ts";
import type { Overview } from "../watch/overview.ts";
import type { HostInfo } from "./host-info.ts";
import type { Status } from "./status.ts";

/** What commands need of the service. With no gateway, `openOffline` provides it from the files. */
export interface Controls {
  /** Only the rows that the caller may see. */
  ledger: Ledger;
  pipeline: Pick<Pipeline, "spending" | "suspend" | "resume"> &
    Partial<Pick<Pipeline, "corrector" | "reviewOnRequest">>;
  /** The turns that have no row yet, of the sessions that the caller may see. */
  waiting(): Pick<Capture, "runId" | "sessionKey" | "capturedAt">[];
  stores: Stores;
  /** The jobs and open promises that the caller may see. Absent when no gateway is running. */
  overview?(): Promise<Overview>;
  /** Set for a chat command, so that its words can be forgotten with the session. */
  typedIn?: TypedIn;
  /** The caller is the owner, whose dismissals the reviewer learns from. */
  isOwner?: boolean;
  /** Absent when no gateway is running. */
  hostInfo?: HostInfo;
  /** Pass a `limitedTo` ledger to keep other sessions' rows out of the status. */
  status(ledger?: Ledger): Promise<Status>;
}

/** What the surfaces may ask of the running service. */
export interface Service extends Controls {
  config: Config;
}

export const zoneOf = ({ hostInfo }: Pick<Controls, "hostInfo">): string =>
  hostInfo?.timeZone() ?? "UTC";

export async function overviewOf(service: Controls): Promise<Overview> {
  if (service.overview) return service.overview();
  throw new Error(
    "Jobs and promises can be listed only by a running gateway, with the plugin switched on. Run: openclaw fractal doctor",
  );
}

/** The caller may not be shown this, or it is not known who they are. */
export class Refusal extends Error {}

/** The service as a caller may see it: its ledger, waiting turns and overview hold only their sessions. */
export function limitService<Each extends Controls>(
  service: Each,
  visible: VisibleSessions | undefined,
): Each {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  const startOf = ({ sessionKey }: { sessionKey: string }) =>
    visible.get(jobSessionOf(sessionKey)) ?? Infinity;
  const waiting = () => service.waiting().filter((turn) => turn.capturedAt >= startOf(turn));
  const overview = async (): Promise<Overview> => {
    const { jobs, promises } = await overviewOf(service);
    return {
      jobs: jobs
        .filter((job) => startOf(job) < Infinity)
        .map((job) => ({ ...job, runs: job.runs.filter(({ at }) => at >= startOf(job)) })),
      promises: promises.filter((promise) => promise.at >= startOf(promise)),
    };
  };
  return { ...service, ledger, waiting, overview, status: () => service.status(ledger) };
}
