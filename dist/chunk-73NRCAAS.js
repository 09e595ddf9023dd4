import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dataDirIn
} from "./chunk-DZEABKA6.js";

// src/host/sdk.ts
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { runDetachedWebhookWork } from "openclaw/plugin-sdk/webhook-request-guards";
var inOwnScope = runDetachedWebhookWork;
var hostTimeoutMs = (seconds) => Math.ceil(seconds * 1e3) + 5e3;
var dataDir = () => dataDirIn(resolveStateDir());
var currentHostConfig = (runtime) => runtime.config.current();
var loggerOf = ({ logger }) => ({
  info: (message) => logger.info(`[fractal] ${message}`),
  warn: (message) => logger.warn(`[fractal] ${message}`),
  error: (message) => logger.error(`[fractal] ${message}`)
});

export {
  inOwnScope,
  hostTimeoutMs,
  dataDir,
  currentHostConfig,
  loggerOf
};
