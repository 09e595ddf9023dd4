import fs from "node:fs";
import pLimit from "p-limit";
import { ownerOf } from "../sessions.ts";
import { mentions, recurrencesIn } from "./archives.ts";
import { type Archive, listArchives, liveFileIn } from "./files.ts";
import { type Row, isTurn, isUnproven, standingIn, UNPROVEN } from "./row.ts";
import { findingKey } from "./same-finding.ts";
import { type Entry, Segment } from "./segment.ts";
import { Totals, totalsOf } from "./totals.ts";

export interface RowFilter {
  status?: string;
  sessionKey?: string;
  /** Rows with a finding of this kind. */
  kind?: string;
  /** Epoch milliseconds, inclusive. */
  since?: number;
  until?: number;
}

function matches({ row, at }: Entry, filter: RowFilter): boolean {
  return (
    (filter.since === undefined || at >= filter.since) &&
    (filter.until === undefined || at <= filter.until) &&
    (filter.status === undefined ||
      row.status === filter.status ||
      (filter.status === UNPROVEN && isUnproven(row))) &&
    (filter.sessionKey === undefined || row.sessionKey === filter.sessionKey) &&
    (filter.kind === undefined || standingIn(row).some((finding) => finding.kind === filter.kind))
  );
}

/** The sessions that someone may see, each with its start: a key may have been another session's before. */
export type Sight = ReadonlyMap<string, number>;

const isInSight = ({ row, at }: Entry, sight: Sight | undefined): boolean =>
  !sight ||
  !isTurn(row) ||
  at >= (sight.get(row.sessionKey) ?? sight.get(ownerOf(row.sessionKey)) ?? Infinity);

type Visit = (entry: Entry) => boolean | void;

/**
 * False if `visit` stopped it. A run's two rows are written minutes apart, so only the next newer
 * file can replace one.
 */
function visitAll(segment: Segment, newer: Segment | undefined, filter: RowFilter, visit: Visit) {
  const entries = segment.latestAt < (filter.since ?? -Infinity) ? [] : segment.entries;
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index] as Entry;
    if (entry.isReplaced || !matches(entry, filter)) continue;
    if (!newer?.byRunId.has(entry.row.parentRunId) && visit(entry) === false) return false;
  }
  return true;
}

/**
 * Reads the ledger, archives included. An archive is opened only for a query that reaches it. The
 * live file and the newest archive then stay parsed in memory. Returned rows must not be changed.
 */
export class Ledger {
  readonly dir: string;
  readonly #sight: Sight | undefined;
  #kept = { live: new Segment(), newestArchive: new Segment(), oneAtATime: pLimit(1) };

  constructor(dir: string, sight?: Sight) {
    this.dir = dir;
    this.#sight = sight;
  }

  /** The same ledger without the rows of other sessions. */
  within(sight: Sight): Ledger {
    const view = new Ledger(this.dir, sight);
    view.#kept = this.#kept;
    return view;
  }

  /** Visits each run's last row, newest first, until `visit` returns false. */
  async scan(filter: RowFilter, visit: Visit): Promise<void> {
    const values = [
      filter.status === UNPROVEN ? "clean" : filter.status,
      filter.sessionKey,
      filter.kind,
    ].filter((v) => v !== undefined);
    let newer: Segment | undefined;
    for await (const segment of this.#segments(values, filter.since)) {
      if (
        !visitAll(segment, newer, filter, (entry) => !isInSight(entry, this.#sight) || visit(entry))
      )
        return;
      newer = segment;
    }
  }

  /** Adds up the rows that `scan` would visit. */
  async totals(since: number): Promise<Totals> {
    let totals = new Totals();
    if (this.#sight) return this.scan({ since }, totals.add.bind(totals)).then(() => totals);
    let newer: Segment | undefined;
    for await (const segment of this.#segments([], since)) {
      if (newer) visitAll(segment, newer, { since }, totals.add.bind(totals));
      else totals = totalsOf(segment, since);
      newer = segment;
    }
    return totals;
  }

  async feed(query: RowFilter & { limit: number; offset?: number }): Promise<Row[]> {
    const rows: Row[] = [];
    let toSkip = query.offset ?? 0;
    await this.scan(query, ({ row }) => toSkip-- > 0 || rows.push(row) < query.limit);
    return rows;
  }

  async byRunId(runId: string): Promise<Row | undefined> {
    for await (const segment of this.#segments([runId])) {
      const entry = segment.byRunId.get(runId);
      if (entry) return isInSight(entry, this.#sight) ? entry.row : undefined;
    }
    return undefined;
  }

  /** Whether the run has a row in the live file or the newest archive. */
  async hasRecent(runId: string): Promise<boolean> {
    const { live, archives } = await this.#catchUp();
    if (live.byRunId.has(runId)) return true;
    const [newest] = archives;
    if (!newest) return false;
    return (await this.#open(newest, true, [runId]))?.byRunId.has(runId) ?? false;
  }

  /** The row, with each finding's count of stored rows that hold the same finding. */
  async withRecurrences(row: Row): Promise<Row> {
    if (row.findings.length === 0) return row;
    const findings = row.findings.map((finding) => ({ ...finding, recurrenceCount: 0 }));
    const add = (counts: Map<string, number>) => {
      for (const finding of findings) {
        finding.recurrenceCount += counts.get(findingKey(finding)) ?? 0;
      }
    };
    const { live, archives } = await this.#catchUp();
    add(live.recurrences);
    // An archive that cannot be read lowers a count; it must not hold back the row.
    for (const archive of archives) await recurrencesIn(archive).then(add, () => {});
    return { ...row, findings };
  }

  async *#segments(mustMention: string[], since = -Infinity): AsyncGenerator<Segment> {
    const { live, archives } = await this.#catchUp();
    yield live;
    for (const [index, archive] of archives.entries()) {
      if (archive.rotatedAt < since) return;
      const segment = await this.#open(archive, index === 0, mustMention);
      if (segment) yield segment;
    }
  }

  /** Undefined if a search of the archive's bytes shows that it need not be parsed. */
  async #open(archive: Archive, isNewest: boolean, mustMention: string[]) {
    const isKept = isNewest && this.#kept.newestArchive.isOf(fs.statSync(archive.file));
    if (!isKept && !(await mentions(archive, mustMention))) return undefined;
    if (!isNewest) return new Segment().follow(archive.file);
    return this.#kept.oneAtATime(() => this.#kept.newestArchive.follow(archive.file));
  }

  #catchUp(): Promise<{ live: Segment; archives: Archive[] }> {
    return this.#kept.oneAtATime(async () => {
      const archives = listArchives(this.dir);
      if (archives[0] && this.#kept.live.isOf(fs.statSync(archives[0].file))) {
        [this.#kept.newestArchive, this.#kept.live] = [this.#kept.live, new Segment()];
      }
      return { live: await this.#kept.live.follow(liveFileIn(this.dir)), archives };
    });
  }
}
