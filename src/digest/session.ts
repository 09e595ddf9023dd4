// The passages of a session's earlier turns: the last two in some detail, and the rest in brief.
import { isLook, isVerification } from "../record/effect.ts";
import { keyOf } from "../record/open.ts";
import { redactorForPast } from "../record/secrets.ts";
import { type Act, briefOfTurn } from "../record/session.ts";
import { clean, excerpt, passageOf, shorten } from "../turn/excerpt.ts";
import type { PastTurn, Redact, ToolCall, Turn } from "../turn/turn.ts";
import { factsOf, type Sources } from "./calls.ts";
import { spansIn } from "./cited.ts";
import type { Draft } from "./layout.ts";

const MAX_INPUT_CHARS = 160;
const MAX_RESULT_CHARS = 110;
/** Of a longer result, only a line that shows its outcome is given. */
const MAX_SHORT_RESULT_CHARS = 1_000;
const MAX_ASK_CHARS = 160;
/** How far back asks are shown, since one may hold an approval. */
const MAX_ASK_AGE = 8;
/** About what the labels of a call's two passages take. */
const LABEL_CHARS = 40;
/** Later turns seldom refer to these verbs, so other acts are listed first. */
const MINOR = new Set(["write", "append", "unknown"]);

const mayHaveChanged = ({ verb }: Act): boolean => !isLook(verb) && verb !== "prepare";

/** One earlier call's passages. They are remembered, since masking them again in each turn would add up. */
function draftsOf(turn: PastTurn, number: number, redact: Redact): Draft[] {
  return turn.recall(`call ${number}`, ({ calls }) => {
    const made = calls[number - 1] as ToolCall;
    const acts = briefOfTurn(turn).acts.filter((act) => act.call === number);
    const call = factsOf(made, number, acts);
    const shown = acts.some(mayHaveChanged) ? acts.filter(mayHaveChanged) : acts;
    const own = redactorForPast(turn, redact);
    const input = shown.map(({ action }) => excerpt(action, MAX_INPUT_CHARS, own)).join("; ");
    // A line is masked where it stands, since what marks it as a secret may come before it.
    const line = shown.at(-1)?.evidence;
    const short = made.result.length <= MAX_SHORT_RESULT_CHARS ? made.result : "";
    const text = line ? passageOf(made.result, line, own) : clean(short, own);
    const result = shorten(text, MAX_RESULT_CHARS);
    const shared = { age: 0, call, weight: 100 };
    return structuredClone([
      { ...shared, role: "input", isOutside: false, text: input },
      { ...shared, role: "result", isOutside: true, text: result },
    ]);
  });
}

/** The earlier calls that fit in `room`: first those that the turn speaks of, then the gravest and latest. */
function chooseCalls({ past, earlier, ask, answer }: Turn, room: number, redact: Redact) {
  const words = new Set(
    `${ask.slice(0, 4_000)} ${answer.slice(0, 4_000)}`.toLowerCase().match(/[\w.]*\w/g),
  );
  const isNamed = ({ verb, targets }: Act) =>
    words.has(verb) || words.has(`${verb}ed`) || targets.some((each) => words.has(keyOf(each)));
  const rankOf = (act: Act, age: number): number =>
    !mayHaveChanged(act)
      ? 0
      : 1 +
        Number(!MINOR.has(act.verb) && !isVerification(act.verb)) +
        Number(age <= earlier.length) +
        2 * Number(isNamed(act));
  // The same act, done again, is listed only the last time.
  const distinct = new Map<string, { turn: PastTurn; act: Act; rank: number }>();
  for (const turn of past) {
    for (const act of briefOfTurn(turn).acts.toReversed()) {
      const key = `${act.outcome} ${act.action}`;
      if (distinct.has(key) || (turn.age > earlier.length && !mayHaveChanged(act))) continue;
      distinct.set(key, { turn, act, rank: rankOf(act, turn.age) });
    }
  }
  const chosen = new Map<string, Draft[]>();
  let left = room;
  for (const { turn, act } of [...distinct.values()].sort((a, b) => b.rank - a.rank)) {
    const id = `${turn.age} ${act.call}`;
    if (chosen.has(id)) continue;
    const drafts = draftsOf(turn, act.call, redact).map((draft) => ({ ...draft, age: turn.age }));
    left -= drafts.reduce((sum, { text }) => sum + text.length, LABEL_CHARS);
    if (left < 0) return { chosen, isWhole: !mayHaveChanged(act) };
    chosen.set(id, drafts);
  }
  return { chosen, isWhole: true };
}

const ORDER = ["ask", "input", "result", "answer"];
const placeOf = ({ role, call }: Draft): number =>
  ORDER.indexOf(role) + (call ? 4 * call.number : role === "answer" ? 1e6 : 0);

/** `room` is for the list of calls. `isComplete`: it has every call that may have changed something. */
export function sessionDrafts(turn: Turn, room: number, { cited, redact }: Sources) {
  const { chosen, isWhole } = chooseCalls(turn, room, redact);
  const words: Draft[] = [];
  for (const past of turn.past.slice(0, MAX_ASK_AGE)) {
    const { age } = past;
    const said = { age, isOutside: true, weight: 0.6 / age };
    if (age > turn.earlier.length) {
      const text = past.recall("ask", ({ ask }) =>
        structuredClone(excerpt(ask, MAX_ASK_CHARS, redactorForPast(past, redact))),
      );
      words.push({ ...said, role: "ask", text, weight: 0.3 });
      continue;
    }
    const { ask, answer, calls } = past.read();
    words.push({ ...said, role: "ask", text: clean(ask, redact), cap: 600 / age });
    words.push({ ...said, role: "answer", text: clean(answer, redact), cap: 800 / age });
    for (const [index, call] of calls.entries()) {
      const [input, result] = cited.has(call) ? draftsOf(past, index + 1, redact) : [];
      if (!input || !result) continue;
      const text = clean(call.result, redact);
      const spans = spansIn(text, cited.get(call) ?? []);
      chosen.set(`${age} ${index + 1}`, [
        { ...input, age },
        { ...result, age, text, spans, weight: 0.5, cap: 800 },
      ]);
    }
  }
  const isPartial = turn.past.some((past) => briefOfTurn(past).isPartial);
  return {
    drafts: [...words.filter(({ text }) => text), ...[...chosen.values()].flat()].sort(
      (a, b) => b.age - a.age || placeOf(a) - placeOf(b),
    ),
    isComplete: isWhole && !isPartial && !turn.hasOlderHistory,
  };
}
