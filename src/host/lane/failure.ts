import { formatErrorMessage } from "openclaw/plugin-sdk/error-runtime";
import { ENTRY_PATH } from "../../identity.ts";
import { NO_USAGE, type ReviewResult } from "../../review/reviewer.ts";

/** Words the host's error for the row. If the host refused to start the review, no tokens are charged. */
export function explainFailure(
  thrown: unknown,
  api: "subagent" | "llm",
): Pick<ReviewResult, "error" | "usage" | "isGatewayStopping"> {
  const cause = formatErrorMessage(thrown);
  if (/gateway is draining/i.test(cause)) {
    return { error: cause, usage: NO_USAGE, isGatewayStopping: true };
  }
  if (!/model override|override the target model/i.test(cause)) {
    return { error: `The review failed: ${cause}` };
  }
  const grant = `${ENTRY_PATH}.${api}`;
  return {
    error: `triageModel was refused. It needs ${grant}.allowModelOverride: true, and a place in ${grant}.allowedModels if that is set. The cause: ${cause}`,
    usage: NO_USAGE,
  };
}
