import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ERASED,
  namesSelected
} from "./chunk-EDQRUPBE.js";
import {
  CONTROL_SESSION,
  TypedIn
} from "./chunk-3AP7WWYE.js";
import {
  isSelected
} from "./chunk-MDEWI74E.js";
import {
  boolean,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/admission/kill-switch.ts
import fs from "node:fs";
import path from "node:path";
var Control = object({
  suspended: boolean(),
  suspendReason: string().optional().catch(void 0),
  typedIn: TypedIn
});
var DEFAULT_SUSPEND_REASON = "operator suspend";
var reasonForRows = ({
  reason,
  typedIn
}) => typedIn ? DEFAULT_SUSPEND_REASON : reason;
var controlFileIn = (dir) => path.join(dir, "control.json");
function readSuspension(dir) {
  const file = controlFileIn(dir);
  const control = readJson(file, Control);
  if (control.state === "unreadable") {
    return { reason: `${file} is unreadable: ${control.reason}`, isUnreadable: true };
  }
  if (control.state === "missing" || !control.value.suspended) return void 0;
  const { suspendReason = DEFAULT_SUSPEND_REASON, typedIn } = control.value;
  return { reason: suspendReason, typedIn, isUnreadable: false };
}
function writeSuspension(dir, reason, now, typedIn) {
  writeJson(controlFileIn(dir), {
    suspended: reason !== void 0,
    typedIn,
    suspendReason: reason,
    updatedAt: new Date(now).toISOString()
  });
}
var reasonEraser = (dir) => async (selection, isDryRun) => {
  const suspension = readSuspension(dir);
  if (!suspension || suspension.reason === ERASED) return { reasons: 0 };
  const isTheirs = suspension.isUnreadable ? namesSelected(fs.readFileSync(controlFileIn(dir), "utf8"), selection) : isSelected(selection, { sessionKey: CONTROL_SESSION, typedIn: suspension.typedIn });
  if (isTheirs && !isDryRun) writeSuspension(dir, ERASED, Date.now());
  return { reasons: Number(isTheirs) };
};

export {
  DEFAULT_SUSPEND_REASON,
  reasonForRows,
  readSuspension,
  writeSuspension,
  reasonEraser
};
