/** The checks that run. The list stands apart so that `status` need not load them. */
export const CHECK_IDS = [
  "unbacked-action",
  "unopened-file",
  "unrepaired-failure",
  "unverified-success",
  "overwritten-file",
  "invented-identifier",
  "empty-promise",
  "secret-exposed",
  "call-loop",
  "printed-call",
] as const;

/** The checks of what became of a job or a promise. They read the host's facts, and no turn's words. */
export const OUTCOME_CHECKS = [
  "job-failed",
  "job-missed",
  "unmet-expectation",
  "broken-promise",
] as const;
export type OutcomeCheck = (typeof OUTCOME_CHECKS)[number];
