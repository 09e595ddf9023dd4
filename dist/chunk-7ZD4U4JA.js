import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_EVIDENCE_BYTES,
  readBounded
} from "./chunk-3XAL2KQP.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import {
  sharedState
} from "./chunk-M5WJBOKV.js";
import {
  OWNER_ONLY,
  ensureDir,
  listDir,
  sha256,
  writeJson
} from "./chunk-RI3ONCTS.js";
import {
  hasCode
} from "./chunk-AHUGCJHV.js";

// src/companions/sidecar/artifacts.ts
import fs from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
var FORMAT = "fractal-turn-artifact";
var HEADER = new RegExp(`^\\{"format":"${FORMAT}","v":1,"sha256":"([0-9a-f]{64})"`);
var HEADER_BYTES = 128;
var DAY = /^\d{4}-\d\d-\d\d$/;
var NAME = /^(\d{4}-\d\d-\d\d)[/-](\d\d-\d\d-\d\d(?:[-_.][\w-]{1,40})?)\.json$/;
var DUPLICATE_MS = 6e4;
var DAY_MS = 864e5;
var isOwnArtifact = (text) => HEADER.test(text);
var stem = (at) => new Date(Math.max(0, at)).toISOString().slice(0, 19).replace("T", "/").replaceAll(":", "-");
var order = new Intl.Collator("en", { numeric: true });
var sortKey = (name) => name.replace(NAME, "$1/$2");
var newestFirst = (a, b) => order.compare(sortKey(b), sortKey(a));
var Artifacts = class {
  dir;
  constructor(dir) {
    this.dir = dir;
  }
  /**
   * Stores a turn and returns its name; undefined if the last minute holds the same transcript.
   * `earlier` is the file of an earlier attempt at this turn, which gives way to this one.
   */
  put(facts, transcript, now, earlier) {
    const hash = sha256(JSON.stringify(transcript));
    const replaced = earlier && this.#hashOf(earlier) ? earlier : void 0;
    if (this.#holdsRecently(hash, now, replaced)) {
      if (replaced) fs.rmSync(this.pathOf(replaced));
      return void 0;
    }
    const name = replaced ?? this.#reserve(now);
    const ts = new Date(now).toISOString();
    try {
      writeJson(this.pathOf(name), {
        format: FORMAT,
        v: 1,
        sha256: hash,
        ts,
        ...facts,
        transcript
      });
    } catch (error) {
      if (!replaced) fs.rmSync(this.pathOf(name), { force: true });
      throw error;
    }
    return name;
  }
  list(count) {
    const found = this.#names().flatMap((filename) => {
      const stats = fs.lstatSync(this.pathOf(filename), { throwIfNoEntry: false });
      return stats ? [{ filename, size: stats.size, modified: stats.mtime.toISOString() }] : [];
    });
    return found.take(count).toArray();
  }
  /** Takes `DAY/TIME.json` or `DAY-TIME.json`. Throws an error that says what is wrong. */
  async read(name) {
    const [, day, time] = NAME.exec(name) ?? [];
    if (!day) {
      throw new Error(
        "An artifact is named like 2026-03-31/08-30-00.json or 2026-03-31-08-30-00.json."
      );
    }
    const forms = [name, `${day}/${time}.json`, `${day}-${time}.json`];
    const filename = forms.find((form) => fs.existsSync(this.pathOf(form)));
    if (!filename) throw new Error(`There is no artifact ${name}.`);
    const file = fs.realpathSync(this.pathOf(filename));
    if (file !== path.join(fs.realpathSync(this.dir), filename)) {
      throw new Error(`${filename} is behind a link, and links are not followed.`);
    }
    const text = await readBounded(file);
    if (text !== void 0) return { filename, text };
    throw new Error(`${filename} is not a readable file of at most ${MAX_EVIDENCE_BYTES} bytes.`);
  }
  /** Deletes our own files that are too old or too many, and the days that this empties. */
  async prune(limits, now) {
    const oldest = limits.retentionDays > 0 ? stem(now - limits.retentionDays * DAY_MS) : "";
    let count = 0;
    for (const name of this.#names()) {
      await yieldToLoop();
      if (!name.includes("/") || !this.#hashOf(name)) continue;
      if (++count <= limits.maxArtifacts && name >= oldest) continue;
      fs.rmSync(this.pathOf(name), { force: true });
      await fs.promises.rmdir(path.dirname(this.pathOf(name))).catch(() => {
      });
    }
  }
  pathOf(name) {
    return path.join(this.dir, name);
  }
  /** Newest first, links left out. A day is listed only when the walk reaches it. */
  *#names() {
    const isFile = (name) => fs.lstatSync(this.pathOf(name), { throwIfNoEntry: false })?.isFile();
    const entries = listDir(this.dir).filter((name) => DAY.test(name) || NAME.test(name));
    const days = Map.groupBy(entries.sort().reverse(), (name) => name.slice(0, 10));
    for (const [day, names] of days) {
      if (fs.lstatSync(this.pathOf(day), { throwIfNoEntry: false })?.isDirectory()) {
        names.push(...listDir(this.pathOf(day)).map((name) => `${day}/${name}`));
      }
      yield* names.filter((name) => NAME.test(name)).sort(newestFirst).values().filter(isFile);
    }
  }
  /** Asks the disk, so that it holds across restarts and processes. */
  #holdsRecently(hash, now, except) {
    const [from, to] = [stem(now - DUPLICATE_MS), stem(now + 1e3)];
    return [.../* @__PURE__ */ new Set([from.slice(0, 10), stem(now).slice(0, 10)])].flatMap((day) => listDir(this.pathOf(day)).map((name) => `${day}/${name}`)).some((name) => name >= from && name < to && name !== except && this.#hashOf(name) === hash);
  }
  /** Takes the first free name of this second by creating its file. */
  #reserve(now) {
    ensureDir(path.dirname(this.pathOf(stem(now))));
    for (let nth = 1; ; nth++) {
      const name = `${stem(now)}${nth > 1 ? `-${nth}` : ""}.json`;
      try {
        fs.writeFileSync(this.pathOf(name), "", { flag: "wx", mode: OWNER_ONLY });
        return name;
      } catch (error) {
        if (!hasCode(error, "EEXIST")) throw error;
      }
    }
  }
  /** The transcript's hash, if the file is ours. */
  #hashOf(name) {
    let fd;
    try {
      fd = fs.openSync(this.pathOf(name), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
      const head = Buffer.alloc(HEADER_BYTES);
      fs.readSync(fd, head);
      return NAME.test(name) ? HEADER.exec(head.toString())?.[1] : void 0;
    } catch {
      return void 0;
    } finally {
      if (fd !== void 0) fs.closeSync(fd);
    }
  }
};

// src/companions/sidecar/state.ts
var MAX_WAITING = 200;
var state = sharedState("sidecar.v1", () => ({
  /** Keeps a turn's attempts in order. */
  writes: pLimit(1),
  /** The artifact of each recent run, by run id. */
  files: /* @__PURE__ */ new Map(),
  /** Runs whose artifact the digester has yet to see. */
  undigested: /* @__PURE__ */ new Set(),
  /** The latest failure of each job, until that job next succeeds. */
  problems: {}
}));

export {
  isOwnArtifact,
  Artifacts,
  MAX_WAITING,
  state
};
