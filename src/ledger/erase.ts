// The only rewrites of the ledger: erasing a session's text, and removing old rows.
import fs from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { isRecord, tryParseJson } from "../json.ts";
import { agentOf, isSelected, type Selection } from "../sessions.ts";
import { listDir } from "../storage/files.ts";
import { withLock } from "../storage/jsonl.ts";
import { type Change, rewriteLines } from "../storage/rewrite.ts";
import { dismissalsFileIn } from "./dismissals.ts";
import { INDEX_FILE, listArchives, liveFileIn } from "./files.ts";
import { Ledger } from "./ledger.ts";
import { readRow, type Row } from "./row.ts";

const ERASED = "(erased)";

/** Fields that hold none of a conversation's words. Any other goes, an unknown one too. */
const ROW_FIELDS =
  `v ts parentRunId sessionKey spawnedBy status skipReason suspendReason risky sessionId agentId
  agentModel trigger partial verdict corrections corrects recheck abstainedFindings reviewer triageRunId
  model usage usageEstimated costUsd queueWaitMs timeToDockMs escalated`.split(/\s+/);
const FINDING_FIELDS = "id source check support revised hard recurrenceCount".split(" ");

const pick = (from: Record<string, unknown>, fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, from[field]]));

/** The row without its text. It counts in every total as it did. */
export const erased = (row: Row): Row =>
  ({
    ...pick(row, ROW_FIELDS),
    forgotten: true,
    job: row.job && { id: row.job.id, name: ERASED },
    ask: row.ask === undefined ? undefined : ERASED,
    headline: ERASED,
    error: row.error && ERASED,
    findings: row.findings.map((finding) => ({
      ...pick(finding, FINDING_FIELDS),
      // A reviewer may make up a kind.
      kind: /^[a-z-]{1,24}$/.test(finding.kind) ? finding.kind : "unknown",
      claim: ERASED,
      path: "",
      quote: "",
      overruled: finding.overruled && ERASED,
    })),
  }) as Row;

/** What must be in the JSON of anything that a selection covers. It is far cheaper to look for than to parse. */
const tracesOf = ({ agents = [], sessions = [] }: Selection): string[] => [
  ...agents.flatMap((id) => [`"agent:${id}:`, JSON.stringify(id)]),
  ...sessions.map((key) => JSON.stringify(key).slice(0, -1)),
];

/** Whether text that cannot be parsed, such as a torn line, names a selected session. */
export const namesSelected = (text: string, selection: Selection): boolean =>
  text
    .matchAll(/"(sessionKey|agentId)": ?"([^"]+)"/g)
    .some(([, field, value = ""]) =>
      isSelected(selection, { sessionKey: "", [field as string]: value }),
    );

/** Deletes what holds copies of rows: what a rewrite that was killed left, and the cache of version 0.3.0. */
async function dropCopies(ledger: Ledger): Promise<void> {
  const { dir } = ledger;
  if (!fs.existsSync(dir)) return;
  fs.rmSync(path.join(dir, "index"), { recursive: true, force: true });
  await withLock(liveFileIn(dir), () => {
    for (const name of listDir(dir).filter((each) => /\.jsonl\.\d+\.tmp$/.test(each))) {
      fs.rmSync(path.join(dir, name), { force: true });
    }
  });
  // The index holds no text, but it does hold hashes of it, and the ids of removed rows.
  if (fs.existsSync(path.join(dir, INDEX_FILE))) await ledger.refresh();
}

function eraseNotes(
  dir: string,
  isWanted: (line: Record<string, unknown>) => boolean,
  isDryRun?: boolean,
) {
  const change: Change = (text) => {
    const line = tryParseJson(text);
    if (!isRecord(line) || !line.note || !isWanted(line)) return undefined;
    return JSON.stringify({ ...line, note: undefined });
  };
  return rewriteLines(dismissalsFileIn(dir), change, { isDryRun });
}

/**
 * Erases the text of the selected rows, and the notes on their dismissals. `sessions` are those that
 * only a row shows to be selected, such as subagents. After a kill, call it again.
 */
export async function forgetRows(dir: string, selection: Selection, isDryRun?: boolean) {
  const traces = tracesOf(selection);
  const runs = new Set<unknown>();
  const sessions = new Set<string>();
  const change: Change = (line) => {
    if (!traces.some((trace) => line.includes(trace))) return undefined;
    const row = readRow(tryParseJson(line));
    if (!row) return namesSelected(line, selection) ? null : undefined;
    if (!isSelected(selection, row)) return undefined;
    runs.add(row.parentRunId);
    // A key that names no agent, such as `global`, is shared by all of them.
    if (agentOf(row.sessionKey) && !isSelected(selection, { sessionKey: row.sessionKey }))
      sessions.add(row.sessionKey);
    return row.forgotten ? undefined : JSON.stringify(erased(row));
  };
  const options = { lock: liveFileIn(dir), isDryRun };
  let rows = await rewriteLines(liveFileIn(dir), change, options);
  // Listed only now, so that a file that was rotated in the meantime is among them.
  for (const { file } of listArchives(dir)) {
    await yieldToLoop();
    rows += await rewriteLines(file, change, options);
  }
  const notes = await eraseNotes(dir, ({ runId }) => runs.has(runId), isDryRun);
  if (!isDryRun) await dropCopies(new Ledger(dir));
  return { rows, notes, sessions: [...sessions] };
}

/**
 * Removes the rows from before a time and returns how many. Dismissals as old lose their notes. It rejects
 * with `Rebuilding` if it would have to wait for the index.
 */
export async function removeRowsBefore(dir: string, before: number): Promise<number> {
  const ledger = new Ledger(dir).hasty;
  const isOld = (line: unknown) => {
    const at = isRecord(line) ? new Date(line.ts as string | number).getTime() : NaN;
    return at > 0 && at < before;
  };
  const options = { lock: liveFileIn(dir) };
  // A line with no readable time stays for as long as its file may hold a row that does.
  const inFileOf =
    (rotatedAt: number): Change =>
    (line) =>
      rotatedAt < before || isOld(tryParseJson(line)) ? null : undefined;
  let removed = await rewriteLines(liveFileIn(dir), inFileOf(Infinity), options);
  const holding = new Set(await ledger.query("filesWithRowsBefore", before));
  for (const { file, rotatedAt } of listArchives(dir)) {
    if (rotatedAt >= before && !holding.has(path.basename(file))) continue;
    await yieldToLoop();
    removed += await rewriteLines(file, inFileOf(rotatedAt), options);
  }
  await eraseNotes(dir, isOld);
  if (removed > 0) await dropCopies(ledger);
  return removed;
}
