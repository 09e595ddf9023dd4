// The index holds ids, times, counts and each row's place in its file, and no text of any turn.
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { OWNER_ONLY } from "../../storage/files.ts";
import { INDEX_FILE } from "../files.ts";
import { MEASURES } from "../traits.ts";

/** Raise it when the tables, or the traits that are worked out from a row, change. */
const VERSION = 5;
/** Another process may be indexing a file. */
const BUSY_MS = 20_000;
export const PAGE_BYTES = 4_096;
/** A row's place is its file's number times this, plus its offset. So places follow the ledger's order. */
export const FILE_SPAN = 2 ** 32;

const SCHEMA = `
  CREATE TABLE files (id INTEGER PRIMARY KEY, name, identity, size, mtime, indexed, tail, rows, earliest, latest);
  CREATE TABLE traits (id INTEGER PRIMARY KEY, json TEXT UNIQUE);
  CREATE TABLE turns (place INTEGER PRIMARY KEY, length, at INTEGER, traits INTEGER, run TEXT, runEnd TEXT,
    session TEXT, jobRun TEXT, corrects TEXT, dock, ${MEASURES});
  CREATE UNIQUE INDEX byRun ON turns (run);
  CREATE INDEX byRunEnd ON turns (runEnd);
  CREATE INDEX byTime ON turns (at);
  CREATE INDEX byTraits ON turns (traits);
  CREATE INDEX bySession ON turns (session, traits);
  CREATE INDEX byJobRun ON turns (jobRun) WHERE jobRun IS NOT NULL;
  CREATE INDEX byCorrected ON turns (corrects) WHERE corrects IS NOT NULL;
  -- Rows that a later row of their run hides, and the runs whose rows must be counted again.
  CREATE TABLE replaced (place INTEGER PRIMARY KEY, length, run TEXT);
  CREATE INDEX replacedByRun ON replaced (run);
  CREATE TABLE unsettled (run TEXT PRIMARY KEY);
  CREATE TABLE findings (place INTEGER, id TEXT, key TEXT, source TEXT, stands INTEGER, dismissed TEXT);
  CREATE INDEX findingsByPlace ON findings (place);
  CREATE INDEX findingsById ON findings (id);
  CREATE INDEX findingsByKey ON findings (key, stands, place);
  -- Sums over each UTC day and each hour. A day in any other zone is put together from hours.
  CREATE TABLE sums (span INTEGER, start INTEGER, traits INTEGER, last, ${MEASURES},
    PRIMARY KEY (span, start, traits)) WITHOUT ROWID;
  CREATE TABLE dismissed (id TEXT PRIMARY KEY, how TEXT);
  PRAGMA user_version = ${VERSION};
`;

export const indexFileIn = (dir: string): string => path.join(dir, INDEX_FILE);

type Params = SQLInputValue[];

export class Database {
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  /** Without a file it is kept in memory. Throws if the file is damaged or of another version. */
  constructor(file?: string) {
    // Only if it is missing: closing any handle of a database drops the process's locks on it.
    if (file && !fs.existsSync(file)) fs.writeFileSync(file, "", { mode: OWNER_ONLY, flag: "a" });
    this.#db = new DatabaseSync(file ?? ":memory:", { timeout: BUSY_MS });
    try {
      // What `forget` and retention remove must not linger in free pages.
      this.#db.exec(
        `PRAGMA page_size = ${PAGE_BYTES}; PRAGMA secure_delete = ON; PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY`,
      );
      const version = () => this.get<{ user_version: number }>("PRAGMA user_version")?.user_version;
      if (version() === 0) this.change(() => version() === 0 && this.#db.exec(SCHEMA));
      if (version() !== VERSION)
        throw Object.assign(new Error("It is of another version."), { errcode: 0 });
      // SQLite notices a missing page, but reads the missing part of one as zeros.
      if (file && fs.statSync(file).size % PAGE_BYTES !== 0)
        throw Object.assign(new Error("It was cut short."), { errcode: 0 });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Changes whenever another process has written. */
  get othersWrites(): number | undefined {
    return this.get<{ data_version: number }>("PRAGMA data_version")?.data_version;
  }

  all<Result>(sql: string, ...params: Params): Result[] {
    return this.#prepare(sql).all(...params) as Result[];
  }

  get<Result>(sql: string, ...params: Params): Result | undefined {
    return this.#prepare(sql).get(...params) as Result | undefined;
  }

  run(sql: string, ...params: Params): void {
    this.#prepare(sql).run(...params);
  }

  /** Runs the work in a write transaction: all of it or none, and one process at a time. */
  change<T>(work: () => T): T {
    return this.#transaction("BEGIN IMMEDIATE", work);
  }

  /** Runs the work in a read transaction, which does not see other processes' changes meanwhile. */
  read<T>(work: () => T): T {
    return this.#transaction("BEGIN", work);
  }

  close(): void {
    this.#db.close();
  }

  #transaction<T>(begin: string, work: () => T): T {
    this.#db.exec(begin);
    try {
      const result = work();
      this.#db.exec("COMMIT");
      return result;
    } finally {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
    }
  }

  #prepare(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql)));
    return statement;
  }
}
