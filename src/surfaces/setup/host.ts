// What `setup` needs of OpenClaw and of the terminal.
import type { Config } from "../../config/schema.ts";
import type { Forecast } from "../audit/forecast.ts";
import type { Request } from "../cli/client.ts";
import type { Problem } from "../problem.ts";

/** The plugin's `config` as the owner wrote it, with no defaults filled in. */
export type Saved = Partial<Config>;

/** One key of `openclaw.json`. With no `to`, it is removed. */
export interface Change {
  path: string[];
  from?: unknown;
  to?: unknown;
}

export interface Chat {
  channel: string;
  to: string;
  accountId?: string;
  isDirect?: boolean;
  isOwners?: boolean;
  /** Chosen by the chat's own people, so it proves nothing. */
  name?: string;
}

export interface SetupHost {
  saved: Saved;
  dataDir: string;
  agentIds: string[];
  /** The first agent's, as the config names it. */
  defaultModel?: string;
  /** Whether `commands.ownerAllowFrom` names anyone. Only an owner may use `/fractal` on a channel. */
  hasOwner: boolean;
  /** The ids of the channels that are set up. */
  channels: string[];
  /** In the order of `rankChats`. */
  chats: Chat[];
  /** False if the gateway takes up a saved config only as it starts. */
  reloads: boolean;
  utilityModels(): Promise<string[]>;
  forecast(config: Config): Promise<Forecast | undefined>;
  /** The permissions that these settings need and do not have. */
  grantsFor(config: Config): Change[];
  /** What else the host's config lacks for these settings, such as a price. */
  problemsWith(config: Config): Problem[];
  /** Writes all of them or none, and keeps every other key. */
  save(changes: Change[]): Promise<void>;
  request: Request;
  send(chat: NonNullable<Config["notify"]>, text: string): Promise<unknown>;
  pause(ms: number): Promise<unknown>;
}

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

/** A part of the host's `WizardPrompter`. On Ctrl-C, each rejects with a `WizardCancelledError`. */
export interface Prompter {
  select(question: { message: string; options: Choice[]; initialValue: string }): Promise<string>;
  multiselect(question: {
    message: string;
    options: Choice[];
    initialValues: string[];
  }): Promise<string[]>;
  text(question: {
    message: string;
    initialValue?: string;
    validate(value: string): string | undefined;
  }): Promise<string>;
  confirm(question: { message: string }): Promise<boolean>;
}
