import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isLook,
  planOf
} from "./chunk-DVTZ55L5.js";
import {
  commandOf
} from "./chunk-FIPNKUS4.js";

// src/record/call-kind.ts
function kindOf(call) {
  const verbs = planOf(call).map(({ intent }) => intent.verb);
  if (verbs.every(isLook)) return "look";
  if (commandOf(call) !== void 0) return "run";
  return verbs[0] === "write" || verbs[0] === "delegate" ? verbs[0] : "act";
}

export {
  kindOf
};
