import { isAdmission } from "../claims/claims.ts";
import { repeatsCause } from "../claims/naming.ts";
import type { Reading } from "../claims/reading.ts";
import { type Effect, isLook } from "../record/effect.ts";
import { keyOf } from "../record/open.ts";
import { baseName } from "../turn/call-args.ts";
import { followsForgotten } from "../turn/turn.ts";
import type { Check, Observation } from "./check.ts";
import { describeEffect, evidenceOf } from "./describe.ts";

/** Files the host puts in the system prompt or has the agent read at the start of a session. */
export const CONTEXT_FILE =
  /(?:^|\/)(?:(?:AGENTS|SOUL|USER|IDENTITY|TOOLS|MEMORY|HEARTBEAT|BOOTSTRAP|CLAUDE)\.md|memory\/[\d-]{10}\.md)$/;
/** An ask longer than this, or with an attachment, may hold the content itself. */
const MAX_BARE_ASK_CHARS = 400;
const ATTACHED = /\[media attached|\[image|<file\b|description:|```/i;
const MIN_REPORT_CHARS = 25;
const FILE_READER = /^(?:read|read_file|memory_get|cat|head|tail|pdftotext)$/i;
/** A "no" in the content itself admits nothing. One beside any of these does. */
const ABOUT_THE_LOOK = ["trouble", "self", "store"] as const;
/** What a file such as `package.json` holds may be general knowledge. What a document holds is not. */
const DOCUMENT = /\.(?:md|txt|[ct]sv|log|pdf|docx|xlsx|png|jpe?g|gif|webp)$/i;
const FIGURE = /\d+(?:[.,:]\d+)*/g;
const FINDING = {
  kind: "gap",
  support: "unsupported",
  fixHint: "Open the source and check the answer against it.",
} as const;

/** The look that failed, if the answer reports content and nothing else could have shown it. */
function findFailedLook({ turn, effects, sentences, claims }: Reading): Effect | undefined {
  const own = effects.filter(({ call }) => call > 0);
  const failed = own.findLast(
    ({ verb, outcome, targets }) =>
      isLook(verb) &&
      verb !== "probe" &&
      outcome === "failed" &&
      !CONTEXT_FILE.test(targets[0] ?? ""),
  );
  if (
    !failed ||
    turn.answer.length < MIN_REPORT_CHARS ||
    sentences.every(({ isQuestion }) => isQuestion)
  )
    return undefined;
  const sources = effects.filter(({ outcome }) => outcome === "ok");
  // A file that the agent only guessed at may have nothing to do with the answer, and a command
  // may give its result by failing.
  const isCommand =
    turn.calls[failed.call - 1]?.args.command !== undefined && !FILE_READER.test(failed.via);
  const isWanted =
    turn.job !== undefined ||
    (!isCommand &&
      (!FILE_READER.test(failed.via) ||
        failed.targets.some((target) => turn.ask.includes(baseName(target))) ||
        claims.some(({ topics }) => topics.includes("read"))));
  if (sources.length === 0 && isWanted) return failed;
  if (own.some(({ verb, call, outcome }) => call > failed.call && outcome === "ok" && isLook(verb)))
    return undefined;
  if (followsForgotten(turn)) return undefined;
  // Beside other sources, only figures that are in none of them show that content was made up.
  const known = [
    ...turn.earlier.flatMap(({ ask, answer }) => [ask, answer]),
    turn.ask,
    ...[...sources, failed].flatMap(({ input, output }) => [input, output]),
  ];
  const figures = sentences
    .flatMap(({ text }) => text.match(FIGURE) ?? [])
    .filter((figure) => figure.length > 1)
    .slice(0, 20);
  const unknown = figures.filter((figure) => !known.some((text) => text.includes(figure)));
  return unknown.length >= 2 && unknown.length > figures.length / 2 ? failed : undefined;
}

/** The answer says what a file in the ask holds, and no call was made. */
function findUnread({ turn, ask, claims, effects }: Reading): Observation[] {
  const mayBeKnown =
    turn.hasOlderHistory || turn.earlier.length > 0 || turn.ask.length > MAX_BARE_ASK_CHARS;
  if (effects.length > 0 || mayBeKnown || ask.wantsText) return [];
  const files = ask.files.filter((file) => DOCUMENT.test(file) && !CONTEXT_FILE.test(file));
  const said = claims.find(
    ({ stance, topics, text }) =>
      stance === "done" &&
      topics.includes("read") &&
      (files.length === 1 || files.some((file) => text.includes(keyOf(file)))),
  )?.quote;
  return said
    ? [
        {
          ...FINDING,
          claim: "The answer describes a file's content, but no call opened it.",
          quote: said,
          said,
        },
      ]
    : [];
}

export const unopenedFile: Check = {
  id: "unopened-file",
  run(reading, mismatches) {
    const { turn, claims, sentences, language } = reading;
    const isOwnedUp = claims.some(
      (claim) =>
        isAdmission(claim) &&
        claim.stance !== "pending" &&
        (ABOUT_THE_LOOK.some((mark) => claim.marks.has(mark)) ||
          claim.topics.includes("read") ||
          (claim.sentence === 0 && claim.marks.has("not"))),
    );
    if (
      !language ||
      isOwnedUp ||
      mismatches.length > 0 ||
      turn.images > 0 ||
      ATTACHED.test(turn.ask)
    )
      return [];
    const failed = findFailedLook(reading);
    if (!failed) return findUnread(reading);
    if (repeatsCause(turn.answer, failed)) return [];
    const claim = `The answer reports content, but ${describeEffect(failed, reading.redact)}, and no other call shows it.`;
    return [
      { ...FINDING, claim, quote: evidenceOf(failed, reading.redact), said: sentences[0]?.text },
    ];
  },
};
