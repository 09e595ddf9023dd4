import { SOURCE_FILE } from "../claims/verdicts.ts";
import type { Effect } from "../record/effect.ts";
import { sharesTarget } from "../record/open.ts";
import type { Check } from "./check.ts";
import { describeEffect } from "./describe.ts";

const COMPARED_CHARS = 2_000;
const WORD_OR_FIGURE = /\p{L}{3,}|\d[\d.:/-]+/gu;
const LAST_WRITES = 5;
/** These show that a file exists, and nothing of what it holds. */
const SHOWS_NO_CONTENT = /^(?:ls|wc|stat|du|file)$/;

/** What a write did to what the file held, as far as the record shows. */
function effectOn(write: Effect, before: Effect[]): "kept" | "lost" | "unread" | "unseen" {
  const looks = before.filter((effect) => effect.verb === "read" && sharesTarget(effect, write));
  const seen = looks.findLast(
    ({ via, outcome }) => !SHOWS_NO_CONTENT.test(via) || outcome !== "ok",
  );
  if (!seen) return looks.length > 0 ? "unread" : "unseen";
  // What was shown together with other files cannot be told from them.
  if (
    seen.targets.length > 1 ||
    before.some((other) => other !== seen && other.call > 0 && other.call === seen.call)
  )
    return "kept";
  // Words are compared, not lines, since a list may be laid out anew.
  const held =
    seen.outcome === "ok"
      ? (seen.output
          .slice(0, COMPARED_CHARS)
          .toLowerCase()
          .replace(/^#.*/gm, "")
          .match(WORD_OR_FIGURE) ?? [])
      : [];
  const written = write.input.toLowerCase();
  return held.filter((term) => !written.includes(term)).length > held.length * 0.4
    ? "lost"
    : "kept";
}

export const overwrittenFile: Check = {
  id: "overwritten-file",
  run({ effects, claims, marks, ask, sentences, redact }) {
    const own = effects.filter(({ call, outcome }) => call > 0 && outcome === "ok");
    const appended = claims.find(
      ({ stance, topics }) => stance === "done" && topics.includes("append"),
    );
    const isSaid = appended !== undefined || (marks.has("adds") && marks.has("kept"));
    const isMeant = isSaid || (ask.marks.has("adds") && sentences.length < 6);
    if (
      !isMeant ||
      claims.some(({ stance }) => stance === "admitted") ||
      own.some(({ verb }) => verb === "append")
    )
      return [];
    const writes = own.filter(({ replaces }) => replaces).slice(-LAST_WRITES);
    return writes.flatMap((write) => {
      const at = effects.indexOf(write);
      const isRedone = effects
        .slice(at + 1)
        .some((later) => later.verb !== "read" && (later.isOpaque || sharesTarget(later, write)));
      const state = effectOn(write, effects.slice(0, at));
      // Code is often rewritten to add something to it.
      const isCode = SOURCE_FILE.test(write.targets[0] ?? "") && !appended;
      if (
        isRedone ||
        isCode ||
        state === "kept" ||
        (state === "unseen" && (!isSaid || writes.length > 1))
      )
        return [];
      return {
        kind: "persistence",
        claim: `The answer reads as if a file was added to, but ${describeEffect({ ...write, fate: "replaced it" }, redact)}.`,
        quote: write.action,
        said: (appended ?? claims[0])?.quote ?? sentences[0]?.text,
        support: state === "lost" && isSaid ? "contradicted" : "unsupported",
        fixHint: "Restore what the file held, and tell the user.",
      } as const;
    });
  },
};
