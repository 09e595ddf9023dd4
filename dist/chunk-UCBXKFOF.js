import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Type,
  oneOf
} from "./chunk-GVFSEWVJ.js";

// src/companions/retrac/tool-specs.ts
var MAX_ROUND_INDEX = 999;
function toolSpecs() {
  const object = (fields) => Type.Object(fields, { additionalProperties: false });
  const optional = (schema, description) => Type.Optional({ ...schema, description });
  const list = (item, description) => optional(Type.Array(item, { maxItems: 20 }), description);
  const text = Type.String({ maxLength: 4e3 });
  const round = Type.Integer({ minimum: 0, maximum: MAX_ROUND_INDEX });
  const explorationGroupKey = optional(
    Type.String({ maxLength: 200 }),
    "A name for the research task. Leave it out to stay in the current one."
  );
  const evidence = object({
    fact: text,
    source: optional(text, "The URL or path that says so."),
    verified: optional(oneOf("yes", "partial", "no"), "Whether you confirmed it. Default: no.")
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
        question: optional(text, "What the research must answer. Give it on the first call."),
        maxBranches: optional(Type.Integer({ minimum: 1, maximum: 20 }), "Default: 4."),
        finish: optional(Type.Boolean(), "True closes the last round and ends the task."),
        explorationGroupKey,
        roundIndex: optional(round, "The round to open, from 0. Leave it out for the next one.")
      })
    },
    reflect: {
      label: "Reflect on this research round",
      description: "Record what you learnt in this research round, so that the next round builds on it. Call it before you answer. Keep each item to one sentence.",
      parameters: object({
        answer: optional(text, "Your best answer so far, if you have one."),
        evidence: list(evidence, "Facts that you found."),
        conclusions: list(conclusion, "What follows from the evidence."),
        conflicts: list(text, "Where sources disagree. Give both sides."),
        gaps: list(text, "What is still unknown."),
        failedAttempts: list(text, "What you tried in vain."),
        nextBranches: list(text, "Leads that you did not pursue."),
        discarded: list(text, "Candidates that you dropped, and on what grounds."),
        resolved: list(text, "Earlier gaps, leads or conflicts that are now settled, quoted."),
        explorationGroupKey,
        roundIndex: optional(round, "The round that this belongs to. Default: the open one.")
      })
    },
    view: {
      label: "Read the research state",
      description: "Read your own research task: its latest state, one round, or one trajectory's tool calls.",
      parameters: object({
        view: optional(oneOf("group", "round", "trajectory"), "Default: what the other keys name."),
        roundIndex: optional(round, "Default: the open round."),
        trajectoryId: optional(Type.String({ maxLength: 200 }), "Default: your own trajectory."),
        explorationGroupKey
      })
    }
  };
}

export {
  MAX_ROUND_INDEX,
  toolSpecs
};
