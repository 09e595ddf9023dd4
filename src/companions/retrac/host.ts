import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
import { formatErrorMessage } from "openclaw/plugin-sdk/error-runtime";
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";
import { setBounded } from "../../bounded-map.ts";
import type { Config } from "../../config/schema.ts";
import { running } from "../../host/service/running.ts";
import { completeDirectly } from "../../host/lane/direct.ts";
import { redact } from "../../host/redact.ts";
import { type Api, currentHostConfig, dataDir, loggerOf, type Runtime } from "../../host/sdk.ts";
import { agentOf } from "../../sessions.ts";
import { readTurn } from "../../turn/read-turn.ts";
import { readToolCall, resultOf } from "../../turn/tool-call.ts";
import type { CallEvent } from "../../turn/turn.ts";
import { statePath } from "../state-path.ts";
import type { Caller, Origin, Research } from "./groups.ts";
import { plan, type Summarize } from "./plan.ts";
import { Recorder } from "./recorder.ts";
import { SUMMARIZER_PROMPT } from "./refine.ts";
import { reflect } from "./reflect.ts";
import { Store } from "./store.ts";
import { summarize, SUMMARIZER_TIMEOUT_SECONDS } from "./summarizer.ts";
import type { Params, ToolKind } from "./tool-specs.ts";
import { view } from "./view.ts";

const REMEMBERED_SESSIONS = 1_000;
const RESETS = new Set(["new", "reset", "idle", "daily", "deleted"]);

type Middleware = Parameters<Api["registerAgentToolResultMiddleware"]>[0];
type ResultEvent = Parameters<Middleware>[0];

/** A session's origin never changes, so the host's database is asked once. */
function originsIn(runtime: Runtime): Research["originOf"] {
  const known = new Map<string, Origin>();
  return (sessionKey) => {
    const cached = known.get(sessionKey);
    if (cached) return cached;
    const entry = runtime.agent.session.getSessionEntry({ sessionKey });
    const origin = {
      parentKey: entry?.spawnedBy,
      createdAt: entry?.createdAt,
      label: entry?.label,
      cwd: entry?.spawnedCwd ?? entry?.spawnedWorkspaceDir,
    };
    setBounded(known, sessionKey, origin, REMEMBERED_SESSIONS);
    return origin;
  };
}

function summarizerFor(runtime: Runtime, caller: Caller, turn?: AbortSignal): Summarize {
  const complete = async (message: string, signal: AbortSignal) => {
    const completion = {
      agentId: caller.agentId ?? resolveAgentIdFromSessionKey(caller.sessionKey),
      sessionKey: caller.sessionKey,
      systemPrompt: SUMMARIZER_PROMPT,
      message,
      purpose: "retrac",
      timeoutSeconds: SUMMARIZER_TIMEOUT_SECONDS,
    };
    const explain = (error: unknown) => ({ error: formatErrorMessage(error) });
    return completeDirectly(runtime, completion, signal, explain);
  };
  return (state) => {
    const spending = running()?.pipeline.spending;
    return summarize({ dir: dataDir(), spending, redact, complete }, state, turn);
  };
}

/** Joins the module to the host's events and tools. */
export function createHandlers(api: Api, config: Config["retrac"]) {
  const { runtime } = api;
  const warn = (message: string) => loggerOf(api).warn(`Re-TRAC: ${message}`);
  const store = new Store(statePath(config.storagePath || "retrac-states"));
  const research = { config, store, redact, now: Date.now, warn, originOf: originsIn(runtime) };
  const recorder = new Recorder(research);
  /** Research is filed by session key, and a key such as `global` is the same for every agent. */
  const isShared = (sessionKey: string) =>
    !agentOf(sessionKey) && listAgentIds(currentHostConfig(runtime)).length > 1;
  return {
    isShared,
    /** `params` has been checked against the tool's schema. */
    runTool(kind: ToolKind, params: unknown, caller: Caller, signal?: AbortSignal) {
      if (isShared(caller.sessionKey)) {
        throw new Error(
          `Research cannot be kept in the session "${caller.sessionKey}", which several agents share.`,
        );
      }
      const refine = summarizerFor(runtime, caller, signal);
      const tools = {
        plan: () => plan(research, caller, params as Params<"plan">, refine),
        reflect: () => reflect(research, caller, params as Params<"reflect">, refine),
        view: () => view(research, caller, params as Params<"view">),
      };
      return tools[kind]();
    },
    prompt(sessionKey: string) {
      const prependContext = recorder.context(sessionKey);
      return prependContext ? { prependContext } : undefined;
    },
    toolCalled(caller: Caller, event: CallEvent) {
      // The host has already reported the tool inside.
      if (event.toolName === "tool_call") return;
      recorder.record(caller, () => readToolCall(event.toolName, event.params, resultOf(event)));
    },
    toolResult(sessionKey: string, { toolName, args, result }: ResultEvent) {
      const text = recorder.warning(sessionKey, () => readToolCall(toolName, args, undefined));
      if (!text) return undefined;
      return {
        result: { ...result, content: [...result.content, { type: "text" as const, text }] },
      };
    },
    turnEnded(caller: Caller, messages: unknown[], runId: string | undefined) {
      recorder.report(caller, () => {
        const turn = readTurn(messages, { runId });
        return turn.ending === "answered" ? turn.answer : "";
      });
    },
    spawned: (child: string, parent: string | undefined) => recorder.spawned(child, parent),
    ended: (child: string, outcome: string | undefined) => recorder.ended(child, outcome),
    sessionEnded(sessionKey: string, reason = "") {
      if (RESETS.has(reason)) recorder.leave(sessionKey);
    },
  };
}

export type Handlers = ReturnType<typeof createHandlers>;
