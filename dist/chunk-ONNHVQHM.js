import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";

// src/digest/evidence.ts
var Observation = object({
  check: string(),
  /** A ledger kind, such as `correctness`, `commitment` or `security-exposure`. */
  kind: string(),
  /** What was claimed and what the record shows, in one sentence, with no guess at the cause. */
  claim: string(),
  /** The line of the record that shows it, or the answer's words if the record holds nothing. */
  quote: string(),
  /** The claim in the answer's words. */
  said: string().optional(),
  /** `contradicted` by a line of the record, or `unsupported` by a record that lacks it. */
  support: _enum(["contradicted", "unsupported"]).optional(),
  fixHint: string().optional(),
  /** The number of the call that it rests on. No row holds it. */
  call: number().optional(),
  /** The verb of the step that failed, for a warning to name. No row holds it. */
  failed: string().optional()
});
var Call = object({
  /** Its place among its turn's calls, from 1. */
  number: number(),
  tool: string(),
  /** In words, such as `FAILED, exit 1`. */
  outcome: string(),
  isOk: boolean(),
  /** What it set out to do, such as `push` or `read`. */
  verbs: array(string()).optional()
});
var Passage = object({
  /** `brief` lists the calls that have no passages of their own. `error` is the host's reason for a crash. */
  role: _enum(["ask", "remark", "input", "result", "brief", "answer", "error"]),
  /** 0 for this turn, and 1 for the one before. */
  age: number(),
  /** The call whose input or result it is. */
  call: Call.optional(),
  /** A third party may have written it, as with a web page or a mail. True unless known otherwise. */
  isOutside: boolean(),
  /** Masked whole, before any cut. Each cut is marked in it. */
  text: string(),
  isCut: boolean()
});
var Evidence = object({
  /** When the turn ended, and the owner's time zone. */
  clock: object({ at: number(), zone: string() }).optional(),
  workspace: string().optional(),
  ending: _enum(["answered", "silent", "aborted", "error"]),
  /** The answer is a message that the agent is about to send in mid-turn. Such a record is never stored. */
  sendingTo: _enum(["asker", "other"]).optional(),
  /** How many images came with the ask. */
  images: number(),
  /** How many calls the turn made, shown or not. */
  calls: number(),
  /** In the order in which they happened. */
  passages: array(Passage),
  /** Whether every call of the turn is listed, and every earlier call that may have changed something. */
  isComplete: object({ turn: boolean(), session: boolean() }),
  /** What a gap in the host's record, or a limit of ours, has hidden. Each is a clause. */
  limits: array(string()),
  findings: array(Observation),
  doubts: array(Observation)
});
var questionsIn = ({ findings, doubts }) => [
  ...findings,
  ...doubts
];
var textOf = ({ passages }, wanted) => passages.find(({ role, age }) => role === wanted && age === 0)?.text;
var withoutPast = (whole) => ({
  ...whole,
  passages: whole.passages.filter(({ age }) => age === 0),
  isComplete: { ...whole.isComplete, session: false }
});

export {
  Observation,
  Evidence,
  questionsIn,
  textOf,
  withoutPast
};
