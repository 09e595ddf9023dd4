import type { Config } from "../config/schema.ts";
import type { Stores } from "../ledger/forget.ts";
import type { Ledger, VisibleSessions } from "../ledger/ledger.ts";
import type { TypedIn } from "../ledger/row.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import type { HostInfo } from "./host-info.ts";
import type { Status } from "./status.ts";

/** What commands need of the service. With no gateway, `openOffline` provides it from the files. */
export interface Controls {
  /** Only the rows that the caller may see. */
  ledger: Ledger;
  pipeline: Pick<Pipeline, "spending" | "suspend" | "resume">;
  stores: Stores;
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

/** The service as a caller may see it: its ledger holds only their sessions. */
export function limitService<Each extends Controls>(
  service: Each,
  visible: VisibleSessions | undefined,
): Each {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  return { ...service, ledger, status: () => service.status(ledger) };
}
