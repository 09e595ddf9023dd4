import path from "node:path";
import * as z from "zod";
import { readJson, writeJson } from "../storage/files.ts";

const Control = z.object({
  suspended: z.boolean(),
  suspendReason: z.string().optional().catch(undefined),
});

export interface Suspension {
  reason: string;
  /** The file is damaged; nobody asked for this suspension. */
  isUnreadable: boolean;
}

export const DEFAULT_SUSPEND_REASON = "operator suspend";

const controlFileIn = (dir: string): string => path.join(dir, "control.json");

/** Read from disk each time, since every copy of the plugin and every process must agree. */
export function readSuspension(dir: string): Suspension | undefined {
  const file = controlFileIn(dir);
  const control = readJson(file, Control);
  if (control.state === "unreadable") {
    return { reason: `${file} is unreadable: ${control.reason}`, isUnreadable: true };
  }
  if (control.state === "missing" || !control.value.suspended) return undefined;
  return { reason: control.value.suspendReason ?? DEFAULT_SUSPEND_REASON, isUnreadable: false };
}

/** Suspends with a reason, or resumes with none. Throws if that cannot be stored. */
export function writeSuspension(dir: string, reason: string | undefined, now: number): void {
  writeJson(controlFileIn(dir), {
    suspended: reason !== undefined,
    suspendReason: reason,
    updatedAt: new Date(now).toISOString(),
  });
}
