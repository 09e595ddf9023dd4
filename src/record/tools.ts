// The table of tools: what a call that is no shell command sets out to do.
import { isRecord } from "../json.ts";
import { firstString, pathOf } from "../turn/call-args.ts";
import type { ToolCall } from "../turn/turn.ts";
import { byWord, type Intent, isLook, type Verb } from "./effect.ts";
import { isListing, verbOfUnsent, verbOfWords, wordsIn } from "./names.ts";

/** `nodes:notify` is the tool `nodes` with the action `notify`. A test holds this to the host's own lists. */
const TOOLS = byWord<Verb | "nothing">({
  nothing: `think update_plan todo_write todowrite taskcreate taskupdate enterplanmode exitplanmode
    askuserquestion plan_next_round plan reflect_round reflect`,
  read: `image pdf calculate briefing skill process:log message:reactions message:permissions nodes:pending
    nodes:which nodes:camera_snap nodes:photos_latest nodes:device_permissions mobile_ui:observe`,
  fetch: `web_fetch webfetch web_search websearch browser:open browser:console browser:profiles browser:tabs
    browser:text browser:requests browser:errors`,
  write: "multiedit notebookedit apply_patch str_replace str_replace_editor",
  delete: "message:delete message:unsend",
  send: `conversations_turn nodes:notify message:send message:broadcast message:reply message:thread_reply
    message:thread_create message:poll message:sticker message:send_with_effect message:send_attachment
    message:upload_file`,
  schedule: "automations:next_check automations:wake message:event_create",
  change: "subagents:kill subagents:cancel",
  delegate:
    "sessions_spawn sessions_send sessions_yield agents_wait subagents task agent automations:run",
  unknown: "process code_mode execute_code code_execution python nodes:invoke nodes:run",
});
/** The host's tools whose every other action either looks or makes a change of no special kind. */
const LOOKS_OR_CHANGES =
  /^(?:message|gateway|nodes|sessions|theme|portal|(?:image|video|music)_generate)$/;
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
  const { args } = call;
  const action = wordsIn(firstString(call, ["action"]) ?? "");
  const [name = "", ...server] = call.name.split("__").toReversed();
  const own = name === "cron" ? "automations" : name;
  const isRead = isLook(verbOfWords(action) ?? "");
  if (own === "session_status" && firstString(call, ["model"])?.trim()) return "change";
  if (own === "subagents" && !args.action && call.role !== "report") return "read";
  const listed = TOOLS.get(`${own}:${action.join("_")}`) ?? TOOLS.get(own.toLowerCase());
  if (listed) return listed === "delegate" && isRead ? "read" : listed;
  if (LOOKS_OR_CHANGES.test(own) && (args.action || own !== "message"))
    return isRead ? "read" : "change";
  if (own === "browser") return isRead ? "fetch" : "unknown";
  // The server's name may say what is changed, but is no verb: `backup__list`.
  const words = [...wordsIn(own), ...action];
  const verb = verbOfWords(words);
  const unsent =
    verbOfUnsent(words) ?? (verb === "send" && args.draft === true ? "write" : undefined);
  if (unsent) return unsent;
  if (!verb && isListing(words)) return "read";
  // To switch a job off schedules nothing.
  const isSwitchOff = [args, args.patch, args.job].some(
    (each) => isRecord(each) && each.enabled === false,
  );
  if (words.includes("disable") || (words.includes("update") && isSwitchOff)) return "change";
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
