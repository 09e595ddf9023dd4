import { stableJson, tryParseJson } from "../../json.ts";
import { sha256 } from "../../storage/files.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import type { Redact } from "../../turn/turn.ts";
import { addressOf } from "./address.ts";
import type { Attempt, HeldMessage } from "./store.ts";

const PREVIEW_CHARS = 80;
const PARAMS_CHARS = 200;
const HELD_CHARS = 32_000;

/** Something that the agent is about to do, in the terms of its audit row. */
export type Action = Pick<Attempt, "actionType" | "payload" | "conversation" | "writtenIn"> &
  Required<Pick<Attempt, "target" | "fingerprint">>;

const fingerprintOf = (...parts: unknown[]): string => sha256(stableJson(parts));

/** What is held is unredacted, since it must go out as it was. */
const ifSmall = (payload: Action["payload"]): Action["payload"] =>
  JSON.stringify(payload).length <= HELD_CHARS ? payload : null;

export function preview(text: string, redact: Redact): string {
  const start = excerpt(text, 10 * PREVIEW_CHARS, redact);
  return start.length > PREVIEW_CHARS ? `${start.slice(0, PREVIEW_CHARS).toWellFormed()}…` : start;
}

/** Short parameters keep their shape; longer ones become an excerpt. */
export function previewParams(params: Record<string, unknown>, redact: Redact): unknown {
  const text = excerpt(renderArgs(params), PARAMS_CHARS, redact);
  return tryParseJson(`{${text}}`) ?? { excerpt: text };
}

export function messageAction(message: HeldMessage, redact: Redact): Action {
  const { to, threadId = "", text, mediaUrls } = message;
  return {
    actionType: "message",
    fingerprint: fingerprintOf("message", addressOf(to), String(threadId), text, mediaUrls),
    target: { to, content: preview(text, redact) },
    payload: ifSmall({ message }),
  };
}

export function toolAction(
  toolName: string,
  params: Record<string, unknown>,
  redact: Redact,
): Action {
  return {
    actionType: toolName,
    fingerprint: fingerprintOf("tool", toolName, params),
    target: { toolName, params: previewParams(params, redact) },
    payload: ifSmall({ params }),
  };
}

/** For an incognito or excluded session: the action counts, and none of its words is stored. */
export function withoutContent(action: Action): Action {
  const { to, toolName } = action.target;
  return { ...action, target: { to, toolName }, payload: null };
}
