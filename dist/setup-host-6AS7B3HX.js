import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  applyChanges,
  inEntry
} from "./chunk-BGT5333M.js";
import {
  rankChats
} from "./chunk-Z6ENCOCQ.js";
import {
  forecastFor
} from "./chunk-GHKX3HPE.js";
import "./chunk-NKLHNAXG.js";
import "./chunk-QYXAWBPF.js";
import "./chunk-H3LO6SKF.js";
import "./chunk-EMXIKN6S.js";
import "./chunk-5DPBHDPX.js";
import "./chunk-MRWZWDOL.js";
import "./chunk-XZMGLPRQ.js";
import {
  isOwnGateway,
  requestTo
} from "./chunk-I5ERMH5F.js";
import "./chunk-WCD6QG5L.js";
import "./chunk-AZHZ65GU.js";
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import "./chunk-DTNJ7TDP.js";
import "./chunk-LWTFFPGE.js";
import "./chunk-HXYYRBVG.js";
import "./chunk-ICFV35MC.js";
import "./chunk-SHZGGO4N.js";
import "./chunk-VVOK7GGO.js";
import "./chunk-AWPXNT6D.js";
import "./chunk-NXUS7B7J.js";
import "./chunk-YR4ELAOY.js";
import "./chunk-5376W6XI.js";
import "./chunk-YFOZTNXS.js";
import "./chunk-QDZ6POMJ.js";
import "./chunk-Y3G3Q3CT.js";
import "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import {
  entryIn,
  missingFromAllowlist,
  missingGrants
} from "./chunk-6AC42LD5.js";
import "./chunk-SGGCIROZ.js";
import {
  configuredModelOf
} from "./chunk-YSN4RFSD.js";
import "./chunk-4MBKF2YO.js";
import "./chunk-E3E6HBFR.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import "./chunk-L6M4BXF2.js";
import "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import {
  oneLine
} from "./chunk-PM4MGTBD.js";
import "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import "./chunk-C25RYSFX.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import {
  PLUGIN_ID
} from "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import {
  object,
  string
} from "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/setup-host.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { listAgentIds, resolveAgentConfig } from "openclaw/plugin-sdk/agent-scope-runtime";
import {
  mutateConfigFile,
  readConfigFileSnapshotForWrite
} from "openclaw/plugin-sdk/config-mutation";
import { DEFAULT_ACCOUNT_ID, resolveAgentRoute } from "openclaw/plugin-sdk/routing";
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
import {
  deliveryContextFromSession,
  listSessionEntries,
  resolveStorePath,
  sessionDeliveryOrigin
} from "openclaw/plugin-sdk/session-store-runtime";

// src/host/cli/setup-grants.ts
var GRANTS = [
  ["conversation-access", "hooks", "allowConversationAccess"],
  ["model-override", "subagent", "allowModelOverride"],
  ["notes-blocked", "hooks", "allowPromptInjection"]
];
function grantsFor(host, config) {
  const entry = entryIn(host);
  const missing = missingGrants(host, config).map(({ code }) => code);
  const changes = GRANTS.filter(([code]) => missing.includes(code)).map(
    ([, group, name]) => ({
      path: inEntry(group, name),
      from: entry[group]?.[name],
      to: true
    })
  );
  const append = (path, from, item) => changes.push({ path, from, to: [...from, item] });
  const models = entry.subagent?.allowedModels;
  const model = config.review === "never" ? void 0 : config.triageModel;
  if (model && models && !models.includes("*") && !models.includes(model))
    append(inEntry("subagent", "allowedModels"), models, model);
  if (missingFromAllowlist(host))
    append(["plugins", "allow"], host.plugins?.allow ?? [], PLUGIN_ID);
  return changes;
}

// src/host/cli/setup-host.ts
var SHARED_SETTINGS = ["defaults", "modelByChannel"];
var SystemInfo = object({ defaultAgentUtilityModel: object({ model: string() }) });
async function unlessUnreadable(what, read) {
  try {
    return await read();
  } catch (error) {
    process.stderr.write(`Going on without ${what}: ${oneLine(messageOf(error))}
`);
    return void 0;
  }
}
function seenChats(host) {
  const sessions = listAgentIds(host).flatMap((agentId) => {
    const storePath = resolveStorePath(host.session?.store, { agentId });
    return listSessionEntries({
      agentId,
      storePath,
      readOnly: true,
      hydrateSkillPromptRefs: false
    });
  });
  return sessions.sort((a, b) => b.entry.updatedAt - a.entry.updatedAt).flatMap(({ entry }) => {
    const { channel, to, accountId } = deliveryContextFromSession(entry) ?? {};
    if (!channel || !to) return [];
    const { chatType = entry.chatType, label } = sessionDeliveryOrigin(entry) ?? {};
    const account = accountId === DEFAULT_ACCOUNT_ID ? void 0 : accountId;
    const isDirect = chatType && chatType === "direct";
    return { channel, to, accountId: account, isDirect, name: label };
  });
}
async function utilityModels(host, request) {
  const { utilityModel, models = {} } = host.agents?.defaults ?? {};
  const info = await request("system.info", {}, "operator.read").catch(() => void 0);
  return [
    utilityModel,
    ...listAgentIds(host).map((id) => resolveAgentConfig(host, id)?.utilityModel),
    SystemInfo.safeParse(info).data?.defaultAgentUtilityModel.model
  ].flatMap((name) => name?.trim() || []).map((name) => Object.keys(models).find((ref) => models[ref]?.alias === name) ?? name).filter((name) => name.includes("/"));
}
function senderOn(cfg, channel, accountId) {
  try {
    return resolveAgentRoute({ cfg, channel, accountId }).agentId;
  } catch {
    return listAgentIds(cfg)[0];
  }
}
async function openSetupHost(options) {
  const host = getRuntimeConfig();
  if (!isOwnGateway(options, host))
    throw new Failure("usage", "setup changes this machine's config. Run it on the gateway's.");
  const { sourceConfig } = (await readConfigFileSnapshotForWrite({ observe: false })).snapshot;
  const request = requestTo(options, host);
  const seen = await unlessUnreadable("recent chats", () => seenChats(host)) ?? [];
  const channels = [
    .../* @__PURE__ */ new Set([...Object.keys(host.channels ?? {}), ...seen.map(({ channel }) => channel)])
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
      const mutate = (draft) => applyChanges(draft, changes);
      await mutateConfigFile({ afterWrite: { mode: "auto" }, mutate });
    },
    request,
    send({ channel, to, ...chat }, message) {
      const [accountId, threadId] = [chat.accountId?.toString(), chat.threadId?.toString()];
      const agentId = senderOn(host, channel, accountId);
      const params = { channel, to: String(to), accountId, threadId, agentId, message };
      return request("send", { ...params, idempotencyKey: randomUUID() }, "operator.write");
    },
    pause: sleep
  };
}
export {
  openSetupHost
};
