// Rows into the index, and back out of their files.
import fs from "node:fs";
import path from "node:path";
import { tryParseJson } from "../../json.ts";
import { jobSessionOf } from "../../sessions.ts";
import { decode, sha256 } from "../../storage/files.ts";
import { DAY_MS, HOUR_MS } from "../../time.ts";
import type { Dismissal, Dismissals } from "../dismissals.ts";
import { type Finding, readRow, type Row } from "../row.ts";
import { findingKey } from "../same-finding.ts";
import { MEASURES, measuresOf, traitsOf } from "../traits.ts";
import { type Database, FILE_SPAN } from "./database.ts";

/** A ledger file changed after it was indexed, so a row is not where the index says. */
export class Stale extends Error {}

export const identityOf = ({ ino, birthtimeMs }: fs.Stats): string => `${ino}/${birthtimeMs}`;
export const keyOf = (finding: Finding): string => sha256(findingKey(finding)).slice(0, 16);
/** An id's last 12 characters, reversed, so that a search by suffix can use an SQL index as a prefix does. */
export const endOf = (id: string): string => id.slice(-12).split("").reverse().join("");
export const parseRow = (line: Uint8Array): Row | undefined => readRow(tryParseJson(decode(line)));
export const SUMS = MEASURES.map((name) => `total(${name}) AS ${name}`).join();
export const floorTo = (span: number, at: number): number => Math.floor(at / span) * span;

export interface Place {
  place: number;
  length: number;
}

/** Throws `Stale` if a row is not where the index has it. */
export function readRows(db: Database, dir: string, places: Place[]): (Place & { row: Row })[] {
  const opened = new Map<number, number>();
  try {
    return places.map(({ place, length }) => {
      const id = Math.floor(place / FILE_SPAN);
      if (!opened.has(id)) {
        const known = db.get<{ name: string; identity: string }>(
          "SELECT name, identity FROM files WHERE id = ?",
          id,
        );
        const file = path.join(dir, known?.name ?? "");
        if (!fs.existsSync(file)) throw new Stale(`${file} is gone`);
        opened.set(id, fs.openSync(file, "r"));
        if (identityOf(fs.fstatSync(opened.get(id) as number)) !== known?.identity)
          throw new Stale(`${file} was replaced`);
      }
      const line = Buffer.alloc(length);
      fs.readSync(opened.get(id) as number, line, 0, length, place % FILE_SPAN);
      const row = parseRow(line);
      if (!row) throw new Stale("A row has moved");
      return { place, length, row };
    });
  } finally {
    for (const fd of opened.values()) fs.closeSync(fd);
  }
}

/** Changes the indexed rows within one transaction. Call `finish` before it ends. */
export class Writer {
  readonly #db: Database;
  readonly #hours = new Set<number>();
  readonly #traits = new Map<string, number>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** Of a run's rows the last wins. A row that is indexed already is worked out afresh. */
  add(row: Row, { place, length }: Place): void {
    const db = this.#db;
    const { parentRunId: run, sessionKey } = row;
    const twin = db.get<Place & { copies: number }>(
      "SELECT place, length, copies FROM turns WHERE run = ?",
      run,
    );
    if (twin && twin.place !== place) {
      const hidden = twin.place < place ? twin : { place, length };
      db.run("REPLACE INTO replaced VALUES (?, ?, ?)", hidden.place, hidden.length, run);
    }
    if (twin && twin.place > place) return db.run("REPLACE INTO unsettled VALUES (?)", run);
    if (twin) this.#remove(twin.place, twin.place);
    const dismissals = this.#dismissalsOf(row);
    const measures = measuresOf(
      row,
      dismissals,
      (twin?.copies ?? 0) + Number(twin?.place !== place),
    );
    const at = Date.parse(row.ts);
    const session = jobSessionOf(sessionKey);
    const jobRun = session === sessionKey ? null : sessionKey;
    const keys = [run, endOf(run), session, jobRun, row.corrects ?? null];
    const sums = MEASURES.map((name) => measures[name]);
    const values = [
      place,
      length,
      at,
      this.#traitsId(row, dismissals),
      ...keys,
      row.timeToDockMs ?? null,
      ...sums,
    ];
    db.run(`INSERT INTO turns VALUES (${values.map(() => "?")})`, ...values);
    for (const finding of row.findings) {
      const { id, check = "reviewer", overruled } = finding;
      const dismissed = dismissals.get(id)?.as ?? null;
      db.run(
        "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?)",
        place,
        id,
        // Erased findings all read alike, and are no repeats of one another.
        row.forgotten ? id : keyOf(finding),
        check,
        Number(!overruled),
        dismissed,
      );
    }
    this.#hours.add(floorTo(HOUR_MS, at));
  }

  /** A run that also has a row in another file is left for `settle`. */
  removeFile(id: number): void {
    const span = [id * FILE_SPAN, (id + 1) * FILE_SPAN - 1] as const;
    for (const [here, elsewhere] of [
      ["turns", "replaced"],
      ["replaced", "turns"],
    ]) {
      this.#db.run(
        `REPLACE INTO unsettled SELECT run FROM ${here} AS here CROSS JOIN ${elsewhere} AS other USING (run)
         WHERE here.place BETWEEN ?1 AND ?2 AND other.place NOT BETWEEN ?1 AND ?2`,
        ...span,
      );
    }
    this.#db.run("DELETE FROM replaced WHERE place BETWEEN ? AND ?", ...span);
    this.#remove(...span);
  }

  /** Adds the rows of the unsettled runs again, in order. Every file must be indexed by now. */
  settle(dir: string): void {
    const db = this.#db;
    for (const { run } of db.all<{ run: string }>("DELETE FROM unsettled RETURNING run")) {
      const places = db.all<Place>(
        "SELECT place, length FROM turns WHERE run = ?1 UNION SELECT place, length FROM replaced WHERE run = ?1 ORDER BY place",
        run,
      );
      db.run("DELETE FROM replaced WHERE run = ?", run);
      for (const { place } of places) this.#remove(place, place);
      for (const { row, ...place } of readRows(db, dir, places)) this.add(row, place);
    }
  }

  /** Sums the changed hours again, and then their days. Totals over long periods are read from these sums. */
  finish(): void {
    const sum = (span: number, start: number, source: string) => {
      this.#db.run("DELETE FROM sums WHERE span = ? AND start = ?", span, start);
      this.#db.run(
        `INSERT INTO sums SELECT ?1, ?2, traits, ${source} GROUP BY traits`,
        span,
        start,
      );
    };
    const rows = `max(place), ${SUMS} FROM turns INDEXED BY byTime WHERE at >= ?2 AND at < ?2 + ?1`;
    const hours = `max(last), ${SUMS} FROM sums WHERE span = ${HOUR_MS} AND start >= ?2 AND start < ?2 + ?1`;
    for (const hour of this.#hours) sum(HOUR_MS, hour, rows);
    for (const day of new Set([...this.#hours].map((hour) => floorTo(DAY_MS, hour))))
      sum(DAY_MS, day, hours);
  }

  #remove(from: number, to: number): void {
    const gone = this.#db.all<{ at: number }>(
      "DELETE FROM turns WHERE place BETWEEN ? AND ? RETURNING at",
      from,
      to,
    );
    this.#db.run("DELETE FROM findings WHERE place BETWEEN ? AND ?", from, to);
    for (const { at } of gone) this.#hours.add(floorTo(HOUR_MS, at));
  }

  /**
   * Read from the index's table of dismissals and not from the file, so that an interrupted update
   * leaves the rows and that table in agreement.
   */
  #dismissalsOf({ findings }: Row): Dismissals {
    const sql = 'SELECT id AS findingId, how AS "as" FROM dismissed WHERE id = ?';
    const found = findings.flatMap(({ id }) => this.#db.all<Dismissal>(sql, id));
    return new Map(found.map((each) => [each.findingId, each]));
  }

  /** The job of the run whose correction this run of a job answers. */
  #correctedJob({ job, corrects }: Row): string | undefined {
    if (!job || !corrects) return undefined;
    const sql =
      "SELECT json ->> 'job' AS job FROM turns JOIN traits ON traits.id = turns.traits WHERE run = ?";
    return this.#db.get<{ job: string | null }>(sql, corrects)?.job ?? undefined;
  }

  #traitsId(row: Row, dismissals: Dismissals): number {
    const json = JSON.stringify(traitsOf(row, dismissals, this.#correctedJob(row)));
    let id = this.#traits.get(json);
    if (id === undefined) {
      const sql =
        "INSERT INTO traits (json) VALUES (?) ON CONFLICT DO UPDATE SET json = json RETURNING id";
      this.#traits.set(json, (id = this.#db.get<{ id: number }>(sql, json)?.id as number));
    }
    return id;
  }
}
