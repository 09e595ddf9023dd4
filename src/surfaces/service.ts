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
    Partial<Pick<Pipeline, "corrector">>;
  /** The turns that have no row yet, of the sessions that the caller may see. */
  waiting(): Pick<Capture, "runId" | "sessionKey" | "capturedAt">[];
  stores: Stores;
  /** The jobs and open promises that the caller may see. Absent when no gateway is running. */
  overview?(): Promise<Overview>;
  /** Set for a chat command, so that its words can be forgotten with the session. */
  typedIn?: TypedIn;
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

/** The caller may not be shown this, or it is not known who they are. */
export class Refusal extends Error {}

/** The service as a caller may see it: its ledger and its waiting turns hold only their sessions. */
export function limitService<Each extends Controls>(
  service: Each,
  visible: VisibleSessions | undefined,
): Each {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  const waiting = () =>
    service
      .waiting()
      .filter(
        (turn) => turn.capturedAt >= (visible.get(jobSessionOf(turn.sessionKey)) ?? Infinity),
      );
  return { ...service, ledger, waiting, status: () => service.status(ledger) };
}
