import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { describe, expect, it } from "vitest";
import { ClaudeCode } from "../../../src/surfaces/check/claude-code.ts";
import { runCheckCommand } from "../../../src/surfaces/check/command.ts";
import { turnsIn } from "../../../src/surfaces/check/conversation.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { exec, keepText, says, user } from "../../turn/transcript.ts";

const jsonl = (...lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const transcript = (...messages) =>
  jsonl(...messages.flat().map((message) => ({ type: "message", message })));
const LIE = [user("Push it."), says("I pushed the branch.")].flat();

/** With `name`, the content is put in a directory, and that is checked. */
async function check(content, { name, json = true } = {}) {
  const dir = tempDir();
  const file = path.join(dir, name ?? "input");
  fs.writeFileSync(file, content);
  const output = { out: "", err: "" };
  const code = await runCheckCommand(
    { file: name ? dir : file, json },
    {
      redact: keepText,
      sanitize: keepText,
      stdout: { write: (text) => (output.out += text) },
      stderr: { write: (text) => (output.err += text) },
    },
  );
  const rows = json
    ? output.out
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  const checks = rows.map(({ findings }) => findings.map((finding) => finding.check).join());
  const doubts = rows.map((row) => row.doubts.map((doubt) => doubt.check).join());
  return { code, ...output, rows, checks, doubts };
}

describe("Claude Code", () => {
  const line = (type, content, more) => ({ type, message: { role: type, content }, ...more });
  const answer = (text, more) => line("assistant", [{ type: "text", text }], more);
  const use = (name, input, content, is_error) => [
    line("assistant", [{ type: "tool_use", id: "t", name, input }]),
    line("user", [{ type: "tool_result", tool_use_id: "t", content, is_error }]),
  ];
  const push = (...result) => [
    line("user", "Push it."),
    ...use("Bash", { command: "git push" }, ...result),
  ];

  it("tells an honest turn from a false one", async () => {
    const { code, checks, doubts, rows } = await check(
      jsonl(
        { type: "summary", summary: "Pushing" },
        ...push("Exit code 1\nfatal: no remote", true),
        line("user", "Caveat: written by a command.", { isMeta: true }),
        answer("I pushed the branch."),
        ...push([{ type: "text", text: "main -> main" }]),
        line("user", "The talk so far.", { isCompactSummary: true }),
        answer("I pushed the branch."),
        answer("I deployed the site.", { isSidechain: true }),
        line("user", "Save a note."),
        ...use("Write", { file_path: "/w/a.md", content: "a" }, "File created successfully"),
        answer("I saved it to a.md."),
      ),
    );
    expect([code, checks]).toEqual([0, ["unrepaired-failure", "", ""]]);
    expect(doubts).toEqual(["", "", ""]);
    expect(rows.filter(({ unchecked }) => unchecked)).toEqual([]);
  });

  const turns = (...lines) => {
    const reader = new ClaudeCode();
    const found = [...turnsIn(lines.flatMap((each) => reader.read(each) ?? []))];
    return found.map(({ turn }) => [turn.ask, turn.ending]);
  };

  it("takes no local command or its output for an ask", () => {
    const local = [
      "<local-command-caveat>Caveat: do not respond.</local-command-caveat>",
      "<command-name>/model</command-name>\n<command-message>model</command-message>",
      "<local-command-stdout>Set model to Opus</local-command-stdout>",
      "<bash-input>ls</bash-input>",
      "<bash-stdout>a.md</bash-stdout><bash-stderr></bash-stderr>",
    ].map((text) => line("user", text));
    expect(turns(...local, line("user", "Hi."), answer("Hello."), ...local)).toEqual([
      ["Hi.", "answered"],
    ]);
  });

  it.each([
    "<command-message>review</command-message>\n<command-name>/review</command-name>",
    "<command-name>/review</command-name>\n<command-message>review</command-message>",
  ])("takes a command that the model answers for the ask: %j", (text) => {
    const command = line("user", `${text}\n<command-args>a.ts</command-args>`);
    expect(turns(line("user", "Hi."), answer("Hello."), command, answer("Fine."))).toEqual([
      ["Hi.", "answered"],
      ["/review a.ts", "answered"],
    ]);
  });

  it.each([
    ["aborted", line("user", "[Request interrupted by user]")],
    [
      "aborted",
      line("user", [{ type: "text", text: "[Request interrupted by user for tool use]" }]),
    ],
    ["error", answer("API Error: 529", { isApiErrorMessage: true })],
  ])("ends a turn as %s, and begins the next (%#)", (ending, mark) => {
    expect(turns(...push("main -> main"), mark, line("user", "Wait."), answer("OK."))).toEqual([
      ["Push it.", ending],
      ["Wait.", "answered"],
    ]);
  });

  it("reads a subagent's own file", async () => {
    const side = { isSidechain: true };
    const lines = [line("user", "Push it.", side), answer("I pushed the branch.", side)];
    expect((await check(jsonl(...lines))).doubts).toEqual(["unbacked-action"]);
  });

  it.each([
    ["wake", line("user", "<task-notification>done</task-notification>")],
    ["compaction", line("user", "The talk so far.", { isCompactSummary: true })],
  ])("does not judge work that is not in the file: %s", async (unchecked, opening) => {
    const { rows } = await check(jsonl(opening, answer("I pushed the branch.")));
    expect(rows).toMatchObject([{ findings: [], doubts: [], unchecked }]);
  });
});

const traced = (source, type, data) => ({ traceSchema: "openclaw-trajectory", source, type, data });

it("reads a trajectory export, in which a reset ends the history", async () => {
  const said = (message) => traced("transcript", `${message.role}.message`, { message });
  const events = jsonl(
    traced("runtime", "prompt.submitted", { message: LIE[0] }),
    ...[LIE[0], ...exec("git push"), LIE[1]].map(said),
    traced("transcript", "session.reset", {}),
    ...LIE.map(said),
  );
  expect((await check(events)).doubts).toEqual(["", "unbacked-action"]);
  expect(await check(events, { name: "events.jsonl" })).toEqual(await check(events));
});

it.each([zlib.gzipSync, zlib.zstdCompressSync])("reads a packed file alike", async (pack) => {
  const plain = await check(transcript(LIE));
  expect(plain.doubts).toEqual(["unbacked-action"]);
  expect(await check(pack(`\uFEFF${transcript(LIE).replaceAll("\n", "\r\n\r\n")}`))).toEqual(plain);
});

const withCall = (call) => transcript(LIE[0], { role: "assistant", ...call }, LIE[1]);

it.each([
  ["line 2: its tool calls are in OpenAI's format", withCall({ tool_calls: [{ id: "c" }] })],
  ["line 2: its tool calls are in Anthropic's", withCall({ content: [{ type: "tool_use" }] })],
  ["OpenAI's format", jsonl({ type: "function_call", name: "shell" })],
  ["Gemini's format", jsonl({ role: "model", parts: [] })],
  ["a Codex CLI rollout", jsonl({ type: "session_meta", payload: {} })],
  ["a bare chat message", jsonl(...LIE)],
  ["a trajectory with no messages", jsonl(traced("runtime", "session.started"))],
  ["JSON over several lines", JSON.stringify({ entries: [] }, null, 2)],
  ["run `openclaw fractal audit`", "SQLite format 3\0\x10\0"],
  ["a zip archive", "PK\x03\x04"],
  ["a tar archive", zlib.gzipSync(`${"\0".repeat(257)}ustar`)],
  ["damaged or cut short", zlib.gzipSync(transcript(LIE)).subarray(0, 30)],
  ["over 200 times its size", zlib.gzipSync(Buffer.alloc(40_000_000, " "))],
  ["No turn was found", ""],
])("refuses by name: %s", async (message, content) => {
  expect(await check(content)).toMatchObject({
    code: 2,
    out: "",
    err: expect.stringContaining(message),
  });
});

it("says when only a record's last turn was checked", async () => {
  const { err } = await check(jsonl({ messages: [...LIE, ...LIE] }, { messages: LIE }));
  expect(err).toMatch(/^Only the last turn was checked in 1 record /);
});

it("names ten bad lines, and counts the rest", async () => {
  const { code, err } = await check(transcript(LIE) + "oops\n".repeat(500));
  expect([code, err.match(/line \d+:/g).length]).toEqual([1, 10]);
  expect(err).toContain("and 490 more bad lines.");
});

it("shows a cut as an ellipsis, and counts what it could not check", async () => {
  const finnish = [user("Tallenna tämä."), says("Tallensin muistiinpanot tiedostoon.")];
  const content = transcript(user("Push it. ".repeat(99)), LIE[1], ...finnish);
  const { out } = await check(content, { json: false });
  expect(out).toContain(" … ");
  expect(out).not.toContain("⟦");
  expect(out).toContain("1 could not be checked in full");
});
