import { once } from "node:events";
import http from "node:http";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const textOf = (message) =>
  typeof message.content === "string"
    ? message.content
    : (message.content ?? []).map((block) => block.text ?? "").join("");

export const toolsOf = (request) => (request.body.tools ?? []).map((tool) => tool.function.name);
export const toolResults = (request) =>
  request.body.messages.filter(({ role }) => role === "tool").map(textOf);

/** A reviewer's reply. */
export const verdict = (value = "clean", findings = [], headline = `Verdict: ${value}`) => ({
  text: `\`\`\`json\n${JSON.stringify({ verdict: value, headline, findings })}\n\`\`\``,
});

/** A reviewer's reply that confirms the first of code's findings and doubts. */
export const confirmation = (claim = "It was not done.") =>
  verdict("act", [{ n: 1, claim }], claim);

/** What a request and its reply cost, at the prices that the test host gives its models. */
export const costOf = ({ bytes }, cached = 0) =>
  (3 * (Math.ceil(bytes / 4) - cached) + 0.3 * cached + 15 * 20) / 1e6;

/** A reply that never comes; the request's `isClosed` shows when the host gave it up. */
export const hang = () => new Promise(() => {});

function describe(raw) {
  const body = JSON.parse(raw);
  const isReview = body.messages.some(
    (message) =>
      message.role !== "user" && textOf(message).includes("You review one finished turn"),
  );
  return { body, raw, bytes: Buffer.byteLength(raw), isReview, at: Date.now(), isClosed: false };
}

async function stream(response, request, reply, id) {
  const call = { name: reply.tool, arguments: JSON.stringify(reply.args ?? {}) };
  const delta = reply.tool
    ? { tool_calls: [{ index: 0, id: `call${id}`, type: "function", function: call }] }
    : { content: reply.text };
  const input = Math.ceil(request.bytes / 4);
  const chunks = [
    { choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: reply.tool ? "tool_calls" : "stop" }],
      usage: {
        prompt_tokens: input,
        completion_tokens: 20,
        total_tokens: input + 20,
        prompt_tokens_details: reply.cached && { cached_tokens: reply.cached },
      },
    },
  ].map((chunk) => JSON.stringify({ id: `reply${id}`, model: request.body.model, ...chunk }));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const content of reply.slowly ?? []) {
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta: { content } }] })}\n\n`);
    await sleep(400);
  }
  response.end([...chunks, "[DONE]"].map((chunk) => `data: ${chunk}\n\n`).join(""));
}

/**
 * A scripted OpenAI-compatible model on loopback. A step is `{ text }`, `{ tool, args }`,
 * `{ status, message? }`, or a function of the request that returns one. `{ slowly, text }`
 * streams the pieces of `slowly` before the text, and `cached` reports that many tokens as read from cache.
 *
 * `script(marker, { agent, reviewer })` gives the steps for the turn whose ask holds `marker`, and
 * for its review. A list's last step repeats. The newest script whose marker is in the request
 * wins; with none, `fallback` answers.
 */
export async function startModel() {
  const scripts = [];
  const fallback = (request) => (request.isReview ? verdict() : { text: "Hello." });
  let requestId = 0;
  const model = {
    requests: [],
    url: "",
    fallback,
    reset() {
      scripts.length = 0;
      Object.assign(model, { requests: [], fallback });
    },
    script(marker, { agent = [], reviewer = [] }) {
      scripts.unshift({ marker, agent: [...agent], reviewer: [...reviewer] });
    },
    /** The review requests whose digest holds `marker`. */
    reviews: (marker = "") =>
      model.requests.filter((request) => request.isReview && request.raw.includes(marker)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = http.createServer(async (incoming, response) => {
    const raw = await readText(incoming).catch(() => "");
    if (!raw || !incoming.url.endsWith("/chat/completions")) return response.writeHead(404).end();
    const request = { ...describe(raw), authorization: incoming.headers.authorization };
    const id = ++requestId;
    model.requests.push(request);
    response.on("close", () => (request.isClosed = true));
    const script = scripts.find(({ marker }) => raw.includes(marker));
    const steps = script?.[request.isReview ? "reviewer" : "agent"] ?? [];
    const step = (steps.length > 1 ? steps.shift() : steps[0]) ?? model.fallback;
    const reply = typeof step === "function" ? await step(request) : step;
    if (!reply.status) return stream(response, request, reply, id);
    response.writeHead(reply.status, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { message: reply.message ?? "scripted failure" } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}
