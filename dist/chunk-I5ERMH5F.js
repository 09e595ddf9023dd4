import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Absent
} from "./chunk-WCD6QG5L.js";
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/host/cli/connection.ts
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import {
  callGatewayFromCli,
  isGatewayClientRequestError,
  isGatewayTransportError
} from "openclaw/plugin-sdk/gateway-runtime";
var DROPPED = [1006, 1012];
var RELOAD = { tries: 20, pauseMs: 500 };
var isOwnGateway = ({ url, port }, host) => url === void 0 && port === void 0 && !process.env.OPENCLAW_GATEWAY_URL?.trim() && host.gateway?.mode !== "remote";
function classify(error, scope) {
  const message = messageOf(error);
  if (isGatewayTransportError(error)) {
    const detail = message.split("\n")[0];
    if (error.kind === "closed" && error.code === void 0) return new Absent("down", detail);
    const isSilent = error.kind === "timeout" || DROPPED.includes(error.code ?? 0);
    return isSilent ? new Absent("silent", detail) : new Failure("refused", message);
  }
  if (!isGatewayClientRequestError(error)) {
    return new Failure(/auth|credentials/i.test(message) ? "refused" : "unavailable", message);
  }
  const isUnknown = scope !== "operator.admin" && message.startsWith("missing scope: operator.admin");
  if (isUnknown || /^unknown method|service is not running|PluginInstanceUnavailable/.test(message)) {
    return new Absent("no-plugin");
  }
  if (isRecord(error.details) && error.details.code === "NO_MATCH") {
    return new Failure("not-found", message);
  }
  if (error.gatewayCode === "UNAVAILABLE") return new Failure("unavailable", message);
  if (message.startsWith("fractal.")) return new Failure("usage", message);
  return new Failure("refused", `The gateway refused: ${message}`);
}
async function isListening(host) {
  const { resolveGatewayPort } = await import("openclaw/plugin-sdk/core");
  const socket = net.connect(resolveGatewayPort(host), "127.0.0.1");
  const isOpen = await once(socket, "connect").then(
    () => true,
    () => false
  );
  socket.destroy();
  return isOpen;
}
function requestTo(options, host) {
  const attempt = async (triesLeft, ...args) => {
    const [method, params, scope] = args;
    try {
      return await callGatewayFromCli(method, options, params, {
        scopes: [scope],
        progress: false
      });
    } catch (error) {
      if (triesLeft > 0 && messageOf(error).includes("PluginInstanceUnavailableError")) {
        await sleep(RELOAD.pauseMs);
        return attempt(triesLeft - 1, ...args);
      }
      const isUntried = error instanceof Error && /CredentialsRequired|SecretRef/.test(error.name);
      if (isUntried && isOwnGateway(options, host) && !await isListening(host)) {
        throw new Absent("down");
      }
      throw classify(error, scope);
    }
  };
  return (...args) => attempt(RELOAD.tries, ...args);
}

export {
  isOwnGateway,
  requestTo
};
