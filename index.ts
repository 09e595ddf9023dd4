import { definePluginEntry } from "openclaw/plugin-sdk/plugin-entry";
import { companionErasers } from "./src/companions/erasers.ts";
import { proactivityProblems, registerProactivity } from "./src/companions/proactivity/register.ts";
import { registerRetrac } from "./src/companions/retrac/register.ts";
import { registerArtifactMove, registerSidecar } from "./src/companions/sidecar/register.ts";
import { registerCli } from "./src/host/cli/register.ts";
import { registerCorrections } from "./src/host/correct/hooks.ts";
import { registerForgetting } from "./src/host/hooks/deleted-sessions.ts";
import { registerJobEvents } from "./src/host/hooks/job-events.ts";
import { registerHooks } from "./src/host/hooks/register.ts";
import { registerChatCommand } from "./src/host/service/chat-command.ts";
import { registerDashboard } from "./src/host/service/dashboard.ts";
import { registerService } from "./src/host/service/register.ts";
import { registerRpcs } from "./src/host/service/rpc.ts";
import { openSettings } from "./src/host/settings.ts";
import { PLUGIN_DESCRIPTION, PLUGIN_ID, PLUGIN_NAME } from "./src/identity.ts";

export default definePluginEntry({
  id: PLUGIN_ID,
  name: PLUGIN_NAME,
  description: PLUGIN_DESCRIPTION,
  register(api) {
    const config = openSettings(api.pluginConfig);
    const erasers = companionErasers(config);
    registerCli(api, config, erasers);
    if (api.registrationMode === "cli-metadata") return;
    registerService(api, config, { erasers, problems: proactivityProblems });
    registerArtifactMove(api, config);
    registerRpcs(api);
    registerChatCommand(api);
    registerDashboard(api);
    if (!config.enabled) return;
    registerHooks(api, config);
    registerForgetting(api, config);
    registerJobEvents(api, config);
    registerCorrections(api, config);
    if (config.sidecar.enabled) registerSidecar(api, config);
    if (config.proactivity.enabled) registerProactivity(api, config);
    if (config.retrac.enabled) registerRetrac(api, config);
  },
});
