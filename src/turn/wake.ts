// A wake is a turn that the host starts to pass on news: a subagent's result, the end of a
// background command, or a cron job's reminder. The news is what the answer is judged against.
import { startedId } from "./background.ts";
import { announcedReports, taskReports } from "./notices.ts";
import type { Exchange, ToolCall } from "./turn.ts";

/** Such a turn's user message is only this marker. The news is in the model's prompt. */
export const WAKE_MARKER = /^\[OpenClaw ([a-z ]{1,40})\]/;
export const KNOWN_WAKES = ["exec completion", "cron wake", "session event", "heartbeat poll"];
/** Stands for a prompt that a transcript lacks. Its turn is read as a partial record. */
export const UNTOLD_WAKE = "[OpenClaw session event]";

/** The openings of the wakes whose news is in the user message itself. */
const CHILD_NEWS =
  /^(?:\[[^\]\n]{1,60}\] )?(?:A background task (?:completed|finished)\.|\[Internal task completion event\]|\[Subagent |(?:<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\n)?OpenClaw runtime context \(internal\):[^]{0,300}\[Internal task)/;
const TASK_NEWS = /^(?:\[OpenClaw session event\]\n)?(?=<task-notification>)/;
const MEMORY_FLUSH = /^(?:\[[^\]\n]{1,60}\] )?Pre-compaction memory flush\b/;
const APPROVAL_NEWS = /^An async command (?:the user already approved|(did not run))/;
/** Another agent's message, or news that waited for the next ordinary turn. */
const OTHER_NEWS =
  /^(?:\[Inter-session message\]|System: .{0,80}\bExec (?:completed|failed|finished) \()/m;
const CHILD_RESULT =
  /<prompt-data>\n?|<<<BEGIN_UNTRUSTED_CHILD_RESULT>>>|^Result \(untrusted.*:\n(?!<)/m;
const CHILD_RESULT_END =
  /<\/prompt-data>|<<<END_UNTRUSTED_CHILD_RESULT>>>|\n\nStats: runtime|\n\nAction:\n/;
const COMMAND_END =
  /^Exec (completed|failed|finished) \(([^,\n]{1,200}), [^\n]{0,200}?(?:code (-?\d+)|signal \w+)\)(?: ::)?/gm;
/** What follows the news in the prompt: the host's instruction to the model. */
const INSTRUCTION = /\n\n(?:Please relay|Handle this reminder|Continue the task)/;
const REMINDER = "The reminder content is:\n\n";

type Wake = Pick<Exchange, "ask" | "isWake" | "calls" | "partial">;

const lastField = (text: string, name: string): string | undefined =>
  [...text.matchAll(new RegExp(`^${name}: (.*)`, "gim"))].at(-1)?.[1];

/** Each child's report, as the result of the task that it was given. */
function childReports(text: string): ToolCall[] {
  const parts = text.split(CHILD_RESULT);
  return parts.slice(1).map((part, index) => {
    // The head of one report follows the end of the one before.
    const head = parts[index]?.split(CHILD_RESULT_END).at(-1) ?? "";
    const status = lastField(head, "status") ?? "ok";
    const [result = ""] = part.split(CHILD_RESULT_END, 1);
    return {
      name: "subagents",
      args: { task: lastField(head, "task"), status },
      outcome: /^(?:completed|ok|done)/.test(status) ? "ok" : "failed",
      result: result.trim().replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
      role: "report",
    };
  });
}

/** Each command that ended, with the arguments of the call that started it if that is in view. */
function commandReports(prompt: string, earlier: ToolCall[]): ToolCall[] {
  const [news = ""] = prompt.split(INSTRUCTION, 1);
  const ends = [...news.matchAll(COMMAND_END)];
  return ends.map(({ 0: line, 1: verb, 2: id = "", 3: code, index }, position) => {
    // The host shortens the session's name.
    const start = earlier.findLast(({ result }) => result.includes(`(session ${id}`));
    const sessionId = startedId(start?.result ?? "") ?? id;
    const output = news.slice(index + line.length, ends[position + 1]?.index).trim();
    return {
      name: "exec",
      args: { ...start?.args, sessionId },
      outcome: code === "0" && verb !== "failed" ? "ok" : "failed",
      exitCode: code === undefined ? undefined : Number(code),
      result: code === undefined ? `${output}\n${line}`.trim() : output || line,
      role: "report",
    };
  });
}

/** A wake whose news could not be found has a partial record. */
const reporting = (ask: string, calls: ToolCall[]): Wake => ({
  ask,
  isWake: true,
  calls,
  partial: calls.length === 0 ? "wake" : undefined,
});

/** `prompt` is what the model got, if known, and `earlier` the calls of the turns before. */
export function readWake(ask: string, prompt: string | undefined, earlier: ToolCall[]): Wake {
  if (MEMORY_FLUSH.test(ask))
    return { ask: "[Memory flush before compaction]", isWake: true, calls: [] };
  if (TASK_NEWS.test(ask)) {
    const [reports, rest] = taskReports(ask.replaceAll(`${UNTOLD_WAKE}\n`, ""), earlier);
    return reporting(rest || "[Background work finished]", reports);
  }
  const announced = announcedReports(ask);
  if (announced.length > 0 || CHILD_NEWS.test(ask)) {
    const children = announced.length > 0 ? announced : childReports(ask);
    const tasks = children.flatMap(({ args }) => args.task ?? []).join("; ");
    return reporting(children.length > 0 ? `[A subagent finished] ${tasks}`.trim() : ask, children);
  }
  const approval = APPROVAL_NEWS.exec(ask);
  if (approval?.[1]) {
    const denied = { name: "exec", args: {}, result: ask.split("\n", 1).join("") };
    return reporting("[A command was not approved]", [
      { ...denied, outcome: "failed", role: "report" },
    ]);
  }
  const kind = WAKE_MARKER.exec(ask)?.[1];
  if (approval || kind === "exec completion") {
    const news = approval ? ask : (prompt ?? "");
    return reporting("[A background command finished]", commandReports(news, earlier));
  }
  if (kind === undefined || kind === "heartbeat poll") {
    return { ask, isWake: OTHER_NEWS.test(ask) || OTHER_NEWS.test(prompt ?? ""), calls: [] };
  }
  if (!prompt) return reporting(ask, []);
  const reminder = kind === "cron wake" ? prompt.split(REMINDER)[1] : undefined;
  return { ask: reminder?.split(INSTRUCTION, 1)[0] ?? prompt, isWake: true, calls: [] };
}
