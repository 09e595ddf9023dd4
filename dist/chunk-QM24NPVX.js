import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  SWITCHED_OFF
} from "./chunk-C25RYSFX.js";

// src/surfaces/present/resumed.ts
var STOPPING = [
  "conversation-access",
  "model-override",
  "bad-model",
  "breaker-open",
  "bucket-empty",
  "budget-spent"
];
function resumed(before, after, others = []) {
  const obstacles = [
    ...after.enabled ? [] : [SWITCHED_OFF],
    ...others,
    ...after.problems.filter(({ code }) => STOPPING.includes(code))
  ];
  const isStopped = obstacles.length > 0;
  const hasWaitEnded = before.breakerState.state === "open" && after.breakerState.state !== "open";
  const changes = [
    before.suspended && (isStopped ? "The suspension is lifted." : "Resumed."),
    hasWaitEnded && "The pause after failed reviews is over: the next review tests the model."
  ].filter(Boolean);
  const change = changes.join(" ") || "Nothing was suspended, so nothing changed.";
  return { text: isStopped ? `${change} Reviews still do not run:` : change, obstacles };
}

export {
  resumed
};
