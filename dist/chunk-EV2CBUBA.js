import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  appendDismissal,
  readDismissals
} from "./chunk-A4OQ6K3D.js";
import {
  fingerprintOf
} from "./chunk-DIY5C6TO.js";

// src/surfaces/findings.ts
var MIN_PART_CHARS = 4;
var UNIQUE_AMONG_ROWS = 1e4;
var NoMatch = class extends Error {
};
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function findRow(ledger, id) {
  const exact = await ledger.byRunId(id);
  if (exact) return exact;
  const isPartOf = (runId) => id.length >= MIN_PART_CHARS && (runId.startsWith(id) || runId.endsWith(id));
  const matches = [];
  let visited = 0;
  await ledger.scan({}, ({ row: row2 }) => {
    if (isPartOf(row2.parentRunId) || row2.findings.some((each) => each.id === id)) matches.push(row2);
    return matches.length < (++visited < UNIQUE_AMONG_ROWS ? 2 : 1);
  });
  const [row, other] = matches;
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  await appendDismissal(ledger.dir, { ...record, fingerprint: fingerprintOf(finding) });
  return { ...record, claim: finding.claim };
}

export {
  NoMatch,
  dismissalsOrNone,
  withDismissals,
  findRow,
  dismiss
};
