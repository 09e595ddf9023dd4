import type { Controls } from "./service.ts";
import type { Sight } from "../ledger/ledger.ts";

export type { Sight };

/** The caller may not be shown this, or it is not known who they are. */
export class Refusal extends Error {}

/** The service as a caller may see it: its ledger holds only their sessions. */
export function seenWith<Each extends Controls>(service: Each, sight: Sight | undefined): Each {
  if (!sight) return service;
  const ledger = service.ledger.within(sight);
  return { ...service, ledger, status: () => service.status(ledger) };
}
