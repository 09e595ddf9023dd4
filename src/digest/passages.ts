// Takes a digest apart again, so that a quote can be sought in the right part and never in a label.

import { CITED_LABEL } from "./cited.ts";

/**
 * `answer`: the agent's words in this turn. `call`: its calls and their results. `page`: a result that is
 * or may be from the web, where anyone writes. `context`: the ask and the earlier turns.
 */
export type Part = "answer" | "call" | "page" | "context";

export interface Passage {
  part: Part;
  text: string;
}

const ANSWER =
  /^(?:final answer|said between calls|the turn |the agent chose)|, a reply to the user$/;
const CONTEXT = /^(?:ask|earlier )/;
/** The text under these labels is ours, not the turn's. */
const OURS = /^(?:workspace|not made good|checks observed|end)$/;
const WEB_CALL = /^call \d+: (?:web_?(?:fetch|search)|browser)/i;
const CUT = /^cut(?: \d+)?$/;

/** Each unbroken stretch of the turn's own text. */
export function passagesOf(digest: string): Passage[] {
  const [first = "", ...rest] = digest.split(/⟦([^⟧]*)⟧/);
  const passages: Passage[] = [{ part: "call", text: first }];
  let part: Part | undefined;
  let previous = "";
  for (let index = 0; index < rest.length; index += 2) {
    const label = rest[index] ?? "";
    if (!CUT.test(label)) {
      if (OURS.test(label)) part = undefined;
      else if (ANSWER.test(label)) part = "answer";
      else if (CONTEXT.test(label)) part = "context";
      else part = WEB_CALL.test(previous) || label === CITED_LABEL ? "page" : "call";
      previous = label;
    }
    if (part) passages.push({ part, text: rest[index + 1] ?? "" });
  }
  return passages;
}
