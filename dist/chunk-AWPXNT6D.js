import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Type,
  oneOf,
  optional,
  setting
} from "./chunk-GVFSEWVJ.js";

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

export {
  RetracSchema,
  RETRAC_TOOLS
};
