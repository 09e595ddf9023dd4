import pLimit from "p-limit";
import { sharedState } from "../../shared-state.ts";

/** Turns that may wait to be written, and artifacts that may wait for the digester. */
export const MAX_WAITING = 200;

/** What the hook's copy of the plugin shares with the service's. */
export const state = sharedState("sidecar.v1", () => ({
  /** Keeps a turn's attempts in order. */
  writes: pLimit(1),
  /** The artifact of each recent run, by run id. */
  files: new Map<string, string>(),
  /** Runs whose artifact the digester has yet to see. */
  undigested: new Set<string>(),
  /** The latest failure of each job, until that job next succeeds. */
  problems: {} as Partial<Record<"write" | "digester" | "retention", string>>,
}));
