import type { Capture } from "../capture/capture.ts";
import { findingId, isUnreviewed, type Row, standingIn } from "../ledger/row.ts";
import type { Case } from "./cases.ts";
import { isOfWholeTurn } from "./faults.ts";
import { isHeeded } from "./notes.ts";

const IN_ORDER = ["revise", "warn", "follow-up"] as const;

/**
 * How the answer to a correction fared. It is `unchecked` if the checks could not read it, or if it has a
 * doubt or was to set someone straight and no reviewer has looked.
 */
function recheckOf(row: Row, { body, isAnswered }: Capture, answered: Case[]): string {
  if (standingIn(row).length > 0) return "flagged";
  const isRead = isAnswered && body.type === "content" && body.language && !body.partial;
  const isOpen = (row.doubts?.length && isUnreviewed(row)) || !isHeeded(answered, row);
  return isRead && !isOpen ? "passed" : "unchecked";
}

/** The row with what was done about it. `answered` are the cases whose note or follow-up it answers. */
export function withCorrections(row: Row, capture: Capture, answered: Case[], own?: Case): Row {
  const used = IN_ORDER.filter((way) => own?.ways.includes(way));
  const ways = [...used, ...(own?.note || own?.toldIn ? ["note"] : [])];
  // The session may have become private since the answer was sent back.
  const isPrivate = capture.body.type === "excluded" || capture.body.type === "forgotten";
  const revised = ((!isPrivate && own?.revised) || []).map((finding, index) => ({
    ...finding,
    id: findingId(row.parentRunId, row.findings.length + index),
    revised: true,
  }));
  const [cause] = revised;
  const corrects = answered.at(-1)?.runId;
  return {
    ...row,
    ...(cause && standingIn(row).length === 0 && { status: "flagged", headline: cause.claim }),
    findings: [...row.findings, ...revised],
    doubts: row.doubts?.filter((doubt) => !isOfWholeTurn(doubt)),
    corrections: ways.length > 0 ? ways : undefined,
    corrects,
    recheck: cause || corrects ? recheckOf(row, capture, answered) : undefined,
  };
}
