// Who is asking, and which sessions the host lets them see.
import { dispatchGatewayMethod } from "openclaw/plugin-sdk/gateway-method-runtime";
import {
  ErrorCodes,
  type GatewayRequestHandlerOptions,
  resolveGatewayAuth,
} from "openclaw/plugin-sdk/gateway-runtime";
import * as z from "zod";
import type { VisibleSessions } from "../../ledger/ledger.ts";
import { limitService, Refusal } from "../../surfaces/service.ts";
import { runningService } from "./running.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

/** The profile that the host gives to whoever holds the gateway's shared secret. */
const SECRET_HOLDER = "gateway-owner";
const MAX_SESSIONS = 100_000;

const Listed = z.object({
  sessions: z.array(
    z.object({ key: z.string(), createdAt: z.number().optional().catch(undefined) }),
  ),
});

/** A `person` has signed in by name, and may be shown only some sessions. */
const Caller = z.enum(["owner", "person", "unknown"]);
type Caller = z.infer<typeof Caller>;

/** The RPC that answers `{ caller, account }`. The host tells an RPC who is asking, but not an HTTP route. */
export const CALLER_METHOD = "fractal.caller";

export function callerOfRpc(
  runtime: Runtime,
  client: GatewayRequestHandlerOptions["client"],
): Caller {
  const isSystem = client?.internal?.operatorRoleActor?.kind === "system";
  if (isSystem || client?.connect.scopes?.includes("operator.admin")) return "owner";
  if ((client?.authenticatedUserProfile?.profileId ?? SECRET_HOLDER) !== SECRET_HOLDER)
    return "person";
  // With neither roles nor a name, the host itself hides nothing.
  const isLimited = currentHostConfig(runtime).gateway?.roles || client?.authenticatedUserId;
  return isLimited ? "unknown" : "owner";
}

export const accountOf = (client: GatewayRequestHandlerOptions["client"]): string | undefined =>
  client?.authenticatedUserProfile?.profileId ?? client?.authenticatedUserId;

const Identity = z.object({ caller: Caller, account: z.string().optional() });

/** Call it within the HTTP request. Throws if the gateway cannot answer just now. */
export async function callerOfRoute(): Promise<z.infer<typeof Identity>> {
  const { ok, payload, error } = await dispatchGatewayMethod(CALLER_METHOD, {});
  if (error?.code === ErrorCodes.UNAVAILABLE) throw new Error(error.message);
  return ok ? Identity.parse(payload) : { caller: "unknown" };
}

/**
 * Whether the sender of a chat command may see every session. A command is told only the sender's
 * scopes, and none for a channel's owner. So where people can have roles or names, it takes an admin.
 */
export function commandSeesAll(runtime: Runtime, scopes: string[] | undefined): boolean {
  if (!scopes || scopes.includes("operator.admin")) return true;
  const { roles, auth, tailscale } = currentHostConfig(runtime).gateway ?? {};
  const signIn = resolveGatewayAuth({ authConfig: auth, tailscaleMode: tailscale?.mode });
  return !roles && signIn.mode !== "trusted-proxy" && !signIn.allowTailscale;
}

/** The sessions that the host lists for the caller; undefined if it hides none. Throws a `Refusal`. */
async function sessionsVisibleTo(caller: Caller): Promise<VisibleSessions | undefined> {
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

export const serviceForCaller = async (caller: Caller) => ({
  ...limitService(await runningService(), await sessionsVisibleTo(caller)),
  isOwner: caller === "owner",
});

export function ownSession(runtime: Runtime, sessionKey: string | undefined): VisibleSessions {
  const entry = sessionKey ? runtime.agent.session.getSessionEntry({ sessionKey }) : undefined;
  return new Map(sessionKey && entry ? [[sessionKey, entry.createdAt ?? 0]] : []);
}
