// The only rewrites of the ledger: erasing a session's text, and removing old rows.
import fs from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { isRecord, tryParseJson } from "../json.ts";
import { agentOf, isSelected, type Selection, type Source, withoutAgent } from "../sessions.ts";
import { listDir } from "../storage/files.ts";
import { withLock } from "../storage/jsonl.ts";
import { type Change, rewriteLines } from "../storage/rewrite.ts";
import { FOLLOW_UP } from "../turn/follow-up.ts";
import { dismissalsFileIn } from "./dismissals.ts";
import { causeIn } from "./failure-cause.ts";
import { INDEX_FILE, listArchives, liveFileIn } from "./files.ts";
import { Ledger } from "./ledger.ts";
import { CONTROL_SESSION, readRow, type Row, TypedIn } from "./row.ts";

export const ERASED = "(erased)";

/** The fields that erasing keeps, since they hold no words of a conversation. All others go, unknown ones too. */
const ROW_FIELDS =
  `v ts endedAt parentRunId sessionKey spawnedBy status skipReason typedIn risky sessionId agentId
  agentModel trigger partial ending verdict corrections corrects recheck unheeded heldMs
  about recovers hostAlerted unchecked abstainedFindings sameAs reviewer triageRunId
  model usage usageEstimated costUsd queueWaitMs timeToDockMs escalated`.split(/\s+/);
const FINDING_FIELDS = "id source check support revised hard recurrenceCount".split(" ");

const pick = (from: Record<string, unknown>, fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, from[field]]));

/** The row without its text. It counts in every total as it did, but its findings are no longer open. */
export const erased = (row: Row): Row =>
  ({
    ...pick(row, ROW_FIELDS),
    forgotten: true,
    job: row.job && { id: row.job.id, name: ERASED },
    ask: row.ask === undefined ? undefined : ERASED,
    headline: ERASED,
    suspendReason: row.suspendReason && ERASED,
    error: row.error && ERASED,
    errorCause: row.error ? (row.errorCause ?? causeIn(row.error)) : undefined,
    doubts: row.doubts?.map(({ check }) => ({ check })),
    findings: row.findings.map((finding) => ({
      ...pick(finding, FINDING_FIELDS),
      // A reviewer may put any text in `kind`, so only a plain word is kept.
      kind: /^[a-z-]{1,24}$/.test(finding.kind) ? finding.kind : "unknown",
      claim: ERASED,
      path: "",
      quote: "",
      overruled: finding.overruled && ERASED,
    })),
  }) as Row;

/** Substrings of which a selected row's JSON must hold one. Searching for them is far cheaper than parsing. */
const tracesOf = ({ agents = [], sessions = [] }: Selection): string[] => [
  ...agents.flatMap((id) => [`"agent:${id}:`, JSON.stringify(id)]),
  ...sessions.map((key) => JSON.stringify(key).slice(0, -1)),
  // An agent's part of a shared session is stored under the shared key.
  ...sessions.map((key) => `"sessionKey":${JSON.stringify(withoutAgent(key))}`),
];

/** The values of a field, found without parsing the JSON around them. */
const valuesOf = (field: string, text: string): string[] =>
  [...new Set(text.match(new RegExp(`"${field}": ?"(?:[^"\\\\\\n]|\\\\.)+"`, "g")))].flatMap(
    (pair) => {
      const value = tryParseJson(pair.slice(field.length + 3));
      return typeof value === "string" ? value : [];
    },
  );

/** Whether text that cannot be parsed, such as a torn line, names a selected session. */
export const namesSelected = (text: string, selection: Selection): boolean =>
  ["", ...valuesOf("sessionKey", text)].some((sessionKey) =>
    [undefined, ...valuesOf("agentId", text)].some((agentId) =>
      isSelected(selection, { sessionKey, agentId }),
    ),
  );

/** The session keys and agent ids in the ledger's files. It needs no index, and passes over a file that it cannot read. */
export async function namesInLedger(dir: string) {
  const [sessions, agents] = [new Set<string>(), new Set<string>()];
  for (const file of [liveFileIn(dir), ...listArchives(dir).map((archive) => archive.file)]) {
    const text = await fs.promises.readFile(file, "utf8").catch(() => "");
    for (const key of valuesOf("sessionKey", text)) sessions.add(key);
    for (const id of valuesOf("agentId", text)) agents.add(id);
  }
  return { sessions: [...sessions], agents: [...agents] };
}

/** Deletes other copies of rows: temporary files of a killed rewrite, and any `index/` folder of cached rows. */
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

/** Rewrites every file of the ledger, and returns how many lines changed. */
async function rewriteLedger(dir: string, change: Change, isDryRun?: boolean): Promise<number> {
  const options = { lock: liveFileIn(dir), isDryRun };
  let changed = await rewriteLines(liveFileIn(dir), change, options);
  // Listed only now, so that a file that was rotated in the meantime is among them.
  for (const { file } of listArchives(dir)) {
    await yieldToLoop();
    changed += await rewriteLines(file, change, options);
  }
  return changed;
}

/** A row that may hold another session's words: a suspend's reason, or the report that a follow-up quotes. */
const QUOTING = /"(?:suspendReason|corrects)":/;

/** The session or run whose words such a row holds. */
const quotedBy = ({ typedIn, corrects, job }: Row): Source | undefined =>
  typedIn ?? (job?.name.startsWith(FOLLOW_UP) ? { sessionKey: "", runId: corrects } : undefined);

/**
 * Erases the text of the selected rows, and the notes on their dismissals. `reached` is the selection
 * with what only rows show to belong to it, such as subagents. After a kill, call it again.
 */
export async function forgetRows(dir: string, selection: Selection, isDryRun?: boolean) {
  const traces = tracesOf(selection);
  const runs = new Set<string>();
  const sessions = new Set(selection.sessions);
  const quoting = new Map<string, Source>();
  function erase(row: Row) {
    runs.add(row.parentRunId);
    // A key that names no agent, such as `global`, is shared by all of them.
    if (agentOf(row.sessionKey) && !isSelected(selection, { sessionKey: row.sessionKey }))
      sessions.add(row.sessionKey);
    // A stored row may be marked `forgotten` and still hold its suspend reason.
    const isErased = row.forgotten && (row.suspendReason ?? ERASED) === ERASED;
    return isErased ? undefined : JSON.stringify(erased(row));
  }
  const eraseSelected: Change = (line) => {
    if (!traces.some((trace) => line.includes(trace)) && !QUOTING.test(line)) return undefined;
    const row = readRow(tryParseJson(line));
    if (!row) return namesSelected(line, selection) ? null : undefined;
    if (isSelected(selection, row)) return erase(row);
    const quoted = quotedBy(row);
    if (quoted) quoting.set(row.parentRunId, quoted);
    const losesReason = sessions.has(CONTROL_SESSION) && (row.suspendReason ?? ERASED) !== ERASED;
    return losesReason ? JSON.stringify({ ...row, suspendReason: ERASED }) : undefined;
  };
  const reach = (): Selection => ({ ...selection, sessions: [...sessions], runs });
  let rows = await rewriteLedger(dir, eraseSelected, isDryRun);

  // A second pass for rows that quote the selection, which is known in full only after the first.
  const found = reach();
  const due = new Set(
    quoting.keys().filter((run) => isSelected(found, quoting.get(run) as Source)),
  );
  const eraseQuoting: Change = (line) => {
    const row = QUOTING.test(line) ? readRow(tryParseJson(line)) : undefined;
    return row && due.has(row.parentRunId) ? erase(row) : undefined;
  };
  if (due.size > 0) rows += await rewriteLedger(dir, eraseQuoting, isDryRun);

  const reached = reach();
  const isTheirs = ({ runId, typedIn }: Record<string, unknown>) =>
    isSelected(reached, { sessionKey: "", runId: String(runId), typedIn: TypedIn.parse(typedIn) });
  const notes = await eraseNotes(dir, isTheirs, isDryRun);
  if (!isDryRun) await dropCopies(new Ledger(dir));
  return { rows, notes, reached };
}

/**
 * Removes the rows from before a time and returns how many. Dismissals as old lose their notes. It rejects
 * with `Rebuilding` if it would have to wait for the index.
 */
export async function removeRowsBefore(dir: string, before: number): Promise<number> {
  const ledger = new Ledger(dir).failFast;
  const isOld = (line: unknown) => {
    const at = isRecord(line) ? new Date(line.ts as string | number).getTime() : NaN;
    return at > 0 && at < before;
  };
  const options = { lock: liveFileIn(dir) };
  // An archive that was rotated before the time goes whole. Elsewhere a line with no readable time stays.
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
