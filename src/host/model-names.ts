import { resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
import type { HostConfig } from "./sdk.ts";

/** The agent's model as the config names it, which may be an alias or pin an account. */
export const configuredModelOf = (host: HostConfig, agentId: string): string | undefined =>
  [resolveAgentConfig(host, agentId)?.model, host.agents?.defaults?.model]
    .map((setting) => (typeof setting === "string" ? setting : setting?.primary))
    .find((primary) => primary?.trim());

/** The `@20260101` or `@q8_0` that is part of some models' ids, and so names no account. */
const ID_SUFFIXES = /(?:@\d{8}(?=@|$))?(?:@(?:i?q\d+(?:_[a-z0-9]+)*|\d+bit)(?=@|$))?/;
const MODEL_NAME = new RegExp(`^(?:([^/]*)/)?((?:.*/)?[^@]*${ID_SUFFIXES.source})@?(.*)$`, "i");

/** Splits `provider/model@profile` by the host's rule, for which its SDK has no function. */
export function parseModelName(name: string) {
  const [, provider = "", model = "", profile] = MODEL_NAME.exec(name.trim()) ?? [];
  return { provider, model, authProfileId: profile || undefined };
}
