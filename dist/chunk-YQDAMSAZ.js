import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/turn.ts
var GAPS = {
  "cli-backend": "the CLI backend does not report its own tool calls",
  "code-mode": "some calls made inside Code Mode were not reported",
  compaction: "the start of the turn was compacted away",
  wake: "the event that woke the agent was not reported",
  "unknown-shape": "part of the turn has a shape that this plugin does not know"
};
var TURN_PATH = "turn";

export {
  GAPS,
  TURN_PATH
};
