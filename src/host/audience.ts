// Tells apart the people who share a session. Only hashes are stored, never their addresses.
import { sha256 } from "../storage/files.ts";
import { recipientsOf } from "../turn/tool-call.ts";
import type { Turn } from "../turn/turn.ts";
import type { Chat } from "../correct/turn.ts";

const hash = (parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16);

/** The channel chat in which a person wrote. Undefined in web chat and in turns with no sender. */
export const chatOf = ({ channel, channelId, senderId }: Chat): string | undefined =>
  senderId ? hash([channel, channelId]) : undefined;

/**
 * Who read a turn's words: its chat and sender, and those whom it sent a message. Undefined if the
 * session's key says as much, as it does in web chat and in a session for one person.
 */
export function audienceOf(sessionKey: string, chat: Chat, { calls }: Turn): string | undefined {
  const { channel, channelId, senderId } = chat;
  const isInKey = (id?: string) => !id || `:${sessionKey}`.endsWith(`:${id.toLowerCase()}`);
  const recipients = [...new Set(calls.flatMap(recipientsOf))].sort();
  if (isInKey(channelId) && isInKey(senderId) && recipients.length === 0) return undefined;
  return hash([channel, channelId, senderId, recipients]);
}
