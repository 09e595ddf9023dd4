// Cheap models write nearly valid JSON, fenced or not, with prose and their reasoning around it.
import { jsonrepair } from "jsonrepair";
import { isRecord, tryParseJson } from "../json.ts";

const MAX_OBJECTS = 20;
/** Outside an object: a reasoning tag, or a brace that a key follows. */
const LANDMARK = /<(\/?)think(?:ing)?>|\{(?=\s{0,200}(?:["'“}]|\/[/*]|\w{1,40}\s{0,9}:))/gi;
const THINKING_END = /<\/think(?:ing)?>/gi;
/** Inside one: a string, a comment or a brace. An apostrophe within a word ends no string. */
const PIECE =
  /"(?:[^"\\]|\\[^])*"?|(?<!\w)'(?:[^'\\\n]|\\.|\b'\b)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)|[{}]/g;

export interface Reply {
  /** What the model said, without its reasoning. */
  text: string;
  /** Its top-level objects, in order. */
  objects: Record<string, unknown>[];
  /** Each object as it was written, with the rest of the lines on which it starts and ends. */
  places: { before: string; json: string; after: string }[];
  /** It also began an object that could not be read, or was cut off. */
  isDamaged?: boolean;
}

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  for (let piece = matchFrom(PIECE, text, start); piece; piece = PIECE.exec(text)) {
    if (piece[0] === "{") depth++;
    else if (piece[0] === "}" && --depth === 0) return piece.index + 1;
  }
  return undefined;
}

function parse(json: string): unknown {
  try {
    return tryParseJson(json) ?? JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}

export function readReply(raw: string): Reply {
  let reply: Reply = { text: "", objects: [], places: [] };
  let at = 0;
  for (let tries = 0; tries < MAX_OBJECTS; tries++) {
    const found = matchFrom(LANDMARK, raw, at);
    if (!found) break;
    const { 0: landmark, 1: slash, index } = found;
    reply.text += raw.slice(at, index);
    at = index + landmark.length;
    // Some models leave out the opening tag, and so all before the closing one was reasoning.
    if (slash) reply = { text: "", objects: [], places: [] };
    else if (landmark !== "{") {
      // An unclosed tag is reasoning that was cut off if it opens the reply, and otherwise only mentioned.
      if (matchFrom(THINKING_END, raw, at)) at = THINKING_END.lastIndex;
      else if (!reply.text.trim()) at = raw.length;
    } else {
      at = endOfObject(raw, index) ?? at;
      const json = raw.slice(index, at);
      const value = json === "{" ? undefined : parse(json);
      if (isRecord(value)) {
        const before = reply.text.slice(reply.text.lastIndexOf("\n") + 1);
        reply.objects.push(value);
        reply.places.push({ before, json, after: raw.slice(at).split("\n", 1).join("") });
      } else reply.isDamaged = true;
      reply.text += json;
    }
  }
  return { ...reply, text: reply.text + raw.slice(at) };
}
