import { messageOf } from "../../errors.ts";
import { runningService } from "./running.ts";
import type { Api } from "../sdk.ts";
import { callerOfRoute, serviceForCaller } from "./caller.ts";

const PATH = "/plugins/fractal";

/** Metrics count every session, so they are for those who may see all. */
async function metricsFor(method = "GET"): Promise<[status: number, body: string]> {
  if (method !== "GET" && method !== "HEAD") return [405, "Metrics are read with GET.\n"];
  try {
    if ((await callerOfRoute()).caller !== "owner")
      return [403, "Metrics need the gateway's shared secret, or an admin.\n"];
    const { metricsText } = await import("../../surfaces/metrics.ts");
    return [200, metricsText(await (await runningService()).status())];
  } catch (error) {
    return [503, `${messageOf(error)}\n`];
  }
}

export function registerDashboard(api: Api): void {
  api.registerHttpRoute({
    path: PATH,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const { respond } = await import("../../surfaces/dashboard/respond.ts");
      const { status, headers, body } = await respond(request, async () => {
        const { caller, account } = await callerOfRoute();
        return { ...(await serviceForCaller(caller)), account };
      });
      response.writeHead(status, headers).end(body);
      return true;
    },
  });
  api.registerHttpRoute({
    path: `${PATH}/metrics`,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const [status, body] = await metricsFor(request.method);
      const headers = {
        "Content-Type": "text/plain; version=0.0.4; charset=utf-8",
        "Cache-Control": "no-store",
      };
      response.writeHead(status, headers).end(body);
      return true;
    },
  });
  api.session.controls.registerControlUiDescriptor({
    surface: "tab",
    id: "fractal",
    slug: "fractal",
    label: "Fractal",
    description: "What the reviews of agent turns found.",
    icon: "shieldCheck",
    group: "control",
    path: PATH,
    requiredScopes: ["operator.read"],
  });
}
