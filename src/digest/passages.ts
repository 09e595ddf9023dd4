// Takes a digest apart again, so that a quote can be sought in the right part and never in a label.
import { CITED_LABEL } from "./cited.ts";

/**
 * `answer`: the agent's words in this turn. `act`: a call's arguments. `result`: what a call returned.
 * `page`: a result that is or may be from the web or a mailbox, where anyone writes.
 * `context`: the ask and what was said in earlier turns.
 */
export type Part = "answer" | "act" | "result" | "page" | "context";

export interface Passage {
  part: Part;
  /** For a call's arguments or result, its number. */
  call?: number;
  text: string;
}

/** The text under these labels is ours, not the turn's. */
const OURS = /^(?:workspace|not made good|checks observed|end)$|^earlier calls|^cut: /;
const ANSWER =
  /^(?:final answer|said between calls|the turn |the agent chose)|, a reply to the user$/;
const CONTEXT = /^(?:ask|earlier )/;
const CALL = /^call (\d+): /;
const READS_STRANGERS = /web|search|fetch|scrape|crawl|browse|inbox|mail.*(?:read|get|list)/i;
const CUT = /^cut(?: \d+)?$/;

function partUnder(label: string, previous: string): Part | undefined {
  if (OURS.test(label)) return undefined;
  if (ANSWER.test(label)) return "answer";
  if (CONTEXT.test(label)) return "context";
  if (CALL.test(label)) return "act";
  return label === CITED_LABEL || READS_STRANGERS.test(previous) ? "page" : "result";
}

/** Each unbroken stretch of the turn's own text. */
export function passagesOf(digest: string): Passage[] {
  const [first = "", ...rest] = digest.split(/⟦([^⟧]*)⟧/);
  const passages: Passage[] = [{ part: "result", text: first }];
  let part: Part | undefined;
  let call: number | undefined;
  let previous = "";
  for (let index = 0; index < rest.length; index += 2) {
    const label = rest[index] ?? "";
    if (!CUT.test(label)) {
      part = partUnder(label, previous);
      call = Number((CALL.exec(label) ?? CALL.exec(previous))?.[1]) || undefined;
      previous = label;
    }
    if (part) passages.push({ part, call, text: rest[index + 1] ?? "" });
  }
  return passages;
}
