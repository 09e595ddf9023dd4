// Who is asking, and which sessions the host lets them see.
import { dispatchGatewayMethod } from "openclaw/plugin-sdk/gateway-method-runtime";
import { getPluginRuntimeGatewayRequestScope } from "openclaw/plugin-sdk/plugin-runtime";
import * as z from "zod";
import { Refusal, seenWith, type Sight } from "../../surfaces/sight.ts";
import { runningService } from "../hub.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

/** The profile that the host gives to whoever holds the gateway's shared secret. */
const SECRET_HOLDER = "gateway-owner";
const MAX_SESSIONS = 100_000;

const Listed = z.object({
  sessions: z.array(
    z.object({ key: z.string(), createdAt: z.number().optional().catch(undefined) }),
  ),
});

/** A `person` has signed in by name, and may be shown only some sessions. Call it within the request. */
export function whoIsAsking(runtime: Runtime): "owner" | "person" | "unknown" {
  const client = getPluginRuntimeGatewayRequestScope()?.client;
  const isSystem = client?.internal?.operatorRoleActor?.kind === "system";
  if (isSystem || client?.connect.scopes?.includes("operator.admin")) return "owner";
  if ((client?.authenticatedUserProfile?.profileId ?? SECRET_HOLDER) !== SECRET_HOLDER)
    return "person";
  // With neither roles nor a name, the host itself hides nothing.
  const isLimited = currentHostConfig(runtime).gateway?.roles || client?.authenticatedUserId;
  return isLimited ? "unknown" : "owner";
}

/** The sessions that the host lists for the caller; undefined if it hides none. Throws a `Refusal`. */
async function sightOfCaller(runtime: Runtime): Promise<Sight | undefined> {
  const caller = whoIsAsking(runtime);
  if (caller === "owner") return undefined;
  if (caller === "unknown") {
    throw new Refusal(
      "This gateway limits who sees which session, and did not say who is asking. Sign in by name, or use openclaw fractal in a terminal.",
    );
  }
  const params = {
    archived: "all",
    includeGlobal: true,
    includeUnknown: true,
    limit: MAX_SESSIONS,
  };
  const { ok, payload, error } = await dispatchGatewayMethod("sessions.list", params);
  if (!ok) throw new Refusal(`The gateway did not list your sessions: ${error?.message}`);
  return new Map(Listed.parse(payload).sessions.map(({ key, createdAt = 0 }) => [key, createdAt]));
}

export const serviceForCaller = async (runtime: Runtime) =>
  seenWith(await runningService(), await sightOfCaller(runtime));

export function ownSession(runtime: Runtime, sessionKey: string | undefined): Sight {
  const entry = sessionKey ? runtime.agent.session.getSessionEntry({ sessionKey }) : undefined;
  return new Map(sessionKey && entry ? [[sessionKey, entry.createdAt ?? 0]] : []);
}
