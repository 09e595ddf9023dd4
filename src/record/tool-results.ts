import { AWAIT_REPLY, bodyOf, jsonObject } from "../turn/outcome.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { type Intent, isLook, OK, type Result, type Verb } from "./effect.ts";
import { wordsIn } from "./names.ts";
import { errorLine, httpError, summaryOf } from "./summaries.ts";

const AWAITS_APPROVAL = "still awaits approval";
export const NOT_RUN = "was refused or cancelled, and did not run";
/** How Claude Code and the host word a call that was refused. */
const REFUSED =
  /^(?:The user doesn't want to |<tool_use_error>(?:Sibling tool call|Cancelled)|Permission (?:to use|for this) |PreToolUse:|(?:\{[^]{0,80}"error": ?")?[Ee]xec denied|An async command did not run)/;

/** How the host says that a call ended. */
export function stateOf({ outcome, exitCode }: ToolCall, output: string): Result {
  if (outcome === "ok") return OK;
  const evidence = errorLine(output);
  switch (outcome) {
    case "failed":
      if (!exitCode && REFUSED.test(output))
        return { outcome, fate: NOT_RUN, evidence: output.split("\n", 1).join("") };
      return { outcome, fate: exitCode ? `exited with code ${exitCode}` : "failed", evidence };
    case "suppressed":
      return { outcome: "failed", fate: "was not delivered", evidence };
    case "no-effect":
      return {
        outcome: "empty",
        fate: "did nothing",
        evidence: /"ran": ?false/.exec(output)?.[0] ?? evidence,
      };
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
const QUEUED = "was only queued";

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
      `"(?:failed|failure|rejected|declined|denied|blocked|cancell?ed|bounced|undelivered|timeout|timed_out|killed|aborted|partial\\w*)"`,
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
    QUEUED,
  ],
  [field("enqueued", "true"), "unknown", QUEUED],
  [field("status", `"unknown"`), "unknown", "has no known outcome"],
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
  // A long report counts all sorts of things.
  if (output.length > 500) return undefined;
  const [evidence = "", done, total] = [...output.matchAll(PROGRESS)].at(-1) ?? [];
  const isShort =
    Number(done) < Number(total) &&
    /so far|remain|next|continu|starting|cut|limit|stop/i.test(output);
  return isShort
    ? { outcome: "failed", fate: "stopped before the end", evidence, isInferred: true }
    : undefined;
}

/** A job that is switched off will not run, however well it was saved. */
export function disabledJob(verb: Verb, output: string): Result | undefined {
  if (verb !== "schedule") return undefined;
  const body = bodyOf(output);
  if ((jsonObject(body.job).enabled ?? body.enabled) !== false) return undefined;
  const evidence = /"enabled": ?false/.exec(output)?.[0] ?? "";
  return { outcome: "empty", fate: "left the job disabled", evidence };
}

/** These words name a tool whose whole work is to keep a record, such as a ticket. */
const KEEPS_RECORD = /^(?:create|add|new|open|insert|update|edit|save|assign)$/;

/** What a tool's JSON says of a deed, although the call itself went through. */
function reportedState({ verb }: Intent, call: ToolCall, output: string): Result | undefined {
  const body = bodyOf(output);
  const keyOf = (text: string) => /^"(\w+)"/.exec(text)?.[1] ?? "";
  const undone = UNDONE[verb]?.exec(output)?.[0];
  if (undone) {
    return {
      outcome: "failed",
      fate: "did not take effect",
      evidence: undone,
      isInferred: !(keyOf(undone) in body),
    };
  }
  const asked = `${wordsIn(call.name).join(' "')} ${renderArgs(call.args)}`.toLowerCase();
  const isRecordKept =
    verb !== "send" &&
    verb !== "deploy" &&
    wordsIn(`${call.name} ${call.args.action}`).some((word) => KEEPS_RECORD.test(word));
  for (const [pattern, outcome, fate] of REPORTS) {
    const match = pattern.exec(output);
    if (!match || (fate === QUEUED && isRecordKept)) continue;
    // A status that the call itself set, as on a ticket, says nothing of how the call went.
    const status = /^"\w+": ?"([a-z]{4})/.exec(match[0])?.[1];
    if (status && `"${asked}`.includes(`"${status}`)) continue;
    const evidence = match[1] ?? match[0];
    // A status or an inner field may be that of something else than the deed.
    const isInferred = verb === "unknown" || status !== undefined || !(keyOf(evidence) in body);
    return { outcome, fate, evidence, isInferred };
  }
  return undefined;
}

/** How a call that is no shell command ended. */
export function resultOfTool(intent: Intent, call: ToolCall, output: string): Result {
  const { verb } = intent;
  const state = stateOf(call, output);
  if (state.outcome !== "ok") return state;
  if (verb === "fetch" || verb === "probe") return httpError(output.slice(0, 300), false) ?? OK;
  // A look's result is not searched for failures: a file or a page may mention any.
  if (isLook(verb)) return OK;
  if (verb === "test") return summaryOf(verb, output) ?? OK;
  if (AWAIT_REPLY.has(call.name) && /^(?:timeout|replied)$/.test(String(bodyOf(output).status)))
    return OK;
  // An editor shows the file, and an agent's report quotes what it saw.
  const isQuoting =
    (verb === "write" || verb === "delegate") && !/^\s*(?:[{[]|structuredContent:)/.test(output);
  const reported = isQuoting ? undefined : reportedState(intent, call, output);
  return (
    disabledJob(verb, output) ?? reported ?? ((verb === "delegate" && childState(output)) || OK)
  );
}
