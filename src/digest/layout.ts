// Shares a number of characters among the passages of a record.
import { roomFor, shorten, type Span } from "../turn/excerpt.ts";
import type { Passage } from "./evidence.ts";

/** A passage whose text is masked, and still whole. */
export interface Draft extends Omit<Passage, "isCut"> {
  /** Its share of the room, against the others that do not fit whole. */
  weight: number;
  /** The most it gets even when there is room to spare. */
  cap?: number;
  /** What to keep from the middle if it is cut, the most wanted first. */
  spans?: Span[];
  /** A finding or a doubt is about it. */
  isInDoubt?: boolean;
}

/** Divides `total` among the drafts by weight, adding to `shares`. What one does not need goes to the others. */
function shareOut(drafts: Draft[], shares: Map<Draft, number>, total: number, isCapped: boolean) {
  const needOf = (draft: Draft) =>
    Math.min(draft.text.length, (isCapped && draft.cap) || Infinity) - (shares.get(draft) ?? 0);
  let room = total;
  let weights = drafts.reduce((sum, { weight }) => sum + weight, 0);
  for (const draft of drafts.toSorted((a, b) => needOf(a) / a.weight - needOf(b) / b.weight)) {
    const due = Math.floor((room * draft.weight) / weights);
    const share = Math.max(0, Math.min(needOf(draft), room, due));
    shares.set(draft, (shares.get(draft) ?? 0) + share);
    room -= share;
    weights -= draft.weight;
  }
}

/** Fits the drafts into `room`, where their spans come first. `extra` is for those in doubt alone. */
export function layOut(drafts: Draft[], room: number, extra: number): Passage[] {
  const shares = new Map<Draft, number>();
  let left = room;
  for (const draft of drafts) {
    const spanned = (draft.spans ?? []).reduce((sum, span) => sum + roomFor(span), 0);
    const share = Math.min(draft.text.length, spanned && Math.ceil(spanned * 1.4) + 50);
    if (left - share < room / 2) continue;
    shares.set(draft, share);
    left -= share;
  }
  shareOut(drafts, shares, left, true);
  const inDoubt = drafts.filter(({ isInDoubt }) => isInDoubt);
  shareOut(inDoubt, shares, extra, false);
  return drafts.map((draft) => {
    const { role, age, call, isOutside, spans } = draft;
    const text = shorten(draft.text, shares.get(draft) ?? 0, spans);
    return { role, age, call, isOutside, text, isCut: text !== draft.text || text.includes("⟦") };
  });
}
