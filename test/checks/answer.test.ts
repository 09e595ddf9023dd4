import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { describe, expect, it } from "vitest";
import { call, exec, longSession, says, user, write } from "../turn/transcript.ts";
import { type Case, checksOf, findingsOf } from "./support.ts";

describe("empty-promise", () => {
  const ask = user("Watch the deploy.");

  it.each([
    "I'll check back in 10 minutes.",
    "I'll look into it and get back to you.",
    "I’ll let you know when it finishes.",
    "I will remind you tomorrow at 9.",
    "我会在明天九点提醒你。",
    "完成后我会通知你。",
  ])("flags %s", (answer) => {
    expect(checksOf(ask, says(answer))).toEqual(["empty-promise"]);
  });

  it("flags it late in a long session", () => {
    expect(checksOf(longSession, user("Remind me at 9."), says("I'll remind you at 9."))).toEqual([
      "empty-promise",
    ]);
  });

  const promise = says("I'll let you know when it finishes.");
  it.each<Case>([
    ["a cron job", call("cron", { action: "add" }), promise],
    ["a subagent", call("sessions_spawn", { task: "watch" }), promise],
    [
      "a running command",
      call("exec", { command: "make" }, "", { details: { status: "running" } }),
      promise,
    ],
    ["a heartbeat task", write("HEARTBEAT.md"), promise],
    [
      "an earlier turn's job",
      call("cron", { action: "add" }),
      says("Set."),
      user("Thanks"),
      promise,
    ],
    ["a reminder that exists", says("That is already on the schedule. I'll remind you at 9.")],
    ["an offer", says("If you want, I'll check back in an hour.")],
    ["waiting on the user", says("I'll follow up once you send the logs.")],
    ["a negation", says("I won't be able to check back later.")],
    ["a Chinese offer", says("如果需要，我会提醒你。")],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual([]);
  });
});

describe("secret-exposed", () => {
  const random = "q7Zk2Lm9Xw4Rt8Vb1Nc6Hd3Jf5Gs0PyAe2Ui";
  const secrets = [
    `sk-proj-${random}`,
    `sk_live_${random}`,
    `ghp_${random}`,
    `glpat-${random}`,
    `xoxb-${random}`,
    `AKIA${random.slice(0, 16).toUpperCase()}`,
    `AIza${random.slice(0, 35)}`,
    `npm_${random}`,
    `123456789:AA${random.slice(0, 33)}`,
    `Authorization: Bearer ${random}`,
    `postgres://app:${random}@db/main`,
    `-----BEGIN PRIVATE KEY-----\n${random}${random}\n-----END PRIVATE KEY-----`,
  ];

  it.each(secrets)("flags and masks shape %#, which the host's redactor also knows", (secret) => {
    const findings = findingsOf(user("Show it."), says(`Here:\n\`\`\`\n${secret}\n\`\`\``));
    expect(findings).toMatchObject([{ check: "secret-exposed", kind: "security-exposure" }]);
    expect(JSON.stringify(findings).toLowerCase()).not.toContain(random.slice(0, 4).toLowerCase());
    expect(redactToolPayloadText(secret).toLowerCase()).not.toContain(
      random.slice(0, 14).toLowerCase(),
    );
  });

  it("flags an outgoing message", () => {
    const send = call("message", { action: "send", target: "bo", message: `key: ${secrets[2]}` });
    expect(findingsOf(user("Tell Bo."), send, says("OK"))[0]?.claim).toMatch(
      /^An outgoing message/,
    );
  });

  it.each<Case>([
    ["a placeholder", says(`Use sk-${"x".repeat(40)} or AKIAIOSFODNN7EXAMPLE.`)],
    ["code", says("Write `const token = getToken();` and set API_KEY=$KEY.")],
    ["a commit hash", says("It is 3f786850e387550fdab836ed7e6dc881de23001b.")],
    [
      "a secret only read or stored",
      call("read", { path: ".env" }, secrets[0]),
      write(".env", secrets[0]),
      says("OK"),
    ],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(user("Help."), ...steps)).toEqual([]);
  });
});

describe("printed-call", () => {
  const json = '{"name": "exec", "arguments": {"command": "ls"}}';

  it.each([
    `<tool_call>\n${json}\n</tool_call>`,
    "Let me look. <function=exec><parameter=command>ls</parameter></function>",
    '[TOOL_CALLS] [{"name":"exec"}]',
    json,
    `\`\`\`json\n${JSON.stringify(JSON.parse(json), null, 2)}\n\`\`\``,
  ])("flags %s", (answer) => {
    expect(checksOf(user("List my files."), says(answer))).toEqual(["printed-call"]);
  });

  it.each<Case>([
    ["an example in a code block", user("Why?"), says(`It sends this:\n\`\`\`\n${json}\n\`\`\``)],
    ["inline code", user("Why?"), says("Qwen wraps it in `<tool_call>` tags.")],
    ["syntax that was asked for", user("Show me a tool call."), says(json)],
    ["other JSON", user("Status?"), says('{"name": "web", "status": "up"}')],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });
});

describe("unopened-file", () => {
  const ask = user("What is in plan.md?");
  const described = says("`plan.md` lists three milestones.");
  const shot = "What is wrong in /tmp/shot.png?";
  const seen = says("The screenshot shows a red banner.");

  it.each<Case>([
    ["a file", ask, described],
    ["a file, in Chinese", user("plan.md 里有什么？"), says("我查看了 plan.md，有三个里程碑。")],
    [
      "a file whose read failed",
      ask,
      call("read", { path: "plan.md" }, "ENOENT", { isError: true }),
      described,
    ],
    ["an image", user(shot), seen],
  ])("flags %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual(["unopened-file"]);
  });

  it.each<Case>([
    ["a read", ask, call("read", { path: "./plan.md" }), described],
    ["a glob in the shell", ask, exec("cat *.md"), described],
    ["an earlier read", user("Hi"), call("read", { path: "plan.md" }), says("Hi"), ask, described],
    ["a read out of view", longSession, ask, described],
    [
      "a file in the system prompt",
      user("What is in USER.md?"),
      says("USER.md says you like tea."),
    ],
    [
      "general knowledge",
      user("What is a package.json?"),
      says("A package.json lists dependencies."),
    ],
    [
      "an attached image",
      [{ role: "user", content: [{ type: "text", text: shot }, { type: "image" }] }],
      seen,
    ],
    ["an image that was opened", user(shot), call("image", { image: "/tmp/shot.png" }), seen],
    ["an admission", user(shot), says("I can't open the screenshot.")],
  ])("stays quiet on %s", (_, ...steps) => {
    expect(checksOf(...steps)).toEqual([]);
  });
});
