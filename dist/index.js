import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  forgetDeleted,
  openSettings,
  problemLines,
  registerJobEvents
} from "./chunk-I4MOUVE4.js";
import {
  value_exports
} from "./chunk-HXYYRBVG.js";
import {
  chatOf,
  countModelCall,
  countUsage,
  guardToolCall,
  hasAllCalls,
  keepStart,
  noteAllowedTools,
  noteCall,
  noteLine,
  noteProviderError,
  noteRecovered,
  noteReply,
  noteStart,
  originOf,
  readAttempt,
  startOf,
  withoutForgotten
} from "./chunk-N34AZSE5.js";
import {
  resumed
} from "./chunk-QM24NPVX.js";
import {
  stateOf
} from "./chunk-WZ5QRQC4.js";
import {
  BOTH_WAYS,
  LEGEND,
  UNCONFIRMED,
  WORTH_A_LOOK,
  expectationsOf,
  lastFaultOf,
  markedAnswer,
  nextRunOf,
  noCallIn,
  outcomeOfCall,
  phraseOf,
  stripOf,
  troubleOf,
  troubledFirst,
  whatChanged,
  whyNoStory
} from "./chunk-JZ3VIGGS.js";
import "./chunk-JKW5XO2N.js";
import {
  MAX_HOLD_SECONDS
} from "./chunk-ICFV35MC.js";
import "./chunk-DI5YHHZT.js";
import {
  correctionOf,
  sentLines
} from "./chunk-24JVE6JF.js";
import {
  spendOf
} from "./chunk-N5Q6AJRG.js";
import {
  isLane,
  lanes
} from "./chunk-SHZGGO4N.js";
import {
  gravityOf
} from "./chunk-VVOK7GGO.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import {
  toolSpecs
} from "./chunk-UCBXKFOF.js";
import {
  RETRAC_TOOLS
} from "./chunk-AWPXNT6D.js";
import {
  triage_prompt_default
} from "./chunk-NXUS7B7J.js";
import {
  privacyOf,
  triggerOf
} from "./chunk-YR4ELAOY.js";
import {
  METHODS
} from "./chunk-5376W6XI.js";
import {
  turnsWaiting
} from "./chunk-YFOZTNXS.js";
import {
  NoMatch,
  isChatOf,
  names,
  splitThread
} from "./chunk-QDZ6POMJ.js";
import {
  Refusal,
  limitService,
  overviewOf,
  zoneOf
} from "./chunk-Y3G3Q3CT.js";
import "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import {
  entryIn
} from "./chunk-6AC42LD5.js";
import "./chunk-SGGCIROZ.js";
import {
  noteRates,
  spentIn
} from "./chunk-YSN4RFSD.js";
import {
  isScript,
  unwrap
} from "./chunk-4MBKF2YO.js";
import "./chunk-E3E6HBFR.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-DJGODX2E.js";
import "./chunk-ONNHVQHM.js";
import "./chunk-L6M4BXF2.js";
import {
  policyOf,
  waysOf
} from "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import {
  originalDir
} from "./chunk-A5ONSMDM.js";
import "./chunk-2LMDSULV.js";
import {
  inert,
  showCommand
} from "./chunk-IMEUSUF2.js";
import {
  LATER,
  actorOf,
  endingOf,
  labelOf,
  laterNotes,
  laterStatusOf,
  leadsOf,
  shownOutcome,
  summaryOf,
  titleOf,
  verdictOf,
  whyUnreviewed
} from "./chunk-PH23LCLK.js";
import {
  dotted,
  oneLine
} from "./chunk-PM4MGTBD.js";
import {
  CATALOGUE_CALL,
  readToolCall,
  recipientsOf,
  resultOf
} from "./chunk-G2K7HNUR.js";
import "./chunk-47VORTJA.js";
import "./chunk-C25RYSFX.js";
import {
  ago,
  count,
  when,
  whole
} from "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import {
  isCutShort,
  openDoubts,
  openIn,
  sumOf
} from "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  TICK_JOB
} from "./chunk-W7XJMB5T.js";
import {
  watchGateway
} from "./chunk-RUYMBXKA.js";
import {
  currentHostConfig,
  dataDir,
  loggerOf
} from "./chunk-73NRCAAS.js";
import {
  goalParams,
  state
} from "./chunk-7IP73LIC.js";
import {
  running,
  runningService
} from "./chunk-7DMDWAAA.js";
import {
  Type
} from "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import {
  dismissalsOrNone
} from "./chunk-CXLM3TRK.js";
import {
  isLaterOutcome,
  isTurn,
  isUnproven,
  standingIn
} from "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-TR67T34T.js";
import "./chunk-FJ26OPIC.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  CLI_COMMAND,
  PLUGIN_DESCRIPTION,
  PLUGIN_ID,
  PLUGIN_NAME,
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  agentOf,
  isGroup,
  jobSessionOf,
  keyWithAgent
} from "./chunk-MDEWI74E.js";
import {
  ZodError,
  _enum,
  array,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  describeIssue,
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// index.ts
import { definePluginEntry } from "openclaw/plugin-sdk/plugin-entry";

// src/companions/erasers.ts
var companionErasers = ({ sidecar, proactivity, retrac }) => [
  async (...args) => (await import("./forget-77VUB2LX.js")).forget(sidecar, ...args),
  async (...args) => (await import("./forget-AZR32FF3.js")).forget(statePath(proactivity.dbPath), ...args),
  async (...args) => (await import("./forget-GPZAFQKW.js")).forget(
    statePath(retrac.storagePath || "retrac-states"),
    ...args
  )
];

// src/companions/proactivity/hooks.ts
var LAST = { priority: -1e3 };
function registerGate(api, config) {
  const log = loggerOf(api);
  const { governedTools } = config.proactivity;
  const isWatched = (tool) => tool === "message" || governedTools.includes(tool);
  const isPrivate = (sessionKey) => !!privacyOf(api.runtime, config, { sessionKey }).hiddenAs;
  let loading;
  async function withGate(work) {
    if (!config.proactivity.enabled) return void 0;
    try {
      loading ??= import("./gate-UVMYPI6K.js").then(({ Gate }) => new Gate(config, log, isPrivate));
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
    (event, { sessionKey = "", runId = event.runId, trigger }) => withGate((gate) => {
      gate.conversations.runEnded(sessionKey, runId);
      if (trigger === "cron") gate.afterJob(sessionKey, event.messages);
    })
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
      const notes = gate.takeDenials(sessionKey).map((text) => ({ type: "text", text }));
      if (notes.length === 0) return void 0;
      return { result: { ...result, content: [...result.content, ...notes] } };
    }),
    { matcher: ["message", "tool_call"] }
  );
}

// src/companions/json-tool.ts
import { textResult } from "openclaw/plugin-sdk/tool-results";
function jsonTool({ diagnosticKey, ...spec }, run) {
  const shown = (key, value) => key === diagnosticKey ? void 0 : value;
  return {
    ...spec,
    async execute(_callId, params, signal) {
      try {
        const wrong = value_exports.Errors(spec.parameters, params ?? {}).First();
        if (wrong) throw new Error(`${wrong.path.slice(1) || "parameters"}: ${wrong.message}.`);
        const result = await run(params ?? {}, signal);
        return textResult(JSON.stringify(result, shown, 2), result);
      } catch (error) {
        const refusal = { error: messageOf(error) };
        return textResult(JSON.stringify(refusal), refusal);
      }
    }
  };
}

// src/companions/proactivity/tools.ts
function registerTools(api, { proactivity: config, exclude }) {
  const load = () => import("./tool-calls-RUZ36TJ6.js");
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
      jsonTool(goal, async (params) => {
        const { hiddenAs } = privacyOf(api.runtime, { exclude }, caller);
        if (hiddenAs)
          throw new Error(`A goal is stored, so an ${hiddenAs} session cannot set one.`);
        return (await load()).goal(config, caller, params);
      }),
      jsonTool(briefing, async () => (await load()).briefing(config, caller)),
      jsonTool(cadence, async ({ schedule }) => (await load()).cadence(config, caller, schedule))
    ],
    { names: [goal.name, briefing.name, cadence.name] }
  );
}

// src/companions/proactivity/register.ts
var proactivityProblems = () => state.problems?.() ?? [];
function registerProactivity(api, config) {
  const { proactivity } = config;
  registerGate(api, config);
  registerTools(api, config);
  api.registerCommand({
    name: "proactivity",
    description: "Goals, the audit, and the actions that are held",
    acceptsArgs: true,
    requiredScopes: ["operator.admin"],
    async handler(request) {
      const { runCommand } = await import("./command-26JSUTXL.js");
      return { text: await runCommand(proactivity, request) };
    }
  });
  api.on("cron_changed", async ({ action, job }) => {
    if (action !== "finished" || job?.name !== TICK_JOB) return;
    void (await import("./service-S7U3G4IC.js")).tidyTickJobs(loggerOf(api));
  });
  let stop;
  api.registerService({
    id: "fractal-proactivity",
    // A change to a channel may replace its plugin, and only a restarted service finds the new one.
    reload: { configPrefixes: ["channels", "plugins.entries"] },
    async start(context) {
      const { startService } = await import("./service-S7U3G4IC.js");
      stop = startService(api, config, context);
    },
    stop: () => stop?.()
  });
}

// src/companions/retrac/register.ts
function registerRetrac(api, config) {
  const isEligible = (sessionKey) => !!sessionKey && !isLane({ sessionKey }) && config.retrac.enabled && !privacyOf(api.runtime, config, { sessionKey }).hiddenAs;
  let loading;
  const load = () => loading ??= import("./host-GDTE7U2O.js").then((host) => host.createHandlers(api, config.retrac));
  let lastFailure;
  async function observe(sessionKey, handle) {
    try {
      if (!isEligible(sessionKey)) return void 0;
      const handlers = await load();
      return handlers.isShared(sessionKey) ? void 0 : handle(handlers, sessionKey);
    } catch (error) {
      if (lastFailure !== messageOf(error)) loggerOf(api).warn(`Re-TRAC: ${messageOf(error)}`);
      lastFailure = messageOf(error);
      return void 0;
    }
  }
  for (const [kind, spec] of Object.entries(toolSpecs())) {
    const names2 = RETRAC_TOOLS[kind];
    api.registerTool(
      ({ sessionKey, sessionId, agentId, workspaceDir }) => {
        if (!isEligible(sessionKey)) return null;
        const caller = { sessionKey, sessionId, agentId, workspaceDir };
        return names2.map((name) => {
          const description = name === names2[0] ? spec.description : `An older name of ${names2[0]}.`;
          const named = { ...spec, name, description, diagnosticKey: "llmRun" };
          return jsonTool(
            named,
            async (params, signal) => (await load()).runTool(kind, params, caller, signal)
          );
        });
      },
      { names: [...names2] }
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
import fs from "node:fs";
var PROBLEMS_NOTE = "This call succeeded. The problems are earlier ones, of the module that stores artifacts.";
var NOT_IN_GROUPS = "Artifacts hold other conversations, so they are not shown in a group. Ask in a direct chat.";
function registerArtifactMove(api, { sidecar }) {
  if (sidecar.artifactsDir || !fs.existsSync(originalDir())) return;
  let stop;
  api.registerService({
    id: "fractal-sidecar-move",
    async start({ serviceHealth }) {
      const { moveOutOfWorkspace } = await import("./move-BEUETLY7.js");
      const stopping = new AbortController();
      const moving = moveOutOfWorkspace(loggerOf(api), serviceHealth, stopping.signal);
      stop = () => {
        stopping.abort();
        return moving;
      };
    },
    stop: () => stop?.()
  });
}
function registerSidecar(api, { sidecar: config, exclude }) {
  const log = loggerOf(api);
  const load = async () => new (await import("./sidecar-YDMOWBE6.js")).Sidecar(config, log);
  const report = (error) => log.error(`Could not store a turn's artifact: ${messageOf(error)}`);
  api.on("agent_end", async (event, context) => {
    const { durationMs } = event;
    try {
      const run = { ...context, runId: context.runId ?? event.runId };
      if (!config.enabled || isLane(run) || event.messages.length === 0) return;
      const { hiddenAs, spawnedBy } = privacyOf(api.runtime, { exclude }, run);
      const attempt = !hiddenAs && withoutForgotten(api.runtime, dataDir(), event, { ...run, spawnedBy });
      if (!attempt) return;
      await readAttempt(
        "sidecar",
        attempt,
        run,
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
      const { startService } = await import("./service-CLP4JQML.js");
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
        parameters: Type.Object({
          count: Type.Optional(
            Type.Number({ minimum: 1, description: "Default 10, at most 100." })
          )
        })
      },
      async ({ count: count2 = 10 }) => {
        const listing = (await load()).list(count2);
        return listing.problems.length > 0 ? { note: PROBLEMS_NOTE, ...listing } : listing;
      }
    ),
    jsonTool(
      {
        name: "sidecar_read_artifact",
        label: "Read a turn artifact",
        description: "Returns the stored record of one finished turn. A long one has several pages.",
        parameters: Type.Object({
          filename: Type.String({ description: "As sidecar_list_artifacts gives it." }),
          page: Type.Optional(Type.Integer({ minimum: 1 }))
        })
      },
      async ({ filename, page }) => (await load()).read(filename, page)
    )
  ];
  for (const tool of tools) {
    api.registerTool(
      ({ senderIsOwner, sessionKey }) => senderIsOwner && !isGroup(sessionKey) ? tool : null,
      { name: tool.name }
    );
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
      async handler({ args = "", sessionKey }) {
        if (isGroup(sessionKey)) return { text: NOT_IN_GROUPS };
        const { answer: answer2 } = await import("./commands-JVXKKH4A.js");
        return { text: await answer2(await load(), name, args) };
      }
    });
  }
}

// src/host/cli/register.ts
function registerCli(api, config, erasers) {
  api.registerCli(
    async ({ program }) => {
      const { addCommands } = await import("./commands-O6H6EJQA.js");
      const { addCheckCommand } = await import("./check-7HMOIP2X.js");
      const { addAuditCommand } = await import("./audit-A2EANPVA.js");
      const { addSetupCommand } = await import("./setup-XBV323NY.js");
      const root = program.command(CLI_COMMAND.name).description(CLI_COMMAND.description);
      addSetupCommand(root);
      addCommands(root, config, erasers);
      addCheckCommand(root, config, () => timeZoneOf(api.config));
      addAuditCommand(root, config);
    },
    { descriptors: [CLI_COMMAND] }
  );
}

// src/host/correct/service.ts
var MAY_HOLD = { timeoutMs: (MAX_HOLD_SECONDS + 5) * 1e3 };
async function ask(api, work) {
  try {
    const service = running();
    service?.takeInbox();
    return service && await work(service);
  } catch (error) {
    loggerOf(api).warn(`A correction was left out: ${messageOf(error)}`);
    return void 0;
  }
}
function spanOf(api, hook) {
  const { timeouts, timeoutMs = MAY_HOLD.timeoutMs } = entryIn(api.config).hooks ?? {};
  const limitMs = timeouts?.[hook] ?? timeoutMs;
  const from = performance.now();
  return { from, to: from + limitMs - Math.min(1e3, limitMs / 3) };
}

// src/host/correct/sends.ts
var SENDING = /* @__PURE__ */ new Set(["send", "reply", "thread-reply", "broadcast"]);
var TEXT_ARGS = ["message", "SendMessage", "content", "text", "caption"];
var textIn = (value) => typeof value === "string" && value.trim() ? value : void 0;
function messageIn(args, text, { context }) {
  const recipients = recipientsOf({ name: "message", args });
  const channel = textIn(args.channel)?.toLowerCase() ?? context.channel;
  const own = recipients.length === 0 ? splitThread(context.channelId) : void 0;
  const threadId = args.threadId ? `${args.threadId}` : void 0;
  const route = {
    channel,
    // A message to several has no one address, and so is in nobody's own chat.
    to: recipients.length > 1 ? void 0 : own?.base ?? recipients[0],
    accountId: textIn(args.accountId) ?? (channel === context.channel ? context.accountId : void 0),
    threadId: threadId ?? own?.threadId
  };
  return { text, route, isToOther: !own && !isChatOf(context, route), mayBeOpen: !!threadId };
}
function registerSends(api, config) {
  api.on("before_prompt_build", ({ prompt, currentUserMessage, messages }, context) => {
    const { runId } = context;
    if (!runId || isLane(context)) return;
    const { hiddenAs, spawnedBy } = privacyOf(api.runtime, config, context);
    const { correct: correct2 } = policyOf(config, { ...context, spawnedBy, job: unwrap(prompt).job });
    if (hiddenAs || !(correct2.includes("warn") || correct2.includes("revise"))) return;
    const content = currentUserMessage ?? prompt;
    const asked = { role: "user", content, timestamp: Date.now(), idempotencyKey: `${runId}:user` };
    keepStart(runId, { context, messages: [...messages, asked], begun: 0, running: /* @__PURE__ */ new Set() });
  });
  api.on(
    "before_tool_call",
    async ({ toolName, params, toolCallId, runId: eventRunId }, { runId = eventRunId ?? "" }) => {
      const span = spanOf(api, "before_tool_call");
      const start = startOf(runId);
      if (!start || toolName === CATALOGUE_CALL || isScript({ name: toolName, args: params }))
        return;
      if (toolName !== "message") {
        start.begun++;
        return void start.running.add(toolCallId);
      }
      const key = TEXT_ARGS.find((each) => textIn(params[each]));
      if (!key || !SENDING.has(params.action) || params.dryRun === true) return;
      const message = { ...messageIn(params, `${params[key]}`, start), callId: toolCallId };
      const { context, begun } = start;
      const isAlone = hasAllCalls(runId) && start.running.size === 0;
      const done = await ask(api, ({ attempts, pipeline }) => {
        const provider = context.modelProviderId;
        const isCli = provider?.endsWith("-cli");
        const said = { role: "assistant", content: message.text, provider, api: isCli && "cli" };
        const sendingTo = message.isToOther ? "other" : "asker";
        const attempt = { messages: [...start.messages, said], sendingTo };
        const draft = attempts.captureDraft(api, config, attempt, context);
        return draft && pipeline.holds.send(draft, message, span, () => isAlone && start.begun === begun);
      });
      if (done?.blockReason) return { block: true, blockReason: done.blockReason };
      if (!done?.line) return;
      noteLine(runId, done.line);
      return { params: { ...params, [key]: `${message.text}

${done.line}` } };
    },
    MAY_HOLD
  );
  api.on("after_tool_call", async (event, { runId = event.runId ?? "" }) => {
    const { toolName, toolCallId, params } = event;
    const start = startOf(runId);
    start?.running.delete(toolCallId);
    if (!start || toolName !== "message" || !toolCallId) return;
    if (readToolCall(toolName, params, resultOf(event)).outcome === "ok") return;
    await ask(api, ({ pipeline }) => pipeline.holds.unsend(runId, toolCallId));
  });
}

// src/host/correct/hooks.ts
var runOf = (context) => {
  const { runId = "", sessionKey = "", trigger } = context;
  return { runId, sessionKey, trigger: triggerOf(sessionKey, trigger) };
};
function registerNotes(api, config) {
  api.on("before_prompt_build", async ({ prompt }, context) => {
    if (!context.runId || context.inputProvenance?.kind === "inter_session") return void 0;
    const { hiddenAs, spawnedBy } = privacyOf(api.runtime, config, context);
    if (hiddenAs) return void 0;
    const run = { ...runOf(context), chat: chatOf(context) };
    const prependContext = await ask(api, ({ pipeline }) => {
      const policy = policyOf(config, { ...context, spawnedBy, job: unwrap(prompt).job });
      return pipeline.corrector.noteFor(run, policy, prompt);
    });
    return prependContext ? { prependContext } : void 0;
  });
}
function registerRevisions(api, config) {
  api.on(
    "before_agent_finalize",
    async ({ messages, runId }, context) => {
      if (!messages || !runId || isLane({ ...context, runId })) return void 0;
      const span = spanOf(api, "before_agent_finalize");
      const instruction = await ask(api, ({ attempts, pipeline }) => {
        const draft = attempts.captureDraft(api, config, { messages }, { ...context, runId });
        return draft && pipeline.holds.draft(draft, span);
      });
      if (!instruction) return void 0;
      const retry = { instruction, idempotencyKey: "fractal", maxAttempts: 1 };
      return { action: "revise", reason: instruction, retry };
    },
    MAY_HOLD
  );
  api.on(
    "model_call_started",
    ({ runId }) => ask(api, ({ pipeline }) => {
      const turn = pipeline.turns.get(runId);
      if (turn) pipeline.corrector.revising(turn);
    })
  );
}
function registerWarnings(api) {
  api.on(
    "reply_payload_sending",
    async ({ payload, kind, channel, runId, sessionKey }, { conversationId: to, accountId }) => {
      const { text, isError, isReasoning, isCommentary, isStatusNotice } = payload;
      const isAside = isError || isReasoning || isCommentary || isStatusNotice;
      if (runId && !isAside && kind !== "tool") noteReply(runId);
      if (kind !== "final" || channel === "webchat" || !runId || !text || isAside) return void 0;
      const span = spanOf(api, "reply_payload_sending");
      const line = await ask(api, ({ pipeline, takeInbox }) => {
        noteRecovered(runId, text);
        takeInbox();
        const turn = pipeline.turns.get(runId);
        const { threadId } = splitThread(sessionKey);
        return turn && pipeline.holds.reply(turn, { text, route: { channel, to, accountId, threadId } }, span);
      });
      return line ? { payload: { ...payload, text: `${text}

${line}` } } : void 0;
    },
    MAY_HOLD
  );
  api.on(
    "message_sending",
    async ({ to, content: text, threadId }, { channelId: channel, accountId }) => {
      const span = spanOf(api, "message_sending");
      const message = { text, route: { channel, to, accountId, threadId } };
      const line = await ask(api, ({ pipeline }) => pipeline.holds.report(message, span));
      return line ? { content: `${text}

${line}` } : void 0;
    },
    MAY_HOLD
  );
}
function registerCorrections(api, config) {
  const ways = new Set(waysOf(config));
  if (ways.has("note")) registerNotes(api, config);
  if (ways.has("revise")) registerRevisions(api, config);
  if (ways.has("warn")) registerWarnings(api);
  if (ways.has("warn") || ways.has("revise")) registerSends(api, config);
  if (ways.has("revise") || ways.has("follow-up")) {
    api.on(
      "llm_output",
      (event, context) => ask(api, ({ pipeline }) => {
        const last = pipeline.turns.get(event.runId)?.wasBlocked && event.lastAssistant;
        const usage = isRecord(last) ? last.usage : event.usage;
        const spent = spentIn(currentHostConfig(api.runtime), { ...event, usage });
        pipeline.corrector.used(runOf({ ...context, runId: event.runId }), spent);
      })
    );
  }
  if (ways.has("follow-up")) {
    api.on(
      "cron_changed",
      ({ action, job }) => ask(
        api,
        ({ removeFollowUp }) => action === "finished" && job ? removeFollowUp(job) : void 0
      )
    );
  }
}

// src/host/hooks/deleted-sessions.ts
var PLUGIN_CLEAN_UP_MS = 1e4;
var REMEMBERED_SESSIONS = 1e3;
var pluginTurns = sharedState("plugin-turns.v1", () => /* @__PURE__ */ new Map());
function registerForgetting(api, config) {
  const forget = (sessionKey) => {
    if (config.forgetDeletedSessions) forgetDeleted(sessionKey, loggerOf(api));
  };
  api.on("agent_end", (_event, context) => {
    if (context.sessionKey && !isLane(context) && originOf(api.runtime, context).isPlugins)
      setBounded(pluginTurns, context.sessionKey, Date.now(), REMEMBERED_SESSIONS);
  });
  api.on("subagent_ended", ({ reason, targetSessionKey: sessionKey }) => {
    if (reason !== "session-delete" || !agentOf(sessionKey) || isLane({ sessionKey })) return;
    const isCleanUp = Date.now() - (pluginTurns.get(sessionKey) ?? 0) < PLUGIN_CLEAN_UP_MS;
    if (!isCleanUp) forget(sessionKey);
  });
  api.on("session_end", ({ reason, sessionKey }, { agentId }) => {
    if (reason === "deleted" && sessionKey && !agentOf(sessionKey))
      forget(keyWithAgent(sessionKey, agentId));
  });
}

// src/host/hooks/register.ts
function registerHooks(api, config) {
  const log = loggerOf(api);
  let loading;
  watchGateway(api);
  api.on("agent_end", async (event, context) => {
    try {
      const runId = context.runId ?? event.runId;
      if (!config.enabled || isLane({ ...context, runId })) return;
      const attempt = { messages: [...event.messages], error: event.error };
      const { recordAttempt } = running()?.attempts ?? await (loading ??= import("./hand-over-IZ6MRKEX.js"));
      await recordAttempt(api, config, attempt, { ...context, runId });
    } catch (error) {
      log.error(`Could not record a turn: ${messageOf(error)}`);
    }
  });
  api.on(
    "before_tool_call",
    ({ toolName, params, runId }, context) => guardToolCall(toolName, { ...context, runId: context.runId ?? runId }, params),
    // Last, so that another plugin can refuse a lane's read before the guard answers it.
    { priority: -Number.MAX_SAFE_INTEGER }
  );
  api.on("model_call_started", (event) => countModelCall(event.runId));
  api.on("llm_output", (event) => {
    countUsage(event.runId, event.usage);
    noteRates(event);
    noteProviderError(event.runId, event.lastAssistant);
  });
  api.on(
    "after_tool_call",
    (event, context) => noteCall(context.runId ?? event.runId ?? "", event)
  );
  api.on("before_prompt_build", ({ prompt }, context) => {
    const { runId = "" } = context;
    if (isLane(context)) {
      return { systemPrompt: triage_prompt_default, toolsAllow: [...lanes.get(runId)?.tools ?? []] };
    }
    if (runId && !privacyOf(api.runtime, config, context).hiddenAs) noteStart(runId, prompt);
    return void 0;
  });
  api.on(
    "before_prompt_build",
    (_event, { runId, toolAuthority }) => {
      if (runId && toolAuthority) noteAllowedTools(runId, (tool) => toolAuthority.allows(tool));
    },
    { requiresToolAuthority: true }
  );
}

// src/surfaces/chat/inbox.ts
var PAGE = 5;
async function describeInbox(ledger, asked, now, timeZone) {
  const dismissals = await dismissalsOrNone(ledger.dir);
  const open = [];
  for await (const row of ledger.rows({ having: { findings: "open" } }))
    for (const finding of openIn(row, ({ id }) => dismissals.has(id)))
      open.push({ finding, ts: row.ts, actor: actorOf(row) });
  if (open.length === 0)
    return "No open findings in any conversation. A turn with no review may still have a fault.";
  const pages = Math.ceil(open.length / PAGE);
  const page = Math.min(pages, Math.max(1, Math.floor(asked) || 1));
  const items = open.sort((a, b) => gravityOf(b.finding) - gravityOf(a.finding)).slice((page - 1) * PAGE, page * PAGE).flatMap(({ finding, ts, actor }) => [
    `\u2022 ${inert(labelOf(finding), 30)}${finding.hard ? ", hard" : ""}: ${inert(finding.claim, 160)}`,
    `(${dotted(inert(actor, 50), when(ts, now, timeZone))}) /fractal dismiss ${inert(finding.id, 40)} handled`
  ]);
  const left = open.length - page * PAGE;
  return [
    `${count(open.length, "open finding")}, worst first${pages > 1 ? ` (page ${page} of ${pages})` : ""}:`,
    ...items,
    "If one is mistaken, write wrong in place of handled. For its story: /fractal show ID",
    ...left > 0 ? [`And ${whole(left)} more: /fractal inbox ${page + 1}`] : []
  ].join("\n");
}
async function openElsewhere(ledger, sessionKey) {
  const openUnder = async (key) => sumOf(await ledger.query("cells", { sessionKey: key, having: { findings: "open" } }), "open");
  const here = sessionKey ? await openUnder(sessionKey) : 0;
  const others = await openUnder() - here;
  return others > 0 ? `
Open elsewhere: ${count(others, "finding")}. See: /fractal inbox` : "";
}

// src/surfaces/chat/jobs.ts
var SHOWN = { jobs: 5, promises: 3 };
function describeJobs({ jobs, promises }, now, timeZone) {
  const troubled = jobs.filter(troubleOf).length;
  const more = (left) => left > 0 && `And ${whole(left)} more: openclaw fractal jobs`;
  return [
    `${count(jobs.length, "job")}${troubled > 0 ? `, ${whole(troubled)} to look at` : ""}`,
    ...troubledFirst(jobs).slice(0, SHOWN.jobs).flatMap((job) => {
      const fault = lastFaultOf(job);
      return [
        `\u2022 ${inert(job.name, 40)}: ${stripOf(job)}`,
        dotted(troubleOf(job), nextRunOf(job, now, timeZone), fault && showCommand(fault)),
        inert(expectationsOf(job), 80)
      ];
    }),
    more(jobs.length - SHOWN.jobs),
    jobs.length > 0 && LEGEND,
    `
${count(promises.length, "open promise")}`,
    ...promises.slice(0, SHOWN.promises).map(
      ({ kind, what, at, runId }) => `\u2022 ${kind}: ${inert(what, 60)}
(${when(at, now, timeZone)}) ${showCommand(runId)}`
    ),
    more(promises.length - SHOWN.promises)
  ].filter(Boolean).join("\n");
}

// src/surfaces/chat/turn.ts
var SHOWN2 = { calls: 6, findings: 3, doubts: 3 };
var AROUND_CHARS = 120;
function answerOf(row) {
  const pieces = markedAnswer(row).map((piece, index, { length }) => {
    if (index % 2) return `\xBB${piece}\xAB`;
    if (length === 1 || piece.length <= 2 * AROUND_CHARS) return piece;
    return `${index > 0 ? piece.slice(0, AROUND_CHARS) : ""}\u2026${index < length - 1 ? piece.slice(-AROUND_CHARS) : ""}`;
  });
  return inert(pieces.join(""), 600);
}
function callLines(row) {
  const { story } = row;
  if (!story) return [];
  const shown = story.calls.toSorted((a, b) => Number(b.isOk) - Number(a.isOk)).slice(-SHOWN2.calls).sort((a, b) => a.number - b.number);
  const more = story.calls.length - shown.length + (story.omitted?.count ?? 0);
  const lines = shown.map((call) => {
    const error = call.isOk || !oneLine(call.result) ? "" : `: ${inert(call.result, 160)}`;
    return `${call.isOk ? "\u2713" : "\u2717"} ${inert(call.tool, 30)} ${inert(call.args, 100)} (${inert(outcomeOfCall(call), 40)})${error}`;
  });
  return [
    ...lines.length > 0 ? lines : [noCallIn(row)],
    ...more > 0 ? [`And ${count(more, "more call")}.`] : []
  ];
}
function doubtLines(row) {
  const lines = openDoubts(row).map((doubt) => {
    const { said, quote } = doubt;
    return dotted(
      `\u2022 ${inert(phraseOf(doubt), 80)}`,
      said && `said: \u201C${inert(said, 120)}\u201D`,
      quote && quote !== said && `on record: \u201C${inert(quote, 120)}\u201D`
    );
  });
  const more = lines.splice(SHOWN2.doubts).length;
  if (more > 0) lines.push(`And ${count(more, "more doubt")}.`);
  return lines.length > 0 ? [`${WORTH_A_LOOK}. ${UNCONFIRMED}`, ...lines] : [];
}
function describeTurn(row, now, timeZone) {
  const why = whyUnreviewed(row);
  const findings2 = standingIn(row).slice(0, SHOWN2.findings).map(({ id, claim, dismissed }) => {
    const state2 = dismissed && `dismissed as ${dismissed.as}${dismissed.note ? `: ${dismissed.note}` : ""}`;
    return `\u2022 ${inert(claim, 240)} (${inert(dotted(id, state2), 300)})`;
  });
  const ask2 = row.story?.ask ?? row.ask;
  return [
    dotted(
      titleOf(laterStatusOf(row) ?? shownOutcome(row)),
      isLaterOutcome(row) && LATER.toLowerCase(),
      inert(endingOf(row), 20),
      inert(actorOf(row), 60),
      when(row.ts, now, timeZone)
    ),
    ask2 && `Asked: ${inert(ask2, 200)}`,
    ...callLines(row),
    row.story?.answer && `Answered: ${answerOf(row)}`,
    whyNoStory(row),
    ...findings2.length > 0 ? findings2 : [inert(summaryOf(row), 240)],
    why ? findings2.length > 0 && `No review: ${inert(why, 160)}` : row.verdict && `Reviewer: ${inert(verdictOf(row) ?? "", 80)}`,
    row.truth && `The reviewer says: ${inert(row.truth, 300)}`,
    ...doubtLines(row),
    inert(laterNotes(row).join(" "), 300),
    inert(correctionOf(row), 300),
    ...leadsOf(row).map(({ label, runId }) => `${label}: ${showCommand(runId)}`),
    // Not passed through `inert`: the address is the gateway's own, and the session key in it is encoded.
    row.link && `Conversation: ${row.link}`,
    row.linkNote
  ].filter(Boolean).join("\n");
}

// src/surfaces/chat/command.ts
var SHOWN3 = { findings: 3, doubtful: 3 };
var LOOK_BACK_DAYS = 30;
var HELP = [
  "/fractal: status and findings",
  "/fractal status",
  "/fractal findings",
  "/fractal inbox",
  "/fractal jobs",
  "/fractal show ID",
  "/fractal suspend REASON",
  "/fractal resume",
  "/fractal resume --retry",
  "/fractal dismiss ID wrong",
  "/fractal dismiss ID handled",
  "/fractal dismiss ID undo",
  "/fractal correct ID",
  "/fractal correct ID YOUR WORDS"
].join("\n");
var FOR_FIXES = "For fixes: openclaw fractal doctor";
var waitingIn = (service, sessionKey) => service.waiting().filter((turn) => [turn.sessionKey, jobSessionOf(turn.sessionKey)].includes(sessionKey)).length;
async function describeStatus(service) {
  const status = await service.status();
  const { problems, lastTurnAt } = status;
  const lines = [
    `Fractal is ${inert(stateOf(status), 100)}.`,
    `Today: ${spendOf(status.spend?.today)}`,
    `This month: ${spendOf(status.spend?.month)}`,
    `Last turn: ${lastTurnAt ? ago(lastTurnAt, Date.now()) : "none seen"}`,
    ...problemLines(problems)
  ];
  if (problems.length > 0 || !status.enabled) lines.push(FOR_FIXES);
  return lines.join("\n");
}
async function describeFindings(service, sessionKey) {
  if (!sessionKey) return "This conversation has no session yet, and so no findings.";
  const { ledger } = service;
  const waiting = waitingIn(service, sessionKey);
  const now = Date.now();
  const dismissals = await dismissalsOrNone(ledger.dir);
  const items = [];
  const doubtful = [];
  const seen = { turns: 0, unreviewed: 0, unproven: 0, cutShort: 0, erased: 0 };
  for await (const row of ledger.rows({ sessionKey, since: now - LOOK_BACK_DAYS * 864e5 })) {
    const isUnreviewed = whyUnreviewed(row) !== void 0;
    seen.turns += Number(isTurn(row));
    seen.unproven += Number(isUnproven(row));
    seen.unreviewed += Number(isUnreviewed);
    seen.cutShort += Number(isCutShort(row));
    if (row.forgotten) seen.erased += standingIn(row).length;
    const when2 = dotted(when(row.ts, now, zoneOf(service)), inert(endingOf(row), 20));
    const [doubt] = row.forgotten ? [] : openDoubts(row);
    if (doubt)
      doubtful.push(`\u2022 ${inert(phraseOf(doubt), 80)}
(${when2}) ${showCommand(row.parentRunId)}`);
    for (const finding of openIn(row, ({ id }) => dismissals.has(id))) {
      const about = dotted(when2, isUnreviewed && "no review", inert(finding.id, 40));
      items.push(`\u2022 ${inert(labelOf(finding), 30)}: ${inert(finding.claim, 140)}
(${about})`);
    }
    if (items.length > SHOWN3.findings) break;
  }
  if (seen.turns + waiting + items.length === 0)
    return `No turn of this conversation in the last ${LOOK_BACK_DAYS} days has a row.`;
  return [
    waiting > 0 && turnsWaiting(waiting),
    items.length > 0 ? "Last findings here:" : `No open findings here${waiting > 0 ? " so far" : ""}. Turns reviewed: ${seen.turns - seen.unreviewed} of ${seen.turns + waiting}.`,
    ...items.slice(0, SHOWN3.findings),
    seen.unproven > 0 && `Unproven: the reviewer objected to ${count(seen.unproven, "turn")} without evidence that held.`,
    seen.cutShort > 0 && `Cut short: ${count(seen.cutShort, "recent run")} failed or got aborted.`,
    seen.erased > 0 && `Erased: ${count(seen.erased, "finding")}, no longer open.`,
    doubtful.length > 0 && `${WORTH_A_LOOK}, unconfirmed:`,
    ...doubtful.slice(0, SHOWN3.doubtful),
    (items.length > SHOWN3.findings || doubtful.length > SHOWN3.doubtful) && "More: openclaw fractal feed"
  ].filter(Boolean).join("\n");
}
var ownsAll = ({ ledger }, { isOwner }) => isOwner && !ledger.isLimited;
async function findings(service, request) {
  const { sessionKey } = request;
  const here = await describeFindings(service, sessionKey);
  return ownsAll(service, request) ? here + await openElsewhere(service.ledger, sessionKey) : here;
}
async function inbox(service, page, request) {
  if (!ownsAll(service, request))
    return "\u26A0 Only an owner may see the inbox. For this conversation: /fractal findings";
  if (!request.isPrivate)
    return "\u26A0 Others may read this chat, and the inbox quotes every conversation. Ask in a direct chat, or open the Fractal tab: openclaw dashboard";
  const text = await describeInbox(service.ledger, page, Date.now(), zoneOf(service));
  request.assertOwnerCurrent?.();
  return text;
}
async function show(service, asked, sessionKey = "") {
  const last = async (having) => (await service.ledger.feed({ sessionKey, having, limit: 1 }))[0];
  const tell = async (id2) => describeTurn(
    (await METHODS["fractal.find"].call(service, { id: id2 })).row,
    Date.now(),
    zoneOf(service)
  );
  if (asked) return tell(asked);
  const waiting = waitingIn(service, sessionKey);
  const flagged = await last({ findings: "open" });
  if (waiting > 0)
    return turnsWaiting(waiting) + (flagged ? `

An earlier ${isTurn(flagged) ? "turn" : "finding"}:
${await tell(flagged.parentRunId)}` : "");
  const id = (flagged ?? await last({ isTurn: true }))?.parentRunId;
  return id ? tell(id) : "No turn of this conversation has a row. For another's: /fractal show ID";
}
var DASHES = "(?:--|[\u2014\u2013])";
var PAUSE = "(?:[,:;] ?|[.!]+(?: |$)| ?[\u2014\u2013] | --? | |$)";
var DISMISSAL = new RegExp(
  `^(?<findingId>[^ ,:]+)[,:]? (?:(?:${DASHES}?as[ =])?(?<as>wrong|handled)${PAUSE}(?:${DASHES}note[ =])?(?<note>.+)?|${DASHES}?undo[.!]?)$`,
  "i"
);
var RETRY = new RegExp(`^${DASHES}?retry$`, "i");
async function dismiss(service, words, request) {
  const { findingId, as: how, note } = DISMISSAL.exec(words.join(" "))?.groups ?? {};
  if (!findingId) return `Say why: /fractal dismiss ID, then ${BOTH_WAYS}, or undo.`;
  request.assertOwnerCurrent?.();
  const result = await METHODS["fractal.dismiss"].call(service, {
    findingId,
    as: how?.toLowerCase() ?? null,
    note: note?.replace(/^["“'](.*)["”']$/, "$1")
  });
  const undo = how ? ` To take that back: /fractal dismiss ${inert(findingId, 40)} undo` : "";
  return whatChanged(result) + undo;
}
async function correct(service, request) {
  const [, id, text] = /^\s*\S+\s+([^\s,:]+)[,:]?\s*([^]*)$/.exec(request.args ?? "") ?? [];
  if (!request.isOwner) return "\u26A0 Only an owner may send a correction.";
  if (!id) return "Say which: /fractal correct ID, and after it any words of your own.";
  request.assertOwnerCurrent?.();
  const sent = await METHODS["fractal.correct"].call(service, { id, text });
  return sentLines(sent).map((line) => inert(line, 1200)).join("\n");
}
async function resume(service, words, request) {
  const before = await service.status();
  request.assertOwnerCurrent?.();
  await METHODS["fractal.resume"].call(service, { retry: words.some((word) => RETRY.test(word)) });
  const { text, obstacles } = resumed(before, await service.status());
  if (obstacles.length === 0) return `${text} ${await describeStatus(service)}`;
  return [text, ...problemLines(obstacles), FOR_FIXES].join("\n");
}
async function answer(service, request) {
  const [verb = "", ...words] = (request.args ?? "").trim().split(/\s+/);
  switch (verb.toLowerCase()) {
    case "":
      return `${await describeStatus(service)}

${await findings(service, request)}`;
    case "status":
      return describeStatus(service);
    case "findings":
      return findings(service, request);
    case "inbox":
      return inbox(service, Number(words[0]), request);
    case "jobs":
      return describeJobs(await overviewOf(service), Date.now(), zoneOf(service));
    case "suspend":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.suspend"].call(service, { reason: words.join(" ") });
      return "Reviews are suspended in every conversation. To undo: /fractal resume";
    case "resume":
      return resume(service, words, request);
    case "show":
      return show(service, words[0], request.sessionKey);
    case "dismiss":
      return dismiss(service, words, request);
    case "correct":
      return correct(service, request);
    default:
      return HELP;
  }
}
async function runChatCommand(service, request) {
  try {
    const { sessionKey, agentId } = request;
    const typedIn = sessionKey ? { sessionKey, agentId } : void 0;
    return await answer({ ...await service, typedIn, isOwner: request.isOwner }, request);
  } catch (error) {
    return `\u26A0 ${inert(error instanceof ZodError ? describeIssue(error) : messageOf(error), 300)}`;
  }
}

// src/host/service/caller.ts
import { dispatchGatewayMethod } from "openclaw/plugin-sdk/gateway-method-runtime";
import {
  ErrorCodes,
  resolveGatewayAuth
} from "openclaw/plugin-sdk/gateway-runtime";
var SECRET_HOLDER = "gateway-owner";
var MAX_SESSIONS = 1e5;
var Listed = object({
  sessions: array(
    object({ key: string(), createdAt: number().optional().catch(void 0) })
  )
});
var Caller = _enum(["owner", "person", "unknown"]);
var CALLER_METHOD = "fractal.caller";
function callerOfRpc(runtime, client) {
  const isSystem = client?.internal?.operatorRoleActor?.kind === "system";
  if (isSystem || client?.connect.scopes?.includes("operator.admin")) return "owner";
  if ((client?.authenticatedUserProfile?.profileId ?? SECRET_HOLDER) !== SECRET_HOLDER)
    return "person";
  const isLimited = currentHostConfig(runtime).gateway?.roles || client?.authenticatedUserId;
  return isLimited ? "unknown" : "owner";
}
var accountOf = (client) => client?.authenticatedUserProfile?.profileId ?? client?.authenticatedUserId;
var Identity = object({ caller: Caller, account: string().optional() });
async function callerOfRoute() {
  const { ok, payload, error } = await dispatchGatewayMethod(CALLER_METHOD, {});
  if (error?.code === ErrorCodes.UNAVAILABLE) throw new Error(error.message);
  return ok ? Identity.parse(payload) : { caller: "unknown" };
}
function commandSeesAll(runtime, scopes) {
  if (!scopes || scopes.includes("operator.admin")) return true;
  const { roles, auth, tailscale } = currentHostConfig(runtime).gateway ?? {};
  const signIn = resolveGatewayAuth({ authConfig: auth, tailscaleMode: tailscale?.mode });
  return !roles && signIn.mode !== "trusted-proxy" && !signIn.allowTailscale;
}
async function sessionsVisibleTo(caller) {
  if (caller === "owner") return void 0;
  if (caller === "unknown") {
    throw new Refusal(
      "This gateway limits who sees which session, and did not say who is asking. Sign in by name, or use openclaw fractal in a terminal."
    );
  }
  const params = {
    archived: "all",
    includeGlobal: true,
    includeUnknown: true,
    limit: MAX_SESSIONS
  };
  const { ok, payload, error } = await dispatchGatewayMethod("sessions.list", params);
  if (!ok) throw new Refusal(`The gateway did not list your sessions: ${error?.message}`);
  return new Map(Listed.parse(payload).sessions.map(({ key, createdAt = 0 }) => [key, createdAt]));
}
var serviceForCaller = async (caller) => ({
  ...limitService(await runningService(), await sessionsVisibleTo(caller)),
  isOwner: caller === "owner"
});
function ownSession(runtime, sessionKey) {
  const entry = sessionKey ? runtime.agent.session.getSessionEntry({ sessionKey }) : void 0;
  return new Map(sessionKey && entry ? [[sessionKey, entry.createdAt ?? 0]] : []);
}

// src/host/service/chat-command.ts
function isPrivateChat(runtime, request) {
  const { sessionKey = "", gatewayClientScopes, from, senderId, config } = request;
  if (isGroup(sessionKey)) return false;
  const isOnePersons = sessionKey.includes(":direct:");
  if (gatewayClientScopes) return !isOnePersons && commandSeesAll(runtime, []);
  if (isOnePersons) return true;
  const routes = [config, ...config.bindings ?? []];
  const takesGroups = routes.some((it) => "session" in it && it.session?.groupScope === "main");
  return !takesGroups && names(from, senderId);
}
function registerChatCommand(api) {
  api.registerCommand({
    name: CLI_COMMAND.name,
    description: "Review status, findings, inbox, jobs and a turn's story; suspend, resume, dismiss or correct",
    acceptsArgs: true,
    // With a scope named, the host admits only gateway clients that hold it and a channel's owner.
    requiredScopes: ["operator.write"],
    async handler(request) {
      const seesAll = commandSeesAll(api.runtime, request.gatewayClientScopes);
      const visible = seesAll ? void 0 : ownSession(api.runtime, request.sessionKey);
      const service = runningService().then((running2) => limitService(running2, visible));
      const isOwner = request.gatewayClientScopes?.includes("operator.admin") ?? request.senderIsOwner;
      const isPrivate = isPrivateChat(api.runtime, request);
      return { text: await runChatCommand(service, { ...request, isOwner, isPrivate }) };
    }
  });
}

// src/host/service/dashboard.ts
var PATH = "/plugins/fractal";
async function metricsFor(method = "GET") {
  if (method !== "GET" && method !== "HEAD") return [405, "Metrics are read with GET.\n"];
  try {
    if ((await callerOfRoute()).caller !== "owner")
      return [403, "Metrics need the gateway's shared secret, or an admin.\n"];
    const { metricsText } = await import("./metrics-HAFBKQLI.js");
    return [200, metricsText(await (await runningService()).status())];
  } catch (error) {
    return [503, `${messageOf(error)}
`];
  }
}
function registerDashboard(api) {
  api.registerHttpRoute({
    path: PATH,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const { respond } = await import("./respond-KNLCGYSE.js");
      const { status, headers, body } = await respond(request, async () => {
        const { caller, account } = await callerOfRoute();
        return { ...await serviceForCaller(caller), account };
      });
      response.writeHead(status, headers).end(body);
      return true;
    }
  });
  api.registerHttpRoute({
    path: `${PATH}/metrics`,
    auth: "gateway",
    match: "exact",
    async handler(request, response) {
      const [status, body] = await metricsFor(request.method);
      const headers = {
        "Content-Type": "text/plain; version=0.0.4; charset=utf-8",
        "Cache-Control": "no-store"
      };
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

// src/host/service/register.ts
function registerService(api, config, modules) {
  let stop;
  api.registerService({
    id: "fractal-reflection",
    // A change to the channel may replace its plugin, and only a restarted service finds the new one.
    reload: config.notify && {
      configPrefixes: ["channels", "plugins.entries"].map(
        (key) => `${key}.${config.notify?.channel}`
      )
    },
    async start(context) {
      const { startService } = await import("./start-5BVTOHRV.js");
      stop = startService(api, config, context, modules);
    },
    stop: () => stop?.()
  });
}

// src/host/service/rpc.ts
import { ErrorCodes as ErrorCodes2, errorShape } from "openclaw/plugin-sdk/gateway-runtime";
function shapeOf(method, error) {
  if (error instanceof Refusal) return errorShape(ErrorCodes2.FORBIDDEN, error.message);
  if (error instanceof NoMatch) {
    return errorShape(ErrorCodes2.INVALID_REQUEST, error.message, { details: { code: "NO_MATCH" } });
  }
  return error instanceof ZodError ? errorShape(ErrorCodes2.INVALID_REQUEST, `${method}: ${describeIssue(error)}`) : errorShape(ErrorCodes2.UNAVAILABLE, `${method}: ${messageOf(error)}`);
}
function registerRpcs(api) {
  api.registerGatewayMethod(
    CALLER_METHOD,
    ({ respond, client }) => respond(true, { caller: callerOfRpc(api.runtime, client), account: accountOf(client) }),
    { scope: "operator.read" }
  );
  for (const [name, { scope, call }] of Object.entries(METHODS)) {
    api.registerGatewayMethod(
      name,
      async ({ params, respond, client }) => {
        try {
          const service = await serviceForCaller(callerOfRpc(api.runtime, client));
          respond(true, await call(service, params));
        } catch (error) {
          respond(false, void 0, shapeOf(name, error));
        }
      },
      { scope }
    );
  }
}

// index.ts
var index_default = definePluginEntry({
  id: PLUGIN_ID,
  name: PLUGIN_NAME,
  description: PLUGIN_DESCRIPTION,
  register(api) {
    const config = openSettings(api.pluginConfig);
    const erasers = companionErasers(config);
    registerCli(api, config, erasers);
    if (api.registrationMode === "cli-metadata") return;
    registerService(api, config, { erasers, problems: proactivityProblems });
    registerArtifactMove(api, config);
    registerRpcs(api);
    registerChatCommand(api);
    registerDashboard(api);
    if (!config.enabled) return;
    registerHooks(api, config);
    registerForgetting(api, config);
    registerJobEvents(api, config);
    registerCorrections(api, config);
    if (config.sidecar.enabled) registerSidecar(api, config);
    if (config.proactivity.enabled) registerProactivity(api, config);
    if (config.retrac.enabled) registerRetrac(api, config);
  }
});
export {
  index_default as default
};
