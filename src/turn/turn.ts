export interface ToolCall {
  /** The tool that really ran: a catalogue `tool_call` is replaced by the tool inside it. */
  name: string;
  args: Record<string, unknown>;
  /** `running` went to the background; `unanswered` has no result in the transcript. */
  outcome: "ok" | "failed" | "running" | "unanswered";
  exitCode?: number;
  result: string;
}

/** One ask and everything the agent did about it. The text is whole and not yet redacted. */
export interface Exchange {
  ask: string;
  /** Images that came with the ask. */
  images: number;
  calls: ToolCall[];
  /** It ran on a CLI backend, whose tool calls the host does not show. */
  hidesCalls?: boolean;
  /** What the agent said on the way, before its final answer. */
  remarks: string[];
  answer: string;
  ending: "answered" | "aborted" | "error" | "unanswered";
  /** The provider's message, when the ending is `error`. */
  error?: string;
}

export interface Turn extends Exchange {
  /** The exchanges just before this one, oldest first. */
  earlier: Exchange[];
  /** Whether the history reaches back beyond `earlier`. */
  hasOlderHistory: boolean;
}

/** Masks secrets in a text. It must not throw. */
export type Redact = (text: string) => string;
