/** What programs print when they fail. Such output is English whatever the conversation's language. */
export const ERROR_TEXT =
  /(?:Error|Exception|\berror|\bERROR|\bfatal|\bpanic)(?::| TS\d|\[E\d)|\bFAIL(?:ED)?\b|Permission denied|command not found|No such file|npm ERR!/;

/** The last line of a result that names an error, or else its last line. */
export function errorLine(result: string): string {
  const lines = result.split("\n").filter((line) => /[\p{L}\p{N}]/u.test(line));
  return (
    lines.findLast((line) => ERROR_TEXT.test(line) || /"error": ?"/.test(line)) ??
    lines.at(-1) ??
    ""
  ).trim();
}
