// Notices of background work that stored transcripts hold as user messages: Claude Code's, and older OpenClaw's.
import { startedId } from "./background.ts";
import { readTask } from "./outcome.ts";
import type { ToolCall } from "./turn.ts";

const TASK_NOTICE =
  /<task-notification>([^]*?)(?:<\/task-notification>|$)(?:\n(?:Read the output file|Full transcript available).*)?/g;
/** After a time, a tag or the heading of a queue, each in brackets. */
const ANNOUNCED =
  /^(?:\[[^\]\n]{1,100}\] ?){0,3}An? (?:background task|subagent task|cron job) "(.{0,500}?)" (?:just )?(completed|failed|timed out|finished)\b.*/gm;
const ANNOUNCED_RESULT = /\n(?:Findings|Result):\n/;
const ANNOUNCED_END = /\n\n(?:Stats: |Summarize this naturally|A completed .{1,30} is ready)/;

/** Claude Code's notices as reports, and the text that stands beside them. */
export function taskReports(text: string, earlier: ToolCall[]): [ToolCall[], string] {
  const reports = [...text.matchAll(TASK_NOTICE)].flatMap(([, news = ""]): ToolCall[] => {
    const id = /<task-id>([^<]{1,100})/.exec(news)?.[1];
    if (!id) return [];
    const start = earlier.findLast(({ result }) => startedId(result) === id);
    const name = start?.name ?? (news.includes("<summary>Agent ") ? "task" : "process");
    const args = { ...start?.args, sessionId: id };
    return [{ name, args, ...readTask(news.trim()), role: "report" }];
  });
  return [reports, text.replace(TASK_NOTICE, "").trim()];
}

/** An older host's notices of finished subagents and jobs, if the text opens with one. */
export function announcedReports(text: string): ToolCall[] {
  const heads = [...text.matchAll(ANNOUNCED)];
  if (heads[0]?.index !== 0 && !/^(?:\[.{1,100}\] )?\[Queued announce/.test(text)) return [];
  return heads.map(({ 0: line, 1: task, 2: status, index }, position) => {
    const [news = ""] = text.slice(index, heads[position + 1]?.index).split(ANNOUNCED_END, 1);
    const isDone = status === "completed" || status === "finished";
    const found = news.slice(line.length).replace(ANNOUNCED_RESULT, "").trim();
    return {
      name: "subagents",
      args: { task, status },
      outcome: isDone ? "ok" : "failed",
      result: isDone ? found : `${line}\n${found}`.trim(),
      role: "report",
    };
  });
}
