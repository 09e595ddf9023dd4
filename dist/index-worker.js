import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MEASURES,
  fits,
  measuresOf,
  traitsOf
} from "./chunk-3MIAZ45A.js";
import {
  findingKey
} from "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-MYB73OMW.js";
import {
  DAY_MS,
  HOUR_MS
} from "./chunk-3WCESWVG.js";
import {
  INDEX_FILE,
  ROTATE_BYTES,
  listArchives,
  liveFileIn,
  whyUnreadable
} from "./chunk-G5INPQBG.js";
import {
  dismissalsOrNone
} from "./chunk-CXLM3TRK.js";
import {
  MIN_PART_CHARS,
  OUTCOME_PREFIX,
  readRow
} from "./chunk-3AP7WWYE.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import {
  OWNER_ONLY,
  decode,
  sha256
} from "./chunk-FQUXSGRB.js";
import {
  hasCode,
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/ledger/index/worker.ts
import fs5 from "node:fs";
import { parentPort } from "node:worker_threads";

// src/ledger/index/catch-up.ts
import fs3 from "node:fs";
import path3 from "node:path";
import { hash } from "node:crypto";

// src/ledger/index/database.ts
import fs from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
var VERSION = 5;
var BUSY_MS = 2e4;
var PAGE_BYTES = 4096;
var FILE_SPAN = 2 ** 32;
var SCHEMA = `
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
var indexFileIn = (dir) => path.join(dir, INDEX_FILE);
var Database = class {
  #db;
  #statements = /* @__PURE__ */ new Map();
  /** Without a file it is kept in memory. Throws if the file is damaged or of another version. */
  constructor(file) {
    if (file && !fs.existsSync(file)) fs.writeFileSync(file, "", { mode: OWNER_ONLY, flag: "a" });
    this.#db = new DatabaseSync(file ?? ":memory:", { timeout: BUSY_MS });
    try {
      this.#db.exec(
        `PRAGMA page_size = ${PAGE_BYTES}; PRAGMA secure_delete = ON; PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY`
      );
      const version = () => this.get("PRAGMA user_version")?.user_version;
      if (version() === 0) this.change(() => version() === 0 && this.#db.exec(SCHEMA));
      if (version() !== VERSION)
        throw Object.assign(new Error("It is of another version."), { errcode: 0 });
      if (file && fs.statSync(file).size % PAGE_BYTES !== 0)
        throw Object.assign(new Error("It was cut short."), { errcode: 0 });
    } catch (error) {
      this.close();
      throw error;
    }
  }
  /** Changes whenever another process has written. */
  get othersWrites() {
    return this.get("PRAGMA data_version")?.data_version;
  }
  all(sql, ...params) {
    return this.#prepare(sql).all(...params);
  }
  get(sql, ...params) {
    return this.#prepare(sql).get(...params);
  }
  run(sql, ...params) {
    this.#prepare(sql).run(...params);
  }
  /** Runs the work in a write transaction: all of it or none, and one process at a time. */
  change(work) {
    return this.#transaction("BEGIN IMMEDIATE", work);
  }
  /** Runs the work in a read transaction, which does not see other processes' changes meanwhile. */
  read(work) {
    return this.#transaction("BEGIN", work);
  }
  close() {
    this.#db.close();
  }
  #transaction(begin, work) {
    this.#db.exec(begin);
    try {
      const result = work();
      this.#db.exec("COMMIT");
      return result;
    } finally {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
    }
  }
  #prepare(sql) {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.#db.prepare(sql));
    return statement;
  }
};

// src/ledger/index/rows.ts
import fs2 from "node:fs";
import path2 from "node:path";
var Stale = class extends Error {
};
var identityOf = ({ ino, birthtimeMs }) => `${ino}/${birthtimeMs}`;
var keyOf = (finding) => sha256(findingKey(finding)).slice(0, 16);
var endOf = (id) => id.slice(-12).split("").reverse().join("");
var parseRow = (line) => readRow(tryParseJson(decode(line)));
var SUMS = MEASURES.map((name) => `total(${name}) AS ${name}`).join();
var floorTo = (span, at) => Math.floor(at / span) * span;
function readRows(db, dir, places) {
  const opened = /* @__PURE__ */ new Map();
  try {
    return places.map(({ place, length }) => {
      const id = Math.floor(place / FILE_SPAN);
      if (!opened.has(id)) {
        const known = db.get(
          "SELECT name, identity FROM files WHERE id = ?",
          id
        );
        const file = path2.join(dir, known?.name ?? "");
        if (!fs2.existsSync(file)) throw new Stale(`${file} is gone`);
        opened.set(id, fs2.openSync(file, "r"));
        if (identityOf(fs2.fstatSync(opened.get(id))) !== known?.identity)
          throw new Stale(`${file} was replaced`);
      }
      const line = Buffer.alloc(length);
      fs2.readSync(opened.get(id), line, 0, length, place % FILE_SPAN);
      const row = parseRow(line);
      if (!row) throw new Stale("A row has moved");
      return { place, length, row };
    });
  } finally {
    for (const fd of opened.values()) fs2.closeSync(fd);
  }
}
var Writer = class {
  #db;
  #hours = /* @__PURE__ */ new Set();
  #traits = /* @__PURE__ */ new Map();
  constructor(db) {
    this.#db = db;
  }
  /** Of a run's rows the last wins. A row that is indexed already is worked out afresh. */
  add(row, { place, length }) {
    const db = this.#db;
    const { parentRunId: run, sessionKey } = row;
    const twin = db.get(
      "SELECT place, length, copies FROM turns WHERE run = ?",
      run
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
      (twin?.copies ?? 0) + Number(twin?.place !== place)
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
      ...sums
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
        dismissed
      );
    }
    this.#hours.add(floorTo(HOUR_MS, at));
  }
  /** A run that also has a row in another file is left for `settle`. */
  removeFile(id) {
    const span = [id * FILE_SPAN, (id + 1) * FILE_SPAN - 1];
    for (const [here, elsewhere] of [
      ["turns", "replaced"],
      ["replaced", "turns"]
    ]) {
      this.#db.run(
        `REPLACE INTO unsettled SELECT run FROM ${here} AS here CROSS JOIN ${elsewhere} AS other USING (run)
         WHERE here.place BETWEEN ?1 AND ?2 AND other.place NOT BETWEEN ?1 AND ?2`,
        ...span
      );
    }
    this.#db.run("DELETE FROM replaced WHERE place BETWEEN ? AND ?", ...span);
    this.#remove(...span);
  }
  /** Adds the rows of the unsettled runs again, in order. Every file must be indexed by now. */
  settle(dir) {
    const db = this.#db;
    for (const { run } of db.all("DELETE FROM unsettled RETURNING run")) {
      const places = db.all(
        "SELECT place, length FROM turns WHERE run = ?1 UNION SELECT place, length FROM replaced WHERE run = ?1 ORDER BY place",
        run
      );
      db.run("DELETE FROM replaced WHERE run = ?", run);
      for (const { place } of places) this.#remove(place, place);
      for (const { row, ...place } of readRows(db, dir, places)) this.add(row, place);
    }
  }
  /** Sums the changed hours again, and then their days. Totals over long periods are read from these sums. */
  finish() {
    const sum = (span, start, source) => {
      this.#db.run("DELETE FROM sums WHERE span = ? AND start = ?", span, start);
      this.#db.run(
        `INSERT INTO sums SELECT ?1, ?2, traits, ${source} GROUP BY traits`,
        span,
        start
      );
    };
    const rows = `max(place), ${SUMS} FROM turns INDEXED BY byTime WHERE at >= ?2 AND at < ?2 + ?1`;
    const hours = `max(last), ${SUMS} FROM sums WHERE span = ${HOUR_MS} AND start >= ?2 AND start < ?2 + ?1`;
    for (const hour of this.#hours) sum(HOUR_MS, hour, rows);
    for (const day of new Set([...this.#hours].map((hour) => floorTo(DAY_MS, hour))))
      sum(DAY_MS, day, hours);
  }
  #remove(from, to) {
    const gone = this.#db.all(
      "DELETE FROM turns WHERE place BETWEEN ? AND ? RETURNING at",
      from,
      to
    );
    this.#db.run("DELETE FROM findings WHERE place BETWEEN ? AND ?", from, to);
    for (const { at } of gone) this.#hours.add(floorTo(HOUR_MS, at));
  }
  /**
   * Read from the index's table of dismissals and not from the file, so that an interrupted update
   * leaves the rows and that table in agreement.
   */
  #dismissalsOf({ findings }) {
    const sql = 'SELECT id AS findingId, how AS "as" FROM dismissed WHERE id = ?';
    const found = findings.flatMap(({ id }) => this.#db.all(sql, id));
    return new Map(found.map((each) => [each.findingId, each]));
  }
  /** The job of the run whose correction this run of a job answers. */
  #correctedJob({ job, corrects }) {
    if (!job || !corrects) return void 0;
    const sql = "SELECT json ->> 'job' AS job FROM turns JOIN traits ON traits.id = turns.traits WHERE run = ?";
    return this.#db.get(sql, corrects)?.job ?? void 0;
  }
  #traitsId(row, dismissals) {
    const json = JSON.stringify(traitsOf(row, dismissals, this.#correctedJob(row)));
    let id = this.#traits.get(json);
    if (id === void 0) {
      const sql = "INSERT INTO traits (json) VALUES (?) ON CONFLICT DO UPDATE SET json = json RETURNING id";
      this.#traits.set(json, id = this.#db.get(sql, json)?.id);
    }
    return id;
  }
};

// src/ledger/index/catch-up.ts
var NEWLINE = 10;
var TAIL_BYTES = 256;
var isUnchanged = ({ stats, known, file }) => known?.identity === identityOf(stats) && known.name === path3.basename(file) && known.size === stats.size && known.mtime === stats.mtimeMs;
function plan(db, dir) {
  const live = liveFileIn(dir);
  const unused = new Set(db.all("SELECT * FROM files"));
  const byIdentity = new Map([...unused].map((known) => [known.identity, known]));
  const byName = new Map([...unused].map((known) => [known.name, known]));
  let next = Math.max(0, ...[...unused].map(({ id }) => id)) + 1;
  const steps = [];
  for (const file of [
    ...listArchives(dir).map((archive) => archive.file).reverse(),
    live
  ]) {
    if (file !== live && whyUnreadable(file)) continue;
    const stats = fs3.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    const match = byIdentity.get(identityOf(stats)) ?? byName.get(path3.basename(file));
    const known = match && match.id > (steps.at(-1)?.id ?? 0) && unused.delete(match) ? match : void 0;
    steps.push({ id: known?.id ?? next++, file, stats, known });
  }
  return { dropped: [...unused], steps: steps.filter((step) => !isUnchanged(step)) };
}
function drop(db, writer, id) {
  writer.removeFile(id);
  db.run("DELETE FROM files WHERE id = ?", id);
  db.run(
    "DELETE FROM traits WHERE NOT EXISTS (SELECT 1 FROM turns WHERE turns.traits = traits.id)"
  );
}
var tailOf = (bytes, end) => hash("sha256", bytes.subarray(Math.max(0, end - TAIL_BYTES), end));
function index(db, writer, { id, file, stats, known }) {
  const fd = fs3.openSync(file, "r");
  const readFrom = (position) => {
    const buffer = Buffer.allocUnsafe(stats.size - position);
    return buffer.subarray(0, fs3.readSync(fd, buffer, 0, buffer.length, position));
  };
  try {
    if (identityOf(fs3.fstatSync(fd)) !== identityOf(stats)) throw new Stale(`${file} was replaced`);
    const hasGrown = known?.identity === identityOf(stats) && (stats.size > known.size || stats.size === known.size && stats.mtimeMs === known.mtime);
    let base = hasGrown ? Math.max(0, known.indexed - TAIL_BYTES) : 0;
    let bytes = readFrom(base);
    const kept = hasGrown && tailOf(bytes, known.indexed - base) === known.tail ? known : void 0;
    if (known && !kept) drop(db, writer, id);
    if (base > 0 && !kept) bytes = readFrom(base = 0);
    let { rows, earliest, latest } = kept ?? { rows: 0, earliest: Infinity, latest: -Infinity };
    let start = (kept?.indexed ?? 0) - base;
    while (start < bytes.length) {
      const end = bytes.indexOf(NEWLINE, start) + 1;
      const line = bytes.subarray(start, end || bytes.length);
      const row = parseRow(line);
      if (!row && !end) break;
      if (row) {
        writer.add(row, { place: id * FILE_SPAN + base + start, length: line.length });
        const at = Date.parse(row.ts);
        [rows, earliest, latest] = [rows + 1, Math.min(earliest, at), Math.max(latest, at)];
      }
      start += line.length;
    }
    const entry = [
      id,
      path3.basename(file),
      identityOf(stats),
      stats.size,
      stats.mtimeMs,
      base + start,
      tailOf(bytes, start)
    ];
    db.run(
      "REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      ...entry,
      rows,
      earliest,
      latest
    );
  } finally {
    fs3.closeSync(fd);
  }
}
function catchUp(db, dir, onBacklog) {
  const first = plan(db, dir);
  const unread = ({ stats, known }) => stats.size - (known?.identity === identityOf(stats) ? known.indexed : 0);
  if (first.steps.reduce((sum, step) => sum + unread(step), 0) > 3 * ROTATE_BYTES) onBacklog();
  for (let left = first.steps.length + first.dropped.length; left > 0; left--) {
    db.change(() => {
      const writer = new Writer(db);
      const {
        dropped: [gone],
        steps: [step]
      } = plan(db, dir);
      if (gone) drop(db, writer, gone.id);
      else if (step) index(db, writer, step);
      writer.finish();
    });
  }
  if (!db.get("SELECT 1 FROM unsettled")) return;
  db.change(() => {
    const writer = new Writer(db);
    writer.settle(dir);
    writer.finish();
  });
}
function applyDismissals(db, dir, dismissals) {
  const stored = new Map(
    db.all("SELECT * FROM dismissed").map(({ id, how }) => [id, how])
  );
  const changed = [.../* @__PURE__ */ new Set([...stored.keys(), ...dismissals.keys()])].filter(
    (id) => stored.get(id) !== dismissals.get(id)?.as
  );
  if (changed.length === 0) return;
  db.change(() => {
    const writer = new Writer(db);
    for (const id of changed) {
      const how = dismissals.get(id)?.as;
      if (how) db.run("REPLACE INTO dismissed VALUES (?, ?)", id, how);
      else db.run("DELETE FROM dismissed WHERE id = ?", id);
      const places = db.all(
        "SELECT place, length FROM findings JOIN turns USING (place) WHERE id = ?",
        id
      );
      for (const { row, ...place } of readRows(db, dir, places)) writer.add(row, place);
    }
    writer.finish();
  });
}

// src/ledger/index/queries.ts
import fs4 from "node:fs";
import path4 from "node:path";

// src/ledger/index/filters.ts
var NO_TIME = 87e14;
function placesOf({ since = -NO_TIME, until = NO_TIME }) {
  const edge = (id) => `(SELECT ${id} * ${FILE_SPAN} FROM files WHERE latest >= ? AND earliest <= ?)`;
  return [
    `place >= ${edge("min(id)")} AND place < ${edge("(max(id) + 1)")}`,
    since,
    until,
    since,
    until
  ];
}
var Filters = class {
  #db;
  #visible;
  #known;
  constructor(db, visible) {
    this.#db = db;
    this.#visible = visible;
  }
  traits() {
    const stored = () => this.#db.all("SELECT * FROM traits");
    return this.#known ??= new Map(stored().map(({ id, json }) => [id, JSON.parse(json)]));
  }
  /** The ids of the traits that pass; undefined if all do. */
  #passing(filter) {
    const ids = [...this.traits()].filter(([, traits]) => fits(traits, filter)).map(([id]) => id);
    return ids.length < this.traits().size ? ids : void 0;
  }
  /** The table with the SQL index to use. SQLite's planner has no statistics here, and would choose badly. */
  source(filter) {
    const { sessionKey, like, corrects } = filter;
    if (like !== void 0) return "turns NOT INDEXED";
    if (corrects !== void 0) return "turns INDEXED BY byCorrected";
    if (sessionKey === void 0)
      return this.#passing(filter) ? "turns INDEXED BY byTraits" : "turns";
    return `turns INDEXED BY ${jobSessionOf(sessionKey) === sessionKey ? "bySession" : "byJobRun"}`;
  }
  /** Pass `+at` as `time` to keep SQLite from using the index on `at`. */
  where(filter, time, ...more) {
    const { sessionKey, since, until, like, corrects, before } = filter;
    const traits = this.#passing(filter) ?? (sessionKey === void 0 ? void 0 : [...this.traits().keys()]);
    const optional = [
      ["traits IN (SELECT value FROM json_each(?))", traits && JSON.stringify(traits)],
      [
        sessionKey && jobSessionOf(sessionKey) !== sessionKey ? "jobRun = ?" : "session = ?",
        sessionKey
      ],
      [`${time} >= ?`, since],
      [`${time} <= ?`, until],
      [
        "place IN (SELECT place FROM findings WHERE stands = 1 AND key = (SELECT key FROM findings WHERE id = ?))",
        like
      ],
      ["corrects = ?", corrects],
      ["place < (SELECT place FROM turns WHERE run = ?)", before]
    ];
    const conditions = [
      ...optional.filter((each) => each[1] !== void 0),
      ...more
    ];
    if (this.#visible) {
      const seen = "SELECT key, value FROM json_each(?)";
      conditions.push([
        `+session IN (SELECT key FROM (${seen})) AND +at >= (WITH seen AS MATERIALIZED (${seen}) SELECT value FROM seen WHERE key = session)`,
        ...Array(2).fill(JSON.stringify(Object.fromEntries(this.#visible)))
      ]);
    }
    return [
      conditions.map(([sql]) => sql).join(" AND ") || "1",
      ...conditions.flatMap(([, ...params]) => params)
    ];
  }
};

// src/ledger/index/queries.ts
var LAST_CHARACTER = "\u{10FFFF}";
var FINDINGS = "findings INDEXED BY findingsByPlace CROSS JOIN turns USING (place)";
var Queries = class {
  #db;
  #dir;
  #visible;
  #filters;
  constructor(db, dir, visible) {
    this.#db = db;
    this.#dir = dir;
    this.#visible = visible;
    this.#filters = new Filters(db, visible);
  }
  /** Newest first. */
  feed({ limit, offset = 0, ...filter }) {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter));
    const sql = `SELECT place, length FROM ${this.#filters.source(filter)} WHERE ${where} ORDER BY place DESC LIMIT ? OFFSET ?`;
    return this.#rows(this.#db.all(sql, ...params, limit, offset));
  }
  byRunId(runId) {
    return this.#some(["run = ?", runId])[0];
  }
  /** The row of this run id; or else up to two whose run id starts or ends so, or that hold a finding with this id. */
  find(id) {
    const exact = this.byRunId(id);
    if (exact) return [exact];
    const end = endOf(id);
    const parts = [
      ["run > ? AND run < ?", id, id + LAST_CHARACTER],
      [
        "runEnd >= ? AND runEnd < ? AND substr(run, -length(?)) = ?",
        end,
        end + LAST_CHARACTER,
        id,
        id
      ]
    ];
    const rows = [
      ...this.#some(["place IN (SELECT place FROM findings WHERE id = ?)", id]),
      ...id.length < MIN_PART_CHARS ? [] : parts.flatMap((part) => this.#some(part))
    ];
    return [...new Map(rows.map((row) => [row.parentRunId, row])).values()].slice(0, 2);
  }
  /** The rows at these places, such as the `last` of a `Cell`. */
  at(places) {
    return places.flatMap((place) => this.#some(["place = ?", place]));
  }
  /**
   * Sums over the matching rows, one `Cell` for each set of traits. Whole days and hours come from stored sums,
   * unless the filter looks at more than traits and time.
   */
  cells(filter) {
    const { since = -NO_TIME, until = NO_TIME, sessionKey, like } = filter;
    const isPlain = !this.#visible && sessionKey === void 0 && like === void 0;
    const cover = (from, to, [span, ...shorter]) => {
      if (span === void 0) {
        const narrowed = { sessionKey, like, since: from, until: to - 1 };
        const [where, ...params] = this.#filters.where(narrowed, "at");
        const source = isPlain ? "turns INDEXED BY byTime" : this.#filters.source(narrowed);
        return [
          [`SELECT traits, place AS last, ${MEASURES} FROM ${source} WHERE ${where}`, ...params]
        ];
      }
      const [first, end] = [Math.ceil(from / span) * span, floorTo(span, to)];
      if (first >= end) return cover(from, to, shorter);
      const sql = `SELECT traits, last, ${MEASURES} FROM sums WHERE span = ? AND start >= ? AND start < ?`;
      return [...cover(from, first, shorter), [sql, span, first, end], ...cover(end, to, shorter)];
    };
    const parts = cover(since, Math.floor(until) + 1, isPlain ? [DAY_MS, HOUR_MS] : []);
    const sums = this.#db.all(
      `SELECT traits, max(last) AS last, ${SUMS} FROM (${parts.map(([sql]) => sql).join(" UNION ALL ")}) GROUP BY traits`,
      ...parts.flatMap(([, ...params]) => params)
    );
    return sums.map((sum) => ({ ...sum, traits: this.#filters.traits().get(sum.traits) })).filter(({ traits }) => fits(traits, filter));
  }
  /** The `cells` of each of several periods, such as the days of a chart. */
  cellsOfEach(filter, periods) {
    return periods.map((period) => this.cells({ ...filter, ...period }));
  }
  /** Percentiles of the review time, by nearest rank: `[0.5, 0.95]` gives the median and p95. Null with no review. */
  percentiles(filter, ranks) {
    const [where, ...params] = this.#filters.where(filter, "at", ["dock IS NOT NULL"]);
    const { docks } = this.#db.get(
      `SELECT json_group_array(dock) AS docks FROM turns WHERE ${where}`,
      ...params
    ) ?? {};
    const sorted = Float64Array.from(JSON.parse(docks ?? "[]")).sort();
    return ranks.map((rank) => sorted[Math.ceil(rank * sorted.length) - 1] ?? null);
  }
  /** The findings that stand, by the check that raised them, or `reviewer`. */
  sources(filter) {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter), ["stands"]);
    return this.#db.all(
      `SELECT source, count(*) AS findings, total(findings.dismissed = 'wrong') AS wrong, total(findings.dismissed = 'handled') AS handled
       FROM ${FINDINGS} WHERE ${where} GROUP BY source`,
      ...params
    );
  }
  /** Findings that came up in several turns and were not dismissed as wrong. Those with most open cases come first. */
  recurring(filter, limit) {
    const [where, ...params] = this.#filters.where(filter, "+at", placesOf(filter), [
      "stands AND findings.dismissed IS NOT 'wrong'"
    ]);
    const found = this.#db.all(
      `SELECT max(place) AS place, length, at, id, count(DISTINCT place) AS turns, count(findings.dismissed) AS dismissed,
         count(*) - count(findings.dismissed) AS open, count(*) OVER () AS total
       FROM ${FINDINGS} WHERE ${where} GROUP BY key HAVING turns > 1 ORDER BY 7 DESC, at DESC LIMIT ?`,
      ...params,
      limit
    );
    const rows = this.#rows(found);
    const groups = found.map(({ id, at, turns, open: open2, dismissed }, index2) => {
      const { findings } = rows[index2];
      return {
        latest: findings.find((each) => each.id === id) ?? findings[0],
        at,
        turns,
        open: open2,
        dismissed
      };
    });
    return { groups, total: found[0]?.total ?? 0 };
  }
  /** The sessions with their turns, the last one active first. A cron job is one session. */
  sessions({ limit, offset, ...filter }) {
    const [where, ...params] = this.#filters.where(filter, "at");
    const found = this.#db.all(
      `SELECT max(place) AS place, length, total(run NOT GLOB '${OUTCOME_PREFIX}*') AS turns, total(open) AS open, count(*) OVER () AS total
       FROM turns WHERE ${where} GROUP BY session ORDER BY 1 DESC LIMIT ? OFFSET ?`,
      ...params,
      limit,
      offset
    );
    const rows = this.#rows(found);
    return {
      sessions: found.map(({ turns, open: open2 }, index2) => ({
        latest: rows[index2],
        turns,
        open: open2
      })),
      total: found[0]?.total ?? 0
    };
  }
  /** For each finding, how many rows hold the same one. */
  recurrences(findings, before = Number.MAX_SAFE_INTEGER) {
    const sql = "SELECT count(DISTINCT place) AS count FROM findings WHERE key = ? AND stands = 1 AND place < ?";
    return findings.map(
      (finding) => this.#db.get(sql, keyOf(finding), before)?.count ?? 0
    );
  }
  filesWithRowsBefore(time) {
    return this.#db.all("SELECT name FROM files WHERE earliest < ?", time).map(({ name }) => name);
  }
  /** The files that are not empty but hold no readable row. */
  unreadableFiles() {
    return this.#db.all(
      "SELECT name, size FROM files WHERE rows = 0 AND size > 0"
    ).map(({ name, size }) => ({ file: path4.join(this.#dir, name), size })).filter(({ file, size }) => size > 4096 || fs4.readFileSync(file, "utf8").trim()).map(({ file }) => file);
  }
  /** Reads the rows, and fills in the recurrence counts of any that was written during a rebuild. */
  #rows(places) {
    return readRows(this.#db, this.#dir, places).map(({ row, place }) => {
      for (const finding of row.findings)
        finding.recurrenceCount ??= this.recurrences([finding], place)[0];
      return row;
    });
  }
  #some(condition) {
    const [where, ...params] = this.#filters.where({}, "at", condition);
    return this.#rows(
      this.#db.all(`SELECT place, length FROM turns WHERE ${where} LIMIT 2`, ...params)
    );
  }
};

// src/ledger/index/worker.ts
var SWEEP_MS = 5e3;
var CLOCK_TICK_MS = 50;
var SQLITE_BUSY = 5;
var TRIES = 4;
var open;
var statOf = (file) => fs5.statSync(file, { throwIfNoEntry: false });
var send = (reply) => parentPort?.postMessage(reply);
function close() {
  open?.db.close();
  open = void 0;
}
function openIn(dir, isInMemory) {
  const identityNow = () => {
    const stats = statOf(indexFileIn(dir));
    return stats && `${identityOf(stats)}/${stats.size % PAGE_BYTES}`;
  };
  if (open?.dir === dir && (!open.identity || open.identity === identityNow())) return open;
  close();
  const db = new Database(isInMemory ? void 0 : indexFileIn(dir));
  return open = { dir, db, identity: isInMemory ? void 0 : identityNow() };
}
function update(index2, dismissals) {
  const { db, dir, swept } = index2;
  const seen = [dir, liveFileIn(dir)].map(statOf);
  const stamp = seen.map((stats) => stats && [identityOf(stats), stats.size, stats.mtimeMs]).join();
  const at = Date.now();
  if (swept?.stamp !== stamp || Math.abs(at - swept.at) > SWEEP_MS) {
    catchUp(db, dir, () => send({ rebuilding: dir }));
    const isSettled = seen.every((stats) => at - (stats?.mtimeMs ?? 0) > CLOCK_TICK_MS);
    index2.swept = isSettled ? { stamp, at } : void 0;
  }
  const { othersWrites } = db;
  if (index2.dismissals !== dismissals || index2.othersWrites !== othersWrites)
    applyDismissals(db, dir, dismissals);
  Object.assign(index2, { dismissals, othersWrites });
}
var isIndexFault = (error, dir) => error instanceof Error && ("errcode" in error ? error.errcode !== SQLITE_BUSY : "path" in error && error.path === indexFileIn(dir));
async function answer({ dir, visible, query, args }) {
  const dismissals = await dismissalsOrNone(dir);
  let faults = 0;
  for (let tries = 1; ; tries++) {
    const isEmpty = ![indexFileIn(dir), liveFileIn(dir)].some(statOf) && listArchives(dir).length === 0;
    try {
      const index2 = openIn(dir, isEmpty || faults > 1);
      update(index2, dismissals);
      const queries = new Queries(index2.db, dir, visible);
      return index2.db.read(() => Reflect.apply(queries[query], queries, args));
    } catch (error) {
      const isMoved = error instanceof Stale || hasCode(error, "ENOENT");
      if (tries === TRIES || !(isMoved || isIndexFault(error, dir))) throw error;
      close();
      const isWrong = isMoved ? error instanceof Stale && tries > 1 : ++faults === 1;
      for (const suffix of isWrong ? ["-journal", ""] : []) {
        await fs5.promises.rm(indexFileIn(dir) + suffix, { force: true }).catch(() => {
        });
      }
    } finally {
      if (isEmpty) close();
    }
  }
}
var oneAtATime = pLimit(1);
parentPort?.on(
  "message",
  (request) => oneAtATime(answer, request).then(
    (result) => send({ id: request.id, result }),
    (error) => send({ id: request.id, error: messageOf(error) })
  )
);
