import { randomUUID } from "node:crypto";
import { tryParseJson } from "../../src/json.ts";
import { textOf } from "./model.ts";
import { until } from "./until.ts";

/**
 * Scripts a turn that calls each `[tool, args]` through the host's catalogue, then says `text`.
 * `args` may be a function of the results so far. `results` fills with what the model was shown.
 */
export function scriptCalls(model, calls, text = "Done.", marker = `task-${randomUUID()}`) {
  const results = [];
  const raw = [];
  const steps = [...calls, undefined].map((call, index) => (request) => {
    if (index > raw.length) {
      const shown = textOf(request.body.messages.findLast(({ role }) => role === "tool"));
      const inner = tryParseJson(shown)?.result;
      raw.push(shown);
      results.push((inner?.content && tryParseJson(textOf(inner))) ?? inner?.details ?? shown);
    }
    if (!call) return { text };
    const [id, args = {}] = call;
    const values = typeof args === "function" ? args(results) : args;
    return { tool: "tool_call", args: { id, args: values } };
  });
  model.script(marker, { agent: steps });
  return { marker, results, raw };
}

/** Sends a web chat message, and resolves to the text that the client is finally shown. */
export async function chat(client, message, sessionKey = `agent:main:chat-${randomUUID()}`) {
  const idempotencyKey = randomUUID();
  const { runId } = await client.rpc("chat.send", { sessionKey, message, idempotencyKey });
  const isEnd = ({ event, payload }) =>
    event === "chat" && payload.runId === runId && ["final", "error"].includes(payload.state);
  const { payload } = await until(`the reply to ${message}`, () => client.events.find(isEnd));
  return payload.message ? textOf(payload.message) : (payload.errorMessage ?? "");
}
