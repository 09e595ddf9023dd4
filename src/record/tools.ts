// The table of tools: what a call that is no shell command sets out to do.
import { isRecord } from "../json.ts";
import { firstString, pathOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { byWord, type Intent, isLook, type Verb } from "./effect.ts";
import { verbOfWords, wordsIn } from "./names.ts";

const TOOLS = byWord<Verb | "nothing">({
  nothing: "think update_plan todo_write todowrite",
  read: "image pdf calculate briefing",
  fetch: "web_fetch webfetch web_search websearch",
  write: "multiedit notebookedit apply_patch str_replace str_replace_editor",
  delegate: "sessions_spawn sessions_send sessions_yield subagents task agent",
  unknown: "process code_mode execute_code code_execution python",
});
const WHOLE_FILE_WRITER = /^(?:\w+__)?(?:write|write_file|create_file)$/i;
const TARGET_ARGS =
  "target targets to recipient recipients email url targetUrl source from name title summary id jobId".split(
    " ",
  );
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)/gm;

function targetsOf(call: ToolCall): string[] {
  const path = pathOf(call);
  if (path) return [path];
  const patch = firstString(call, ["input", "patch"]);
  if (patch) return [...patch.matchAll(PATCHED_FILE)].map(([, file = ""]) => file);
  const args = { ...(isRecord(call.args.job) && call.args.job), ...call.args };
  const ids = Object.keys(args).filter((key) => /(?:_id|Id|^channel)$/.test(key));
  return namesIn([...TARGET_ARGS, ...ids].map((key) => args[key]));
}

/** The first of these arguments that holds one or more names. */
const namesIn = (values: unknown[]): string[] =>
  (
    values.map((value) => [value].flat().filter(isName)).find((names) => names.length > 0) ?? []
  ).map(String);

const isName = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && value.length <= 200);

function verbOf(call: ToolCall): Verb | "nothing" {
  const action = wordsIn(firstString(call, ["action"]) ?? "");
  const [own = "", ...server] = call.name.split("__").toReversed();
  const listed = TOOLS.get(own.toLowerCase());
  if (listed) return listed === "delegate" && verbOfWords(action) === "read" ? "read" : listed;
  if (own === "browser") {
    const opens = action[0] === "open" || isLook(verbOfWords(action) ?? "");
    return opens ? "fetch" : "unknown";
  }
  // The server's name may say what is changed, but is no verb: `backup__list`.
  const words = [...wordsIn(own), ...action];
  const verb = verbOfWords(words);
  const refined = verb === "change" && verbOfWords([...server.flatMap(wordsIn), ...words]);
  return refined === "schedule" || refined === "write" ? refined : (verb ?? "unknown");
}

const withoutComments = (code: unknown): string =>
  (typeof code === "string" ? code : "").replace(/(?:\/\/|#|^[ \t]{0,40}\/?\*|""").*|\s/gm, "");

function isCommentEdit({ args }: ToolCall): boolean {
  const edits = [args.edits ?? args].flat().filter(isRecord);
  return edits.every((edit) => {
    const old = edit.oldText ?? edit.old_string;
    return (
      old !== undefined && withoutComments(old) === withoutComments(edit.newText ?? edit.new_string)
    );
  });
}

export function intentOfTool(call: ToolCall): Intent | undefined {
  const verb = verbOf(call);
  if (verb === "nothing") return undefined;
  const targets = targetsOf(call).slice(0, 20);
  const action = firstString(call, ["action"]);
  return {
    verb,
    // Any other argument tells two calls apart, but is not shown: without its key, a secret would pass the redactor.
    targets:
      targets.length > 0
        ? targets
        : namesIn(Object.values(call.args).filter((value) => value !== action)).slice(0, 20),
    action: [call.name, action, targets.join(", ")].filter(Boolean).join(" "),
    via: [call.name, firstString(call, ["channel"])].filter(Boolean).join(" "),
    isOpaque: verb === "unknown" || verb === "delegate",
    isComment: verb === "write" && isCommentEdit(call),
    replaces: WHOLE_FILE_WRITER.test(call.name) && !call.args.append && call.args.mode !== "append",
  };
}
