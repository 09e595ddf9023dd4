// Which account pays for a call that the plugin makes on a session's behalf.
import { resolveEffectiveAgentRuntime } from "openclaw/plugin-sdk/command-auth-native";
import { configuredModelOf, parseModelName } from "../model-names.ts";
import { currentHostConfig, type Runtime } from "../sdk.ts";

export interface SessionRef {
  agentId: string;
  sessionKey: string;
}

export interface Route {
  provider: string;
  model: string;
  /** The pinned account, which no other may stand in for. With none, the host chooses. */
  authProfileId?: string;
  /** The CLI backend whose login pays. On the provider's API, that login is billed as extra usage. */
  cli?: string;
}

/** The agent's model, with the account that its config pins. */
export function routeOfAgent(runtime: Runtime, agentId: string): Route {
  const cfg = currentHostConfig(runtime);
  const name = configuredModelOf(cfg, agentId);
  const { provider, model } = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
  return { provider, model, authProfileId: parseModelName(name ?? "").authProfileId };
}

/** The account that a person or a job chose for the session. One that the host chose is no pin. */
function pinOfSession(runtime: Runtime, session: SessionRef): string | undefined {
  const entry = runtime.agent.session.getSessionEntry({
    ...session,
    hydrateSkillPromptRefs: false,
  });
  return entry?.authProfileOverrideSource === "auto" ? undefined : entry?.authProfileOverride;
}

/** The provider of the pinned account, or else of the one that the host tries first. */
function providerOfAccount(runtime: Runtime, agentId: string, { provider, authProfileId }: Route) {
  const cfg = currentHostConfig(runtime);
  const store = runtime.modelAuth.ensureAuthProfileStore(
    runtime.agent.resolveAgentDir(cfg, agentId),
    {
      profileId: authProfileId,
      readOnly: true,
      allowKeychainPrompt: false,
    },
  );
  const id =
    authProfileId ??
    (store.order?.[provider] ?? cfg.auth?.order?.[provider])?.[0] ??
    runtime.modelAuth.resolveAuthProfileOrder({ cfg, store, provider })[0];
  return id ? (cfg.auth?.profiles?.[id] ?? store.profiles[id])?.provider : undefined;
}

/**
 * CLI backends are known by name. The host's `resolveCliBackendDispatchEligibility` looks them up in
 * the caller's async scope, and so finds none from a service once any plugin has been reloaded.
 */
const isCli = (id: string | undefined) => id?.endsWith("-cli");

/**
 * The route to the model `name`, or to the agent's own. A pin in `name` comes first, then the
 * session's, then the agent's; the last two count only for models of their own provider.
 */
export function chooseRoute(runtime: Runtime, session: SessionRef, name?: string): Route {
  const { agentId } = session;
  const cfg = currentHostConfig(runtime);
  const loginOf = (provider: string) =>
    runtime.modelAuth.resolveProviderIdForAuth(provider, { config: cfg });
  const cliOfModel = ({ provider, model: modelId }: Route) =>
    [provider, resolveEffectiveAgentRuntime({ cfg, provider, modelId, agentId })].find(isCli);
  const withCli = (route: Route): Route => ({
    ...route,
    cli: [cliOfModel(route), providerOfAccount(runtime, agentId, route)].find(isCli),
  });

  const usual = routeOfAgent(runtime, agentId);
  const wanted = name ? parseModelName(name) : usual;
  if (name && wanted.authProfileId) return withCli(wanted);

  // A pinned account that is no longer stored is kept, so that the call fails and names it.
  const isUsable = (provider = wanted.provider) => loginOf(provider) === loginOf(wanted.provider);
  const pinned = { ...wanted, authProfileId: pinOfSession(runtime, session) };
  const holds = pinned.authProfileId && isUsable(providerOfAccount(runtime, agentId, pinned));
  const sessionPin = holds ? pinned.authProfileId : undefined;
  if (!isUsable(usual.provider)) return withCli({ ...wanted, authProfileId: sessionPin });

  // The config may send only the agent's own model through a CLI. Another then has to name it.
  const provider = (!cliOfModel(wanted) && cliOfModel(usual)) || wanted.provider;
  return withCli({ ...wanted, provider, authProfileId: sessionPin ?? usual.authProfileId });
}
