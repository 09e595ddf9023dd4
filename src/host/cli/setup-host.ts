// What `setup` reads from the host, and how it writes the config and sends its test.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { listAgentIds, resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
import {
  mutateConfigFile,
  readConfigFileSnapshotForWrite,
} from "openclaw/plugin-sdk/config-mutation";
import type { GatewayRpcOpts } from "openclaw/plugin-sdk/gateway-runtime";
import { DEFAULT_ACCOUNT_ID, resolveAgentRoute } from "openclaw/plugin-sdk/routing";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import {
  deliveryContextFromSession,
  listSessionEntries,
  resolveStorePath,
  sessionDeliveryOrigin,
} from "openclaw/plugin-sdk/session-store-runtime";
import * as z from "zod";
import { messageOf } from "../../errors.ts";
import type { Request } from "../../surfaces/cli/client.ts";
import { Failure } from "../../surfaces/cli/failure.ts";
import { oneLine } from "../../surfaces/present/text.ts";
import { applyChanges } from "../../surfaces/setup/changes.ts";
import { rankChats } from "../../surfaces/setup/chats.ts";
import type { Chat, SetupHost } from "../../surfaces/setup/host.ts";
import { entryIn, missingGrants } from "../grants.ts";
import { configuredModelOf } from "../model-names.ts";
import { dataDir, type HostConfig } from "../sdk.ts";
import { isOwnGateway, requestTo } from "./connection.ts";
import { forecastFor } from "./forecast.ts";
import { grantsFor } from "./setup-grants.ts";

/** The keys under `channels` that name no channel. */
const SHARED_SETTINGS = ["defaults", "modelByChannel"];
const SystemInfo = z.object({ defaultAgentUtilityModel: z.object({ model: z.string() }) });

/** `setup` can go on without what it reads from history, which may be locked or damaged. */
async function unlessUnreadable<Value>(what: string, read: () => Value | Promise<Value>) {
  try {
    return await read();
  } catch (error) {
    process.stderr.write(`Going on without ${what}: ${oneLine(messageOf(error))}\n`);
    return undefined;
  }
}

/** The chat that each session last spoke in, newest first. */
function seenChats(host: HostConfig): Chat[] {
  const sessions = listAgentIds(host).flatMap((agentId) => {
    const storePath = resolveStorePath(host.session?.store, { agentId });
    return listSessionEntries({
      agentId,
      storePath,
      readOnly: true,
      hydrateSkillPromptRefs: false,
    });
  });
  return sessions
    .sort((a, b) => b.entry.updatedAt - a.entry.updatedAt)
    .flatMap(({ entry }) => {
      const { channel, to, accountId } = deliveryContextFromSession(entry) ?? {};
      if (!channel || !to) return [];
      const { chatType = entry.chatType, label } = sessionDeliveryOrigin(entry) ?? {};
      const account = accountId === DEFAULT_ACCOUNT_ID ? undefined : accountId;
      const isDirect = chatType && chatType === "direct";
      return { channel, to, accountId: account, isDirect, name: label };
    });
}

/** Where none is set, the host derives one from the provider, which only its gateway can tell. */
async function utilityModels(host: HostConfig, request: Request): Promise<string[]> {
  const { utilityModel, models = {} } = host.agents?.defaults ?? {};
  const info = await request("system.info", {}, "operator.read").catch(() => undefined);
  return [
    utilityModel,
    ...listAgentIds(host).map((id) => resolveAgentConfig(host, id)?.utilityModel),
    SystemInfo.safeParse(info).data?.defaultAgentUtilityModel.model,
  ]
    .flatMap((name) => name?.trim() || [])
    .map((name) => Object.keys(models).find((ref) => models[ref]?.alias === name) ?? name)
    .filter((name) => name.includes("/"));
}

/** With several agents, the host sends nothing unless one is named. */
function senderOn(cfg: HostConfig, channel: string, accountId?: string): string | undefined {
  try {
    return resolveAgentRoute({ cfg, channel, accountId }).agentId;
  } catch {
    return listAgentIds(cfg)[0];
  }
}

export async function openSetupHost(options: GatewayRpcOpts): Promise<SetupHost> {
  const host = getRuntimeConfig();
  if (!isOwnGateway(options, host))
    throw new Failure("usage", "setup changes this machine's config. Run it on the gateway's.");
  // Unlike `host`, this has no defaults filled in.
  const { sourceConfig } = (await readConfigFileSnapshotForWrite({ observe: false })).snapshot;
  const request = requestTo(options, host);
  const seen = (await unlessUnreadable("recent chats", () => seenChats(host))) ?? [];
  // A channel that is set up by environment variables alone shows only in the sessions.
  const channels = [
    ...new Set([...Object.keys(host.channels ?? {}), ...seen.map(({ channel }) => channel)]),
  ].filter((id) => !SHARED_SETTINGS.includes(id) && host.channels?.[id]?.enabled !== false);
  const owners = (host.commands?.ownerAllowFrom ?? []).map((owner) => String(owner).trim());
  return {
    saved: entryIn(sourceConfig).config ?? {},
    dataDir: dataDir(),
    agentIds: listAgentIds(host),
    defaultModel: configuredModelOf(host, listAgentIds(host)[0] ?? "main"),
    hasOwner: owners.length > 0,
    channels,
    chats: rankChats(owners, channels, seen).filter(({ channel }) => channels.includes(channel)),
    reloads: host.gateway?.reload?.mode !== "off",
    utilityModels: () => utilityModels(host, request),
    forecast: (config) => unlessUnreadable("a forecast", () => forecastFor(config)),
    grantsFor: (config) => grantsFor(sourceConfig, config),
    problemsWith(config) {
      const granted = structuredClone(host);
      applyChanges(granted, grantsFor(sourceConfig, config));
      return missingGrants(granted, config);
    },
    async save(changes) {
      // The host reads the file again, so what was saved during the questions is kept.
      const mutate = (draft: HostConfig) => applyChanges(draft, changes);
      await mutateConfigFile({ afterWrite: { mode: "auto" }, mutate });
    },
    request,
    send({ channel, to, ...chat }, message) {
      const [accountId, threadId] = [chat.accountId?.toString(), chat.threadId?.toString()];
      const agentId = senderOn(host, channel, accountId);
      const params = { channel, to: String(to), accountId, threadId, agentId, message };
      return request("send", { ...params, idempotencyKey: randomUUID() }, "operator.write");
    },
    pause: sleep,
  };
}
