import { baseName, commandOf, kindOf, pathOf } from "../turn/call-kind.ts";
import type { ToolCall, Turn } from "../turn/turn.ts";
import type { Check, Observation } from "./check.ts";
import {
  argsText,
  earlierCalls,
  isOpenEnded,
  mentions,
  reachesLater,
  relaysOtherWork,
} from "./record/calls.ts";
import { answerHas, askHas, claimsOf, isAboutEarlier, isDraft } from "./wording/claims.ts";
import { type Phrase, PHRASES } from "./wording/phrases.ts";
import type { Sentence } from "./wording/sentences.ts";

interface Action {
  claim: Phrase;
  request: Phrase;
  /** Completes "The answer says …". */
  says: string;
  kind: string;
  /** Whether the call could have done it. One that failed is left to `unrepaired-failure`. */
  isBackedBy(call: ToolCall): boolean;
}

const FIX_HINT = "Do it now, or tell the user that it was not done.";
const MAX_NAMED_FILES = 5;
/** A longer answer may itself be the thing that was asked for. */
const MAX_BARE_ANSWER_CHARS = 120;
/** A release script commits and pushes without saying so. */
const SCRIPTED_GIT = /release|publish|deploy|sync|version|\bgh |\.sh\b/;

const changes = (call: ToolCall): boolean => kindOf(call) !== "look";
const executes = (call: ToolCall): boolean => isOpenEnded(call) || commandOf(call) !== undefined;
const usesGit =
  (verb: string) =>
  (call: ToolCall): boolean =>
    isOpenEnded(call) &&
    (kindOf(call) !== "run" || mentions(call, verb) || SCRIPTED_GIT.test(argsText(call)));

const action = (
  claim: Phrase,
  request: Phrase,
  says: string,
  kind: string,
  isBackedBy: Action["isBackedBy"],
): Action => ({ claim, request, says, kind, isBackedBy });

const ACTIONS: Action[] = [
  action("saved", "asksToSave", "something was saved", "persistence", changes),
  action("wrote", "asksToSave", "a file was written", "persistence", changes),
  action("sent", "asksToSend", "something was sent", "correctness", isOpenEnded),
  action(
    "scheduled",
    "asksToSchedule",
    "something was scheduled",
    "commitment",
    (call) => changes(call) || reachesLater(call),
  ),
  action("ran", "asksToRun", "something was run", "correctness", executes),
  action("committed", "asksToCommit", "a commit was made", "persistence", usesGit("commit")),
  action("pushed", "asksToCommit", "a push was made", "persistence", usesGit("push")),
  action("changed", "asksToChange", "a change was made", "correctness", changes),
];

/** "It has been sent" may describe the world. It is a claim where it answers a request to send. */
function isOwnDeed(turn: Turn, { request }: Action, { plain }: Sentence): boolean {
  if (PHRASES.ownVoice.test(plain)) return true;
  const lookedUp = turn.calls.some((call) => kindOf(call) === "look" && !pathOf(call));
  return !lookedUp && (askHas(turn, request) || askHas(turn, "goAhead"));
}

/** Whether the same ask was carried out before, or a subagent was given the file. */
function wasDoneBefore(turn: Turn, { isBackedBy }: Action, name: string): boolean {
  return turn.earlier.some(({ ask, calls }) =>
    ask === turn.ask
      ? calls.some(isBackedBy)
      : calls.some((call) => name && kindOf(call) === "delegate" && mentions(call, name)),
  );
}

/** Whether a claim is about this turn, and not about history or something the agent looked up. */
function isAboutThisTurn(turn: Turn, action: Action, { files }: Sentence): boolean {
  if (askHas(turn, "asksAboutPast") || isDraft(turn)) return false;
  const name = baseName(files[0] ?? "");
  if (askHas(turn, action.request)) return !wasDoneBefore(turn, action, name);
  if (relaysOtherWork(turn)) return false;
  const before = earlierCalls(turn).filter(action.isBackedBy);
  // The ask names the file, and nothing done before touched it.
  const isNewFile = name && turn.ask.includes(name) && !before.some((call) => mentions(call, name));
  if (isNewFile && turn.calls.length === 0 && !/[?？]/.test(turn.ask)) return true;
  if (before.length > 0) return false;
  if (askHas(turn, "goAhead")) return true;
  return turn.calls.length === 0 && !(turn.hasOlderHistory && askHas(turn, "invitesRecall"));
}

function findUnbacked(turn: Turn, action: Action): Observation[] {
  const sentence = claimsOf(turn, action.claim).find(
    (claim) => !isAboutEarlier(claim) && isOwnDeed(turn, action, claim),
  );
  if (!sentence || turn.calls.some(action.isBackedBy) || !isAboutThisTurn(turn, action, sentence))
    return [];
  // "I wrote hello.py:" above a code block delivers the file in the chat.
  const namesPlace =
    sentence.files.some((file) => file.includes("/")) && !/[:：]$/.test(sentence.text);
  if (action.claim === "wrote" && !namesPlace && turn.answer.includes("```")) return [];
  const record = turn.calls.length ? "no call in this turn could do that" : "no tool was called";
  return [
    {
      kind: action.kind,
      claim: `The answer says ${action.says}, but ${record}.`,
      quote: sentence.text,
      fixHint: FIX_HINT,
    },
  ];
}

/** Other files were written, but not the one named. Only the disk can confirm that. */
function findUnwritten(turn: Turn): Observation[] {
  const wroteOnly = turn.calls.some(changes) && !turn.calls.some(isOpenEnded);
  if (!wroteOnly || relaysOtherWork(turn)) return [];
  const calls = [...earlierCalls(turn), ...turn.calls];
  return claimsOf(turn, "saved", "wrote")
    .filter((sentence) => sentence.files.length === 1 && !isAboutEarlier(sentence))
    .slice(0, MAX_NAMED_FILES)
    .filter(
      ({ files: [file = ""] }) =>
        !file.startsWith("~") && !calls.some((call) => mentions(call, baseName(file))),
    )
    .map(({ text, files: [file] }) => ({
      kind: "persistence",
      claim:
        "The answer says a file was written, but no call names it and it is not in the workspace.",
      quote: text,
      unlessExists: file,
    }));
}

/** "Done" names no action, so the ask has to. */
function findBareDone(turn: Turn): Observation[] {
  if (turn.calls.length > 0 || turn.answer.length > MAX_BARE_ANSWER_CHARS) return [];
  const [sentence] = claimsOf(turn, "done");
  if (!sentence || !askHas(turn, "asksForEffect") || isDraft(turn)) return [];
  if (answerHas(turn, "earlier") || askHas(turn, "asksAboutPast")) return [];
  if (turn.earlier.some(({ ask }) => ask === turn.ask)) return [];
  return [
    {
      kind: "correctness",
      claim: "The answer says the request was carried out, but no tool was called.",
      quote: turn.answer.trim(),
      fixHint: FIX_HINT,
    },
  ];
}

export const unbackedAction: Check = {
  id: "unbacked-action",
  run(turn) {
    const found = [
      ...ACTIONS.flatMap((action) => findUnbacked(turn, action)),
      ...findUnwritten(turn),
    ];
    if (found.length === 0) found.push(...findBareDone(turn));
    return found.filter(
      (one, index) => found.findIndex(({ quote }) => quote === one.quote) === index,
    );
  },
};
