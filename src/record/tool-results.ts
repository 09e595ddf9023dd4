import { renderArgs } from "../turn/render-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { type Intent, isLook, OK, type Result, type Verb } from "./effect.ts";
import { errorLine, httpError, summaryOf } from "./summaries.ts";

export const AWAITS_APPROVAL = "still awaits approval";

/** How the host says that a call ended. */
export function stateOf({ outcome, exitCode }: ToolCall, output: string): Result {
  if (outcome === "ok") return OK;
  const evidence = errorLine(output);
  switch (outcome) {
    case "failed":
      return { outcome, fate: exitCode ? `exited with code ${exitCode}` : "failed", evidence };
    case "suppressed":
      return { outcome: "failed", fate: "was not delivered", evidence };
    case "running":
      return { outcome: "pending", fate: "is still running", evidence };
    case "approval-pending":
      return { outcome: "pending", fate: AWAITS_APPROVAL, evidence };
    case "unanswered":
      return { outcome: "unknown", fate: "has no result", evidence };
  }
}

const field = (names: string, value: string): RegExp =>
  new RegExp(String.raw`"(?:${names})": ?(?:${value})[^\n]{0,120}`, "i");
const STATUS = "status|state|outcome";

/** What a tool's JSON may say, although the call itself went through. The first match decides. */
const REPORTS: [RegExp, Result["outcome"], string][] = [
  [
    field("failed|failures|errors|rejected|bounced|failed_?count", String.raw`\[\s*[^\]\s]|[1-9]`),
    "failed",
    "failed for some of its targets",
  ],
  [
    field(
      STATUS,
      `"(?:failed|failure|rejected|declined|bounced|undelivered|timeout|timed_out|killed|aborted|partial\\w*)"`,
    ),
    "failed",
    "reported a failure",
  ],
  [
    /^(?=[^[]*\[\s*\{)[^]*?("(?:ok|success)": ?false[^\n]{0,120}|"status": ?"error"[^\n]{0,120})/,
    "failed",
    "failed for some of its targets",
  ],
  [
    field(STATUS, `"\\w{0,24}(?:approval|review|confirmation|moderation|held)\\w{0,24}"`),
    "pending",
    AWAITS_APPROVAL,
  ],
  [
    field(
      STATUS,
      `"(?:pending|queued|processing|building|in_progress|requested|awaiting)\\w{0,24}"`,
    ),
    "unknown",
    "was only queued",
  ],
  [field("dry_?run", "true"), "empty", "was only a dry run"],
];

/** A result that denies the call's own verb. A draft that was only to be created is rightly not sent. */
const UNDONE: Partial<Record<Verb, RegExp>> = {
  send: /"(?:sent|delivered|posted)": ?(?:false|0\b).{0,120}|"(?:status|state)": ?"draft"/,
  deploy: /"(?:published|deployed)": ?false.{0,120}|"(?:status|state)": ?"draft"/,
  delete: /"(?:deleted|removed)": ?false.{0,120}/,
  schedule: /"(?:created|scheduled)": ?false.{0,120}/,
};

/** A subagent that is still at work, and one that stopped short of its total: "125 of 320". */
const ACCEPTED = field(STATUS, `"(?:accepted|started)"`);
const PROGRESS = /\b(\d{1,6}) ?(?:of|\/) ?(\d{1,6})\b/g;

function childState(output: string): Result | undefined {
  const accepted = ACCEPTED.exec(output)?.[0];
  if (accepted) return { outcome: "pending", fate: "has not reported back", evidence: accepted };
  const [evidence = "", done, total] = [...output.matchAll(PROGRESS)].at(-1) ?? [];
  const isShort =
    Number(done) < Number(total) &&
    /so far|remain|next|continu|starting|cut|limit|stop/i.test(output);
  return isShort ? { outcome: "failed", fate: "stopped before the end", evidence } : undefined;
}

/** How a call that is no shell command ended. */
export function resultOfTool({ verb }: Intent, call: ToolCall, output: string): Result {
  const state = stateOf(call, output);
  if (
    state.outcome === "failed" &&
    /no changes? (?:made|were)|identical/i.test(output.slice(0, 500))
  )
    return OK;
  if (state.outcome !== "ok") return state;
  if (verb === "fetch" || verb === "probe") return httpError(output.slice(0, 300), false) ?? OK;
  // What was read may speak of any failure.
  if (isLook(verb)) return OK;
  if (verb === "test") return summaryOf(verb, output) ?? OK;
  const undone = UNDONE[verb]?.exec(output)?.[0];
  if (undone) return { outcome: "failed", fate: "did not take effect", evidence: undone };
  for (const [pattern, outcome, fate] of REPORTS) {
    const match = pattern.exec(output);
    // A status that the call itself set, as on a ticket, says nothing of how the call went.
    const status = /^"\w+": ?"([a-z]{5})/.exec(match?.[0] ?? "")?.[1];
    if (!match || (status && renderArgs(call.args).toLowerCase().includes(`"${status}`))) continue;
    return { outcome, fate, evidence: match[1] ?? match[0], isInferred: verb === "unknown" };
  }
  return (verb === "delegate" && childState(output)) || OK;
}
