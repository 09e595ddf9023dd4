import type { Config } from "../config/schema.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import type { Status } from "./status.ts";

/** What commands need of the service. With no gateway, `openOffline` provides it from the files. */
export interface Controls {
  pipeline: Pick<Pipeline, "ledger" | "spending" | "suspend" | "resume">;
  status(): Promise<Status>;
}

/** What the surfaces may ask of the running service. */
export interface Service extends Controls {
  config: Config;
  pipeline: Pipeline;
}
