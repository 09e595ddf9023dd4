// What can be asked of an index that is up to date.
import fs from "node:fs";
import path from "node:path";
import { DAY_MS, HOUR_MS } from "../../time.ts";
import { type Finding, MIN_PART_CHARS, OUTCOME_PREFIX, type Row } from "../row.ts";
import { type Cell, fits, MEASURES, type Traits } from "../traits.ts";
import type { Database } from "./database.ts";
import {
  type Condition,
  Filters,
  NO_TIME,
  placesOf,
  type RowFilter,
  type VisibleSessions,
} from "./filters.ts";
import { endOf, floorTo, keyOf, type Place, readRows, SUMS } from "./rows.ts";

export interface Group {
  /** The newest finding, which stands for the others, and its time. */
  latest: Finding;
  at: number;
  turns: number;
  open: number;
  dismissed: number;
}

const LAST_CHARACTER = "\u{10ffff}";

const FINDINGS = "findings INDEXED BY findingsByPlace CROSS JOIN turns USING (place)";

export class Queries {
  readonly #db: Database;
  readonly #dir: string;
  readonly #visible: VisibleSessions | undefined;
  readonly #filters: Filters;

  constructor(db: Database, dir: string, visible?: VisibleSessions) {
    this.#db = db;
    this.#dir = dir;
    this.#visible = visible;
    this.#filters = new Filters(db, visible);
  }

  /** Newest first. */
  feed({ limit, offset = 0, ...filter }: RowFilter & { limit: number; offset?: number }): Row[] {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter));
    const sql = `SELECT place, length FROM ${this.#filters.source(filter)} WHERE ${where} ORDER BY place DESC LIMIT ? OFFSET ?`;
    return this.#rows(this.#db.all(sql, ...params, limit, offset));
  }

  byRunId(runId: string): Row | undefined {
    return this.#some(["run = ?", runId])[0];
  }

  /** The row of this run id; or else up to two whose run id starts or ends so, or that hold a finding with this id. */
  find(id: string): Row[] {
    const exact = this.byRunId(id);
    if (exact) return [exact];
    const end = endOf(id);
    const parts: Condition[] = [
      ["run > ? AND run < ?", id, id + LAST_CHARACTER],
      [
        "runEnd >= ? AND runEnd < ? AND substr(run, -length(?)) = ?",
        end,
        end + LAST_CHARACTER,
        id,
        id,
      ],
    ];
    const rows = [
      ...this.#some(["place IN (SELECT place FROM findings WHERE id = ?)", id]),
      ...(id.length < MIN_PART_CHARS ? [] : parts.flatMap((part) => this.#some(part))),
    ];
    return [...new Map(rows.map((row) => [row.parentRunId, row])).values()].slice(0, 2);
  }

  /** The rows at these places, such as the `last` of a `Cell`. */
  at(places: number[]): Row[] {
    return places.flatMap((place) => this.#some(["place = ?", place]));
  }

  /**
   * Sums over the matching rows, one `Cell` for each set of traits. Whole days and hours come from stored sums,
   * unless the filter looks at more than traits and time.
   */
  cells(filter: RowFilter): Cell[] {
    const { since = -NO_TIME, until = NO_TIME, sessionKey, like } = filter;
    const isPlain = !this.#visible && sessionKey === undefined && like === undefined;
    /** Covers the time from `from` to just before `to`: with the longest spans that fit, and the rest with rows. */
    const cover = (from: number, to: number, [span, ...shorter]: number[]): Condition[] => {
      if (span === undefined) {
        const narrowed = { sessionKey, like, since: from, until: to - 1 };
        const [where, ...params] = this.#filters.where(narrowed, "at");
        const source = isPlain ? "turns INDEXED BY byTime" : this.#filters.source(narrowed);
        return [
          [`SELECT traits, place AS last, ${MEASURES} FROM ${source} WHERE ${where}`, ...params],
        ];
      }
      const [first, end] = [Math.ceil(from / span) * span, floorTo(span, to)];
      if (first >= end) return cover(from, to, shorter);
      const sql = `SELECT traits, last, ${MEASURES} FROM sums WHERE span = ? AND start >= ? AND start < ?`;
      return [...cover(from, first, shorter), [sql, span, first, end], ...cover(end, to, shorter)];
    };
    const parts = cover(since, Math.floor(until) + 1, isPlain ? [DAY_MS, HOUR_MS] : []);
    const sums = this.#db.all<Omit<Cell, "traits"> & { traits: number }>(
      `SELECT traits, max(last) AS last, ${SUMS} FROM (${parts.map(([sql]) => sql).join(" UNION ALL ")}) GROUP BY traits`,
      ...parts.flatMap(([, ...params]) => params),
    );
    return sums
      .map((sum) => ({ ...sum, traits: this.#filters.traits().get(sum.traits) as Traits }))
      .filter(({ traits }) => fits(traits, filter));
  }

  /** The `cells` of each of several periods, such as the days of a chart. */
  cellsOfEach(filter: RowFilter, periods: { since: number; until: number }[]): Cell[][] {
    return periods.map((period) => this.cells({ ...filter, ...period }));
  }

  /** Percentiles of the review time, by nearest rank: `[0.5, 0.95]` gives the median and p95. Null with no review. */
  percentiles(filter: RowFilter, ranks: number[]): (number | null)[] {
    const [where, ...params] = this.#filters.where(filter, "at", ["dock IS NOT NULL"]);
    const { docks } =
      this.#db.get<{ docks: string }>(
        `SELECT json_group_array(dock) AS docks FROM turns WHERE ${where}`,
        ...params,
      ) ?? {};
    const sorted = Float64Array.from(JSON.parse(docks ?? "[]")).sort();
    return ranks.map((rank) => sorted[Math.ceil(rank * sorted.length) - 1] ?? null);
  }

  /** The findings that stand, by the check that raised them, or `reviewer`. */
  sources(filter: RowFilter) {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter), ["stands"]);
    return this.#db.all<{ source: string; findings: number; wrong: number; handled: number }>(
      `SELECT source, count(*) AS findings, total(findings.dismissed = 'wrong') AS wrong, total(findings.dismissed = 'handled') AS handled
       FROM ${FINDINGS} WHERE ${where} GROUP BY source`,
      ...params,
    );
  }

  /** Findings that came up in several turns and were not dismissed as wrong. Those with most open cases come first. */
  recurring(filter: RowFilter, limit: number): { groups: Group[]; total: number } {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter), [
      "stands AND findings.dismissed IS NOT 'wrong'",
    ]);
    const found = this.#db.all<Place & Omit<Group, "latest"> & { id: string; total: number }>(
      `SELECT max(place) AS place, length, at, id, count(DISTINCT place) AS turns, count(findings.dismissed) AS dismissed,
         count(*) - count(findings.dismissed) AS open, count(*) OVER () AS total
       FROM ${FINDINGS} WHERE ${where} GROUP BY key HAVING turns > 1 ORDER BY 7 DESC, at DESC LIMIT ?`,
      ...params,
      limit,
    );
    const rows = this.#rows(found);
    const groups = found.map(({ id, at, turns, open, dismissed }, index) => {
      const { findings } = rows[index] as Row;
      return {
        latest: findings.find((each) => each.id === id) ?? (findings[0] as Finding),
        at,
        turns,
        open,
        dismissed,
      };
    });
    return { groups, total: found[0]?.total ?? 0 };
  }

  /** The sessions with their turns, the last one active first. A cron job is one session. */
  sessions({ limit, offset, ...filter }: RowFilter & { limit: number; offset: number }) {
    const [where, ...params] = this.#filters.where(filter, "at");
    const found = this.#db.all<Place & { turns: number; open: number; total: number }>(
      `SELECT max(place) AS place, length, total(run NOT GLOB '${OUTCOME_PREFIX}*') AS turns, total(open) AS open, count(*) OVER () AS total
       FROM turns WHERE ${where} GROUP BY session ORDER BY 1 DESC LIMIT ? OFFSET ?`,
      ...params,
      limit,
      offset,
    );
    const rows = this.#rows(found);
    return {
      sessions: found.map(({ turns, open }, index) => ({
        latest: rows[index] as Row,
        turns,
        open,
      })),
      total: found[0]?.total ?? 0,
    };
  }

  /** For each finding, how many rows hold the same one. */
  recurrences(findings: Finding[], before = Number.MAX_SAFE_INTEGER): number[] {
    const sql =
      "SELECT count(DISTINCT place) AS count FROM findings WHERE key = ? AND stands = 1 AND place < ?";
    return findings.map(
      (finding) => this.#db.get<{ count: number }>(sql, keyOf(finding), before)?.count ?? 0,
    );
  }

  filesWithRowsBefore(time: number): string[] {
    return this.#db
      .all<{ name: string }>("SELECT name FROM files WHERE earliest < ?", time)
      .map(({ name }) => name);
  }

  /** The files that are not empty but hold no readable row. */
  unreadableFiles(): string[] {
    return this.#db
      .all<{ name: string; size: number }>(
        "SELECT name, size FROM files WHERE rows = 0 AND size > 0",
      )
      .map(({ name, size }) => ({ file: path.join(this.#dir, name), size }))
      .filter(({ file, size }) => size > 4_096 || fs.readFileSync(file, "utf8").trim())
      .map(({ file }) => file);
  }

  /** Reads the rows, and fills in the recurrence counts of any that was written during a rebuild. */
  #rows(places: Place[]): Row[] {
    return readRows(this.#db, this.#dir, places).map(({ row, place }) => {
      for (const finding of row.findings)
        finding.recurrenceCount ??= this.recurrences([finding], place)[0];
      return row;
    });
  }

  #some(condition: Condition): Row[] {
    const [where, ...params] = this.#filters.where({}, "at", condition);
    return this.#rows(
      this.#db.all(`SELECT place, length FROM turns WHERE ${where} LIMIT 2`, ...params),
    );
  }
}
