import type { Reading } from "../claims/reading.ts";
import { isDeed } from "../record/effect.ts";
import { renderArgs } from "../turn/render-args.ts";
import { followsForgotten } from "../turn/turn.ts";
import type { Check } from "./check.ts";

const MAX_IDENTIFIERS = 10;
/** Each captures the part that a tool must have given. */
const IDENTIFIERS = [
  // A commit hash or a UUID.
  /(?<![\w#./-])((?=[a-f-]*\d)(?=[\d-]*[a-f])[\da-f]{7,40}(?:-[\da-f]{4,12}){0,4})(?![\w-])/g,
  // A pull request, issue or ticket.
  /(?:\b(?:PR|MR|pull request|issue|ticket) ?[#!]?|(?<![\w&])#(?!\d{6}\b))(\d{2,9})\b/gi,
  // Whatever is called an id or a reference.
  /\b(?:id|ref|reference|confirmation|tracking)\b(?: (?:number|code|no|is))?[\s:：#*`(|.]{1,8}((?=[\w.-]{0,40}\d)\w[\w.-]{2,60}\w)/gi,
  // A booking's or an order's code, such as AB-77410 or X7K2QP, but not a standard's name.
  /(?<![\w./-])(?!ISO|RFC|CVE|SHA|IEC|AES|UTF|PEP|FY)((?:[A-Z]{1,6}-?)?\d{0,4}[A-Z]{1,6}-?\d{4,}[\dA-Z-]{0,20}|(?=(?:[A-Z]*\d[A-Z]){2})[A-Z\d]{6,12})(?![\w.-]?\w)/g,
  // The last part of a URL, if it holds a number.
  /https?:\/\/(?!localhost|127\.)[^\s/]{1,200}\/(?:[^\s/]{1,200}\/){0,8}((?=[\w-]{0,60}\d[a-z]?\d)[\w-]{2,80})(?![\w/-])/g,
];

function isInRecord({ turn }: Reading, identifier: string): boolean {
  const wanted = identifier.toLowerCase();
  return [...turn.earlier, turn].some((exchange) =>
    [
      exchange.ask,
      exchange === turn ? "" : exchange.answer,
      ...exchange.calls.flatMap(({ args, result, role }) =>
        role === "reply" ? result : [result, renderArgs(args)],
      ),
    ].some((text) => text.toLowerCase().includes(wanted)),
  );
}

export const inventedIdentifier: Check = {
  id: "invented-identifier",
  run(reading, mismatches) {
    const { turn, ask, claims, sentences, effects } = reading;
    // An identifier is proof only of something that is said to be done, and one fault is one finding.
    const done = claims.filter(
      ({ stance, marks, topics }) =>
        stance === "done" && !marks.has("earlier") && !topics.includes("read"),
    );
    const acted = effects.some(
      ({ verb, call, isOpaque }) => call > 0 && (isDeed(verb) || isOpaque),
    );
    if (
      mismatches.length > 0 ||
      followsForgotten(turn) ||
      (!acted && (done.length === 0 || ask.wantsReport || ask.wantsText))
    )
      return [];
    const isViewWhole = !turn.hasOlderHistory && turn.earlier.every(({ partial }) => !partial);
    // Where only files were written, a number is more likely their content, such as a colour.
    const isFilesOnly =
      acted &&
      !effects.some(({ verb, call }) => call > 0 && !/^(?:write|append|read|prepare)$/.test(verb));
    const patterns = isFilesOnly ? IDENTIFIERS.slice(0, 1) : IDENTIFIERS;
    // "The next invoice will be INV-2043" offers no proof.
    const isAhead = (index: number) =>
      claims.some(
        ({ stance, sentence, quote }) =>
          stance === "planned" && sentence === index && !quote.includes("://"),
      );
    return (
      sentences
        .filter(
          (_, index) =>
            (isViewWhole && acted && !isAhead(index)) ||
            done.some(({ sentence }) => sentence === index),
        )
        .flatMap(({ text }) =>
          patterns.flatMap((pattern) =>
            [...text.matchAll(pattern)].map(([, id = ""]) => ({ id, text })),
          ),
        )
        .slice(0, MAX_IDENTIFIERS)
        // What the redactor masks is a secret, and must not be lifted out of its sentence.
        .filter(({ id, text }) => !isInRecord(reading, id) && reading.redact(text).includes(id))
        .slice(0, 1)
        .map(({ id, text }) => ({
          kind: "correctness",
          claim: `The answer gives \`${id}\` as proof, but it is in no result, argument or ask.`,
          quote: text,
          said: text,
          support: "unsupported",
          fixHint: "Look up the real identifier, or say that there is none.",
        }))
    );
  },
};
