import { formatErrorMessage } from "openclaw/plugin-sdk/error-runtime";
import { ENTRY_PATH } from "../../identity.ts";
import { NO_USAGE, type ReviewResult } from "../../review/reviewer.ts";

const TOOLS = String.raw`(?:tools?|tool[ _](?:use|call\w*|choice)|function[ _]call\w*)\W{0,2}`;

/** How the host says that its catalogue gives a model no tools, and how providers say so. */
const TOOLS_REFUSAL = new RegExp(
  [
    String.raw`(?:not|n't|no endpoints found that) support \W?${TOOLS}(?!\w)`,
    String.raw`\b${TOOLS} ?(?:param(?:eter)? )?(?:is |are )?(?:not (?:supported|enabled)|unsupported|requires --)`,
    String.raw`(?:unsupported parameter|unrecognized request arguments? supplied): \W?tools\b`,
  ].join("|"),
  "i",
);

/** Whether a lane failed only because its model cannot be offered tools. */
export const isToolsRefusal = (error = ""): boolean => TOOLS_REFUSAL.test(error);

/** The host puts a provider's error in general words, and keeps what it said in `rawError`. */
function causeOf(thrown: unknown): string {
  const message = formatErrorMessage(thrown);
  const said = (thrown as { rawError?: unknown } | undefined)?.rawError;
  if (typeof said !== "string" || message.includes(said)) return message;
  const words = formatErrorMessage(said).replace(/^\d{3} /, (status) =>
    message.includes(status.trim()) ? "" : status,
  );
  return `${message} The provider said: ${words}`;
}

/** Words a failed model call for the row. The host puts the HTTP status first, if there was one. */
export function explainProviderError(error: string): string {
  const said = formatErrorMessage(error);
  const [, status, words] = /^(?:HTTP )?([45]\d\d)\b:? ?(.*)/s.exec(said) ?? [];
  return status ? `The provider answered ${status}: ${words}` : `The model call failed: ${said}`;
}

/** Words the host's error for the row. If the host refused to start the review, no tokens are charged. */
export function explainFailure(
  thrown: unknown,
  api: "subagent" | "llm",
): Pick<ReviewResult, "error" | "usage" | "isGatewayStopping"> {
  const cause = causeOf(thrown);
  if (/gateway is draining/i.test(cause)) {
    return { error: cause, usage: NO_USAGE, isGatewayStopping: true };
  }
  if (!/model override|override the target model/i.test(cause)) {
    return { error: `The review failed: ${cause}` };
  }
  const grant = `${ENTRY_PATH}.${api}`;
  return {
    error: `The host refused the review's model or account. A triageModel or a pinned account needs ${grant}.allowModelOverride: true, and a place in ${grant}.allowedModels if that is set. The cause: ${cause}`,
    usage: NO_USAGE,
  };
}
