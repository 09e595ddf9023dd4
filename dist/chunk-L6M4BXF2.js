import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readTask
} from "./chunk-47VORTJA.js";
import {
  startedId
} from "./chunk-KJRYZM3K.js";

// src/turn/notices.ts
var TASK_NOTICE = /<task-notification>([^]*?)(?:<\/task-notification>|$)(?:\n(?:Read the output file|Full transcript available).*)?/g;
var ANNOUNCED = /^(?:\[[^\]\n]{1,100}\] ?){0,3}An? (?:background task|subagent task|cron job) "(.{0,500}?)" (?:just )?(completed|failed|timed out|finished)\b.*/gm;
var ANNOUNCED_RESULT = /\n(?:Findings|Result):\n/;
var ANNOUNCED_END = /\n\n(?:Stats: |Summarize this naturally|A completed .{1,30} is ready)/;
function taskReports(text, earlier) {
  const reports = [...text.matchAll(TASK_NOTICE)].flatMap(([, news = ""]) => {
    const id = /<task-id>([^<]{1,100})/.exec(news)?.[1];
    if (!id) return [];
    const start = earlier.findLast(({ result }) => startedId(result) === id);
    const name = start?.name ?? (news.includes("<summary>Agent ") ? "task" : "process");
    const args = { ...start?.args, sessionId: id };
    return [{ name, args, ...readTask(news.trim()), role: "report" }];
  });
  return [reports, text.replace(TASK_NOTICE, "").trim()];
}
function announcedReports(text) {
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
      result: isDone ? found : `${line}
${found}`.trim(),
      role: "report"
    };
  });
}

// src/turn/wake.ts
var WAKE_MARKER = /^\[OpenClaw ([a-z ]{1,40})\]/;
var KNOWN_WAKES = ["exec completion", "cron wake", "session event", "heartbeat poll"];
var UNTOLD_WAKE = "[OpenClaw session event]";
var CHILD_NEWS = /^(?:\[[^\]\n]{1,60}\] )?(?:A background task (?:completed|finished)\.|\[Internal task completion event\]|\[Subagent |(?:<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>\n)?OpenClaw runtime context \(internal\):[^]{0,300}\[Internal task)/;
var TASK_NEWS = /^(?:\[OpenClaw session event\]\n)?(?=<task-notification>)/;
var MEMORY_FLUSH = /^(?:\[[^\]\n]{1,60}\] )?Pre-compaction memory flush\b/;
var APPROVAL_NEWS = /^An async command (?:the user already approved|(did not run))/;
var OTHER_NEWS = /^(?:\[Inter-session message\]|System: .{0,80}\bExec (?:completed|failed|finished) \()/m;
var CHILD_RESULT = /<prompt-data>\n?|<<<BEGIN_UNTRUSTED_CHILD_RESULT>>>|^Result \(untrusted.*:\n(?!<)/m;
var CHILD_RESULT_END = /<\/prompt-data>|<<<END_UNTRUSTED_CHILD_RESULT>>>|\n\nStats: runtime|\n\nAction:\n/;
var COMMAND_END = /^Exec (completed|failed|finished) \(([^,\n]{1,200}), [^\n]{0,200}?(?:code (-?\d+)|signal \w+)\)(?: ::)?/gm;
var INSTRUCTION = /\n\n(?:Please relay|Handle this reminder|Continue the task)/;
var REMINDER = "The reminder content is:\n\n";
var lastField = (text, name) => [...text.matchAll(new RegExp(`^${name}: (.*)`, "gim"))].at(-1)?.[1];
function childReports(text) {
  const parts = text.split(CHILD_RESULT);
  return parts.slice(1).map((part, index) => {
    const head = parts[index]?.split(CHILD_RESULT_END).at(-1) ?? "";
    const status = lastField(head, "status") ?? "ok";
    const [result = ""] = part.split(CHILD_RESULT_END, 1);
    return {
      name: "subagents",
      args: { task: lastField(head, "task"), status },
      outcome: /^(?:completed|ok|done)/.test(status) ? "ok" : "failed",
      result: result.trim().replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
      role: "report"
    };
  });
}
function commandReports(prompt, earlier) {
  const [news = ""] = prompt.split(INSTRUCTION, 1);
  const ends = [...news.matchAll(COMMAND_END)];
  return ends.map(({ 0: line, 1: verb, 2: id = "", 3: code, index }, position) => {
    const start = earlier.findLast(({ result }) => result.includes(`(session ${id}`));
    const sessionId = startedId(start?.result ?? "") ?? id;
    const output = news.slice(index + line.length, ends[position + 1]?.index).trim();
    return {
      name: "exec",
      args: { ...start?.args, sessionId },
      outcome: code === "0" && verb !== "failed" ? "ok" : "failed",
      exitCode: code === void 0 ? void 0 : Number(code),
      result: code === void 0 ? `${output}
${line}`.trim() : output || line,
      role: "report"
    };
  });
}
var reporting = (ask, calls) => ({
  ask,
  isWake: true,
  calls,
  partial: calls.length === 0 ? "wake" : void 0
});
function readWake(ask, prompt, earlier) {
  if (MEMORY_FLUSH.test(ask))
    return { ask: "[Memory flush before compaction]", isWake: true, calls: [] };
  if (TASK_NEWS.test(ask)) {
    const [reports, rest] = taskReports(ask.replaceAll(`${UNTOLD_WAKE}
`, ""), earlier);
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
      { ...denied, outcome: "failed", role: "report" }
    ]);
  }
  const kind = WAKE_MARKER.exec(ask)?.[1];
  if (approval || kind === "exec completion") {
    const news = approval ? ask : prompt ?? "";
    return reporting("[A background command finished]", commandReports(news, earlier));
  }
  if (kind === void 0 || kind === "heartbeat poll") {
    return { ask, isWake: OTHER_NEWS.test(ask) || OTHER_NEWS.test(prompt ?? ""), calls: [] };
  }
  if (!prompt) return reporting(ask, []);
  const reminder = kind === "cron wake" ? prompt.split(REMINDER)[1] : void 0;
  return { ask: reminder?.split(INSTRUCTION, 1)[0] ?? prompt, isWake: true, calls: [] };
}

export {
  WAKE_MARKER,
  KNOWN_WAKES,
  UNTOLD_WAKE,
  readWake
};
