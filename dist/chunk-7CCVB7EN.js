import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/checks/ids.ts
var CHECK_IDS = [
  "unbacked-action",
  "unopened-file",
  "unrepaired-failure",
  "unverified-success",
  "overwritten-file",
  "invented-identifier",
  "empty-promise",
  "secret-exposed",
  "call-loop",
  "printed-call"
];
var OUTCOME_CHECKS = [
  "job-failed",
  "job-missed",
  "unmet-expectation",
  "broken-promise"
];

export {
  CHECK_IDS,
  OUTCOME_CHECKS
};
