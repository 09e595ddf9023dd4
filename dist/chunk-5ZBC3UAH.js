import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  boolean,
  object,
  string
} from "./chunk-YOPSHE3B.js";
import {
  readJson,
  writeJson
} from "./chunk-RI3ONCTS.js";

// src/admission/kill-switch.ts
import path from "node:path";
var Control = object({
  suspended: boolean(),
  suspendReason: string().optional().catch(void 0)
});
var DEFAULT_SUSPEND_REASON = "operator suspend";
var controlFileIn = (dir) => path.join(dir, "control.json");
function readSuspension(dir) {
  const file = controlFileIn(dir);
  const control = readJson(file, Control);
  if (control.state === "unreadable") {
    return { reason: `${file} is unreadable: ${control.reason}`, isUnreadable: true };
  }
  if (control.state === "missing" || !control.value.suspended) return void 0;
  return { reason: control.value.suspendReason ?? DEFAULT_SUSPEND_REASON, isUnreadable: false };
}
function writeSuspension(dir, reason, now) {
  writeJson(controlFileIn(dir), {
    suspended: reason !== void 0,
    suspendReason: reason,
    updatedAt: new Date(now).toISOString()
  });
}

export {
  DEFAULT_SUSPEND_REASON,
  readSuspension,
  writeSuspension
};
