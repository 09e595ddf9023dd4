import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/cli/spender.ts
function whyRefused({ status, skipReason }) {
  if (status === "suspended") return "The plugin is suspended. Run: openclaw fractal resume";
  if (skipReason === "interrupted") return "The gateway is stopping or reloading.";
  return skipReason === "quota" ? "What is left of monthlyBudgetUsd is kept for new turns. Raise it to review more." : void 0;
}

export {
  whyRefused
};
