import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/setup/chats.ts
var NEEDS_USER_PREFIX = ["discord", "mattermost", "msteams", "slack"];
var ROOM = /^(?:[-#!]|(?:group|channel|room|chat_id|conversation):)|@g\.us$/i;
var targetOf = ({ channel, to }) => String(to).slice(String(to).toLowerCase().startsWith(`${channel}:`) ? channel.length + 1 : 0);
var idOf = (chat) => targetOf(chat).replace(/^user:/i, "");
var keyOf = (chat) => `${chat.channel}:${idOf(chat)}`;
var isSameChat = (a, b) => keyOf(a) === keyOf(b);
var addressOf = (chat) => `${chat.channel}:${targetOf(chat)}`;
var toPerson = (chat) => NEEDS_USER_PREFIX.includes(chat.channel) && !ROOM.test(idOf(chat)) ? { ...chat, to: `user:${idOf(chat)}` } : chat;
function parseAddress(address) {
  const [, channel, to] = /^([\w-]+):([^*\p{Cc}]+)$/u.exec(address.trim()) ?? [];
  return channel && to ? { channel: channel.toLowerCase(), to: to.trim() } : void 0;
}
function rankChats(owners, channels, seen) {
  const own = owners.flatMap((owner) => {
    const named = parseAddress(owner);
    const isTheirs = (chat) => named ? isSameChat(chat, named) : idOf(chat) === owner;
    const met = seen.filter((chat) => chat.isDirect && isTheirs(chat));
    if (met.length > 0 || !named || !channels.includes(named.channel)) return met;
    const isRoom = ROOM.test(idOf(named)) || seen.some((it) => isTheirs(it) && it.isDirect === false);
    return isRoom ? [] : [{ ...named, isDirect: true }];
  });
  const all = [...own.map((chat) => ({ ...chat, isOwners: true })), ...seen];
  const addressed = (chat) => chat.isOwners ? toPerson({ ...chat, to: idOf(chat) }) : { ...chat, to: targetOf(chat) };
  return [...Map.groupBy(all, keyOf).values()].map(([chat]) => addressed(chat));
}

export {
  idOf,
  isSameChat,
  addressOf,
  toPerson,
  parseAddress,
  rankChats
};
