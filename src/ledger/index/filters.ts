// A filter on rows, as SQL.
import type { SQLInputValue } from "node:sqlite";
import { jobSessionOf } from "../../sessions.ts";
import { fits, type TraitFilter, type Traits } from "../traits.ts";
import { type Database, FILE_SPAN } from "./database.ts";

/** The sessions that a caller may see: each key, with the time at which that session began. Earlier rows stay hidden, since keys are reused. */
export type VisibleSessions = ReadonlyMap<string, number>;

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

export const NO_TIME = 8.7e15;

export type Condition = [sql: string, ...params: SQLInputValue[]];

/** Limits a query to the places (see `FILE_SPAN`) of the files that hold rows of the period. */
export function placesOf({ since = -NO_TIME, until = NO_TIME }: RowFilter): Condition {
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

/** Builds the SQL conditions of one query. Each leaves out the sessions that the caller may not see. */
export class Filters {
  readonly #db: Database;
  readonly #visible: VisibleSessions | undefined;
  #known: Map<number, Traits> | undefined;

  constructor(db: Database, visible?: VisibleSessions) {
    this.#db = db;
    this.#visible = visible;
  }

  traits(): Map<number, Traits> {
    const stored = () => this.#db.all<{ id: number; json: string }>("SELECT * FROM traits");
    return (this.#known ??= new Map(stored().map(({ id, json }) => [id, JSON.parse(json)])));
  }

  /** The ids of the traits that pass; undefined if all do. */
  #passing(filter: RowFilter): number[] | undefined {
    const ids = [...this.traits()].filter(([, traits]) => fits(traits, filter)).map(([id]) => id);
    return ids.length < this.traits().size ? ids : undefined;
  }

  /** The table with the SQL index to use. SQLite's planner has no statistics here, and would choose badly. */
  source(filter: RowFilter): string {
    const { sessionKey, like, corrects } = filter;
    if (like !== undefined) return "turns NOT INDEXED";
    if (corrects !== undefined) return "turns INDEXED BY byCorrected";
    if (sessionKey === undefined)
      return this.#passing(filter) ? "turns INDEXED BY byTraits" : "turns";
    return `turns INDEXED BY ${jobSessionOf(sessionKey) === sessionKey ? "bySession" : "byJobRun"}`;
  }

  /** Pass `+at` as `time` to keep SQLite from using the index on `at`. */
  where(filter: RowFilter, time: "at" | "+at", ...more: Condition[]): Condition {
    const { sessionKey, since, until, like, corrects, before } = filter;
    // The index by session is also by traits, so a query for a session lists every trait id in order to use it.
    const traits =
      this.#passing(filter) ?? (sessionKey === undefined ? undefined : [...this.traits().keys()]);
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
    if (this.#visible) {
      const seen = "SELECT key, value FROM json_each(?)";
      conditions.push([
        `+session IN (SELECT key FROM (${seen})) AND +at >= (WITH seen AS MATERIALIZED (${seen}) SELECT value FROM seen WHERE key = session)`,
        ...Array<string>(2).fill(JSON.stringify(Object.fromEntries(this.#visible))),
      ]);
    }
    return [
      conditions.map(([sql]) => sql).join(" AND ") || "1",
      ...conditions.flatMap(([, ...params]) => params),
    ];
  }
}
