import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/errors.ts
var messageOf = (error) => error instanceof Error ? error.message : String(error);
var hasCode = (error, code) => error instanceof Error && "code" in error && error.code === code;
function describeIssue({ issues: [issue] }) {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

export {
  messageOf,
  hasCode,
  describeIssue
};
