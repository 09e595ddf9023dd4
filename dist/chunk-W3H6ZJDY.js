import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Type,
  oneOf,
  optional,
  setting
} from "./chunk-CHWD4C3L.js";

// src/config/retrac.ts
var RetracSchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    storagePath: optional(
      Type.String(),
      "Storage directory",
      "Where research is kept. Unset means retrac-states in OpenClaw's state directory."
    ),
    enableRedundancyCheck: setting(
      Type.Boolean(),
      true,
      "Warn about repeats",
      "Appends a warning to a tool result that repeats a sibling or an earlier round."
    ),
    maxStoredTrajectories: setting(
      Type.Integer({ minimum: 0 }),
      100,
      "Trajectories per group",
      "Past this number, the oldest trajectories that a state already holds are deleted."
    ),
    summarizerModelSource: setting(
      Type.String(),
      "openclaw_default",
      "Summarizer model",
      "Every value runs as openclaw_default: the agent's default model."
    ),
    compressionStrategy: setting(
      oneOf("rules", "hybrid"),
      "hybrid",
      "Compression",
      "rules is deterministic and free; hybrid adds one model call when a round closes."
    )
  },
  {
    additionalProperties: false,
    default: {},
    title: "Re-TRAC",
    description: "Research in rounds that do not repeat themselves."
  }
);
var RETRAC_TOOLS = {
  plan: ["plan_next_round", "plan"],
  reflect: ["reflect_round", "reflect"],
  view: ["get_retrac_state", "get_trajectory_state"]
};
var profiles = ["coding", "messaging", "full"];
var retracDeclarations = {
  tools: Object.fromEntries([
    ...[...RETRAC_TOOLS.plan, ...RETRAC_TOOLS.reflect].map((name) => [name, { profiles }]),
    ...RETRAC_TOOLS.view.map((name) => [name, { profiles, replaySafe: true }])
  ]),
  contracts: { agentToolResultMiddleware: ["openclaw", "codex"] }
};

// src/companions/retrac/tool-specs.ts
var MAX_ROUND_INDEX = 999;
function toolSpecs() {
  const object = (fields) => Type.Object(fields, { additionalProperties: false });
  const optional2 = (schema, description) => Type.Optional({ ...schema, description });
  const list = (item, description) => optional2(Type.Array(item, { maxItems: 20 }), description);
  const text = Type.String({ maxLength: 4e3 });
  const round = Type.Integer({ minimum: 0, maximum: MAX_ROUND_INDEX });
  const explorationGroupKey = optional2(
    Type.String({ maxLength: 200 }),
    "A name for the research task. Leave it out to stay in the current one."
  );
  const evidence = object({
    fact: text,
    source: optional2(text, "The URL or path that says so."),
    verified: optional2(oneOf("yes", "partial", "no"), "Whether you confirmed it. Default: no.")
  });
  const conclusion = object({
    text,
    sources: list(text, "The sources of the evidence it rests on. With none it is an inference.")
  });
  return {
    plan: {
      label: "Plan the next research round",
      description: "Research a hard question in rounds. The first call starts the task. Each later call compresses the round's work into a state and proposes branches. Run each branch with sessions_spawn: the child gets the latest state.",
      parameters: object({
        question: optional2(text, "What the research must answer. Give it on the first call."),
        maxBranches: optional2(Type.Integer({ minimum: 1, maximum: 20 }), "Default: 4."),
        finish: optional2(Type.Boolean(), "True closes the last round and ends the task."),
        explorationGroupKey,
        roundIndex: optional2(round, "The round to open, from 0. Leave it out for the next one.")
      })
    },
    reflect: {
      label: "Reflect on this research round",
      description: "Record what you learnt in this research round, so that the next round builds on it. Call it before you answer. Keep each item to one sentence.",
      parameters: object({
        answer: optional2(text, "Your best answer so far, if you have one."),
        evidence: list(evidence, "Facts that you found."),
        conclusions: list(conclusion, "What follows from the evidence."),
        conflicts: list(text, "Where sources disagree. Give both sides."),
        gaps: list(text, "What is still unknown."),
        failedAttempts: list(text, "What you tried in vain."),
        nextBranches: list(text, "Leads that you did not pursue."),
        discarded: list(text, "Candidates that you dropped, and on what grounds."),
        resolved: list(text, "Earlier gaps, leads or conflicts that are now settled, quoted."),
        explorationGroupKey,
        roundIndex: optional2(round, "The round that this belongs to. Default: the open one.")
      })
    },
    view: {
      label: "Read the research state",
      description: "Read your own research task: its latest state, one round, or one trajectory's tool calls.",
      parameters: object({
        view: optional2(oneOf("group", "round", "trajectory"), "Default: what the other keys name."),
        roundIndex: optional2(round, "Default: the open round."),
        trajectoryId: optional2(Type.String({ maxLength: 200 }), "Default: your own trajectory."),
        explorationGroupKey
      })
    }
  };
}

export {
  RetracSchema,
  RETRAC_TOOLS,
  MAX_ROUND_INDEX,
  toolSpecs
};
