// What can be asked of an index that is up to date.
import fs from "node:fs";
import path from "node:path";
import type { SQLInputValue } from "node:sqlite";
import { jobSessionOf } from "../../sessions.ts";
import type { Finding, Row } from "../row.ts";
import { type Cell, fits, MEASURES, type TraitFilter, type Traits } from "../traits.ts";
import { type Database, DAY_MS, FILE_SPAN } from "./database.ts";
import { endOf, keyOf, type Place, readRows, SUMS } from "./rows.ts";

/** The sessions that someone may see, each with its start: a key may have been another session's before. */
export type Sight = ReadonlyMap<string, number>;

export interface RowFilter extends TraitFilter {
  /** A cron job's key covers its runs. */
  sessionKey?: string;
  /** Epoch milliseconds, inclusive. */
  since?: number;
  until?: number;
  /** A finding's id: the rows that hold the same finding. */
  like?: string;
  /** The rows that answer a correction of this run. */
  corrects?: string;
  /** The rows that were stored before this run's. */
  before?: string;
}

export interface Group {
  /** The newest finding, which stands for the others, and its time. */
  latest: Finding;
  at: number;
  turns: number;
  open: number;
  dismissed: number;
}

/** A shorter piece of a run id would match by chance. */
const MIN_PART_CHARS = 4;
const LAST_CHARACTER = "\u{10ffff}";
const NO_TIME = 8.7e15;

type Condition = [sql: string, ...params: SQLInputValue[]];

/** Rows go by their place, so a period is narrowed to the files that hold it. */
function placesOf({ since = -NO_TIME, until = NO_TIME }: RowFilter): Condition {
  const edge = (id: string) =>
    `(SELECT ${id} * ${FILE_SPAN} FROM files WHERE latest >= ? AND earliest <= ?)`;
  return [
    `place >= ${edge("min(id)")} AND place < ${edge("(max(id) + 1)")}`,
    since,
    until,
    since,
    until,
  ];
}

const FINDINGS = "findings INDEXED BY findingsByPlace CROSS JOIN turns USING (place)";

export class Queries {
  readonly #db: Database;
  readonly #dir: string;
  readonly #sight: Sight | undefined;
  #known: Map<number, Traits> | undefined;

  constructor(db: Database, dir: string, sight?: Sight) {
    this.#db = db;
    this.#dir = dir;
    this.#sight = sight;
  }

  /** Newest first. */
  feed({ limit, offset = 0, ...filter }: RowFilter & { limit: number; offset?: number }): Row[] {
    const [where, ...params] = this.#where(filter, "+at", placesOf(filter));
    const sql = `SELECT place, length FROM ${this.#source(filter)} WHERE ${where} ORDER BY place DESC LIMIT ? OFFSET ?`;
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

  /** The rows at these places, which cells have given. */
  at(places: number[]): Row[] {
    return places.flatMap((place) => this.#some(["place = ?", place]));
  }

  /** Whole days come from their stored sums, unless the filter looks at more than traits and time. */
  cells(filter: RowFilter, isByDay = false): Cell[] {
    const { since = -NO_TIME, until = NO_TIME, sessionKey, like } = filter;
    const day = `at - (at % ${DAY_MS} + ${DAY_MS}) % ${DAY_MS}`;
    const isPlain = !this.#sight && sessionKey === undefined && like === undefined;
    const first = Math.ceil(since / DAY_MS) * DAY_MS;
    const end = Math.max(first, Math.floor((until + 1) / DAY_MS) * DAY_MS);
    const fromRows = (...span: [number, number]): Condition => {
      const narrowed = { sessionKey, like, since: span[0], until: span[1] };
      const [where, ...params] = this.#where(narrowed, "at");
      const source = isPlain ? "turns INDEXED BY byTime" : this.#source(narrowed);
      return [
        `SELECT ${day} AS day, traits, place AS last, ${MEASURES} FROM ${source} WHERE ${where}`,
        ...params,
      ];
    };
    const parts: Condition[] = isPlain
      ? [
          fromRows(since, Math.min(until, first - 1)),
          ["SELECT * FROM days WHERE day >= ? AND day < ?", first, end],
          fromRows(end, until),
        ]
      : [fromRows(since, until)];
    const keys = isByDay ? "day, traits" : "traits";
    const sums = this.#db.all<Omit<Cell, "traits"> & { traits: number }>(
      `SELECT ${keys}, max(last) AS last, ${SUMS} FROM (${parts.map(([sql]) => sql).join(" UNION ALL ")}) GROUP BY ${keys}`,
      ...parts.flatMap(([, ...params]) => params),
    );
    return sums
      .map((sum) => ({ ...sum, traits: this.#traits().get(sum.traits) as Traits }))
      .filter(({ traits }) => fits(traits, filter));
  }

  /** The times of the reviews at these ranks, from 0 to 1, by nearest rank; null with no review. */
  percentiles(filter: RowFilter, ranks: number[]): (number | null)[] {
    const [where, ...params] = this.#where(filter, "at", ["dock IS NOT NULL"]);
    const { docks } =
      this.#db.get<{ docks: string }>(
        `SELECT json_group_array(dock) AS docks FROM turns WHERE ${where}`,
        ...params,
      ) ?? {};
    const sorted = Float64Array.from(JSON.parse(docks ?? "[]")).sort();
    return ranks.map((rank) => sorted[Math.ceil(rank * sorted.length) - 1] ?? null);
  }

  /** The findings that stand, by the check that made them, or `reviewer`. */
  sources(filter: RowFilter) {
    const [where, ...params] = this.#where(filter, "+at", placesOf(filter), ["stands"]);
    return this.#db.all<{ source: string; findings: number; wrong: number; handled: number }>(
      `SELECT source, count(*) AS findings, total(findings.dismissed = 'wrong') AS wrong, total(findings.dismissed = 'handled') AS handled
       FROM ${FINDINGS} WHERE ${where} GROUP BY source`,
      ...params,
    );
  }

  /** Findings that came up in several turns and were not dismissed as wrong, those most open first. */
  recurring(filter: RowFilter, limit: number): { groups: Group[]; total: number } {
    const [where, ...params] = this.#where(filter, "+at", placesOf(filter), [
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
    const [where, ...params] = this.#where(filter, "at");
    const found = this.#db.all<Place & { turns: number; open: number; total: number }>(
      `SELECT max(place) AS place, length, count(*) AS turns, total(open) AS open, count(*) OVER () AS total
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

  /** The files that hold something, and no row. */
  unreadableFiles(): string[] {
    return this.#db
      .all<{ name: string; size: number }>(
        "SELECT name, size FROM files WHERE rows = 0 AND size > 0",
      )
      .map(({ name, size }) => ({ file: path.join(this.#dir, name), size }))
      .filter(({ file, size }) => size > 4_096 || fs.readFileSync(file, "utf8").trim())
      .map(({ file }) => file);
  }

  #traits(): Map<number, Traits> {
    const stored = () => this.#db.all<{ id: number; json: string }>("SELECT * FROM traits");
    return (this.#known ??= new Map(stored().map(({ id, json }) => [id, JSON.parse(json)])));
  }

  /** A row that was written while the index was being rebuilt gets its counts here. */
  #rows(places: Place[]): Row[] {
    return readRows(this.#db, this.#dir, places).map(({ row, place }) => {
      for (const finding of row.findings)
        finding.recurrenceCount ??= this.recurrences([finding], place)[0];
      return row;
    });
  }

  #some(condition: Condition): Row[] {
    const [where, ...params] = this.#where({}, "at", condition);
    return this.#rows(
      this.#db.all(`SELECT place, length FROM turns WHERE ${where} LIMIT 2`, ...params),
    );
  }

  /** The ids of the traits that pass; undefined if all do. */
  #passing(filter: RowFilter): number[] | undefined {
    const ids = [...this.#traits()].filter(([, traits]) => fits(traits, filter)).map(([id]) => id);
    return ids.length < this.#traits().size ? ids : undefined;
  }

  /** Names the index to go by, since the planner has no statistics. */
  #source(filter: RowFilter): string {
    const { sessionKey, like, corrects } = filter;
    if (like !== undefined) return "turns NOT INDEXED";
    if (corrects !== undefined) return "turns INDEXED BY byCorrected";
    if (sessionKey === undefined)
      return this.#passing(filter) ? "turns INDEXED BY byTraits" : "turns";
    return `turns INDEXED BY ${jobSessionOf(sessionKey) === sessionKey ? "bySession" : "byJobRun"}`;
  }

  /** `time` is `+at` to keep the planner from going by it. */
  #where(filter: RowFilter, time: "at" | "+at", ...more: Condition[]): Condition {
    const { sessionKey, since, until, like, corrects, before } = filter;
    // A session's rows are indexed by their traits, so all of these are named.
    const traits =
      this.#passing(filter) ?? (sessionKey === undefined ? undefined : [...this.#traits().keys()]);
    const optional: [string, SQLInputValue | undefined][] = [
      ["traits IN (SELECT value FROM json_each(?))", traits && JSON.stringify(traits)],
      [
        sessionKey && jobSessionOf(sessionKey) !== sessionKey ? "jobRun = ?" : "session = ?",
        sessionKey,
      ],
      [`${time} >= ?`, since],
      [`${time} <= ?`, until],
      [
        "place IN (SELECT place FROM findings WHERE stands = 1 AND key = (SELECT key FROM findings WHERE id = ?))",
        like,
      ],
      ["corrects = ?", corrects],
      ["place < (SELECT place FROM turns WHERE run = ?)", before],
    ];
    const conditions = [
      ...optional.filter((each): each is [string, SQLInputValue] => each[1] !== undefined),
      ...more,
    ];
    if (this.#sight) {
      const seen = "SELECT key, value FROM json_each(?)";
      conditions.push([
        `+session IN (SELECT key FROM (${seen})) AND +at >= (WITH seen AS MATERIALIZED (${seen}) SELECT value FROM seen WHERE key = session)`,
        ...Array<string>(2).fill(JSON.stringify(Object.fromEntries(this.#sight))),
      ]);
    }
    return [
      conditions.map(([sql]) => sql).join(" AND ") || "1",
      ...conditions.flatMap(([, ...params]) => params),
    ];
  }
}
