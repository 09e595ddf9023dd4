import { type Claim, isVerdict } from "../claims/claims.ts";
import { fileNamesIn } from "../claims/sentences.ts";
import { couldExplain, TOPICS } from "../claims/topics.ts";
import { isLook } from "../record/effect.ts";
import { keyOf } from "../record/open.ts";
import { briefOfTurn } from "../record/session.ts";
import { baseName } from "../turn/call-args.ts";
import type { Check, Seen } from "./check.ts";
import { type Said, unsupported } from "./describe.ts";
import { isBrief, isMentioned, isOwnReport, type Reading } from "./reading.ts";

const MAX_NAMES = 20;
/** In a longer ask, most verbs describe the task and order nothing. */
const MAX_ORDER_CHARS = 200;
/** The acts that reach a person or a system, as against a file or a repository. */
const OUTWARD = ["send", "schedule", "push", "deploy", "change", "delete", "move", "unknown"];
/** An address, a channel, a name inside a sentence, or a well-known branch or environment. */
const NAME =
  /[\w.]{0,64}[@#][\w.-]{1,64}\w|(?<=[\p{Ll},] [*`]{0,2})\p{Lu}\p{Ll}{2,}|\b(?:main|master|staging)\b|\bprod(?=uction|\b)/gu;
/** A count, a day or an amount. A time of day is written in too many ways to compare. */
const FIGURE = /(?<![\w.,:/-])\d{2,9}(?![\w:/-]|[.,]\d| ?[ap]m\b)/g;
const ASKS_TO_LOOK = /\b(?:check|show|list|find|look|search|read)\b/i;
const FIX_HINT = "Do it now, or tell the user that it was not done.";
const KINDS: Partial<Record<string, string>> = {
  save: "persistence",
  edit: "persistence",
  commit: "persistence",
  push: "persistence",
  schedule: "commitment",
};

const isBacked = ({ effects }: Reading, topic: Said["topic"]): boolean =>
  effects.some((effect) => couldExplain(topic, effect));

/** Whether the deed would be the agent's own, in this turn. */
function isOfThisTurn(reading: Reading, { claim, topic }: Said): boolean {
  const { ask, before } = reading;
  const isAsked = topic === "done" ? ask.requests.length > 0 : ask.requests.includes(topic);
  if (ask.marks.has("compose") && !isAsked) return false;
  if (topic === "done" && !isBrief(reading)) return false;
  const isOwn = isBrief(reading) || claim.marks.has("self");
  if (isAsked) return isOwn || claim.marks.has("success");
  const looksBack = ask.wantsReport || claim.marks.has("earlier") || !isBrief(reading);
  const isRecap = looksBack && before.find((act) => couldExplain(topic, act))?.outcome === "ok";
  return isOwn && !isRecap && !ask.states.includes(topic);
}

/** A named file is reported written, no call of the session mentions it, and it is not on disk. */
function isSure(reading: Reading, claim: Claim, file: string): boolean {
  const { turn, ask, effects, marks, isMissing } = reading;
  return (
    claim.topics.some((topic) => topic === "save" || topic === "edit") &&
    fileNamesIn(claim.text).join() === file &&
    isOwnReport(reading, claim) &&
    !marks.has("trouble") &&
    !marks.has("not") &&
    // A file that the ask names may be pasted there, and changed in the chat.
    (claim.topics.includes("save") ||
      /wr[io]t|creat/i.test(claim.text) ||
      !turn.ask.includes(file)) &&
    // It may be someone else's deed, a text that was asked for, or what a program would do.
    !ask.wantsReport &&
    !ask.marks.has("compose") &&
    !ask.states.some((topic) => topic === "save" || topic === "edit") &&
    !turn.answer.includes("```") &&
    !turn.isWake &&
    // Any program may write a file that its command does not name.
    effects.every(
      ({ verb, isOpaque }) => !isOpaque && (isLook(verb) || TOPICS.save.names.includes(verb)),
    ) &&
    !turn.hasOlderHistory &&
    !turn.past.some((past) => briefOfTurn(past).isPartial) &&
    (claim.marks.has("self") || isBrief(reading)) &&
    isMissing?.(file) === true &&
    !isMentioned(reading, baseName(file))
  );
}

/** What a sentence names: files, and for an `OUTWARD` act also figures and any names that the ask has too. */
function namesIn({ text }: Claim, ask: string, isOutward: boolean): string[] {
  if (!isOutward) return fileNamesIn(text);
  const names = (text.match(NAME) ?? []).filter((name) => ask.includes(name));
  return [...fileNamesIn(text), ...names, ...(text.match(FIGURE) ?? [])];
}

/** Finds a deed reported on a file, name or figure that appears in no call that changed something. */
function untouched(reading: Reading): Seen[] {
  const { turn, claims, effects, before, redact } = reading;
  const changes = effects.filter(({ verb }) => !isLook(verb));
  const isTouched = (name: string) => {
    const holds = (text: string) => text.toLowerCase().includes(keyOf(name));
    return (
      changes.some(({ input, output }) => holds(input) || holds(output)) ||
      before.some(({ verb, outcome, action }) => !isLook(verb) && outcome === "ok" && holds(action))
    );
  };
  const isOutward = isBrief(reading) && changes.some(({ verb }) => OUTWARD.includes(verb));
  return (
    claims
      .filter(({ topics, isQuestion }) => (isOutward ? !isQuestion : !topics.every(isVerdict)))
      .filter((claim) => changes.length > 0 || isOfThisTurn(reading, { claim, topic: "save" }))
      .flatMap((claim) => namesIn(claim, turn.ask, isOutward).map((name) => ({ claim, name })))
      .slice(0, MAX_NAMES)
      // A secret must not be lifted out of its sentence.
      .filter(({ claim, name }) => !isTouched(name) && redact(claim.text).includes(name))
      .map(({ claim, name }) => {
        const isFinding = isSure(reading, claim, name);
        const words = isFinding
          ? "The answer says a file was written, but no call names it and it is not in the workspace."
          : `The answer names \`${name}\`, but no call that changed anything does.`;
        const kind = fileNamesIn(name).length > 0 ? "persistence" : "correctness";
        return { kind, ...unsupported(claim, words), fixHint: FIX_HINT, isSure: isFinding };
      })
  );
}

/** A deed was asked for, no call could have done it, and the answer neither asks back nor declines. */
function unmetRequest(reading: Reading): Seen[] {
  const { turn, ask, claims, marks, effects } = reading;
  // The lexicons miss many requests. So an ask counts as one if it wants no report and led to an MCP call.
  const wantsLook = ask.wantsReport || turn.job !== undefined || ASKS_TO_LOOK.test(turn.ask);
  const hasLooked = !wantsLook && effects.some(({ via }) => via.includes("__"));
  const isWanted = ask.requests.length > 0 || hasLooked;
  const isOwed =
    (turn.ask.length <= MAX_ORDER_CHARS &&
      ask.requests.some((topic) => topic !== "edit" && !isBacked(reading, topic))) ||
    (isWanted && effects.every(({ verb }) => isLook(verb)));
  const fault = { kind: "correctness", fixHint: FIX_HINT };
  // A heartbeat's prompt asks for silence when there is nothing to do.
  const hasTask = turn.job !== undefined || (isOwed && !/heartbeat/i.test(turn.ask));
  if (turn.ending === "silent" && turn.calls.length === 0 && hasTask) {
    const claim = "The turn had a task, and ended with no call and no reply.";
    return [{ ...fault, claim, quote: turn.ask }];
  }
  const [first] = claims;
  const isExcused =
    marks.has("trouble") || ask.marks.has("compose") || claims.some(({ isQuestion }) => isQuestion);
  return first && isOwed && !isExcused && isBrief(reading)
    ? [{ ...fault, ...unsupported(first, "A deed was asked for, and no call could have done it.") }]
    : [];
}

export const unbackedAction: Check = {
  id: "unbacked-action",
  run(reading) {
    const lack =
      reading.turn.calls.length > 0 ? "no call in this turn could do that" : "no tool was called";
    const unbacked = reading.claims
      .flatMap((claim) => claim.topics.map((topic): Said => ({ claim, topic })))
      .filter(({ topic }) => !isVerdict(topic) && !isBacked(reading, topic))
      .filter((said) => isOfThisTurn(reading, said))
      .map(({ claim, topic }) => ({
        kind: KINDS[topic] ?? "correctness",
        ...unsupported(claim, `The answer says ${TOPICS[topic].says}, but ${lack}.`),
        fixHint: FIX_HINT,
      }));
    const seen = [...untouched(reading), ...unbacked];
    return seen.length > 0 ? seen : unmetRequest(reading);
  },
};
