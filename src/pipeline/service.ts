import type { Config } from "../config/schema.ts";
import type { Status } from "../surfaces/status.ts";
import type { Pipeline } from "./pipeline.ts";

/** The part of the service that the state's files alone can provide. */
export interface Controls {
  pipeline: Pick<Pipeline, "ledger" | "spending" | "suspend" | "resume">;
  status(): Promise<Status>;
}

/** What the surfaces may ask of the running service. */
export interface Service extends Controls {
  config: Config;
  pipeline: Pipeline;
}
