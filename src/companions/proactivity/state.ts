import { AsyncLocalStorage } from "node:async_hooks";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import pLimit from "p-limit";
import { sharedState } from "../../shared-state.ts";
import type { Problem } from "../../surfaces/problem.ts";
import { Conversations, emptyTraffic } from "./conversations.ts";
import type { HeldMessage } from "./store.ts";

/** What the hooks, the tools and the service share, each from its own copy of the plugin. */
export const state = sharedState("proactivity.v2", () => ({
  traffic: emptyTraffic(),
  /** What the running service has to add to the status. */
  problems: undefined as (() => Problem[]) | undefined,
  /** The audit row's id for each allowed action that has not ended, by a key that the later hook can rebuild. */
  unsettled: new Map<string, string>(),
  /** By session key, the denials that its `message` call has yet to be told of. */
  denials: new Map<string, string[]>(),
  /** By row id, the held messages that may not go to the disk. */
  unstored: new Map<string, HeldMessage>(),
  /** The rows whose messages this process is handing to the host. */
  sending: new Set<string>(),
  /** Set around a send of our own, which the gate lets pass once. */
  ownSend: new AsyncLocalStorage<{ hasPassed: boolean }>(),
  /** Whether the store may have a message to deliver or to report. */
  hasWaiting: false,
  cadenceChanges: pLimit(1),
  service: undefined as OpenClawPluginServiceContext | undefined,
}));

export const conversations = (): Conversations => new Conversations(state.traffic, Date.now());
