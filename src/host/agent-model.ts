import { resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
import type { HostConfig } from "./sdk.ts";

/** The agent's model as the config names it, which may be an alias or pin an account. */
export const configuredModelOf = (host: HostConfig, agentId: string): string | undefined =>
  [resolveAgentConfig(host, agentId)?.model, host.agents?.defaults?.model]
    .map((setting) => (typeof setting === "string" ? setting : setting?.primary))
    .find((primary) => primary?.trim());
