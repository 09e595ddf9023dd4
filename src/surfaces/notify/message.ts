import type { Finding, Row } from "../../ledger/row.ts";
import { TURN_PATH } from "../../turn/turn.ts";
import { inert } from "../chat/text.ts";
import { correctionOf } from "../present/corrections.ts";
import { count } from "../present/figures.ts";
import { labelOf, whyUnreviewed } from "../present/rows.ts";
import { dotted } from "../present/text.ts";

export function findingMessage(row: Row, finding: Finding): string {
  const where = dotted(
    finding.path !== TURN_PATH && inert(finding.path, 60),
    inert(row.sessionKey, 60),
    whyUnreviewed(row) && "no review",
  );
  return [
    `Fractal (${inert(labelOf(finding), 30)}): ${inert(finding.claim, 200)}`,
    `“${inert(finding.quote, 120)}”`,
    ...(finding.rule ? [`Rule: “${inert(finding.rule, 120)}”`] : []),
    `In ${where}`,
    ...(row.corrections || row.corrects ? [inert(correctionOf(row), 200)] : []),
    `Not a problem? /fractal dismiss ${finding.id} wrong`,
  ].join("\n");
}

export const heldMessage = (held: number): string =>
  `Fractal: ${count(held, "more finding")} came in past the hourly limit. See: openclaw fractal feed`;
