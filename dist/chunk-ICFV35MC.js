import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  RetracSchema
} from "./chunk-AWPXNT6D.js";
import {
  Type,
  oneOf,
  optional,
  recordOf,
  setting,
  withoutDefaults
} from "./chunk-GVFSEWVJ.js";

// src/config/proactivity.ts
var seconds = Type.Number({ exclusiveMinimum: 0 });
var count = Type.Number({ minimum: 0 });
var ProactivitySchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    perTickCap: setting(
      count,
      5,
      "Actions per tick",
      "Unprompted messages and governed tool calls allowed within one tick. Further messages wait."
    ),
    tickSeconds: setting(seconds, 60, "Tick length", "The seconds over which the cap counts."),
    recentContactThreshold: setting(
      count,
      3,
      "Recent contacts",
      "Actions allowed for one recipient or tool within the recent window. Further messages wait."
    ),
    recentSeconds: optional(
      seconds,
      "Recent window",
      "The seconds over which contacts count and a repeat is a duplicate. Unset means five ticks."
    ),
    governedTools: setting(
      Type.Array(Type.String()),
      [],
      "Governed tools",
      "Exact names of the tools that the limits also apply to."
    ),
    dryRun: setting(
      Type.Boolean(),
      false,
      "Dry run",
      "Holds each governed action until the owner approves it. Replies still go out."
    ),
    failClosed: setting(
      Type.Boolean(),
      false,
      "Fail closed",
      "Denies a governed action that cannot be checked, instead of allowing it."
    ),
    sessionKey: optional(
      Type.String(),
      "Tick session",
      "The session in which scheduled ticks run. Unset means a fresh one each time."
    ),
    entityId: setting(Type.String(), "openclaw", "Entity id", "Stamped on new goals."),
    dbPath: setting(
      Type.String({ minLength: 1 }),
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
var SidecarSchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    artifactsDir: optional(
      Type.String({ minLength: 1 }),
      "Artifacts directory",
      "Where artifacts are kept. A relative path starts at OpenClaw's state directory. Unset means data/fractal/artifacts."
    ),
    retentionDays: setting(
      Type.Number({ minimum: 0 }),
      30,
      "Days to keep",
      "Older artifacts of this plugin's are deleted. 0 sets no limit of age."
    ),
    maxArtifacts: setting(
      Type.Integer({ minimum: 1 }),
      1e4,
      "Artifacts to keep",
      "Beyond this number, the oldest artifacts of this plugin's are deleted."
    ),
    digesterScript: optional(
      Type.String(),
      "Digester script",
      "Runs after each turn, with the artifact as JSON on standard input."
    ),
    digesterTimeoutSeconds: setting(
      Type.Number({ exclusiveMinimum: 0, maximum: 86400 }),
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
  ...optional(Type.Unknown(), title, "No effect. Accepted so that older configs load."),
  deprecated: true
});
var Name = Type.String({ minLength: 1 });
var WAYS = ["warn", "note", "revise", "follow-up"];
var Trigger = oneOf("heartbeat", "cron", "subagent", "user");
var Id = Type.Union([
  Name,
  Type.Integer({ minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER })
]);
var NotifySchema = Type.Object(
  {
    channel: { ...Name, title: "Channel", description: "The id of a configured channel." },
    to: { ...Id, title: "Recipient", description: "A target, as for openclaw message send." },
    accountId: optional(Id, "Account", "Which of the channel's accounts sends."),
    threadId: optional(Id, "Thread", "A thread or topic of the recipient."),
    triggers: optional(Type.Array(Trigger), "Triggers", "Only turns of these kinds notify."),
    agents: optional(Type.Array(Name), "Agents", "Only turns of these agents notify."),
    maxPerHour: setting(
      Type.Integer({ minimum: 1, maximum: 600 }),
      6,
      "Messages per hour",
      "A third is kept for cron jobs, heartbeats and hard findings. What is past the limit is summed up in one later message."
    ),
    summary: setting(
      oneOf("weekly", "daily", "off"),
      "weekly",
      "Summary",
      "How often turns, findings and spend are summed up. A period with no turn has no summary."
    )
  },
  { additionalProperties: false }
);
var ExcludeSchema = Type.Object(
  {
    agents: optional(Type.Array(Name), "Agents", "Agent ids."),
    sessions: optional(
      Type.Array(Name),
      "Sessions",
      "Session keys, in which * stands for any text."
    )
  },
  { additionalProperties: false }
);
var VARIABLE = {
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
    "lane may read files and change nothing; direct is one completion with no tools."
  ),
  triageModel: optional(
    // No `pattern`: on a mismatch the host would refuse its whole config, and print only the pattern.
    Type.String(),
    "Reviewer model",
    "provider/model. Needs a model override grant. Unset means the agent's own model."
  ),
  disabledChecks: setting(
    Type.Array(Type.String()),
    [],
    "Disabled checks",
    "Ids of model-free checks to turn off."
  ),
  rules: setting(
    Type.Array(Name),
    [],
    "Standing rules",
    "Plain sentences. The reviewer reports a turn that breaks one."
  ),
  rulesFrom: setting(
    Type.Array(Name),
    [],
    "Files of standing rules",
    "Files in the agent's workspace, such as AGENTS.md, that hold more rules."
  ),
  correct: setting(
    Type.Array(oneOf(...WAYS)),
    [],
    "Corrections",
    "What is done about a false report. warn: a line in the chat. note: the agent's next turn is told. revise: the agent is sent back, and replies no longer stream. follow-up: a cron job gets one more turn."
  ),
  holdFor: setting(
    oneOf("doubtful", "risky"),
    "doubtful",
    "Which replies wait",
    "doubtful: those with a doubt or a finding. risky: all risky ones. An unattended report waits whenever it is risky."
  ),
  warning: optional(
    Type.String({ minLength: 1, maxLength: 500 }),
    "Warning",
    "The line that a person other than the owner gets with a false report. Unset means the plugin's own, in the reply's language."
  )
};
var OverridesSchema = Type.Partial(
  Type.Object(withoutDefaults(VARIABLE), { additionalProperties: false })
);
var ExpectationSchema = Type.Object(
  {
    files: optional(
      Type.Array(Name, { maxItems: 20 }),
      "Files",
      "Each run must write these, and not leave them empty. They are in the agent's workspace, and {date} is the run's YYYY-MM-DD."
    ),
    delivered: optional(Type.Boolean(), "Delivered", "A report or a message must reach someone."),
    outcome: optional(
      Type.String({ minLength: 1, maxLength: 1e3 }),
      "Outcome",
      "A sentence that the reviewer holds each run to."
    )
  },
  { additionalProperties: false }
);
var JobSchema = Type.Object(
  {
    ...OverridesSchema.properties,
    expect: optional(ExpectationSchema, "Expectations", "What each run must have done.")
  },
  { additionalProperties: false }
);
var MAX_HOLD_SECONDS = 60;
var ConfigSchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "The master switch."),
    ...VARIABLE,
    agents: setting(
      recordOf(OverridesSchema),
      {},
      "Policies for agents",
      "By agent id, settings that replace the top level's. Rules add up."
    ),
    jobs: setting(
      recordOf(JobSchema),
      {},
      "Policies for cron jobs",
      "By a job's id or name, settings that replace its agent's. Rules add up."
    ),
    holdSeconds: setting(
      Type.Number({ minimum: 0, maximum: MAX_HOLD_SECONDS }),
      10,
      "Longest wait for a review",
      "Seconds that a reply may wait for its review while warn or revise is on. 0: it never waits."
    ),
    triageThinkLevel: setting(
      Type.String(),
      "low",
      "Reviewer thinking level",
      "Used if the model has that level."
    ),
    triageTimeoutSeconds: setting(
      Type.Number({ exclusiveMinimum: 0, maximum: 86400 }),
      120,
      "Review timeout",
      "Seconds after which a review is stopped and recorded as an error."
    ),
    laneConcurrency: setting(
      Type.Integer({ minimum: 1 }),
      1,
      "Concurrent reviews",
      "Reviews running at once, over all sessions."
    ),
    maxSpawnsPerHour: setting(
      Type.Integer({ minimum: 0 }),
      30,
      "Reviews per hour",
      "The size of the token bucket, refilled continuously over an hour."
    ),
    dailyTokenBudget: optional(
      Type.Integer({ minimum: 1 }),
      "Daily token budget",
      "Tokens that reviews and corrections may use in a UTC day. Unset means no limit."
    ),
    monthlyBudgetUsd: optional(
      Type.Number({ exclusiveMinimum: 0 }),
      "Monthly budget",
      "US dollars that the plugin may spend in a calendar month. Unset means no limit."
    ),
    skipTriggers: setting(
      Type.Array(Trigger),
      [],
      "Triggers to skip",
      "Turns of these kinds get no model review. Checks still run."
    ),
    supersede: setting(
      oneOf("latest", "risky"),
      "latest",
      "Which waiting turn is reviewed",
      "latest: a newer turn replaces the one that waits. risky: a risky turn is not replaced by one that is not."
    ),
    maxCorrectionsPerHour: setting(
      Type.Integer({ minimum: 0, maximum: 600 }),
      6,
      "Corrections per hour",
      "The most revisions and follow-ups, which call a model, in any hour."
    ),
    exclude: setting(
      ExcludeSchema,
      {},
      "Excluded",
      "Agents and sessions whose turns are not read. Their rows hold no content."
    ),
    keepEvidence: setting(
      oneOf("flagged", "none"),
      "flagged",
      "Evidence to keep",
      "flagged: the masked record of a turn with findings is kept for 30 days, to tell its story. none: it is not."
    ),
    retentionDays: optional(
      Type.Number({ minimum: 1 }),
      "Days to keep rows",
      "Older rows are removed for good. Unset means that none is."
    ),
    forgetDeletedSessions: setting(
      Type.Boolean(),
      true,
      "Forget deleted sessions",
      "Deleting a session erases its text here too. OpenClaw's own clean-ups do not."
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

export {
  WAYS,
  MAX_HOLD_SECONDS,
  ConfigSchema
};
