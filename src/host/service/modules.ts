import type { Eraser } from "../../ledger/forget.ts";
import type { Problem } from "../../surfaces/problem.ts";

/** What the optional modules add to the core: their stores for `forget`, and their problems for the status. */
export interface Modules {
  erasers: Eraser[];
  problems(): Problem[];
}
