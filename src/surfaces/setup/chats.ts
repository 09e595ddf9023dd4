// The chats that findings could be sent to, and which of them are the owner's.
import type { Chat } from "./host.ts";

type Address = { channel: string; to: string | number };

/** On these channels a bare id means a room, and a person is `user:ID`. */
const NEEDS_USER_PREFIX = ["discord", "mattermost", "msteams", "slack"];

/** How channels write the id of a group or a room. */
const ROOM = /^(?:[-#!]|(?:group|channel|room|chat_id|conversation):)|@g\.us$/i;

/** The target without the channel's name, which the host often puts before it. */
const targetOf = ({ channel, to }: Address): string =>
  String(to).slice(String(to).toLowerCase().startsWith(`${channel}:`) ? channel.length + 1 : 0);

export const idOf = (chat: Address): string => targetOf(chat).replace(/^user:/i, "");
const keyOf = (chat: Address): string => `${chat.channel}:${idOf(chat)}`;

export const isSameChat = (a: Address, b: Address): boolean => keyOf(a) === keyOf(b);

/** As `--notify` and `commands.ownerAllowFrom` write it: `telegram:123456789`. */
export const addressOf = (chat: Address): string => `${chat.channel}:${targetOf(chat)}`;

/** A bare id, as `/whoami` shows it, is taken to be a person's. */
export const toPerson = (chat: Chat): Chat =>
  NEEDS_USER_PREFIX.includes(chat.channel) && !ROOM.test(idOf(chat))
    ? { ...chat, to: `user:${idOf(chat)}` }
    : chat;

export function parseAddress(address: string): Chat | undefined {
  const [, channel, to] = /^([\w-]+):([^*\p{Cc}]+)$/u.exec(address.trim()) ?? [];
  return channel && to ? { channel: channel.toLowerCase(), to: to.trim() } : undefined;
}

/**
 * Each chat once: the direct chats of `owners` (`commands.ownerAllowFrom`), then the rest of `seen`, which is
 * newest first. A channel's `allowFrom` makes nobody an owner, since it may list customers.
 */
export function rankChats(owners: string[], channels: string[], seen: Chat[]): Chat[] {
  const own = owners.flatMap((owner): Chat[] => {
    const named = parseAddress(owner);
    // An entry with no channel holds on every channel.
    const isTheirs = (chat: Chat) => (named ? isSameChat(chat, named) : idOf(chat) === owner);
    const met = seen.filter((chat) => chat.isDirect && isTheirs(chat));
    if (met.length > 0 || !named || !channels.includes(named.channel)) return met;
    const isRoom =
      ROOM.test(idOf(named)) || seen.some((it) => isTheirs(it) && it.isDirect === false);
    return isRoom ? [] : [{ ...named, isDirect: true }];
  });
  const all = [...own.map((chat) => ({ ...chat, isOwners: true })), ...seen];
  // After a send, the host may list a person as `user:ID` on a channel that knows no such form.
  const addressed = (chat: Chat): Chat =>
    chat.isOwners ? toPerson({ ...chat, to: idOf(chat) }) : { ...chat, to: targetOf(chat) };
  return [...Map.groupBy(all, keyOf).values()].map(([chat]) => addressed(chat!));
}
