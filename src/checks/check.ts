import type { Observation } from "../digest/evidence.ts";
import type { CHECK_IDS } from "./ids.ts";
import type { Reading } from "./reading.ts";

/** What a check saw, not yet masked. It is a doubt, unless it `isSure`: then it is a finding. */
export type Seen = Omit<Observation, "check"> & { isSure?: boolean };

/** A model-free check. It is synchronous, and takes time linear in the turn's size. */
export interface Check {
  id: (typeof CHECK_IDS)[number];
  /** Set if the check never argues from a missing call. It then runs on a partial record too. */
  needsNoAbsence?: boolean;
  run(reading: Reading): Seen[];
}
