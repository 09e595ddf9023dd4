import { placed } from "../checks/on-disk.ts";
import { findingId, isUnreviewed, type Row, standingIn } from "../ledger/row.ts";
import type { Capture } from "../capture/capture.ts";
import type { Case } from "./cases.ts";

/** How the answer to a correction fared. It is `unchecked` if the checks could not read it, or doubt it and no reviewer has looked. */
function recheckOf(row: Row, { body, isAnswered }: Capture): string {
  if (standingIn(row).length > 0) return "flagged";
  const isRead = isAnswered && body.type === "content" && body.language && !body.partial;
  return isRead && !(row.doubts?.length && isUnreviewed(row)) ? "passed" : "unchecked";
}

/** The row with what was done about it. `corrects` is the run whose note or follow-up it answers. */
export function withCorrections(row: Row, capture: Capture, own?: Case, corrects?: string): Row {
  const ways = [...(own?.ways ?? []), ...(own?.note || own?.toldIn ? ["note"] : [])];
  // The session may have become private since the answer was sent back.
  const isPrivate = capture.body.type === "excluded" || capture.body.type === "forgotten";
  const revised = ((!isPrivate && own?.revised) || []).map((finding, index) => ({
    id: findingId(row.parentRunId, row.findings.length + index),
    ...placed(finding),
    revised: true,
  }));
  const [cause] = revised;
  return {
    ...row,
    ...(cause && standingIn(row).length === 0 && { status: "flagged", headline: cause.claim }),
    findings: [...row.findings, ...revised],
    corrections: ways.length > 0 ? ways : undefined,
    corrects,
    recheck: cause || corrects ? recheckOf(row, capture) : undefined,
  };
}
