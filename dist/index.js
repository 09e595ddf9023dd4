import {
  METHODS,
  NoMatch,
  Outbox,
  Spending,
  buildRow,
  dismissalsOrNone,
  fingerprintOf,
  outcomeWithoutContent,
  readStatus,
  skipped,
  suspendRow,
  suspended
} from "./chunk-MAJUZTEK.js";
import {
  buildDigest,
  isRisky,
  verifyOnDisk
} from "./chunk-HVUP47L3.js";
import {
  ACTION_CLAIM_CHECK,
  parseActionClaims,
  runChecks
} from "./chunk-56BGWF2U.js";
import {
  labelOf,
  spendOf,
  stateOf,
  whyUnreviewed
} from "./chunk-7L6X6BY6.js";
import {
  TURN_PATH,
  ago,
  clip,
  count,
  dotted,
  recheckFindings
} from "./chunk-ZE7TU2UL.js";
import {
  Ledger,
  appendRowSync
} from "./chunk-JUMGHORX.js";
import "./chunk-7XKRWGRG.js";
import "./chunk-TEQR3U4M.js";
import {
  NO_USAGE,
  RETRAC_TOOLS,
  RetracSchema,
  estimateUsage,
  explainFailure,
  oneOf,
  optional,
  parseVerdict,
  reviewDirectly,
  setting,
  toolSpecs,
  triage_prompt_default
} from "./chunk-4DLUUGYP.js";
import {
  entryIn,
  missingGrants
} from "./chunk-VAO757HP.js";
import {
  readTurn
} from "./chunk-MVPOQ3GC.js";
import {
  withRecoveredAnswer
} from "./chunk-TQ5SJ62W.js";
import {
  causeOf,
  problem
} from "./chunk-2VXHPYYF.js";
import "./chunk-UWIYTWNA.js";
import {
  totalTokens
} from "./chunk-IX3PDLOT.js";
import {
  waitForRunEnd
} from "./chunk-HXGRDS6S.js";
import {
  hub,
  runningService
} from "./chunk-RFFMEICS.js";
import "./chunk-HDEIUJBA.js";
import {
  isIncognitoSessionKey,
  triggerOf
} from "./chunk-2UF6QOLJ.js";
import {
  readSuspension,
  writeSuspension
} from "./chunk-IINP72WN.js";
import {
  currentHostConfig,
  dataDir,
  excerpt,
  inOwnScope,
  loggerOf,
  redact
} from "./chunk-TVCP2ODT.js";
import {
  setBounded
} from "./chunk-J6THKZ54.js";
import {
  sharedState
} from "./chunk-RUTDRBFE.js";
import {
  CLI_COMMAND,
  ENTRY_PATH,
  PLUGIN_DESCRIPTION,
  PLUGIN_ID,
  PLUGIN_NAME,
  listDir,
  readJson,
  sha256,
  writeJson
} from "./chunk-JXX3H2EQ.js";
import {
  describeIssue,
  messageOf
} from "./chunk-WXIFWEVQ.js";

// index.ts
import { definePluginEntry } from "openclaw/plugin-sdk/plugin-entry";

// src/host/lane-identity.ts
var LANE_PREFIX = "fractal-reflection:";
var isLaneKey = (sessionKey) => /^(?:agent:[^:]+:)?fractal-reflection:/.test(sessionKey);
function isLane({ sessionKey, runId }) {
  return isLaneKey(sessionKey ?? "") || hub.lanes.has(runId ?? "");
}

// src/companions/proactivity/hooks.ts
var LAST = { priority: -1e3 };
function registerGate(api, config) {
  const log = loggerOf(api);
  const { governedTools } = config.proactivity;
  const isWatched = (tool) => tool === "message" || governedTools.includes(tool);
  let loading;
  async function withGate(work) {
    try {
      loading ??= import("./gate-XUHI3MME.js").then(({ Gate }) => new Gate(config, log));
      return await work(await loading);
    } catch (error) {
      log.warn(`A proactivity hook failed: ${messageOf(error)}`);
      return void 0;
    }
  }
  api.on(
    "message_received",
    ({ from }, { channelId: channel, conversationId, sessionKey }) => withGate(
      (gate) => gate.conversations.asked({ channel, ids: [conversationId, from], sessionKey })
    )
  );
  api.on(
    "reply_payload_sending",
    ({ payload }, { channelId: channel, conversationId, senderId, sessionKey }) => withGate(({ conversations }) => {
      conversations.replying(
        { channel, ids: [conversationId, senderId], sessionKey },
        payload.text ?? ""
      );
    }),
    LAST
  );
  api.on(
    "before_prompt_build",
    (_event, context) => withGate(({ conversations }) => {
      const { sessionKey, runId, channel, chatId, senderId } = context;
      if (!sessionKey || isLane(context)) return;
      const trigger = triggerOf(sessionKey, context.trigger);
      conversations.runStarted({ sessionKey, runId, trigger, channel, ids: [chatId, senderId] });
    })
  );
  api.on(
    "agent_end",
    (event, { sessionKey = "", runId = event.runId }) => withGate((gate) => gate.conversations.runEnded(sessionKey, runId))
  );
  api.on(
    "message_sending",
    async (event, context) => {
      const cancelReason = await withGate((gate) => gate.beforeSend(event, context));
      return cancelReason ? { cancel: true, cancelReason } : void 0;
    },
    LAST
  );
  api.on("message_sent", (event) => withGate((gate) => gate.afterSend(event)));
  api.on(
    "before_tool_call",
    async ({ toolName, params }, context) => {
      if (!isWatched(toolName) || isLane(context)) return void 0;
      const blockReason = await withGate(
        (gate) => gate.beforeTool(params, { ...context, toolName })
      );
      return blockReason ? { block: true, blockReason } : void 0;
    },
    LAST
  );
  api.on("after_tool_call", async (event, context) => {
    if (isWatched(event.toolName)) await withGate((gate) => gate.afterTool(event, context));
  });
  api.registerAgentToolResultMiddleware(
    ({ result }, { sessionKey = "" }) => withGate((gate) => {
      const notes = gate.takeDenials(sessionKey).map((text2) => ({ type: "text", text: text2 }));
      if (notes.length === 0) return void 0;
      return { result: { ...result, content: [...result.content, ...notes] } };
    }),
    { matcher: ["message", "tool_call"] }
  );
}

// src/companions/proactivity/tools.ts
import { Type } from "@sinclair/typebox";

// src/companions/json-tool.ts
import { Value } from "@sinclair/typebox/value";
import { jsonResult } from "openclaw/plugin-sdk/tool-results";
function jsonTool(spec, run) {
  return {
    ...spec,
    async execute(_callId, params, signal) {
      try {
        const wrong = Value.Errors(spec.parameters, params ?? {}).First();
        if (wrong) throw new Error(`${wrong.path.slice(1) || "parameters"}: ${wrong.message}.`);
        return jsonResult(await run(params ?? {}, signal));
      } catch (error) {
        return jsonResult({ error: messageOf(error) });
      }
    }
  };
}

// src/companions/proactivity/tools.ts
var text = (description) => Type.String({ maxLength: 8e3, description });
var goalParams = () => Type.Object({
  op: oneOf("create", "update", "reprioritize", "pause", "resume", "complete", "archive"),
  reasoning: text("Why you make this change."),
  goalId: Type.Optional(text("Needed for every op but create.")),
  title: Type.Optional(text("Needed for create.")),
  objective: Type.Optional(text("What the goal is for.")),
  doneCondition: Type.Optional(text("How you will know that it is reached.")),
  findings: Type.Optional(text("What you have learnt so far.")),
  nextActions: Type.Optional(text("What to do next.")),
  priority: Type.Optional(oneOf("low", "medium", "high", "critical"))
});
function registerTools(api, config) {
  const load = () => import("./tool-calls-PWMPVW65.js");
  const goal = {
    name: "goal",
    label: "Goal",
    description: "Creates or changes a standing goal, which outlives this conversation and appears in briefing.",
    parameters: goalParams()
  };
  const briefing = {
    name: "briefing",
    label: "Briefing",
    description: "Lists your standing goals, your recent unprompted actions, and commitments that you made and seem not to have kept. A commitment leaves the list once a goal's objective names its id.",
    parameters: Type.Object({})
  };
  const cadence = {
    name: "set_cadence",
    label: "Set cadence",
    description: "Sets how often you wake to work on your standing goals. It replaces the earlier cadence.",
    parameters: Type.Object({
      schedule: Type.String({
        maxLength: 200,
        description: '"every 30m", a cron expression, or "off".'
      }),
      reasoning: Type.Optional(Type.String())
    })
  };
  api.registerTool(
    (caller) => [
      jsonTool(goal, async (params) => (await load()).goal(config, caller, params)),
      jsonTool(briefing, async () => (await load()).briefing(config, caller)),
      jsonTool(cadence, async ({ schedule }) => (await load()).cadence(config, caller, schedule))
    ],
    { names: [goal.name, briefing.name, cadence.name] }
  );
}

// src/companions/proactivity/register.ts
function registerProactivity(api, config) {
  const { proactivity } = config;
  registerGate(api, config);
  registerTools(api, proactivity);
  api.registerCommand({
    name: "proactivity",
    description: "List, approve or deny the actions that a dry run holds",
    acceptsArgs: true,
    requiredScopes: ["operator.admin"],
    async handler(request) {
      const { runCommand } = await import("./command-BBX6PNA2.js");
      return { text: await runCommand(proactivity, request) };
    }
  });
  let stop;
  api.registerService({
    id: "fractal-proactivity",
    async start(context) {
      const { startService } = await import("./service-AGTXMKMR.js");
      stop = startService(proactivity, context, loggerOf(api));
    },
    stop: () => stop?.()
  });
}

// src/companions/retrac/register.ts
var isEligible = (sessionKey) => !!sessionKey && !isLane({ sessionKey }) && !isIncognitoSessionKey(sessionKey);
function registerRetrac(api, config) {
  let loading;
  const load = () => loading ??= import("./host-OIDEGKG4.js").then((host) => host.createHandlers(api, config.retrac));
  let lastFailure;
  async function observe(sessionKey, handle) {
    try {
      return isEligible(sessionKey) ? handle(await load(), sessionKey) : void 0;
    } catch (error) {
      if (lastFailure !== messageOf(error)) loggerOf(api).warn(`Re-TRAC: ${messageOf(error)}`);
      lastFailure = messageOf(error);
      return void 0;
    }
  }
  for (const [kind, spec] of Object.entries(toolSpecs())) {
    const names = RETRAC_TOOLS[kind];
    api.registerTool(
      ({ sessionKey, sessionId, agentId, workspaceDir }) => {
        if (!isEligible(sessionKey)) return null;
        const caller = { sessionKey, sessionId, agentId, workspaceDir };
        return names.map((name) => {
          const description = name === names[0] ? spec.description : `An older name of ${names[0]}.`;
          return jsonTool(
            { ...spec, name, description },
            async (params, signal) => (await load()).runTool(kind, params, caller, signal)
          );
        });
      },
      { names: [...names] }
    );
  }
  api.on(
    "before_prompt_build",
    (_event, context) => observe(context.sessionKey, (on, sessionKey) => on.prompt(sessionKey))
  );
  api.on(
    "after_tool_call",
    (event, { sessionKey, sessionId }) => observe(sessionKey, (on, sessionKey2) => on.toolCalled({ sessionKey: sessionKey2, sessionId }, event))
  );
  api.on(
    "agent_end",
    ({ messages }, { sessionKey, sessionId, runId }) => observe(
      sessionKey,
      (on, sessionKey2) => on.turnEnded({ sessionKey: sessionKey2, sessionId }, messages, runId)
    )
  );
  api.on(
    "subagent_spawned",
    (event, context) => observe(event.childSessionKey, (on, child) => on.spawned(child, context.requesterSessionKey))
  );
  api.on(
    "subagent_progress",
    (event) => event.phase === "ended" ? observe(event.childSessionKey, (on, child) => on.ended(child, event.outcome)) : void 0
  );
  api.on(
    "session_end",
    (event, context) => observe(
      event.sessionKey ?? context.sessionKey,
      (on, key) => on.sessionEnded(key, event.reason)
    )
  );
  if (!config.retrac.enableRedundancyCheck) return;
  api.registerAgentToolResultMiddleware(
    (event, context) => observe(context.sessionKey, (on, sessionKey) => on.toolResult(sessionKey, event))
  );
}

// src/companions/sidecar/register.ts
import { Type as Type2 } from "@sinclair/typebox";

// src/host/runs.ts
var MAX_RUNS = 200;
var MAX_CALLS = 2e3;
var runs = sharedState("runs.v1", () => /* @__PURE__ */ new Map());
function watch(runId, start2 = {}) {
  const run = runs.get(runId) ?? { ...start2, onRecovery: /* @__PURE__ */ new Map() };
  setBounded(runs, runId, run, MAX_RUNS);
  return run;
}
function noteStart(runId, prompt) {
  watch(runId, { prompt, calls: [] });
}
function noteCall(runId, event) {
  const run = runs.has(runId) ? watch(runId) : void 0;
  if (run?.calls && run.calls.push(event) > MAX_CALLS) run.calls = void 0;
}
function readAttempt(reader, { messages, error }, runId, use) {
  const { prompt, calls } = runs.get(runId ?? "") ?? {};
  const turn = readTurn(messages, { runId, prompt, calls, error });
  runs.get(runId ?? "")?.onRecovery.delete(reader);
  if (runId && (turn.ending === "unanswered" || turn.ending === "error")) {
    watch(runId).onRecovery.set(reader, (answer2) => use(withRecoveredAnswer(turn, answer2)));
  }
  return use(turn);
}
function noteEnd(runId, answer2) {
  const run = runs.get(runId);
  runs.delete(runId);
  if (answer2) run?.onRecovery.forEach((recover) => recover(answer2));
}

// src/companions/sidecar/register.ts
function registerSidecar(api, { sidecar: config }) {
  const log = loggerOf(api);
  const load = async () => new (await import("./sidecar-RC4GY7AB.js")).Sidecar(config, log);
  const report = (error) => log.error(`Could not store a turn's artifact: ${messageOf(error)}`);
  api.on("agent_end", async (event, context) => {
    const { durationMs } = event;
    try {
      const run = { ...context, runId: context.runId ?? event.runId };
      if (isLane(run) || isIncognitoSessionKey(run.sessionKey) || event.messages.length === 0) return;
      await readAttempt(
        "sidecar",
        event,
        run.runId,
        (turn) => load().then((sidecar) => sidecar.record(turn, { ...run, durationMs })).catch(report)
      );
    } catch (error) {
      report(error);
    }
  });
  let stop;
  api.registerService({
    id: "fractal-sidecar",
    async start(context) {
      const { startService } = await import("./service-DWZJRA2V.js");
      stop = startService(api, config, context.serviceHealth);
    },
    stop: () => stop?.()
  });
  const tools = [
    jsonTool(
      {
        name: "sidecar_list_artifacts",
        label: "List turn artifacts",
        description: "Lists the stored records of finished turns, newest first.",
        parameters: Type2.Object({
          count: Type2.Optional(
            Type2.Number({ minimum: 1, description: "Default 10, at most 100." })
          )
        })
      },
      async ({ count: count3 = 10 }) => (await load()).list(count3)
    ),
    jsonTool(
      {
        name: "sidecar_read_artifact",
        label: "Read a turn artifact",
        description: "Returns the stored record of one finished turn. A long one has several pages.",
        parameters: Type2.Object({
          filename: Type2.String({ description: "As sidecar_list_artifacts gives it." }),
          page: Type2.Optional(Type2.Integer({ minimum: 1 }))
        })
      },
      async ({ filename, page }) => (await load()).read(filename, page)
    )
  ];
  for (const tool of tools) {
    api.registerTool(({ senderIsOwner }) => senderIsOwner ? tool : null, { name: tool.name });
  }
  for (const [name, description] of [
    ["sidecar-artifacts", "List the newest turn artifacts"],
    ["sidecar-read", "Show one turn artifact"]
  ]) {
    api.registerCommand({
      name,
      description,
      acceptsArgs: true,
      requiredScopes: ["operator.admin"],
      async handler({ args = "" }) {
        const { answer: answer2 } = await import("./commands-CRF7MTA5.js");
        return { text: await answer2(await load(), name, args) };
      }
    });
  }
}

// src/config/read-config.ts
import { Value as Value2 } from "@sinclair/typebox/value";

// src/config/schema.ts
import { Type as Type5 } from "@sinclair/typebox";

// src/config/proactivity.ts
import { Type as Type3 } from "@sinclair/typebox";
var seconds = Type3.Number({ exclusiveMinimum: 0 });
var count2 = Type3.Number({ minimum: 0 });
var ProactivitySchema = Type3.Object(
  {
    enabled: setting(Type3.Boolean(), false, "Enabled", "Turns the module on."),
    perTickCap: setting(
      count2,
      5,
      "Actions per tick",
      "Unprompted messages and governed tool calls allowed within one tick."
    ),
    tickSeconds: setting(seconds, 60, "Tick length", "The seconds over which the cap counts."),
    recentContactThreshold: setting(
      count2,
      3,
      "Recent contacts",
      "Actions allowed for one recipient or tool within the recent window."
    ),
    recentSeconds: optional(
      seconds,
      "Recent window",
      "The seconds over which contacts count and a repeat is a duplicate. Unset means five ticks."
    ),
    governedTools: setting(
      Type3.Array(Type3.String()),
      [],
      "Governed tools",
      "Exact names of the tools that the limits also apply to."
    ),
    dryRun: setting(
      Type3.Boolean(),
      false,
      "Dry run",
      "Holds each governed action until the owner approves it. Replies still go out."
    ),
    failClosed: setting(
      Type3.Boolean(),
      false,
      "Fail closed",
      "Denies a governed action that cannot be checked, instead of allowing it."
    ),
    sessionKey: optional(
      Type3.String(),
      "Tick session",
      "The session in which scheduled ticks run. Unset means a fresh one each time."
    ),
    entityId: setting(Type3.String(), "openclaw", "Entity id", "Stamped on new goals."),
    dbPath: setting(
      Type3.String({ minLength: 1 }),
      "proactivity.json",
      "Store",
      "The file of goals and audit rows. A relative path starts at OpenClaw's state directory."
    )
  },
  {
    additionalProperties: false,
    default: {},
    title: "Proactivity governance",
    description: "Goals, a cadence, and limits on unprompted actions."
  }
);

// src/config/sidecar.ts
import { Type as Type4 } from "@sinclair/typebox";
var SidecarSchema = Type4.Object(
  {
    enabled: setting(Type4.Boolean(), false, "Enabled", "Turns the module on."),
    artifactsDir: setting(
      Type4.String({ minLength: 1 }),
      "workspace/projects/reflective-sidecar/artifacts",
      "Artifacts directory",
      "Where artifacts are kept. A relative path starts at OpenClaw's state directory."
    ),
    retentionDays: setting(
      Type4.Number({ minimum: 0 }),
      30,
      "Days to keep",
      "Older artifacts of this plugin's are deleted. 0 sets no limit of age."
    ),
    maxArtifacts: setting(
      Type4.Integer({ minimum: 1 }),
      1e4,
      "Artifacts to keep",
      "Beyond this number, the oldest artifacts of this plugin's are deleted."
    ),
    digesterScript: optional(
      Type4.String(),
      "Digester script",
      "Runs after each turn, with the artifact as JSON on standard input."
    ),
    digesterTimeoutSeconds: setting(
      Type4.Number({ exclusiveMinimum: 0, maximum: 86400 }),
      60,
      "Digester timeout",
      "Seconds after which the digester is killed."
    )
  },
  {
    additionalProperties: false,
    default: {},
    title: "Turn artifacts",
    description: "One JSON file per finished turn."
  }
);

// src/config/schema.ts
var inert = (title) => ({
  ...optional(Type5.Unknown(), title, "No effect. Accepted so that older configs load."),
  deprecated: true
});
var Name = Type5.String({ minLength: 1 });
var NotifySchema = Type5.Object(
  {
    channel: { ...Name, title: "Channel", description: "The id of a configured channel." },
    to: { ...Name, title: "Recipient", description: "A target, as for openclaw message send." },
    accountId: optional(Name, "Account", "Which of the channel's accounts sends."),
    threadId: optional(Name, "Thread", "A thread or topic of the recipient."),
    maxPerHour: setting(
      Type5.Integer({ minimum: 1, maximum: 600 }),
      6,
      "Messages per hour",
      "Findings past this limit are summed up in one later message."
    )
  },
  { additionalProperties: false }
);
var ConfigSchema = Type5.Object(
  {
    enabled: setting(Type5.Boolean(), false, "Enabled", "The master switch."),
    review: setting(
      oneOf("every-turn", "risky", "never"),
      "every-turn",
      "Which turns to review",
      "every-turn, only risky turns, or never (the free checks alone)."
    ),
    reviewer: setting(
      oneOf("lane", "direct"),
      "lane",
      "Reviewer",
      "lane is a subagent that may read files; direct is one completion with no tools."
    ),
    triageModel: optional(
      Type5.String({ pattern: "^[^/\\s]+/\\S+$" }),
      "Reviewer model",
      "provider/model. Needs a model override grant. Unset means the agent's own model."
    ),
    triageThinkLevel: setting(
      Type5.String(),
      "low",
      "Reviewer thinking level",
      "Used if the model has that level."
    ),
    triageTimeoutSeconds: setting(
      Type5.Number({ exclusiveMinimum: 0, maximum: 86400 }),
      120,
      "Review timeout",
      "Seconds after which a review is stopped and recorded as an error."
    ),
    laneConcurrency: setting(
      Type5.Integer({ minimum: 1 }),
      1,
      "Concurrent reviews",
      "Reviews running at once, over all sessions."
    ),
    maxSpawnsPerHour: setting(
      Type5.Integer({ minimum: 0 }),
      30,
      "Reviews per hour",
      "The size of the token bucket, refilled continuously over an hour."
    ),
    dailyTokenBudget: optional(
      Type5.Integer({ minimum: 1 }),
      "Daily token budget",
      "Tokens that reviews may use in a UTC day. Unset means no limit."
    ),
    skipTriggers: setting(
      Type5.Array(oneOf("heartbeat", "cron", "subagent", "user")),
      [],
      "Triggers to skip",
      "Turns of these kinds get no model review. Checks still run."
    ),
    disabledChecks: setting(
      Type5.Array(Type5.String()),
      [],
      "Disabled checks",
      "Ids of model-free checks to turn off."
    ),
    notify: optional(
      NotifySchema,
      "Notifications",
      "Where new findings are sent. Unset means nowhere."
    ),
    sidecar: SidecarSchema,
    proactivity: ProactivitySchema,
    retrac: RetracSchema,
    triageArm: setting(
      oneOf("cold", "observer", "fork-warm"),
      "cold",
      "Triage arm",
      "All three values run as cold."
    ),
    fixModel: inert("Fix model"),
    fixThinkLevel: inert("Fix thinking level"),
    maxFixTurnsCeiling: inert("Fix turn ceiling"),
    maxFixSpawnsPerHour: inert("Fixes per hour"),
    artifactRoots: inert("Artifact roots"),
    debounceMs: inert("Debounce")
  },
  { additionalProperties: false }
);

// src/config/read-config.ts
function readConfig(raw) {
  const config = Value2.Default(ConfigSchema, Value2.Clone(raw ?? {}));
  const error = Value2.Errors(ConfigSchema, config).First();
  if (!error) return config;
  const key = `${ENTRY_PATH}.config${error.path.replaceAll("/", ".")}`;
  throw new Error(`${key} cannot be ${JSON.stringify(error.value)}: ${error.message}.`);
}

// src/surfaces/chat/command.ts
import { ZodError } from "zod";

// src/surfaces/chat/text.ts
var LOOK_ALIKES = {
  "@": "\uFF20",
  "<": "\u2039",
  ">": "\u203A",
  "[": "\u27E6",
  "]": "\u27E7",
  "`": "'"
};
var inert2 = (text2, columns) => clip(text2, columns).replace(/[@<>[\]`]/g, (char) => LOOK_ALIKES[char]).replace(/&(?=#|\w+;)/g, "\uFF06").replace(/(?<=media):|:(?=\/\/)/gi, "\u2236");

// src/surfaces/chat/command.ts
var SHOWN = { findings: 3, problems: 2 };
var LOOK_BACK_DAYS = 30;
var HELP = [
  "/fractal: status and findings",
  "/fractal status",
  "/fractal findings",
  "/fractal suspend REASON",
  "/fractal resume",
  "/fractal dismiss ID wrong",
  "/fractal dismiss ID handled"
].join("\n");
async function describeStatus(service) {
  const status = await service.status();
  const { problems, lastTurnAt } = status;
  const lines = [
    `Fractal is ${inert2(stateOf(status), 100)}.`,
    `Today: ${spendOf(status.today)}`,
    `Last turn: ${lastTurnAt ? ago(lastTurnAt, Date.now()) : "none seen"}`,
    ...problems.slice(0, SHOWN.problems).map((problem2) => `\u26A0 ${inert2(causeOf(problem2), 120)}`)
  ];
  if (problems.length > 0 || !status.enabled) lines.push("For fixes: openclaw fractal doctor");
  return lines.join("\n");
}
async function describeFindings({ pipeline: { ledger } }, sessionKey) {
  if (!sessionKey) return "This conversation has no session yet, and so no findings.";
  const now = Date.now();
  const dismissals = await dismissalsOrNone(ledger.dir);
  const items = [];
  const seen = { turns: 0, unreviewed: 0 };
  await ledger.scan({ sessionKey, since: now - LOOK_BACK_DAYS * 864e5 }, ({ row }) => {
    const isUnreviewed = whyUnreviewed(row) !== void 0;
    seen.turns++;
    seen.unreviewed += Number(isUnreviewed);
    for (const finding of row.findings.filter(({ id }) => !dismissals.has(id))) {
      const about = dotted(ago(row.ts, now), isUnreviewed && "no review", inert2(finding.id, 40));
      items.push(`\u2022 ${inert2(labelOf(finding), 30)}: ${inert2(finding.claim, 140)}
(${about})`);
    }
    return items.length <= SHOWN.findings;
  });
  if (seen.turns === 0)
    return `No turn of this conversation in the last ${LOOK_BACK_DAYS} days has a row.`;
  if (items.length === 0) {
    return `No open findings here. Turns reviewed: ${seen.turns - seen.unreviewed} of ${seen.turns}.`;
  }
  const more = items.length > SHOWN.findings ? ["More: openclaw fractal feed"] : [];
  return ["Last findings here:", ...items.slice(0, SHOWN.findings), ...more].join("\n");
}
async function answer(service, request) {
  const [verb = "", ...words] = (request.args ?? "").trim().split(/\s+/);
  switch (verb.toLowerCase()) {
    case "":
      return `${await describeStatus(service)}

${await describeFindings(service, request.sessionKey)}`;
    case "status":
      return describeStatus(service);
    case "findings":
      return describeFindings(service, request.sessionKey);
    case "suspend":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.suspend"].call(service, { reason: words.join(" ") });
      return "Reviews are suspended in every conversation. To undo: /fractal resume";
    case "resume":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.resume"].call(service);
      return `Resumed. ${await describeStatus(service)}`;
    case "dismiss": {
      const [findingId, how = "", ...note] = words;
      const as = how.toLowerCase();
      if (as !== "wrong" && as !== "handled")
        return "Say why: /fractal dismiss ID wrong, or handled";
      request.assertOwnerCurrent?.();
      const params = { findingId, as, note: note.join(" ") || void 0 };
      await METHODS["fractal.dismiss"].call(service, params);
      return `Dismissed as ${as}. Its repeats will not notify.`;
    }
    default:
      return HELP;
  }
}
async function runChatCommand(service, request) {
  try {
    return await answer(await service, request);
  } catch (error) {
    return `\u26A0 ${inert2(error instanceof ZodError ? describeIssue(error) : messageOf(error), 300)}`;
  }
}

// src/host/chat-command.ts
function registerChatCommand(api) {
  api.registerCommand({
    name: CLI_COMMAND.name,
    description: "Review status and findings; suspend, resume or dismiss",
    acceptsArgs: true,
    // With a scope named, the host admits only gateway clients that hold it and a channel's owner.
    requiredScopes: ["operator.write"],
    handler: async (request) => ({ text: await runChatCommand(runningService(), request) })
  });
}

// src/host/cli/register.ts
function registerCli(api, config) {
  api.registerCli(
    async ({ program }) => {
      const { addCommands } = await import("./commands-MEAEWVZQ.js");
      const { addCheckCommand } = await import("./check-66RDHJBG.js");
      const root = program.command(CLI_COMMAND.name).description(CLI_COMMAND.description);
      addCommands(root, config);
      addCheckCommand(root, config);
    },
    { descriptors: [CLI_COMMAND] }
  );
}

// src/host/dashboard/register.ts
var PATH = "/plugins/fractal";
function registerDashboard(api) {
  api.registerHttpRoute({
    path: PATH,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const { respond } = await import("./respond-WZN4MRRE.js");
      const { status, headers, body } = await respond(request, runningService);
      response.writeHead(status, headers).end(body);
      return true;
    }
  });
  api.session.controls.registerControlUiDescriptor({
    surface: "tab",
    id: "fractal",
    slug: "fractal",
    label: "Fractal",
    description: "What the reviews of agent turns found.",
    icon: "shieldCheck",
    group: "control",
    path: PATH,
    requiredScopes: ["operator.read"]
  });
}

// src/host/capture-turn.ts
import { randomUUID } from "node:crypto";

// src/pipeline/capture.ts
import { z } from "zod";
var MAX_ASK_CHARS = 300;
var Content = z.object({
  ask: z.string(),
  job: z.object({ id: z.string(), name: z.string() }).optional(),
  partial: z.string().optional(),
  unknownShapes: z.array(z.string()).optional(),
  digest: z.string(),
  risky: z.boolean(),
  findings: z.array(
    z.object({
      check: z.string(),
      kind: z.string(),
      claim: z.string(),
      quote: z.string(),
      fixHint: z.string().optional(),
      unlessExists: z.string().optional()
    })
  ),
  actionClaims: z.array(z.string())
});
var Capture = z.object({
  v: z.literal(1),
  runId: z.string(),
  sessionKey: z.string(),
  sessionId: z.string().optional(),
  agentId: z.string().optional(),
  agentModel: z.string().optional(),
  trigger: z.string().optional(),
  workspaceDir: z.string().optional(),
  capturedAt: z.number(),
  /** The attempt ended in an answer, so the host is unlikely to retry it. */
  isAnswered: z.boolean(),
  /** The read-only tools that the turn itself was allowed; absent if the host did not say. */
  readTools: z.array(z.string()).optional(),
  /** A review was begun. If that is all the spool knows after a restart, it was interrupted. */
  isReviewStarted: z.boolean().optional(),
  body: z.discriminatedUnion("type", [
    Content.extend({ type: z.literal("content") }),
    z.object({ type: z.literal("incognito") }),
    z.object({ type: z.literal("suspended"), reason: z.string() }),
    z.object({ type: z.literal("failed"), error: z.string() })
  ])
});
function captureContent(turn, options) {
  const { redact: redact2, disabled = [], workspaceDir } = options;
  const findings = runChecks(turn, options);
  const observations = findings.filter((finding) => !finding.unlessExists);
  const claims = disabled.includes(ACTION_CLAIM_CHECK) ? [] : parseActionClaims(turn.answer);
  return {
    type: "content",
    ask: excerpt(turn.ask, MAX_ASK_CHARS, redact2),
    job: turn.job && { id: turn.job.id, name: excerpt(turn.job.name, MAX_ASK_CHARS, redact2) },
    partial: turn.partial,
    unknownShapes: turn.unknownShapes.length > 0 ? turn.unknownShapes : void 0,
    digest: buildDigest(turn, { redact: redact2, workspaceDir, observations }),
    risky: claims.length > 0 || isRisky(turn, findings),
    findings,
    actionClaims: claims.map((claim) => redact2(claim))
  };
}

// src/pipeline/spool.ts
import fs from "node:fs";
import path from "node:path";
var nameOf = (runId) => `${sha256(runId)}.json`;
var Spool = class {
  #dir;
  constructor(dataDir2) {
    this.#dir = path.join(dataDir2, "spool");
  }
  /** Replaces any earlier attempt at the same run. Throws if the disk refuses. */
  put(capture) {
    if (capture.body.type === "incognito") return;
    writeJson(path.join(this.#dir, nameOf(capture.runId)), capture);
  }
  has(runId) {
    return fs.existsSync(path.join(this.#dir, nameOf(runId)));
  }
  /** Never throws: an entry left behind is recognised by its row at the next start. */
  remove(runId) {
    try {
      fs.rmSync(path.join(this.#dir, nameOf(runId)), { force: true });
    } catch {
    }
  }
  /** What an earlier process left, oldest first. A damaged entry becomes a failed capture. */
  recover(now) {
    const captures = [];
    for (const name of listDir(this.#dir)) {
      const file = path.join(this.#dir, name);
      if (name.endsWith(".tmp")) fs.rmSync(file, { force: true });
      if (!name.endsWith(".json")) continue;
      const stored = readJson(file, Capture);
      if (stored.state === "ok") captures.push(stored.value);
      if (stored.state !== "unreadable") continue;
      fs.renameSync(file, `${file}.unreadable`);
      captures.push({
        v: 1,
        runId: `unreadable:${name}`,
        sessionKey: "unknown",
        capturedAt: now,
        isAnswered: true,
        body: { type: "failed", error: `The spooled turn ${name} is damaged: ${stored.reason}` }
      });
    }
    return captures.sort((a, b) => a.capturedAt - b.capturedAt);
  }
};

// src/host/lane-guard.ts
var READ_ONLY_TOOLS = ["read", "grep", "find", "ls", "memory_search", "memory_get"];
var CATALOGUE_TOOLS = ["tool_search", "tool_describe", "tool_call"];
function toolsForLane(allowed, calls) {
  const isMemory = (name) => name.startsWith("memory_");
  return calls.some(({ name }) => isMemory(name)) ? allowed : allowed.filter((name) => !isMemory(name));
}
var MAX_TOOL_ROUNDS = 4;
var MAX_MODEL_CALLS = MAX_TOOL_ROUNDS + 2;
function guardToolCall(toolName, context) {
  if (!isLane(context)) return void 0;
  const lane = hub.lanes.get(context.runId ?? "");
  if (!(lane?.tools ?? READ_ONLY_TOOLS).includes(toolName) && !CATALOGUE_TOOLS.includes(toolName)) {
    return { block: true, blockReason: `The reviewer is read-only and may not use ${toolName}.` };
  }
  if (lane && lane.modelCalls > MAX_TOOL_ROUNDS) {
    return { block: true, blockReason: "No tool rounds are left. Give your verdict now." };
  }
  return void 0;
}
function countModelCall(runId) {
  const lane = hub.lanes.get(runId);
  if (lane && ++lane.modelCalls > MAX_MODEL_CALLS) lane.overrun.abort();
}
function countUsage(runId, used = {}) {
  const usage = hub.lanes.get(runId)?.usage;
  if (!usage) return;
  for (const key of Object.keys(usage)) usage[key] += used[key] ?? 0;
}

// src/host/capture-turn.ts
var MAX_INBOX = 1e3;
function captureAttempt(event, context, { config, dir, log }, keep) {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const facts = {
    v: 1,
    runId,
    sessionKey,
    sessionId,
    agentId,
    agentModel: modelProviderId && modelId ? `${modelProviderId}/${modelId}` : void 0,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true
  };
  const failed = (cause) => ({
    ...facts,
    body: { type: "failed", error: `The turn could not be read: ${redact(cause)}` }
  });
  function examine(turn) {
    const onError = (check, error) => log?.warn(`The ${check} check failed on run ${runId}: ${redact(messageOf(error))}`);
    const disabled = config.disabledChecks;
    const allowed = hub.readTools.get(runId);
    try {
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: allowed && toolsForLane(allowed, turn.calls),
        body: captureContent(turn, { redact, disabled, workspaceDir, onError })
      };
    } catch (error) {
      return failed(messageOf(error));
    }
  }
  if (isIncognitoSessionKey(sessionKey)) return keep({ ...facts, body: { type: "incognito" } });
  const suspension = readSuspension(dir);
  if (suspension) return keep({ ...facts, body: { type: "suspended", reason: suspension.reason } });
  if (event.messages.length === 0)
    return keep(failed(event.error ?? "the host passed no messages."));
  try {
    readAttempt("review", event, runId, (turn) => keep(examine(turn)));
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}
function handOver(capture, dir) {
  hub.lastTurnAt = capture.capturedAt;
  if (hub.inbox.size >= MAX_INBOX && !hub.inbox.has(capture.runId)) {
    hub.droppedTurns++;
    return;
  }
  try {
    new Spool(dir).put(capture);
    hub.spoolFailure = void 0;
  } catch (error) {
    hub.spoolFailure = messageOf(error);
  }
  hub.inbox.set(capture.runId, capture);
  hub.wake?.();
}

// src/host/gateway-life.ts
import { setTimeout as sleep } from "node:timers/promises";
var POLL_MS = 100;
var MAX_WAIT_MS = 6e4;
function watchGateway(api) {
  api.on("gateway_start", (_event, { abortSignal }) => {
    hub.draining = abortSignal ?? new AbortController().signal;
  });
}
async function whenGatewayOpen(stopping, onDrain) {
  for (let waitedMs = 0; waitedMs < MAX_WAIT_MS && !stopping.aborted; waitedMs += POLL_MS) {
    if (hub.draining && !hub.draining.aborted) {
      return hub.draining.addEventListener("abort", onDrain, { signal: stopping });
    }
    await sleep(POLL_MS);
  }
}

// src/host/confinement.ts
import path2 from "node:path";
import { resolveEffectiveAgentRuntime } from "openclaw/plugin-sdk/command-auth-native";
import { isSubagentSessionKey } from "openclaw/plugin-sdk/routing";
var GUARDED_HARNESS = "openclaw";
function isSandboxed(runtime, { agentId, sessionKey }) {
  try {
    const config = currentHostConfig(runtime);
    return runtime.sandbox.resolveWorkspaceAuthority({ config, agentId, sessionKey }).sandboxed;
  } catch {
    return true;
  }
}
function whyNoLane(runtime, parent, { agentId, sessionKey: laneKey, provider, model: modelId }) {
  const cfg = currentHostConfig(runtime);
  const harness = provider.endsWith("-cli") ? provider : resolveEffectiveAgentRuntime({ cfg, provider, modelId, agentId });
  if (harness !== GUARDED_HARNESS) return `the ${harness} harness cannot hold a lane to read-only`;
  if (!parent.readTools) {
    return "the host did not report the turn's tools (is hooks.allowPromptInjection false?)";
  }
  if (isSandboxed(runtime, parent)) return "the turn ran in a sandbox";
  if (isSandboxed(runtime, { agentId, sessionKey: laneKey })) {
    return "a lane would run in a sandbox, away from the turn's files";
  }
  const workspace = runtime.agent.resolveAgentWorkspaceDir(cfg, agentId);
  if (parent.workspaceDir && path2.relative(workspace, parent.workspaceDir) !== "") {
    return "the turn ran outside its agent's workspace";
  }
  const { sessionKey } = parent;
  const entry = runtime.agent.session.getSessionEntry({
    agentId,
    sessionKey,
    hydrateSkillPromptRefs: false
  });
  if (!entry && isSubagentSessionKey(sessionKey)) {
    return "the subagent's session is gone, and with it the record of its file access";
  }
  if (entry?.permissionMode && entry.permissionMode !== "full") {
    return `the session's ${entry.permissionMode} permission mode confines its file access`;
  }
  return void 0;
}

// src/host/no-gateway.ts
var QUIET_MS = 3 * 6e4;
var pendingWrites = /* @__PURE__ */ new Set();
var writeAll = () => pendingWrites.forEach((write) => write());
async function recordWithoutGateway(api, capture, dir) {
  const { body, runId } = capture;
  const spool = new Spool(dir);
  const wasSpooled = spool.has(runId);
  const ledger = new Ledger(dir);
  const visibleDir = isSandboxed(api.runtime, capture) ? void 0 : capture.workspaceDir;
  const checked = body.type === "content" ? await verifyOnDisk(body.findings, body.actionClaims, visibleDir) : [];
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await ledger.withRecurrences(buildRow(capture, outcome, checked, Date.now()));
  const isStored = await ledger.hasRecent(runId);
  const log = loggerOf(api);
  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    if (hub.inbox.get(runId) !== capture) return;
    try {
      const isTaken = wasSpooled && !spool.has(runId);
      if (!isStored && !isTaken) appendRowSync(dir, row, Date.now());
      hub.inbox.delete(runId);
      spool.remove(runId);
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}

// src/host/hooks.ts
var REMEMBERED_RUNS = 1e3;
function registerHooks(api, config) {
  const log = loggerOf(api);
  watchGateway(api);
  api.on("agent_end", async (event, context) => {
    try {
      const runId = context.runId ?? event.runId;
      if (isLane({ ...context, runId })) return;
      const dir = dataDir();
      let recorded;
      captureAttempt(event, { ...context, runId }, { config, dir, log }, (capture) => {
        handOver(capture, dir);
        if (!hub.hasServed) recorded = recordWithoutGateway(api, capture, dir);
      });
      await recorded;
    } catch (error) {
      log.error(`Could not record a turn: ${messageOf(error)}`);
    }
  });
  api.on(
    "before_tool_call",
    (event, context) => guardToolCall(event.toolName, { ...context, runId: context.runId ?? event.runId })
  );
  api.on("model_call_started", (event) => countModelCall(event.runId));
  api.on("llm_output", (event) => countUsage(event.runId, event.usage));
  api.on(
    "after_tool_call",
    (event, context) => noteCall(context.runId ?? event.runId ?? "", event)
  );
  api.on("before_prompt_build", ({ prompt }, context) => {
    const { runId = "", sessionKey } = context;
    if (isLane(context)) {
      return { systemPrompt: triage_prompt_default, toolsAllow: [...hub.lanes.get(runId)?.tools ?? []] };
    }
    if (runId && !isIncognitoSessionKey(sessionKey)) noteStart(runId, prompt);
    return void 0;
  });
  api.on(
    "before_prompt_build",
    (_event, { runId, toolAuthority }) => {
      if (!runId || !toolAuthority) return;
      const tools = READ_ONLY_TOOLS.filter((tool) => toolAuthority.allows(tool));
      setBounded(hub.readTools, runId, tools, REMEMBERED_RUNS);
    },
    { requiresToolAuthority: true }
  );
}

// src/host/rpc.ts
import { ErrorCodes, errorShape } from "openclaw/plugin-sdk/gateway-runtime";
import { ZodError as ZodError2 } from "zod";
function shapeOf(method, error) {
  if (error instanceof NoMatch) {
    return errorShape(ErrorCodes.INVALID_REQUEST, error.message, { details: { code: "NO_MATCH" } });
  }
  return error instanceof ZodError2 ? errorShape(ErrorCodes.INVALID_REQUEST, `${method}: ${describeIssue(error)}`) : errorShape(ErrorCodes.UNAVAILABLE, `${method}: ${messageOf(error)}`);
}
function registerRpcs(api) {
  for (const [name, { scope, call }] of Object.entries(METHODS)) {
    api.registerGatewayMethod(
      name,
      async ({ params, respond }) => {
        try {
          respond(true, await call(await runningService(), params));
        } catch (error) {
          respond(false, void 0, shapeOf(name, error));
        }
      },
      { scope }
    );
  }
}

// src/host/service.ts
import { AsyncLocalStorage as AsyncLocalStorage2 } from "node:async_hooks";

// src/pipeline/review-queue.ts
import pLimit from "p-limit";

// src/admission/policy.ts
function policySkip(config, turn) {
  if (config.skipTriggers.some((trigger) => trigger === turn.trigger)) return "trigger";
  if (config.review === "never" || config.review === "risky" && !turn.risky) return "policy";
  return void 0;
}

// src/admission/slots.ts
var Slots = class {
  /** A session is present while its slot is held; the value wakes the turn that waits for it. */
  #held = /* @__PURE__ */ new Map();
  /** Resolves true once the caller holds the slot, or false if a newer turn took its place. */
  acquire(sessionKey) {
    return new Promise((resolve) => {
      const isHeld = this.#held.has(sessionKey);
      this.#held.get(sessionKey)?.(false);
      this.#held.set(sessionKey, isHeld ? resolve : void 0);
      if (!isHeld) resolve(true);
    });
  }
  release(sessionKey) {
    const waiting = this.#held.get(sessionKey);
    if (waiting) this.#held.set(sessionKey, void 0);
    else this.#held.delete(sessionKey);
    waiting?.(true);
  }
};

// src/review/judge.ts
function describeUnproven(abstained) {
  if (abstained === 0) return "The reviewer objected but gave no finding.";
  const subject = abstained === 1 ? "finding was" : `${abstained} findings were`;
  return `The reviewer's ${subject} dropped: the evidence did not hold.`;
}
async function judge(reply, request, redact2) {
  const parsed = parseVerdict(reply);
  if ("error" in parsed) return parsed;
  const { verdict } = parsed;
  const { findings, abstained } = await recheckFindings(verdict.findings, request);
  const safe = (text2, maxChars) => excerpt(text2, maxChars, redact2);
  const proven = findings.map((finding) => ({
    kind: safe(finding.kind || (verdict.verdict === "gap" ? "gap" : "correctness"), 40),
    claim: safe(finding.claim, 600),
    path: safe(finding.path, 600),
    quote: safe(finding.quote, 1e3),
    fixHint: finding.fix_hint && safe(finding.fix_hint, 600),
    hard: finding.hard
  }));
  const [first] = proven;
  const isBorneOut = abstained === 0 && verdict.verdict === "clean" === !first;
  const headline = isBorneOut ? verdict.headline ?? first?.claim : first?.claim ?? describeUnproven(abstained);
  return {
    status: !first ? "clean" : proven.every(({ kind }) => kind === "gap") ? "gap" : "flagged",
    verdict: verdict.verdict,
    headline: headline && safe(headline, 300),
    reasoning: verdict.reasoning && safe(verdict.reasoning, 2e3),
    findings: proven,
    abstainedFindings: abstained
  };
}

// src/pipeline/review-queue.ts
var MAX_ERROR_CHARS = 600;
var BREAKER_REASON = "the breaker is open after three failed reviews in a row";
var ReviewQueue = class {
  running = 0;
  #options;
  #spending;
  #slots = new Slots();
  #limit;
  #halt = new AbortController();
  constructor(options, spending) {
    this.#options = options;
    this.#spending = spending;
    this.#limit = pLimit(options.config.laneConcurrency);
  }
  /** Ends every queued and running review with this outcome. */
  haltAll(outcome) {
    this.#halt.abort(outcome);
    this.#halt = new AbortController();
  }
  /** `onSpawn` is called just before the model is, and must not throw. */
  async review(capture, content, onSpawn) {
    const { config, now } = this.#options;
    const skipReason = policySkip(config, { trigger: capture.trigger, risky: content.risky });
    const refusal = this.#suspension() ?? (skipReason && skipped(skipReason));
    if (refusal) return refusal;
    const job = { capture, content, onSpawn, queuedAt: now(), halt: this.#halt.signal };
    if (!await this.#slots.acquire(capture.sessionKey)) return skipped("superseded");
    try {
      return await this.#limit(() => this.#run(job));
    } finally {
      this.#slots.release(capture.sessionKey);
    }
  }
  #suspension() {
    const suspension = readSuspension(this.#options.dir);
    return suspension && suspended(suspension.reason);
  }
  async #run({ capture, content, queuedAt, halt, onSpawn }) {
    const { now, prompt, redact: redact2 } = this.#options;
    const refusal = halt.aborted ? halt.reason : this.#suspension();
    if (refusal) return refusal;
    const estimatedTokens = totalTokens(estimateUsage(prompt + content.digest));
    const ticket = this.#spending.admit({ estimatedTokens, isEssential: content.risky });
    if (ticket === "breaker") return suspended(BREAKER_REASON);
    if (typeof ticket === "string") return skipped(ticket);
    onSpawn();
    const spawnedAt = now();
    const { sessionKey, agentId, workspaceDir, readTools } = capture;
    const request = { digest: content.digest, sessionKey, agentId, workspaceDir, readTools };
    const { reply, error, isGatewayStopping, ...call } = await this.#callReviewer(request, halt);
    const usage = call.usage ?? estimateUsage(prompt + content.digest, reply);
    const record = {
      ...call,
      usage,
      usageEstimated: call.usage ? void 0 : true,
      queueWaitMs: Math.max(0, spawnedAt - queuedAt),
      timeToDockMs: Math.max(0, now() - spawnedAt)
    };
    const spent = { tokens: totalTokens(usage), costUsd: call.costUsd };
    if (error !== void 0 && (halt.aborted || isGatewayStopping)) {
      ticket.settle("cancelled", spent);
      const outcome = halt.aborted ? halt.reason : skipped("interrupted");
      return { ...outcome, ...record, timeToDockMs: void 0 };
    }
    const judged = error === void 0 ? await judge(reply ?? "", request, redact2) : { error };
    ticket.settle("error" in judged ? "failure" : "success", spent);
    if (!("error" in judged)) return { ...judged, ...record };
    const safeError = excerpt(judged.error, MAX_ERROR_CHARS, redact2);
    return { status: "error", error: safeError, ...record, timeToDockMs: void 0 };
  }
  async #callReviewer(request, halt) {
    const { config, reviewer } = this.#options;
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), config.triageTimeoutSeconds * 1e3);
    this.running++;
    const result = await reviewer(request, AbortSignal.any([halt, timeout.signal])).catch(
      (error) => ({ reviewer: config.reviewer, error: messageOf(error) })
    );
    this.running--;
    clearTimeout(timer);
    if (result.error === void 0 || !timeout.signal.aborted) return result;
    const limit = `${config.triageTimeoutSeconds} s (triageTimeoutSeconds)`;
    return { ...result, error: `The review timed out after ${limit} and was stopped.` };
  }
};

// src/pipeline/pipeline.ts
var MAX_BACKLOG = 200;
var PATIENCE_MS = { answered: 2 * 6e4, unanswered: 60 * 6e4 };
var Pipeline = class {
  ledger;
  spending;
  /** Rows given up because the disk refused them for too long. */
  lostRows = 0;
  #options;
  #spool;
  #outbox;
  #queue;
  #turns = /* @__PURE__ */ new Map();
  #work = /* @__PURE__ */ new Set();
  #isStopped = false;
  constructor(options) {
    const { dir, config, now, log } = options;
    this.#options = options;
    this.ledger = new Ledger(dir);
    this.spending = new Spending(dir, config, now, log);
    this.#spool = new Spool(dir);
    this.#queue = new ReviewQueue(options, this.spending);
    this.#outbox = new Outbox(this.ledger, now, (runId, row) => {
      this.#forget(runId);
      if (row) options.onRow(row);
    });
  }
  get queue() {
    const { running } = this.#queue;
    return { depth: this.#work.size, running, unwritten: this.#outbox.size };
  }
  /** The rows that the disk has refused so far. */
  get unwritten() {
    return this.#outbox.rows;
  }
  /** Why state cannot be written at present. */
  get diskFailure() {
    return this.#outbox.failure ?? this.spending.failure;
  }
  /** Takes over the unwritten rows of a pipeline that was stopped. Call it before `accept`. */
  inherit(rows) {
    for (const row of rows) this.#outbox.add(row);
  }
  /** Takes up what an earlier process left in the spool. Those runs are over. */
  recover() {
    try {
      for (const capture of this.#spool.recover(this.#options.now())) this.accept(capture, true);
    } catch (error) {
      this.#options.log.error(`Could not read the spool: ${messageOf(error)}`);
    }
  }
  /** Takes an attempt at a turn. A later attempt replaces it until the run is over. */
  accept(capture, isOver = false) {
    const known = this.#turns.get(capture.runId);
    if (known) {
      if (known.waiting && !isOver) this.#expectMore(known, capture);
      return;
    }
    if (this.#outbox.has(capture.runId)) return;
    const turn = { capture };
    this.#turns.set(capture.runId, turn);
    const early = this.#outcomeOnArrival(capture);
    if (!early && !isOver) this.#expectMore(turn, capture);
    const work = this.#process(turn, early).finally(() => this.#work.delete(work));
    this.#work.add(work);
  }
  /** Throws, and changes nothing, if the suspension cannot be stored. */
  async suspend(reason) {
    const now = this.#options.now();
    writeSuspension(this.#options.dir, reason, now);
    this.#queue.haltAll(suspended(reason));
    await this.#store(suspendRow(reason, now));
  }
  resume() {
    writeSuspension(this.#options.dir, void 0, this.#options.now());
  }
  /** Tries again whatever the disk refused. */
  async retryWrites() {
    if (this.spending.failure) this.spending.save();
    await this.#outbox.flush();
  }
  /** Resolves when every accepted turn has been dealt with. */
  async idle() {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }
  /** Interrupts running reviews, and returns the turns that are left for the next start. */
  async stop() {
    this.#isStopped = true;
    this.#queue.haltAll(skipped("interrupted"));
    for (const turn of this.#turns.values()) turn.waiting?.giveUp.abort();
    await this.idle();
    await this.#outbox.flush();
    return [...this.#turns.values()].map((turn) => turn.capture);
  }
  #outcomeOnArrival({ body, isReviewStarted }) {
    if (body.type === "incognito") return skipped("incognito");
    if (isReviewStarted || !this.#options.config.enabled) return skipped("interrupted");
    return this.#work.size >= MAX_BACKLOG ? skipped("backlog") : void 0;
  }
  #expectMore(turn, capture) {
    const waiting = turn.waiting ??= { giveUp: new AbortController() };
    turn.capture = capture;
    clearTimeout(waiting.timer);
    const patienceMs = capture.isAnswered ? PATIENCE_MS.answered : PATIENCE_MS.unanswered;
    waiting.timer = setTimeout(() => waiting.giveUp.abort(), patienceMs);
  }
  async #process(turn, early) {
    const { now, log, seesFilesOf } = this.#options;
    const { runId } = turn.capture;
    const outcome = early ?? await this.#decide(turn).catch((error) => ({
      status: "error",
      error: messageOf(error)
    }));
    if (!outcome) return;
    const { capture } = turn;
    const { body } = capture;
    const checked = body.type === "content" && body.findings.length + body.actionClaims.length > 0 ? await verifyOnDisk(
      body.findings,
      body.actionClaims,
      seesFilesOf(capture) ? capture.workspaceDir : void 0,
      (reason) => log.info(`An action claim in run ${runId} is unverifiable: ${reason}.`)
    ) : [];
    await this.#store(buildRow(capture, outcome, checked, now()));
  }
  /** Undefined when this pipeline has no row to write for the turn. */
  async #decide(turn) {
    const { runId } = turn.capture;
    if (turn.waiting) {
      await this.#options.waitForRunEnd(runId, turn.waiting.giveUp.signal);
      clearTimeout(turn.waiting.timer);
      turn.waiting = void 0;
    }
    if (await this.ledger.hasRecent(runId).catch(() => false)) return void this.#forget(runId);
    const { body } = turn.capture;
    if (body.type !== "content") return outcomeWithoutContent(body);
    if (this.#isStopped) return void 0;
    const outcome = await this.#queue.review(turn.capture, body, () => this.#markStarted(turn));
    const isUntouched = outcome.skipReason === "interrupted" && !turn.capture.isReviewStarted;
    return isUntouched ? void 0 : outcome;
  }
  #markStarted(turn) {
    turn.capture = { ...turn.capture, isReviewStarted: true };
    try {
      this.#spool.put(turn.capture);
    } catch (error) {
      this.#options.log.warn(`Could not update the spool: ${messageOf(error)}`);
    }
  }
  async #store(row) {
    if (!this.#outbox.add(row)) {
      this.lostRows++;
      this.#forget(row.parentRunId);
    }
    await this.#outbox.flush();
  }
  #forget(runId) {
    this.#turns.delete(runId);
    this.#spool.remove(runId);
  }
};

// src/host/lane-sweeper.ts
import { listAgentIds } from "openclaw/plugin-sdk/agent-scope-runtime";
async function sweepLanes(runtime, which, signal, log) {
  let isSwept = true;
  const leave = (what, error) => {
    isSwept = false;
    log.warn(`Could not ${what}: ${messageOf(error)}`);
  };
  const lanes = listAgentIds(currentHostConfig(runtime)).flatMap((agentId) => {
    try {
      return runtime.agent.session.listSessionEntries({ agentId, readOnly: true, hydrateSkillPromptRefs: false }).filter(({ sessionKey }) => isLaneKey(sessionKey));
    } catch (error) {
      leave(`list the sessions of ${agentId}`, error);
      return [];
    }
  });
  for (const { sessionKey, entry } of lanes) {
    if (signal.aborted || which === "unfinished" && entry.status === "done") isSwept = false;
    else {
      await runtime.subagent.deleteSession({ sessionKey }).catch((error) => leave(`delete the lane ${sessionKey}`, error));
    }
  }
  return isSwept;
}

// src/host/announce.ts
import { AsyncLocalStorage } from "node:async_hooks";

// src/surfaces/notify/notifier.ts
import path3 from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";
import pLimit2 from "p-limit";
import { z as z2 } from "zod";

// src/surfaces/notify/message.ts
function findingMessage(row, finding) {
  const where = dotted(
    finding.path !== TURN_PATH && inert2(finding.path, 60),
    inert2(row.sessionKey, 60),
    whyUnreviewed(row) && "no review"
  );
  return [
    `Fractal (${inert2(labelOf(finding), 30)}): ${inert2(finding.claim, 200)}`,
    `\u201C${inert2(finding.quote, 120)}\u201D`,
    `In ${where}`,
    `Not a problem? /fractal dismiss ${finding.id} wrong`
  ].join("\n");
}
var heldMessage = (held) => `Fractal: ${count(held, "more finding")} came in past the hourly limit. See: openclaw fractal feed`;

// src/surfaces/notify/notifier.ts
var HOUR_MS = 36e5;
var FOLD_MS = 7 * 24 * HOUR_MS;
var MAX_REMEMBERED = 2e3;
var SETTLE_MS = 2e3;
var Times = z2.array(z2.tuple([z2.string(), z2.number()]));
var Saved = z2.object({
  v: z2.literal(1),
  target: z2.string(),
  sentAt: z2.array(z2.number()),
  told: Times,
  held: Times
});
var Notifier = class {
  /** Holds the latest failed delivery, until one succeeds. */
  problems = [];
  #options;
  #file;
  #oneAtATime = pLimit2(1);
  #sending = /* @__PURE__ */ new Set();
  /** When each finding was last seen, by fingerprint: those sent, and those that met the cap. */
  #told;
  #held;
  #sentAt;
  constructor(options) {
    this.#options = options;
    this.#file = path3.join(options.dir, "notify.json");
    const stored = readJson(this.#file, Saved);
    if (stored.state === "unreadable") {
      options.log.warn(
        `${this.#file} is unreadable (${stored.reason}); findings may notify again.`
      );
    }
    const saved = stored.state === "ok" && stored.value.target === options.target ? stored.value : void 0;
    this.#told = new Map(saved?.told);
    this.#held = new Map(saved?.held);
    this.#sentAt = saved?.sentAt ?? [];
  }
  async announce(row) {
    if (row.findings.length === 0) return;
    await this.#decide((dismissed, now) => {
      const messages = [];
      for (const finding of row.findings) {
        const key = fingerprintOf(finding);
        if (dismissed.has(key)) continue;
        const isRepeat = now - (this.#told.get(key) ?? -Infinity) < FOLD_MS;
        const isHeld = !isRepeat && !this.#hasRoom(now);
        this.#held.delete(key);
        setBounded(isHeld ? this.#held : this.#told, key, now, MAX_REMEMBERED);
        if (isRepeat || isHeld) continue;
        this.#sentAt.push(now);
        messages.push(findingMessage(row, finding));
      }
      return messages;
    });
  }
  /** Once the cap allows, says in one message how many findings it held back. Call it often. */
  async sumUpHeld() {
    if (this.#held.size === 0 || !this.#hasRoom(this.#options.now())) return;
    await this.#decide((dismissed, now) => {
      if (!this.#hasRoom(now)) return [];
      const held = [...this.#held.keys()].filter((key) => !dismissed.has(key));
      this.#held.clear();
      if (held.length === 0) return [];
      this.#sentAt.push(now);
      return [heldMessage(held.length)];
    });
  }
  /** Waits for the state to be stored, and briefly for messages on their way. */
  async settle() {
    await this.#oneAtATime(() => {
    });
    await Promise.race([Promise.all(this.#sending), sleep2(SETTLE_MS, void 0, { ref: false })]);
  }
  #hasRoom(now) {
    this.#sentAt = this.#sentAt.map((at) => Math.min(at, now)).filter((at) => now - at < HOUR_MS);
    return this.#sentAt.length < this.#options.maxPerHour;
  }
  /** The choice is stored before anything is sent, so that a crash repeats nothing. */
  #decide(choose) {
    const { dir, target, now, log } = this.#options;
    return this.#oneAtATime(async () => {
      const dismissals = (await dismissalsOrNone(dir)).values();
      const messages = choose(new Set(dismissals.map(({ fingerprint }) => fingerprint)), now());
      try {
        const memory = { sentAt: this.#sentAt, told: [...this.#told], held: [...this.#held] };
        writeJson(this.#file, { v: 1, target, ...memory });
      } finally {
        for (const text2 of messages) {
          const sending = this.#send(text2).finally(() => this.#sending.delete(sending));
          this.#sending.add(sending);
        }
      }
    }).catch((error) => log.warn(`Could not record notifications: ${messageOf(error)}`));
  }
  async #send(text2) {
    try {
      await this.#options.send(text2);
      this.problems = [];
    } catch (error) {
      const cause = `The last notification was not delivered (${messageOf(error)}). Check notify.channel and notify.to against your channels.`;
      this.#options.log.warn(cause);
      this.problems = [problem("notify-failed", cause, "openclaw channels status")];
    }
  }
};

// src/host/announce.ts
function emitRow(context, row, log) {
  const { parentRunId: runId, sessionKey, status, ts } = row;
  const payload = { runId, sessionKey, status, ts, findings: row.findings.length };
  try {
    context.gatewayEvents?.emit("row", payload, { scope: "operator.read" });
  } catch (error) {
    log.info(`No event was sent for run ${runId}: ${messageOf(error)}`);
  }
}
function createNotifier(runtime, { enabled, notify }, log) {
  if (!enabled || !notify) return void 0;
  const { maxPerHour, ...target } = notify;
  async function deliver(text2) {
    const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
    const cfg = currentHostConfig(runtime);
    const result = await sendDurableMessageBatch({ cfg, ...target, payloads: [{ text: text2 }] });
    if (result.status === "failed" || result.status === "partial_failed") throw result.error;
  }
  return new Notifier({
    dir: dataDir(),
    target: JSON.stringify([target.channel, target.to, target.accountId, target.threadId]),
    maxPerHour,
    now: Date.now,
    log,
    // A row may be stored in the scope of a request, which closes before the message is out.
    send: AsyncLocalStorage.bind((text2) => inOwnScope(() => deliver(text2)))
  });
}

// src/host/reviewer.ts
import { resolveAgentIdFromSessionKey } from "openclaw/plugin-sdk/routing";

// src/host/lane-plan.ts
import { randomUUID as randomUUID2 } from "node:crypto";
function planLane(agentId, model) {
  const runId = LANE_PREFIX + randomUUID2();
  return { ...model, agentId, runId, sessionKey: `agent:${agentId}:${runId}` };
}
function resolveLaneModel(runtime, agentId, name) {
  const cfg = currentHostConfig(runtime);
  const { provider, model } = runtime.modelConfig.resolveDefaultModelForAgent({ cfg, agentId });
  if (!name) return { provider, model };
  const defaults = { defaultProvider: provider, defaultModel: model };
  const found = runtime.modelConfig.resolveAllowedModelRef({
    cfg,
    agentId,
    catalog: [],
    raw: name,
    ...defaults
  });
  if ("error" in found) throw new Error(`triageModel cannot be used: ${found.error}`);
  return found.ref;
}
function assertGranted(runtime, agentId, chosen) {
  const { allowModelOverride, allowedModels } = entryIn(currentHostConfig(runtime)).subagent ?? {};
  const isChosen = (name) => {
    try {
      const { provider, model } = resolveLaneModel(runtime, agentId, name);
      return name.includes("/") && provider === chosen.provider && model === chosen.model;
    } catch {
      return false;
    }
  };
  const isListed = allowedModels?.some((name) => name.trim() === "*" || isChosen(name)) ?? true;
  if (allowModelOverride === true && isListed) return;
  throw new Error(`the model override ${chosen.provider}/${chosen.model} is not granted.`);
}

// src/host/lane.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var TIMEOUT_SLACK_MS = 5e3;
function readResult({ meta, payloads = [] }) {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = meta.agentMeta?.usage ?? {};
  const usage = { input, output, cacheRead, cacheWrite };
  const reply = meta.finalAssistantRawText ?? meta.finalAssistantVisibleText;
  const failure = reply ? void 0 : payloads.find(({ isError }) => isError)?.text;
  const cause = meta.error?.message ?? failure ?? (meta.aborted ? "it was stopped." : void 0);
  return {
    reply,
    usage: totalTokens(usage) ? usage : void 0,
    costUsd: meta.agentMeta?.costUsd || void 0,
    error: cause && `The review failed: ${cause}`
  };
}
function freeQueue() {
  const busy = new Set(hub.lanes.values().map(({ queue: queue2 }) => queue2));
  let queue = 0;
  while (busy.has(queue)) queue++;
  return queue;
}
async function reviewInLane(runtime, config, { digest, readTools: tools = [] }, plan, signal) {
  const { agentId, runId, provider, model } = plan;
  const host = currentHostConfig(runtime);
  const lane = {
    tools,
    queue: freeQueue(),
    modelCalls: 0,
    usage: { ...NO_USAGE },
    overrun: new AbortController()
  };
  hub.lanes.set(runId, lane);
  const result = await runtime.agent.runEmbeddedAgent({
    ...plan,
    sessionId: randomUUID3(),
    sessionPersistence: "detached",
    trigger: "manual",
    lane: `${LANE_PREFIX}${lane.queue}`,
    config: host,
    workspaceDir: runtime.agent.resolveAgentWorkspaceDir(host, agentId),
    agentHarnessRuntimeOverride: GUARDED_HARNESS,
    toolsAllow: tools,
    codeModeOverride: false,
    disableMessageTool: true,
    disableTrajectory: true,
    bootstrapContextMode: "lightweight",
    promptMode: "minimal",
    prompt: digest,
    thinkLevel: runtime.agent.normalizeThinkingLevel(config.triageThinkLevel),
    timeoutMs: Math.ceil(config.triageTimeoutSeconds * 1e3) + TIMEOUT_SLACK_MS,
    abortSignal: AbortSignal.any([signal, lane.overrun.signal])
  }).then(readResult, (error2) => ({
    usage: lane.modelCalls === 0 ? NO_USAGE : void 0,
    ...explainFailure(error2, "subagent")
  })).finally(() => hub.lanes.delete(runId));
  const error = lane.overrun.signal.aborted ? `The reviewer gave no verdict in ${MAX_MODEL_CALLS} model calls (tool rounds and retries), and was stopped.` : result.error;
  const usage = result.usage ?? (totalTokens(lane.usage) ? lane.usage : void 0);
  return {
    reviewer: "lane",
    triageRunId: runId,
    model: `${provider}/${model}`,
    ...result,
    usage,
    error
  };
}

// src/host/reviewer.ts
function createReviewer(runtime, config) {
  const { triageModel } = config;
  return async (request, signal) => {
    const agentId = request.agentId ?? resolveAgentIdFromSessionKey(request.sessionKey);
    const usual = resolveLaneModel(runtime, agentId);
    const model = triageModel ?? `${usual.provider}/${usual.model}`;
    let reviewerReason;
    if (config.reviewer === "lane") {
      try {
        const plan = planLane(agentId, resolveLaneModel(runtime, agentId, triageModel));
        reviewerReason = whyNoLane(runtime, request, plan);
        if (!reviewerReason) {
          if (triageModel) assertGranted(runtime, agentId, plan);
          return await inOwnScope(() => reviewInLane(runtime, config, request, plan, signal));
        }
      } catch (error) {
        return { reviewer: "lane", model, usage: NO_USAGE, ...explainFailure(error, "subagent") };
      }
    }
    const result = await inOwnScope(
      () => reviewDirectly(runtime, config, { ...request, agentId }, signal)
    ).catch((error) => explainFailure(error, "llm"));
    return { reviewer: "direct", reviewerReason, model, ...result };
  };
}

// src/host/service.ts
var UPKEEP_MS = 2e3;
var SWEEP_RETRY_MS = 6e4;
async function start(api, config, context) {
  const { runtime } = api;
  const log = loggerOf(api);
  const stopping = new AbortController();
  const notifier = createNotifier(runtime, config, log);
  const pipeline = new Pipeline({
    dir: dataDir(),
    config,
    log,
    redact,
    now: Date.now,
    prompt: triage_prompt_default,
    reviewer: createReviewer(runtime, config),
    async waitForRunEnd(runId, signal) {
      const end = await waitForRunEnd(runtime, runId, signal);
      if (!end || stopping.signal.aborted) return;
      const reply = end.status === "ok" ? end.terminalReply : void 0;
      noteEnd(runId, reply?.disposition === "visible" ? reply.text : void 0);
      takeInbox();
    },
    seesFilesOf: (capture) => !isSandboxed(runtime, capture),
    onRow(row) {
      emitRow(context, row, log);
      void notifier?.announce(row);
    }
  });
  const grantProblems = (host) => config.enabled ? missingGrants(host, config) : [];
  const diskFailure = () => pipeline.diskFailure ?? hub.spoolFailure;
  pipeline.inherit(hub.unwritten?.splice(0) ?? []);
  hub.hasServed = true;
  hub.service = {
    config,
    pipeline,
    status: () => readStatus({
      config,
      ledger: pipeline.ledger,
      spending: pipeline.spending,
      queue: pipeline.queue,
      lastTurnAt: hub.lastTurnAt,
      missedTurns: pipeline.lostRows + hub.droppedTurns,
      diskFailure: diskFailure(),
      hostProblems: [...grantProblems(currentHostConfig(runtime)), ...notifier?.problems ?? []]
    })
  };
  for (const problem2 of grantProblems(context.config)) log.warn(problem2.message);
  let isSwept = await sweepLanes(runtime, "unfinished", stopping.signal, log);
  function takeInbox() {
    for (const capture of hub.inbox.values()) pipeline.accept(capture);
    hub.inbox.clear();
  }
  async function takeTurns() {
    while (!stopping.signal.aborted) {
      takeInbox();
      await new Promise((resolve) => hub.wake = resolve);
    }
  }
  async function serve() {
    if (config.enabled) {
      const drain = Promise.withResolvers();
      void drain.promise.then(() => pipeline.stop());
      await whenGatewayOpen(stopping.signal, drain.resolve);
    }
    if (stopping.signal.aborted) return;
    const taking = takeTurns();
    pipeline.recover();
    await taking;
  }
  serve().catch((error) => log.error(`The service stopped taking turns: ${messageOf(error)}`));
  let reported;
  let nextSweepAt = 0;
  async function upkeep() {
    await pipeline.retryWrites();
    const failure = diskFailure();
    if (stopping.signal.aborted) return;
    void notifier?.sumUpHeld();
    if (failure && !reported) {
      log.error(`Cannot write to ${pipeline.ledger.dir}: ${failure}`);
      context.serviceHealth?.reportFailure(new Error(`Cannot write its state: ${failure}`));
    } else if (reported && !failure) context.serviceHealth?.clearFailure();
    reported = failure;
    if (!isSwept && performance.now() >= nextSweepAt) {
      nextSweepAt = performance.now() + SWEEP_RETRY_MS;
      isSwept = await sweepLanes(runtime, "all", stopping.signal, log);
    }
  }
  const timer = setInterval(() => {
    upkeep().catch((error) => log.warn(`Upkeep failed: ${messageOf(error)}`));
  }, UPKEEP_MS).unref();
  return async () => {
    stopping.abort();
    clearInterval(timer);
    hub.service = void 0;
    hub.wake?.();
    for (const capture of await pipeline.stop()) {
      if (!hub.inbox.has(capture.runId)) hub.inbox.set(capture.runId, capture);
    }
    hub.unwritten = pipeline.unwritten;
    hub.wake?.();
    await notifier?.settle();
  };
}
function registerService(api, config) {
  let stop;
  api.registerService({
    id: "fractal-reflection",
    async start(context) {
      hub.inFirstScope ??= AsyncLocalStorage2.snapshot();
      stop = await hub.inFirstScope(() => start(api, config, context));
    },
    stop: () => stop?.()
  });
}

// index.ts
var index_default = definePluginEntry({
  id: PLUGIN_ID,
  name: PLUGIN_NAME,
  description: PLUGIN_DESCRIPTION,
  register(api) {
    const config = readConfig(api.pluginConfig);
    registerCli(api, config);
    if (api.registrationMode === "cli-metadata") return;
    registerService(api, config);
    registerRpcs(api);
    registerChatCommand(api);
    registerDashboard(api);
    if (!config.enabled) return;
    registerHooks(api, config);
    if (config.sidecar.enabled) registerSidecar(api, config);
    if (config.proactivity.enabled) registerProactivity(api, config);
    if (config.retrac.enabled) registerRetrac(api, config);
  }
});
export {
  index_default as default
};
