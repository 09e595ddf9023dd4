import { isReplaySafeToolCall, isToolResultError } from "openclaw/plugin-sdk/agent-harness-runtime";
import { describe, expect, it } from "vitest";
import { kindOf } from "../../src/record/call-kind.ts";
import { readToolCall, resultOf } from "../../src/turn/tool-call.ts";
import { call, says, turnOf, user } from "./transcript.ts";

const read = (...step) => turnOf(user("Go."), call(...step), says("OK")).calls[0];

/** The outcome in this turn, in a later one that keeps only the text, and as a hook reports it. */
function outcomes(name, details, args = {}) {
  const content = JSON.stringify(details, null, 2);
  const error = isToolResultError({ details }) ? "failed" : undefined;
  const reported = readToolCall(name, args, resultOf({ result: { content, details }, error }));
  const all = [read(name, args, content, { details }), read(name, args, content), reported];
  return [...new Set(all.map(({ outcome }) => outcome))].join();
}

describe("beside the host's isToolResultError", () => {
  const STATUSES = `error failed failure timeout timed_out blocked denied forbidden unavailable
    approval-unavailable disabled aborted cancelled canceled killed invalid FAILED ok sent accepted pending`;

  it.each([
    ...STATUSES.split(/\s+/).map((status) => ({ status })),
    { ok: false },
    { success: false },
    { timedOut: true },
    { error: "no such room" },
    { error: { code: 7 } },
    { error: null },
    { exitCode: 2 },
    { ok: true, status: "disabled" },
    { id: 7, status: "failed", error: "no such room" },
  ])("agrees on %j", (details) => {
    expect(outcomes("book_room", details)).toBe(isToolResultError({ details }) ? "failed" : "ok");
  });

  it.each([
    ["get_invoice", { id: 7, status: "failed", error: "card expired" }],
    ["ci_status", { status: "cancelled", exitCode: 1 }],
    ["cancel_order", { status: "cancelled" }],
    ["disableUser", { status: "disabled" }],
    ["move_card", { status: "blocked" }, { column: "blocked" }],
    ["comment_on_card", { id: 7, status: "blocked" }],
    ["conversations_turn", { status: "timeout", messageId: "7" }],
    ["sessions_send", { status: "timeout", error: "timed out", sentBeforeError: true }],
  ])("finds no failure in %s with %j, where the host does", (name, details, args) => {
    expect([isToolResultError({ details }), outcomes(name, details, args)]).toEqual([true, "ok"]);
  });

  it.each([
    ["process", { status: "completed", exitCode: 1 }, "failed"],
    ["message", { deliveryStatus: "partial_failed" }, "failed"],
    ["conversations_send", { status: "suppressed" }, "suppressed"],
    ["automations", { ok: true, ran: false, reason: "already-running" }, "no-effect"],
  ])("finds no success in %s with %j, where the host does", (name, details, outcome) => {
    expect([isToolResultError({ details }), outcomes(name, details)]).toEqual([false, outcome]);
  });
});

describe("beside the host's isReplaySafeToolCall", () => {
  const ACTIONS = {
    message: `send reply react reactions read edit delete pin list-pins permissions thread-list thread-reply
      search sticker sticker-search member-info role-info role-add emoji-list channel-info channel-list
      voice-status event-list event-create poll poll-vote kick`,
    automations: "status list get runs add update remove run next_check wake",
    cron: "list add",
    gateway: "config.get config.schema.lookup config.patch config.apply restart update.run",
    nodes: "status describe pending approve reject notify invoke",
    browser: "console profiles snapshot status tabs act",
    sessions: "group_list patch",
    subagents: "list kill steer",
    process: "list log write kill",
    theme: "list get set",
    skill_workshop: "list inspect read create",
    mobile_ui: "observe act",
  };
  const TOOLS = `agents_list conversations_list conversations_send conversations_turn find get_goal create_goal
    glob grep view_image ls memory_get pdf read sessions_history sessions_list sessions_search sessions_send
    sessions_spawn subagents session_status tool_describe tool_search web_fetch web_search x_search write
    edit apply_patch image_generate`;
  const differs = ([name, args]) =>
    (kindOf(read(name, args)) === "look") !== isReplaySafeToolCall(name, args);

  it("agrees on which calls only look", () => {
    const calls = [
      ...Object.entries(ACTIONS).flatMap(([name, actions]) =>
        actions.split(/\s+/).map((action) => [name, { action, target: "7" }]),
      ),
      ...TOOLS.split(/\s+/).map((name) => [name, {}]),
      ["session_status", { model: "other" }],
    ];
    expect(calls.filter(differs)).toEqual([]);
  });

  it.each([
    ["memory_search", {}],
    ["browser", { action: "navigate" }],
    ["nodes", { action: "location_get" }],
    ["image_generate", { action: "list" }],
  ])("takes %s %j for a look, though the host would not repeat it", (name, args) => {
    expect([kindOf(read(name, args)), isReplaySafeToolCall(name, args)]).toEqual(["look", false]);
  });
});

it.each([
  ["gym__book", 'structuredContent:\n{\n  "success": false\n}\nThe class is full.', "failed"],
  ["gym__booking", 'structuredContent:\n{\n  "status": "cancelled"\n}', "ok"],
  ["get_forecast", '{"status":"error","message":"no such town"}', "failed"],
  ["get_build", '{"status":"running"}', "ok"],
  ["bash", '{"status":"failed","ok":false}', "ok"],
  ["edit", "No changes made to a.md. The replacement produced identical content.", "no-effect"],
  ["apply_patch", "No changes made to a.md.", "no-effect"],
  ["write", "No changes made to a.md. The file already has identical content.", "ok"],
  ["video_generate", "Background task started for video generation (7).", "running"],
  [
    "Bash",
    "Command running in background with ID: b1. Output is being written to: b1.out",
    "running",
  ],
])("%s that returns %j is %s", (name, text, outcome) => {
  expect(read(name, {}, text).outcome).toBe(outcome);
});

it("keeps an MCP tool's own isError", () => {
  const details = { mcpServer: "gym", status: "error", structuredContent: { id: 7 } };
  expect(read("gym__get_booking", {}, "gone", { details }).outcome).toBe("failed");
});
