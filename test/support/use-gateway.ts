import { afterAll, beforeAll } from "vitest";
import { Host } from "./host.ts";
import { startModel } from "./model.ts";

/** One gateway for a test file. `prepare(host, model)` runs between the install and the start. */
export function useGateway(prepare = (host) => host.setPlugin()) {
  const gateway = { host: undefined, model: undefined };
  beforeAll(async () => {
    gateway.model = await startModel();
    gateway.host = await Host.create(gateway.model);
    await prepare(gateway.host, gateway.model);
    await gateway.host.start();
  });
  afterAll(async () => {
    await gateway.host?.dispose();
    gateway.model?.close();
  });
  return gateway;
}
