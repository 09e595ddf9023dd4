// What the corrections know of a turn, and what they need of the host.
import * as z from "zod";
import type { Capture } from "../capture/capture.ts";
import type { Policy } from "../config/policy.ts";
import type { Finding } from "../ledger/row.ts";
import type { Fault } from "./faults.ts";

/** Where the host says that a run's reply goes. The ids may lack what a channel needs to send. */
export interface Chat {
  channel?: string;
  channelId?: string;
  senderId?: string;
}

/** The address of a chat. */
export const Route = z.object({
  channel: z.string().optional(),
  to: z.string().optional(),
  accountId: z.string().optional(),
  threadId: z.union([z.string(), z.number()]).optional(),
});
export type Route = z.infer<typeof Route>;

/** The host's name for a chat, or a session's key, may end in a thread. */
export function splitThread(id = ""): { base: string; threadId?: string } {
  const [base = "", threadId] = id.split(":thread:");
  return { base, threadId };
}

/** Whether an address such as `telegram:12:topic:3` holds this id. */
export const names = (to = "", id?: string): boolean =>
  id !== undefined && `:${to}:`.toLowerCase().includes(`:${splitThread(id).base}:`.toLowerCase());

/** Whether the address is that of the chat in which the turn is answered. */
export const isChatOf = (chat: Chat | undefined, { channel, to }: Route): boolean =>
  channel === chat?.channel && names(to, chat?.channelId);

export const canReach = (route?: Route): route is Route & { channel: string; to: string } =>
  Boolean(route?.channel && route.to) && route?.channel !== "webchat";

/** How long a channel or the scheduler has to answer. */
export const HOST_MS = 10_000;

/** The host's channels. */
export interface Channels {
  /** False if a hook held the message back. Rejects if it was not delivered. */
  send(route: Route & { channel: string; to: string }, text: string): Promise<boolean>;
  /** Whether only the owner reads that chat. */
  isOwners(route: Route): boolean;
  /** Untrusted text as one line that no chat service acts on. */
  inert(text: string): string;
}

/** How to reach the person and the job behind one turn. */
export interface Origin {
  /** Where the reply went, if that is known. */
  route(): Promise<Route | undefined>;
  /** The turn was a person's, and the host has sent none of its words to their chat. */
  isUnread?(): boolean;
  /** Adds the follow-up job and returns its id, if the turn can have one and `admit` agrees. */
  followUp(faults: Fault[], admit: () => boolean): Promise<string | undefined>;
}

/** Words that the agent sends to a chat. */
export interface Message {
  /** Not masked, and so never stored. */
  text: string;
  route: Route;
  /** It goes to another chat than the one in which the turn is answered. */
  isToOther?: boolean;
  /** The host has said exactly where it goes. */
  isAddressed?: boolean;
  /** The agent chose its thread, which others may read even if the chat is the owner's. */
  mayBeOpen?: boolean;
  /** The call of the `message` tool that sends it. The final reply has none. */
  callId?: string;
  /** When we let it go. */
  at?: number;
  /** The fingerprints of the findings of its own review. */
  found?: string[];
  /** The fingerprints of the faults for which it was given a line. */
  warnedOf?: string[];
}

/** The part of the pipeline's `LiveTurn` that this stage reads and writes. It is declared here since imports run one way. */
export interface Correctable {
  /** The latest attempt. */
  capture: Capture;
  policy: Policy;
  /** It is not stored, so no message or follow-up comes long after a restart. */
  chat?: Chat;
  origin?: Origin;
  /** What has gone out while `warn` or `revise` was on. */
  messages?: Message[];
  /** Resolves when the messages that are passing a hook have left it. */
  outgoing?: Promise<unknown>;
  /** A revision that was asked for, and that the host has neither begun nor refused. */
  asked?: { findings: Finding[]; refund(): void; onGranted(): void };
  isFollowedUp?: boolean;
  hasRow?: boolean;
}
