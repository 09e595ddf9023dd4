import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MAX_EVIDENCE_BYTES,
  readBounded
} from "./chunk-2LMDSULV.js";
import {
  DAY_MS
} from "./chunk-3WCESWVG.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import {
  isRecord,
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";
import {
  OWNER_ONLY,
  ensureDir,
  listDir,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";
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
var isOwnArtifact = (text) => HEADER.test(text);
var stem = (at) => new Date(Math.max(0, at)).toISOString().slice(0, 19).replace("T", "/").replaceAll(":", "-");
var order = new Intl.Collator("en", { numeric: true });
var sortKey = (name) => name.replace(NAME, "$1/$2");
var newestFirst = (a, b) => order.compare(sortKey(b), sortKey(a));
function* namesIn(dir) {
  const statsOf = (name) => fs.lstatSync(path.join(dir, name), { throwIfNoEntry: false });
  const entries = listDir(dir).filter((name) => DAY.test(name) || NAME.test(name));
  const days = Map.groupBy(entries.sort().reverse(), (name) => name.slice(0, 10));
  for (const [day, names] of days) {
    if (statsOf(day)?.isDirectory()) {
      names.push(...listDir(path.join(dir, day)).map((name) => `${day}/${name}`));
    }
    yield* names.filter((name) => NAME.test(name)).sort(newestFirst).values().filter((name) => statsOf(name)?.isFile());
  }
}
function hashOf(file) {
  let fd;
  try {
    fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const head = Buffer.alloc(HEADER_BYTES);
    fs.readSync(fd, head);
    return HEADER.exec(head.toString())?.[1];
  } catch {
    return void 0;
  } finally {
    if (fd !== void 0) fs.closeSync(fd);
  }
}
var Artifacts = class {
  dir;
  #dirs;
  constructor(dir, earlierDir) {
    this.dir = dir;
    this.#dirs = earlierDir && fs.existsSync(earlierDir) ? [dir, earlierDir] : [dir];
  }
  /**
   * Stores a turn and returns its name; undefined if its session stored the same in the last minute.
   * `earlier` is the file of an earlier attempt at this turn, which gives way to this one.
   */
  put(facts, transcript, now, earlier) {
    const hash = sha256(JSON.stringify(transcript));
    const replaced = earlier && hashOf(this.pathOf(earlier)) ? earlier : void 0;
    if (this.#holdsRecently(hash, facts.sessionKey, now, replaced)) {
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
    const names = new Set(this.#dirs.flatMap((dir) => namesIn(dir).take(count).toArray()));
    return [...names].sort(newestFirst).slice(0, count).flatMap((filename) => {
      const file = path.join(this.#dirOf(filename) ?? this.dir, filename);
      const stats = fs.lstatSync(file, { throwIfNoEntry: false });
      return stats ? [{ filename, size: stats.size, modified: stats.mtime.toISOString() }] : [];
    });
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
    const filename = forms.find((form) => this.#dirOf(form));
    const dir = filename && this.#dirOf(filename);
    if (!dir) throw new Error(`There is no artifact ${name}.`);
    const file = fs.realpathSync(path.join(dir, filename));
    if (file !== path.join(fs.realpathSync(dir), filename)) {
      throw new Error(`${filename} is behind a link, and links are not followed.`);
    }
    const text = await readBounded(file);
    if (text !== void 0) return { filename, text };
    throw new Error(`${filename} is not a readable file of at most ${MAX_EVIDENCE_BYTES} bytes.`);
  }
  /** Deletes our own files that are too old or too many for one directory, and the days that this empties. */
  async prune(limits, now) {
    const oldest = limits.retentionDays > 0 ? stem(now - limits.retentionDays * DAY_MS) : "";
    for (const dir of this.#dirs) {
      let count = 0;
      for (const name of namesIn(dir)) {
        await yieldToLoop();
        const file = path.join(dir, name);
        if (!name.includes("/") || !hashOf(file)) continue;
        if (++count <= limits.maxArtifacts && name >= oldest) continue;
        fs.rmSync(file, { force: true });
        await fs.promises.rmdir(path.dirname(file)).catch(() => {
        });
      }
    }
  }
  pathOf(name) {
    return path.join(this.dir, name);
  }
  #dirOf(name) {
    return this.#dirs.find((dir) => fs.existsSync(path.join(dir, name)));
  }
  /** Asks the disk, so that it holds across restarts and processes. */
  #holdsRecently(hash, sessionKey, now, except) {
    const [from, to] = [stem(now - DUPLICATE_MS), stem(now + 1e3)];
    return [.../* @__PURE__ */ new Set([from.slice(0, 10), stem(now).slice(0, 10)])].flatMap((day) => listDir(this.pathOf(day)).map((name) => `${day}/${name}`)).filter((name) => name >= from && name < to && name !== except && NAME.test(name)).map((name) => this.pathOf(name)).filter((file) => hashOf(file) === hash).map((file) => tryParseJson(fs.readFileSync(file, "utf8"))).some((artifact) => isRecord(artifact) && artifact.sessionKey === sessionKey);
  }
  /** Takes the first free name of this second by creating its file. */
  #reserve(now) {
    ensureDir(path.dirname(this.pathOf(stem(now))));
    for (let nth = 1; ; nth++) {
      const name = `${stem(now)}${nth > 1 ? `-${nth}` : ""}.json`;
      if (this.#dirOf(name)) continue;
      try {
        fs.writeFileSync(this.pathOf(name), "", { flag: "wx", mode: OWNER_ONLY });
        return name;
      } catch (error) {
        if (!hasCode(error, "EEXIST")) throw error;
      }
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
