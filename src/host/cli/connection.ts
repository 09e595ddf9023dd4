import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  callGatewayFromCli,
  type GatewayRpcOpts,
  isGatewayClientRequestError,
  isGatewayTransportError,
} from "openclaw/plugin-sdk/gateway-runtime";
import { messageOf } from "../../errors.ts";
import { isRecord } from "../../json.ts";
import { Absent, type Request } from "../../surfaces/cli/client.ts";
import { Failure } from "../../surfaces/cli/failure.ts";
import type { Scope } from "../../surfaces/methods.ts";
import type { HostConfig } from "../sdk.ts";

/** The WebSocket codes of a dropped connection and of a restart. Any other close is an answer. */
const DROPPED = [1006, 1012];
const RELOAD = { tries: 20, pauseMs: 500 };

/** Whether the command is meant for the gateway whose state is on this machine. */
export const isOwnGateway = ({ url, port }: GatewayRpcOpts, host: HostConfig): boolean =>
  url === undefined &&
  port === undefined &&
  !process.env.OPENCLAW_GATEWAY_URL?.trim() &&
  host.gateway?.mode !== "remote";

function classify(error: unknown, scope: Scope): Failure {
  const message = messageOf(error);
  if (isGatewayTransportError(error)) {
    const detail = message.split("\n")[0];
    if (error.kind === "closed" && error.code === undefined) return new Absent("down", detail);
    const isSilent = error.kind === "timeout" || DROPPED.includes(error.code ?? 0);
    return isSilent ? new Absent("silent", detail) : new Failure("refused", message);
  }
  if (!isGatewayClientRequestError(error)) {
    return new Failure(/auth|credentials/i.test(message) ? "refused" : "unavailable", message);
  }
  // For a method that it does not know, the host answers "missing scope: operator.admin".
  const isUnknown =
    scope !== "operator.admin" && message.startsWith("missing scope: operator.admin");
  if (
    isUnknown ||
    /^unknown method|service is not running|PluginInstanceUnavailable/.test(message)
  ) {
    return new Absent("no-plugin");
  }
  if (isRecord(error.details) && error.details.code === "NO_MATCH") {
    return new Failure("not-found", message);
  }
  if (error.gatewayCode === "UNAVAILABLE") return new Failure("unavailable", message);
  if (message.startsWith("fractal.")) return new Failure("usage", message);
  return new Failure("refused", `The gateway refused: ${message}`);
}

async function isListening(host: HostConfig): Promise<boolean> {
  const { resolveGatewayPort } = await import("openclaw/plugin-sdk/core");
  const socket = net.connect(resolveGatewayPort(host), "127.0.0.1");
  const isOpen = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}

export function requestTo(options: GatewayRpcOpts, host: HostConfig): Request {
  const attempt = async (triesLeft: number, ...args: Parameters<Request>): Promise<unknown> => {
    const [method, params, scope] = args;
    try {
      return await callGatewayFromCli(method, options, params, {
        scopes: [scope],
        progress: false,
      });
    } catch (error) {
      // While it reloads the plugin, the host turns its requests away unhandled.
      if (triesLeft > 0 && messageOf(error).includes("PluginInstanceUnavailableError")) {
        await sleep(RELOAD.pauseMs);
        return attempt(triesLeft - 1, ...args);
      }
      // Without credentials the host does not try to connect, so it cannot say if a gateway is there.
      const isUntried = error instanceof Error && /CredentialsRequired|SecretRef/.test(error.name);
      if (isUntried && isOwnGateway(options, host) && !(await isListening(host))) {
        throw new Absent("down");
      }
      throw classify(error, scope);
    }
  };
  return (...args) => attempt(RELOAD.tries, ...args);
}
