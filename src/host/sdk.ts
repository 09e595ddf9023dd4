import type { OpenClawConfig, OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { runDetachedWebhookWork } from "openclaw/plugin-sdk/webhook-request-guards";
import type { Logger } from "../errors.ts";
import { dataDirIn } from "../identity.ts";

export type Api = OpenClawPluginApi;
export type Runtime = Api["runtime"];
export type HostConfig = OpenClawConfig;

/**
 * Runs work in an async scope of its own. The host ties a model call to the scope that it starts in,
 * and refuses it once that scope has closed, as a request's or a config reload's soon does.
 */
export const inOwnScope = runDetachedWebhookWork;

/** The timeout to give the host. It is later than ours, so that the row can name the setting. */
export const hostTimeoutMs = (seconds: number): number => Math.ceil(seconds * 1000) + 5_000;

export const dataDir = (): string => dataDirIn(resolveStateDir());

export const currentHostConfig = (runtime: Runtime): HostConfig =>
  runtime.config.current() as HostConfig;

export const loggerOf = ({ logger }: Api): Logger => ({
  info: (message) => logger.info(`[fractal] ${message}`),
  warn: (message) => logger.warn(`[fractal] ${message}`),
  error: (message) => logger.error(`[fractal] ${message}`),
});
