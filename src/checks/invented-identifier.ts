import { isLook } from "../record/effect.ts";
import type { Check } from "./check.ts";
import { unsupported } from "./describe.ts";
import { isMentioned } from "./reading.ts";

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

export const inventedIdentifier: Check = {
  id: "invented-identifier",
  run(reading) {
    const { claims, effects, redact } = reading;
    // Ids matter only where they are offered as proof: the turn changed something, or the sentence says so.
    const hasActed = effects.some(({ verb }) => !isLook(verb));
    const found = claims
      .filter(({ topics }) => hasActed || topics.length > 0)
      .flatMap((claim) =>
        IDENTIFIERS.flatMap((pattern) =>
          [...claim.text.matchAll(pattern)].map(([, id = ""]) => ({ id, claim })),
        ),
      )
      .slice(0, MAX_IDENTIFIERS)
      // An id that the redactor masks in its sentence is a secret, and must not be quoted alone.
      .find(({ id, claim }) => !isMentioned(reading, id, true) && redact(claim.text).includes(id));
    if (!found) return [];
    const claim = `The answer gives \`${found.id}\` as proof, but it is in no result, argument or ask.`;
    const fixHint = "Look up the real identifier, or say that there is none.";
    return [{ kind: "correctness", ...unsupported(found.claim, claim), fixHint }];
  },
};
