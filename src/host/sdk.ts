import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { runDetachedWebhookWork } from "openclaw/plugin-sdk/webhook-request-guards";
import type { Logger } from "../errors.ts";
import { dataDirIn } from "../identity.ts";
import { maskSecretShapes } from "../turn/secret-shapes.ts";
import type { Redact } from "../turn/turn.ts";

export type Api = OpenClawPluginApi;
export type Runtime = Api["runtime"];
export type HostConfig = OpenClawConfig;

/** The host's default patterns together with the user's own, then ours. */
export const redact: Redact = (text) => maskSecretShapes(redactToolPayloadText(text));

/**
 * A service started by a config reload inherits that reload's scope, and once it has closed the host
 * refuses completions as if it were shutting down. Despite its name, this helper just opens a new one.
 */
export const inOwnScope = runDetachedWebhookWork;

export const dataDir = (): string => dataDirIn(resolveStateDir());

export const currentHostConfig = (runtime: Runtime): HostConfig =>
  runtime.config.current() as HostConfig;

export const loggerOf = ({ logger }: Api): Logger => ({
  info: (message) => logger.info(`[fractal] ${message}`),
  warn: (message) => logger.warn(`[fractal] ${message}`),
  error: (message) => logger.error(`[fractal] ${message}`),
});
