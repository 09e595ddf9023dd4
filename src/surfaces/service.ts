import type { Config } from "../config/schema.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import type { Stores } from "./forget.ts";
import type { Status } from "./status.ts";

/** What commands need of the service. With no gateway, `openOffline` provides it from the files. */
export interface Controls {
  /** Only the rows that the caller may see. */
  ledger: Ledger;
  pipeline: Pick<Pipeline, "spending" | "suspend" | "resume">;
  stores: Stores;
  status(): Promise<Status>;
}

/** What the surfaces may ask of the running service. */
export interface Service extends Controls {
  config: Config;
}
