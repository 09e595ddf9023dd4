// A row as every surface receives it: the stored row, with what other files add to it.
import { type Story, storyOf } from "../../digest/story.ts";
import { type Dismissal, type Dismissals, dismissalsOrNone } from "../../ledger/dismissals.ts";
import { readEvidence } from "../../ledger/evidence.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import type { Finding, Row } from "../../ledger/row.ts";
import type { HostInfo } from "../host-info.ts";
import { conversationOf } from "./conversation.ts";

export type ShownFinding = Finding & { dismissed?: Pick<Dismissal, "as" | "note" | "ts"> };
export interface ShownRow extends Row {
  findings: ShownFinding[];
  /** The later turn that answered this one's note or follow-up. */
  answeredBy?: { runId: string; recheck?: string };
  /** From the kept record of a turn with findings. */
  story?: Story;
  /** The conversation in the Control UI. */
  link?: string;
  /** Why there is no `link`. */
  linkNote?: string;
}

export function withDismissals(row: Row, dismissals: Dismissals): ShownRow {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}

/** A row as the views of a single turn show it. */
export async function inFull(
  { ledger, hostInfo }: { ledger: Ledger; hostInfo?: HostInfo },
  row: Row,
): Promise<ShownRow> {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  Object.assign(shown, conversationOf(row, hostInfo));
  const evidence = row.forgotten ? undefined : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
  const [answer] = row.corrections
    ? await ledger.feed({ corrects: row.parentRunId, limit: 1 })
    : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}
