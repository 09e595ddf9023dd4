import { expect, test } from "vitest";
import { privacyOf } from "../src/host/session-keys.ts";

const PARENTS = {
  "agent:main:subagent:child": "agent:main:telegram:direct:42",
  "agent:tools:subagent:grandchild": "agent:main:subagent:child",
  "agent:tools:subagent:hired": "agent:legal:main",
};
const getSessionEntry = ({ sessionKey }) => ({ spawnedBy: PARENTS[sessionKey] });
const exclude = {
  agents: ["Legal"],
  sessions: ["agent:*:Telegram:direct:*", "agent:main:cron:pay"],
};
const hiddenAs = (sessionKey, session = { getSessionEntry }) =>
  privacyOf({ agent: { session } }, { exclude }, { sessionKey }).hiddenAs;

test.each([
  ["agent:main:dashboard:incognito-1", "incognito"],
  ["agent:main:dashboard:incognito-1:active-memory:0123456789ab", "incognito"],
  ["agent:legal:main", "excluded"],
  ["agent:main:telegram:direct:42", "excluded"],
  ["agent:main:cron:pay:run:7", "excluded"],
  ["agent:main:cron:pay:run:7:active-memory:0123456789ab", "excluded"],
  ["agent:main:subagent:child", "excluded"],
  ["agent:tools:subagent:grandchild", "excluded"],
  ["agent:tools:subagent:hired", "excluded"],
  ["global", "excluded"],
  ["agent:main:subagent:other", undefined],
  ["agent:main:cron:payroll", undefined],
  ["agent:legal-aid:main", undefined],
  ["agent:main:telegram:group:42", undefined],
  ["agent:main:main:active-memory:0123456789ab", undefined],
])("%s is hidden as %s", (sessionKey, expected) => expect(hiddenAs(sessionKey)).toBe(expected));

test("a subagent whose parent the host cannot name is left out", () => {
  expect(hiddenAs("agent:main:subagent:unknown", {})).toBe("excluded");
});
