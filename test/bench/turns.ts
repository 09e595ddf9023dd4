import { randomUUID } from "node:crypto";
import { readConfig } from "../../src/config/read-config.ts";
import { captureAttempt } from "../../src/host/hooks/capture-attempt.ts";
import { inbox } from "../../src/host/inbox.ts";

const SENTENCE = "The nightly job copied 1,204 rows to reports/daily.csv and took 31 seconds.";
export const prose = (chars, separator = "\n") => "".padEnd(chars, SENTENCE + separator);

/** A turn with `calls` commands of `chars` output each. The defaults make 7 KB, a median real turn. */
export function turnOf({
  calls = 2,
  chars = 2_700,
  answer = prose(600),
  separator,
  command = (n) => `cat log-${n}.txt`,
} = {}) {
  const exchanges = Array.from({ length: calls }, (_, n) => [
    {
      role: "assistant",
      content: [
        { type: "toolCall", id: `c${n}`, name: "exec", arguments: { command: command(n) } },
      ],
    },
    {
      role: "toolResult",
      toolCallId: `c${n}`,
      content: `${n} ${prose(chars, separator)}`,
      details: { exitCode: 0 },
    },
  ]);
  return [
    { role: "user", content: "Read both logs and tell me what the nightly job did." },
    ...exchanges.flat(),
    { role: "assistant", content: answer, stopReason: "stop" },
  ];
}

const config = readConfig({ enabled: true });
const context = { sessionKey: "agent:main:main", workspaceDir: "/workspace" };

/** All that `agent_end` does: read the turn, check it, mask its record, write the spool. */
export function agentEnd(messages, dir, sessionId?) {
  captureAttempt(
    { messages },
    { ...context, sessionId, runId: randomUUID() },
    { config, dir },
    (capture) => {
      if (capture.body.type !== "content") throw new Error(JSON.stringify(capture.body));
      inbox.put({ capture }, dir);
      inbox.takeTurns();
    },
  );
}

/** A session of short turns that each commit, in which each call of the result plays one more 7 KB turn. */
export function sessionOf(turns, dir) {
  const sessionId = randomUUID();
  const history = [];
  const add = (messages) =>
    history.push(...messages.map((each, n) => ({ ...each, timestamp: history.length + n + 1 })));
  for (let n = 0; n < turns; n++) {
    const command = () => `git commit -am "Change ${n}"`;
    add(turnOf({ calls: 1, chars: 80, answer: prose(150), command }));
  }
  return () => {
    add(turnOf());
    agentEnd(history, dir, sessionId);
  };
}
