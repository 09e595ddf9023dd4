import type { Api } from "../sdk.ts";
import { serviceForCaller } from "./caller.ts";

const PATH = "/plugins/fractal";

export function registerDashboard(api: Api): void {
  api.registerHttpRoute({
    path: PATH,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const { respond } = await import("../../surfaces/dashboard/respond.ts");
      const { status, headers, body } = await respond(request, () => serviceForCaller(api.runtime));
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
