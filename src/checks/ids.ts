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
