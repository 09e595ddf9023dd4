import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { ERASED, namesSelected } from "../ledger/erase.ts";
import type { Eraser } from "../ledger/forget.ts";
import { CONTROL_SESSION, TypedIn } from "../ledger/row.ts";
import { isSelected } from "../sessions.ts";
import { readJson, writeJson } from "../storage/files.ts";

const Control = z.object({
  suspended: z.boolean(),
  suspendReason: z.string().optional().catch(undefined),
  typedIn: TypedIn,
});

export interface Suspension {
  reason: string;
  typedIn?: TypedIn;
  /** The file is damaged; nobody asked for this suspension. */
  isUnreadable: boolean;
}

export const DEFAULT_SUSPEND_REASON = "operator suspend";

/** What the rows of suspended turns say. Words typed in a chat are not copied into other sessions' rows. */
export const reasonForRows = ({
  reason,
  typedIn,
}: Pick<Suspension, "reason" | "typedIn">): string => (typedIn ? DEFAULT_SUSPEND_REASON : reason);

const controlFileIn = (dir: string): string => path.join(dir, "control.json");

/** Read from disk each time, since every copy of the plugin and every process must agree. */
export function readSuspension(dir: string): Suspension | undefined {
  const file = controlFileIn(dir);
  const control = readJson(file, Control);
  if (control.state === "unreadable") {
    return { reason: `${file} is unreadable: ${control.reason}`, isUnreadable: true };
  }
  if (control.state === "missing" || !control.value.suspended) return undefined;
  const { suspendReason = DEFAULT_SUSPEND_REASON, typedIn } = control.value;
  return { reason: suspendReason, typedIn, isUnreadable: false };
}

/** Suspends with a reason, or resumes with none. Throws if that cannot be stored. */
export function writeSuspension(
  dir: string,
  reason: string | undefined,
  now: number,
  typedIn?: TypedIn,
): void {
  writeJson(controlFileIn(dir), {
    suspended: reason !== undefined,
    typedIn,
    suspendReason: reason,
    updatedAt: new Date(now).toISOString(),
  });
}

/** Erases the suspend reason if it was typed in a selected session. The suspension stays. */
export const reasonEraser =
  (dir: string): Eraser =>
  async (selection, isDryRun) => {
    const suspension = readSuspension(dir);
    if (!suspension || suspension.reason === ERASED) return { reasons: 0 };
    const isTheirs = suspension.isUnreadable
      ? namesSelected(fs.readFileSync(controlFileIn(dir), "utf8"), selection)
      : isSelected(selection, { sessionKey: CONTROL_SESSION, typedIn: suspension.typedIn });
    if (isTheirs && !isDryRun) writeSuspension(dir, ERASED, Date.now());
    return { reasons: Number(isTheirs) };
  };
