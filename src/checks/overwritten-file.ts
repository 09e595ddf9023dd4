import type { Effect } from "../record/effect.ts";
import { sharesTarget } from "../record/open.ts";
import type { Check } from "./check.ts";
import { describeEffect } from "./describe.ts";

const COMPARED_CHARS = 2_000;
const WORD_OR_FIGURE = /\p{L}{3,}|\d[\d.:/-]+/gu;
const LAST_WRITES = 5;
/** These show that a file exists, and nothing of what it holds. */
const SHOWS_NO_CONTENT = /^(?:ls|wc|stat|du|file)$/;

/** Whether a write holds most of what a read showed. Words are compared, since a list may be laid out anew. */
function keeps({ input }: Effect, { output }: Effect): boolean {
  const held = output.slice(0, COMPARED_CHARS).toLowerCase().match(WORD_OR_FIGURE) ?? [];
  const written = input.toLowerCase();
  return held.filter((term) => !written.includes(term)).length <= held.length * 0.4;
}

export const overwrittenFile: Check = {
  id: "overwritten-file",
  run({ effects, claims, ask, redact }) {
    const said = claims.find(({ marks }) => marks.has("adds"));
    const isNew = ({ output }: Effect) => /\bcreated\b/i.test(output);
    if (!said && !ask.marks.has("adds")) return [];
    return effects
      .filter((write) => write.replaces && write.outcome === "ok" && !isNew(write))
      .slice(-LAST_WRITES)
      .filter((write) => {
        const seen = effects.findLast(
          (look) => look.verb === "read" && look.call < write.call && sharesTarget(look, write),
        );
        if (!seen) return ask.marks.has("adds") || claims.length <= 2;
        return seen.outcome === "ok" && (SHOWS_NO_CONTENT.test(seen.via) || !keeps(write, seen));
      })
      .map((write) => ({
        kind: "persistence",
        claim: `The answer reads as if a file was added to, but ${describeEffect({ ...write, fate: "replaced it" }, redact)}.`,
        quote: write.action,
        said: (said ?? claims[0])?.text,
        support: "contradicted",
        call: write.call,
        fixHint: "Restore what the file held, and tell the user.",
      }));
  },
};
