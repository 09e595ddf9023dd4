import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import pLimit from "p-limit";
import { sharedState } from "../../shared-state.ts";
import { Conversations, emptyTraffic } from "./conversations.ts";

/** What the hooks, the tools and the service share, each from its own copy of the plugin. */
export const state = sharedState("proactivity.v1", () => ({
  traffic: emptyTraffic(),
  /** The audit row of each allowed action, by what its ending will be recognised by. */
  unsettled: new Map<string, string>(),
  /** By session key, the denials that its `message` call has yet to be told of. */
  denials: new Map<string, string[]>(),
  cadenceChanges: pLimit(1),
  service: undefined as OpenClawPluginServiceContext | undefined,
}));

export const conversations = (): Conversations => new Conversations(state.traffic, Date.now());
