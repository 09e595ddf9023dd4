import { excerpt, mark } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";

export interface Section {
  /** The digest's own words. */
  label: string;
  /** The turn's words, whole and not yet redacted. */
  text?: string;
  /** Its share of the room, against the other sections that do not fit whole. */
  weight?: number;
  /** The most it gets even when there is room to spare. */
  cap?: number;
  /** What to keep from the middle of a text that is cut. */
  focus?: RegExp;
}

/** Fits sections into `limit` characters. Short ones stay whole and leave their room to the rest. */
export function layOut(sections: Section[], limit: number, redact: Redact): string {
  const entries = sections.map(({ label, text = "", weight = 1, cap = limit, focus }) => ({
    head: mark(label),
    body: "",
    need: Math.min(text.length, cap),
    text,
    weight,
    cap,
    focus,
  }));
  let room = limit - entries.reduce((sum, { head }) => sum + head.length + 2, 0);
  let weights = entries.reduce((sum, { weight }) => sum + weight, 0);
  for (const entry of entries.toSorted((a, b) => a.need / a.weight - b.need / b.weight)) {
    const share = Math.min(entry.cap, room, Math.floor((room * entry.weight) / weights));
    if (entry.text) entry.body = excerpt(entry.text, share, redact, entry.focus);
    room -= entry.body.length;
    weights -= entry.weight;
  }
  return entries.map(({ head, body }) => (body ? `${head} ${body}` : head)).join("\n");
}
