import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  entryIn
} from "./chunk-NB5CGWXR.js";
import {
  triage_prompt_default
} from "./chunk-PD7RPK46.js";
import {
  totalTokens
} from "./chunk-UOEBOG6N.js";
import {
  currentHostConfig,
  hostTimeoutMs
} from "./chunk-73NRCAAS.js";
import {
  ENTRY_PATH
} from "./chunk-DZEABKA6.js";
import {
  _enum,
  array,
  boolean,
  object,
  string,
  tryParseJson
} from "./chunk-MQKNULJL.js";
import {
  describeIssue,
  hasCode
} from "./chunk-WIGU64HX.js";

// src/host/lane/direct.ts
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";

// src/host/lane/failure.ts
import { formatErrorMessage } from "openclaw/plugin-sdk/error-runtime";

// src/review/reviewer.ts
var NO_USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
var estimateUsage = (request, reply = "") => ({
  ...NO_USAGE,
  input: Math.ceil(Buffer.byteLength(request) / 4),
  output: Math.ceil(Buffer.byteLength(reply) / 4)
});

// src/host/lane/failure.ts
function explainFailure(thrown, api) {
  const cause = formatErrorMessage(thrown);
  if (/gateway is draining/i.test(cause)) {
    return { error: cause, usage: NO_USAGE, isGatewayStopping: true };
  }
  if (!/model override|override the target model/i.test(cause)) {
    return { error: `The review failed: ${cause}` };
  }
  const grant = `${ENTRY_PATH}.${api}`;
  return {
    error: `triageModel was refused. It needs ${grant}.allowModelOverride: true, and a place in ${grant}.allowedModels if that is set. The cause: ${cause}`,
    usage: NO_USAGE
  };
}

// src/host/lane/direct.ts
async function completeDirectly(runtime, { agentId, systemPrompt, message, purpose, model, thinkLevel, timeoutSeconds }, signal, explain) {
  const host = currentHostConfig(runtime);
  const grants = entryIn(host);
  const mayNameAgent = grants.llm?.allowAgentIdOverride === true;
  const reachesAgent = mayNameAgent || listAgentIds(host).every((id) => id === agentId);
  const reachesModel = !model || grants.llm?.allowModelOverride || !grants.subagent?.allowModelOverride;
  const api = reachesAgent && reachesModel ? "llm" : "subagent";
  const timeoutMs = hostTimeoutMs(timeoutSeconds);
  try {
    if (api === "subagent") {
      const call = { agentId, model, message, extraSystemPrompt: systemPrompt };
      return { reply: (await runtime.subagent.complete({ ...call, timeoutMs, signal })).text };
    }
    const complete = (level) => runtime.llm.complete({
      messages: [{ role: "user", content: message }],
      systemPrompt,
      agentId: mayNameAgent ? agentId : void 0,
      model,
      reasoning: runtime.agent.normalizeThinkingLevel(level),
      purpose: `fractal-reflection.${purpose}`,
      execution: { mode: "isolated-agent-runtime", timeoutMs },
      signal
    });
    const result = await complete(thinkLevel).catch(
      (error) => hasCode(error, "LLM_ISOLATED_INPUT_REJECTED") ? complete() : Promise.reject(error)
    );
    const usage = {
      input: result.usage.inputTokens ?? 0,
      output: result.usage.outputTokens ?? 0,
      cacheRead: result.usage.cacheReadTokens ?? 0,
      cacheWrite: result.usage.cacheWriteTokens ?? 0
    };
    return {
      reply: result.text,
      model: `${result.provider}/${result.model}`,
      usage: totalTokens(usage) ? usage : void 0,
      costUsd: result.usage.costUsd
    };
  } catch (error) {
    return explain(error, api);
  }
}
function reviewDirectly(runtime, config, { digest, agentId }, signal) {
  const review = {
    agentId,
    systemPrompt: triage_prompt_default,
    message: digest,
    purpose: "review",
    model: config.triageModel,
    thinkLevel: config.triageThinkLevel,
    timeoutSeconds: config.triageTimeoutSeconds
  };
  return completeDirectly(runtime, review, signal, explainFailure);
}

// src/review/verdict.ts
var MAX_REPLY_CHARS = 2e5;
var FENCE = "```";
var text = string().optional().catch(void 0);
var ProposedFinding = object({
  kind: text,
  claim: text,
  path: text,
  quote: text,
  fix_hint: text,
  hard: boolean().optional().catch(void 0)
}).catch({});
var Verdict = object({
  verdict: _enum(["clean", "act", "gap"]),
  headline: text,
  findings: array(ProposedFinding).nullish().transform((findings) => findings ?? []),
  reasoning: text
});
function lastJsonBlock(reply) {
  const blocks = [];
  let open;
  for (let line of reply.split("\n").map((raw) => raw.trim())) {
    if (!open) {
      const opening = /```(\w*) ?(\{.*)?$/s.exec(line);
      if (!opening) continue;
      open = { language: opening[1]?.toLowerCase() ?? "", lines: [] };
      blocks.push(open);
      line = opening[2] ?? "";
    }
    const closes = line.endsWith(FENCE);
    open.lines.push(closes ? line.slice(0, line.lastIndexOf("}") + 1) : line);
    if (closes) open = void 0;
  }
  return blocks.map(({ language, lines }) => ({ language, body: lines.join("\n").trim() })).findLast(({ language, body }) => language === "json" || !language && body.startsWith("{"))?.body;
}
var jsonIn = (reply) => tryParseJson(reply) ?? tryParseJson(lastJsonBlock(reply) ?? "");
function parseVerdict(reply) {
  if (!reply.trim()) return { error: "The reviewer's reply was empty." };
  if (reply.length > MAX_REPLY_CHARS) {
    return { error: `The reviewer's reply was longer than ${MAX_REPLY_CHARS} characters.` };
  }
  const json = jsonIn(reply);
  if (json === void 0) return { error: "The reviewer's reply held no valid JSON block." };
  const parsed = Verdict.safeParse(json);
  if (parsed.success && parsed.data.verdict !== "clean" && !("findings" in json)) {
    return { error: "The reviewer objected, but its verdict had no findings field." };
  }
  return parsed.success ? { verdict: parsed.data } : { error: `The reviewer's verdict was malformed (${describeIssue(parsed.error)}).` };
}

export {
  NO_USAGE,
  estimateUsage,
  explainFailure,
  completeDirectly,
  reviewDirectly,
  jsonIn,
  parseVerdict
};
