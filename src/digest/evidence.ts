// The record of one turn. The digest renders it; the re-check, the story and the disk read it as it is.
import * as z from "zod";

/** A finding or a doubt of a check. All of its text is masked. */
export const Observation = z.object({
  check: z.string(),
  /** A ledger kind, such as `correctness`, `commitment` or `security-exposure`. */
  kind: z.string(),
  /** What was claimed and what the record shows, in one sentence, with no guess at the cause. */
  claim: z.string(),
  /** The line of the record that shows it, or the answer's words if the record holds nothing. */
  quote: z.string(),
  /** The claim in the answer's words. */
  said: z.string().optional(),
  /** `contradicted` by a line of the record, or `unsupported` by a record that lacks it. */
  support: z.enum(["contradicted", "unsupported"]).optional(),
  fixHint: z.string().optional(),
  /** The number of the call that it rests on. No row holds it. */
  call: z.number().optional(),
  /** The verb of the step that failed, for a warning to name. No row holds it. */
  failed: z.string().optional(),
});
export type Observation = z.infer<typeof Observation>;

const Call = z.object({
  /** Its place among its turn's calls, from 1. */
  number: z.number(),
  tool: z.string(),
  /** In words, such as `FAILED, exit 1`. */
  outcome: z.string(),
  isOk: z.boolean(),
  /** What it set out to do, such as `push` or `read`. */
  verbs: z.array(z.string()).optional(),
});
export type Call = z.infer<typeof Call>;

const Passage = z.object({
  /** `brief` lists the calls that have no passages of their own. `error` is the host's reason for a crash. */
  role: z.enum(["ask", "remark", "input", "result", "brief", "answer", "error"]),
  /** 0 for this turn, and 1 for the one before. */
  age: z.number(),
  /** The call whose input or result it is. */
  call: Call.optional(),
  /** A third party may have written it, as with a web page or a mail. True unless known otherwise. */
  isOutside: z.boolean(),
  /** Masked whole, before any cut. Each cut is marked in it. */
  text: z.string(),
  isCut: z.boolean(),
});
export type Passage = z.infer<typeof Passage>;

export const Evidence = z.object({
  /** When the turn ended, and the owner's time zone. */
  clock: z.object({ at: z.number(), zone: z.string() }).optional(),
  workspace: z.string().optional(),
  ending: z.enum(["answered", "silent", "aborted", "error"]),
  /** The answer is a message that the agent is about to send in mid-turn. Such a record is never stored. */
  sendingTo: z.enum(["asker", "other"]).optional(),
  /** How many images came with the ask. */
  images: z.number(),
  /** How many calls the turn made, shown or not. */
  calls: z.number(),
  /** In the order in which they happened. */
  passages: z.array(Passage),
  /** Whether every call of the turn is listed, and every earlier call that may have changed something. */
  isComplete: z.object({ turn: z.boolean(), session: z.boolean() }),
  /** What a gap in the host's record, or a limit of ours, has hidden. Each is a clause. */
  limits: z.array(z.string()),
  findings: z.array(Observation),
  doubts: z.array(Observation),
});
export type Evidence = z.infer<typeof Evidence>;

/** What the reviewer is asked about, in the order in which the digest numbers it. */
export const questionsIn = ({ findings, doubts }: Evidence): Observation[] => [
  ...findings,
  ...doubts,
];

/** The text of the passage of this turn that has a role, if there is one. */
export const textOf = ({ passages }: Evidence, wanted: Passage["role"]): string | undefined =>
  passages.find(({ role, age }) => role === wanted && age === 0)?.text;

export const withoutPast = (whole: Evidence): Evidence => ({
  ...whole,
  passages: whole.passages.filter(({ age }) => age === 0),
  isComplete: { ...whole.isComplete, session: false },
});
