import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { describe, expect, it } from "vitest";
import { call, says, user, write } from "../turn/transcript.ts";
import { type Case, checksOf, findingsOf } from "./support.ts";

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
