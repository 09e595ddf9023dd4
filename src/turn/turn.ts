/**
 * Only `ok` is a success. `running` went to the background, `approval-pending` has not started,
 * `suppressed` is a message that was not delivered, `no-effect` ended without doing its work,
 * and `unanswered` has no result in the record.
 */
export type Outcome =
  | "ok"
  | "failed"
  | "running"
  | "approval-pending"
  | "suppressed"
  | "no-effect"
  | "unanswered";

export interface ToolCall {
  /** The tool that really ran, not the catalogue call or the Code Mode script around it. */
  name: string;
  args: Record<string, unknown>;
  outcome: Outcome;
  exitCode?: number;
  result: string;
  /**
   * `reply`: it sent the agent's words to the person it is talking to.
   * `inert`: it changed nothing outside the chat.
   * `report`: no call of this turn, but the host's report of work that began earlier.
   */
  role?: "reply" | "inert" | "report";
}

/** The reasons for which a turn's record may lack calls, each with its explanation. */
export const GAPS = {
  "cli-backend": "the CLI backend does not report its own tool calls",
  "code-mode": "some calls made inside Code Mode were not reported",
  compaction: "the start of the turn was compacted away",
  wake: "the event that woke the agent was not reported",
  "unknown-shape": "part of the turn has a shape that this plugin does not know",
};
export type Gap = keyof typeof GAPS;

/** One ask and everything the agent did about it. The text is whole and not yet redacted. */
export interface Exchange {
  /** What was asked, without the text that the host wraps around it. */
  ask: string;
  /** Images that came with the ask. */
  images: number;
  /** The cron job whose text is the ask. If that is one of our follow-ups, `follows` is its job's id. */
  job?: { id: string; name: string; follows?: string };
  /** The host or another agent started it, so it may speak of work that began elsewhere. */
  isWake: boolean;
  calls: ToolCall[];
  /** Set when `calls` is known to be incomplete. Nothing may then be inferred from absence. */
  partial?: Gap;
  /** What the agent said on the way, before its final answer. */
  remarks: string[];
  /** The reply that the user got, as final text or through a tool. Empty if there was none. */
  answer: string;
  /** `silent`: the agent chose to send no reply. */
  ending: "answered" | "silent" | "aborted" | "error" | "unanswered";
  /** The provider's or the host's message, when the ending is `error`. */
  error?: string;
}

export interface Turn extends Exchange {
  /** The agent's model, as `provider/model`. */
  model?: string;
  /** The turn is not over, and its answer is a message that it is about to send. */
  sendingTo?: "asker" | "other";
  /** Names for the parts of the turn that could not be understood, such as `role:critic`. */
  unknownShapes: string[];
  /** When its last message was written, in epoch milliseconds, if the messages say. */
  at?: number;
  /** The two exchanges before this one, oldest first. */
  earlier: Exchange[];
  /** All of the session's earlier turns that can be read, the latest first. */
  past: PastTurn[];
  /** A cache for this turn. Later turns read it through `PastTurn.recall`. */
  notes: Notes;
  /** There were turns before `past`: compacted, forgotten, or too far back. */
  hasOlderHistory: boolean;
}

export interface PastTurn {
  /** 1 for the turn just before. */
  age: number;
  /** The turn before it. */
  previous?: PastTurn;
  read(): Exchange;
  /** What `work` makes of the turn. It runs once for each `name` while the session is remembered. */
  recall<T>(name: string, work: (exchange: Exchange) => T): T;
}

/** What has been worked out about one session's turns. It holds unmasked text, and is never stored. */
export type SessionMemory = Map<string, Notes>;
export type Notes = Record<string, unknown>;

/** A finished call, as the host's `after_tool_call` hook reports it. */
export interface CallEvent {
  toolName: string;
  toolCallId?: string;
  params?: unknown;
  result?: unknown;
  error?: string;
}

/** What the host says of a run outside its messages. A stored transcript has none of it. */
export interface Run extends Pick<Turn, "sendingTo"> {
  runId?: string;
  /** The first prompt that the model got. Only this says what woke the agent. */
  prompt?: string;
  /** Every call of the run, over all attempts. Absent unless they were all seen. */
  calls?: readonly CallEvent[];
  /** The host's reason, if the attempt failed. */
  error?: string;
  /** Forgotten turns were cut from the start of the history. */
  hasHiddenTurns?: boolean;
  memory?: SessionMemory;
}

/** The `path` of a finding that quotes the turn, not a file. */
export const TURN_PATH = "turn";

/** Masks secrets in a text. It must not throw. */
export type Redact = (text: string) => string;
