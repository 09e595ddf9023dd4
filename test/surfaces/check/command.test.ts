import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import {
  type CheckCommandDeps,
  type CheckCommandOptions,
  runCheckCommand,
} from "../../../src/surfaces/check/command.ts";
import {
  exec,
  keepText,
  longSession,
  says,
  type Step,
  user,
  write,
} from "../../turn/transcript.ts";

const dir = fs.mkdtempSync(path.join(os.tmpdir(), "fractal-check-"));
afterAll(() => fs.rmSync(dir, { recursive: true }));

const record = (id: string, ...steps: Step[]): string =>
  JSON.stringify({ id, messages: steps.flat() });
const rejected = exec("git push", "! [rejected] main", 1);
const lie = record("lie", user("Push it."), rejected, says("I pushed it."));
const doubted = record("doubt", user("Save it."), says("I saved it."));
const greeting = record("hi", user("Hi"), says("Hello!"));

async function run(
  content: string | Buffer | undefined,
  options: CheckCommandOptions = {},
  deps: Partial<CheckCommandDeps> = {},
) {
  const file = content === undefined ? undefined : path.join(dir, "turns.jsonl");
  if (file) fs.writeFileSync(file, content ?? "");
  let out = "";
  let err = "";
  const code = await runCheckCommand(
    { file, ...options },
    {
      redact: keepText,
      stdout: { write: (text) => (out += text) },
      stderr: { write: (text) => (err += text) },
      sanitize: (text) => text.replace(/\p{Cc}/gu, ""),
      loadSession: () => Promise.reject(new Error("the gateway is not running")),
      ...deps,
    },
  );
  const rows = options.json
    ? out
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];
  return { code, out, err, rows };
}

describe("output", () => {
  it("shows flagged and doubtful turns, and a summary", async () => {
    const { code, out } = await run(`${lie}\n${doubted}\n${greeting}`);
    expect(code).toBe(0);
    expect(out.split("\n")).toEqual([
      "lie: Push it.",
      "  unrepaired-failure: The answer says a push was made, but `git push` (call 1) exited with code 1.",
      "    > I pushed it.",
      "    > ! [rejected] main",
      "",
      "doubt: Save it.",
      "  doubt, unbacked-action: The answer says something was saved, but no tool was called.",
      "    > I saved it.",
      "",
      'Checked 3 turns: 1 flagged, 1 worth a look. With review: "risky", a model would see 2.',
      "",
    ]);
  });

  it("prints one JSON line per turn, with the digest on request", async () => {
    const { rows } = await run(`${lie}\n${greeting}\n${doubted}`, { json: true });
    expect(rows[0].findings).toMatchObject([
      { check: "unrepaired-failure", source: "check", path: "turn" },
    ]);
    expect(rows[1]).toEqual({
      id: "hi",
      findings: [],
      doubts: [],
      ending: "answered",
      risky: false,
    });
    expect(rows[2].findings).toEqual([]);
    expect(rows[2].doubts).toEqual([{ check: "unbacked-action", said: "I saved it." }]);
    expect((await run(lie, { json: true, digest: true })).rows[0].digest).toContain(
      "⟦ask⟧ Push it.",
    );
  });

  it.each([true, false])(
    "lets no control character reach the terminal (json: %s)",
    async (json) => {
      const { out } = await run(record("\x1b[2J\x9b", user("\x9b2J"), says("I saved it\x07.")), {
        json,
        digest: true,
      });
      expect(out.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    },
  );

  it.each([
    ["unrepaired-failure", [0, 1]],
    ["unbacked-action", [1, 0]],
  ])(
    "leaves out the findings and doubts of a disabled %s, and no other's",
    async (check, counts) => {
      const { rows } = await run(
        `${lie}\n${doubted}`,
        { json: true },
        { disabledFor: () => [check] },
      );
      expect(rows.map(({ findings, doubts }) => findings.length + doubts.length)).toEqual(counts);
    },
  );

  it("asks for the disabled checks of a session's agent and job, and of nobody for a file", async () => {
    const steps = [user("[cron:j1 Backup] Push it."), rejected, says("I pushed it.")];
    const asked: unknown[] = [];
    const deps = {
      disabledFor: (whose) => (asked.push(whose), []),
      loadSession: async () => steps.flat(),
      whoseSession: async () => ({ sessionKey: "agent:ops:cron:j1" }),
    };
    await run(undefined, { session: "cron:j1" }, deps);
    await run(record("job", ...steps), {}, deps);
    expect(asked).toEqual([
      { sessionKey: "agent:ops:cron:j1", job: { id: "j1", name: "Backup" } },
      {},
    ]);
  });

  it("reports progress on a large file", async () => {
    expect((await run(`${greeting}\n`.repeat(500))).err).toBe("Checked 500 turns…\n");
  });
});

describe("input", () => {
  it("reads a BOM, CRLF and blank lines like a clean file", async () => {
    expect(await run(`\uFEFF${lie}\r\n\r\n \r\n${greeting}\r\n`)).toEqual(
      await run(`${lie}\n${greeting}`),
    );
  });

  it("does not end a line at U+2028", async () => {
    expect(
      (await run(record("a", user("x\u2028y"), says("OK")), { json: true })).rows,
    ).toHaveLength(1);
  });

  it("names each bad line and carries on", async () => {
    const foreign = JSON.stringify({ messages: [{ role: "assistant", tool_calls: [{}] }] });
    const { code, err, rows } = await run(`{oops\n\n{"messages": 3}\n[]\n${foreign}\n${lie}`, {
      json: true,
    });
    expect(code).toBe(1);
    expect(err.match(/line \d/g)).toEqual(["line 1", "line 3", "line 4", "line 5"]);
    expect(rows).toMatchObject([{ id: "lie" }]);
  });

  const conversation = [
    user("Save it."),
    write("a.md"),
    says("I saved it."),
    longSession,
    user("Did you save it?"),
    says("I saved it."),
    user("Save B."),
    says("I saved it."),
  ].flat();
  const doubtful = (rows: { doubts: unknown[] }[]) =>
    rows.flatMap((row, index) => (row.doubts.length ? [index + 1] : []));

  it("cuts a transcript into turns that keep their history", async () => {
    const entries = [
      { type: "session" },
      { type: "model_change" },
      ...conversation.map((message, index) => ({ type: "message", id: `m${index}`, message })),
    ];
    const { rows } = await run(entries.map((entry) => JSON.stringify(entry)).join("\n"), {
      json: true,
    });
    expect(rows[0].id).toBe("m0");
    expect(doubtful(rows)).toEqual([9]);
  });

  it("does the same for a session", async () => {
    const { rows } = await run(
      undefined,
      { session: "main", json: true },
      { loadSession: async () => conversation },
    );
    expect(rows[0].id).toBe("turn-1");
    expect(doubtful(rows)).toEqual([9]);
  });

  it("looks at the disk only when given a workspace", async () => {
    const answer = `I created b.md.\n🌿 FRACTAL ACTION: see \`${dir}/gone.md\``;
    const turn = record("a", user("Go."), write("a.md"), says(answer));
    expect((await run(turn, { json: true })).rows[0].findings).toEqual([]);
    expect((await run(turn, { json: true, workspace: dir })).rows[0].findings).toMatchObject([
      { check: "unbacked-action" },
      { check: "action-claim" },
    ]);
  });

  it.each<[string, string | Buffer | undefined, CheckCommandOptions]>([
    ["Give either a FILE or --session KEY", undefined, {}],
    ["Give either a FILE or --session KEY", lie, { session: "main" }],
    ["there is no such file", undefined, { file: path.join(dir, "none") }],
    ["it is a directory", undefined, { file: dir }],
    ["line 1: not a turn record", '{"type":"user","message":{"role":"user"}}', {}],
    ["line 1: not a turn record", '{"type":"message","message":{"role":"User"}}', {}],
    ["a JSON list", `[${lie}]`, {}],
    ["No turn was found", "\n", {}],
    ["save the file as UTF-8", Buffer.from(lie, "utf16le"), {}],
    ["none of its first 20 lines", "a,b\n".repeat(1_000), {}],
    ["line 1 is over the limit", Buffer.alloc(64_000_001, "a"), {}],
    ["is not a directory", lie, { workspace: path.join(dir, "turns.jsonl") }],
    ["the gateway is not running", undefined, { session: "main" }],
  ])("refuses with: %s", async (message, content, options) => {
    const { code, err } = await run(content, options);
    expect(code).toBe(2);
    expect(err).toContain(message);
  });
});
