import fs from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import { hasCode } from "../../errors.ts";
import { isRecord, tryParseJson } from "../../json.ts";
import { MAX_EVIDENCE_BYTES, readBounded } from "../../storage/bounded-read.ts";
import { ensureDir, listDir, OWNER_ONLY, sha256, writeJson } from "../../storage/files.ts";
import { DAY_MS } from "../../time.ts";

const FORMAT = "fractal-turn-artifact";
/** How a file of ours begins. No other file is ever replaced or deleted. */
const HEADER = new RegExp(`^\\{"format":"${FORMAT}","v":1,"sha256":"([0-9a-f]{64})"`);
const HEADER_BYTES = 128;
const DAY = /^\d{4}-\d\d-\d\d$/;
const NAME = /^(\d{4}-\d\d-\d\d)[/-](\d\d-\d\d-\d\d(?:[-_.][\w-]{1,40})?)\.json$/;
const DUPLICATE_MS = 60_000;

export const isOwnArtifact = (text: string): boolean => HEADER.test(text);

/** `YYYY-MM-DD/HH-MM-SS` in UTC. Names that compare lower are older. */
const stem = (at: number): string =>
  new Date(Math.max(0, at)).toISOString().slice(0, 19).replace("T", "/").replaceAll(":", "-");

const order = new Intl.Collator("en", { numeric: true });
const sortKey = (name: string): string => name.replace(NAME, "$1/$2");
const newestFirst = (a: string, b: string): number => order.compare(sortKey(b), sortKey(a));

/** The artifacts in a directory: newest first, links left out. A day is listed only when the walk reaches it. */
function* namesIn(dir: string): Generator<string> {
  const statsOf = (name: string) => fs.lstatSync(path.join(dir, name), { throwIfNoEntry: false });
  const entries = listDir(dir).filter((name) => DAY.test(name) || NAME.test(name));
  const days = Map.groupBy(entries.sort().reverse(), (name) => name.slice(0, 10));
  for (const [day, names] of days) {
    if (statsOf(day)?.isDirectory()) {
      names.push(...listDir(path.join(dir, day)).map((name) => `${day}/${name}`));
    }
    yield* names
      .filter((name) => NAME.test(name))
      .sort(newestFirst)
      .values()
      .filter((name) => statsOf(name)?.isFile());
  }
}

/** The transcript's hash, if the file is ours. */
function hashOf(file: string): string | undefined {
  let fd: number | undefined;
  try {
    fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const head = Buffer.alloc(HEADER_BYTES);
    fs.readSync(fd, head);
    return HEADER.exec(head.toString())?.[1];
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) fs.closeSync(fd);
  }
}

/**
 * The stored artifacts, the original plugin's included. New ones go to `dir`. Those in `earlierDir`
 * are listed, read and pruned where they are.
 */
export class Artifacts {
  readonly dir: string;
  readonly #dirs: string[];

  constructor(dir: string, earlierDir?: string) {
    this.dir = dir;
    this.#dirs = earlierDir && fs.existsSync(earlierDir) ? [dir, earlierDir] : [dir];
  }

  /**
   * Stores a turn and returns its name; undefined if its session stored the same in the last minute.
   * `earlier` is the file of an earlier attempt at this turn, which gives way to this one.
   */
  put(
    facts: { sessionKey?: string },
    transcript: object,
    now: number,
    earlier?: string,
  ): string | undefined {
    const hash = sha256(JSON.stringify(transcript));
    const replaced = earlier && hashOf(this.pathOf(earlier)) ? earlier : undefined;
    if (this.#holdsRecently(hash, facts.sessionKey, now, replaced)) {
      if (replaced) fs.rmSync(this.pathOf(replaced));
      return undefined;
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
        transcript,
      });
    } catch (error) {
      if (!replaced) fs.rmSync(this.pathOf(name), { force: true });
      throw error;
    }
    return name;
  }

  list(count: number): { filename: string; size: number; modified: string }[] {
    const names = new Set(this.#dirs.flatMap((dir) => namesIn(dir).take(count).toArray()));
    return [...names]
      .sort(newestFirst)
      .slice(0, count)
      .flatMap((filename) => {
        const file = path.join(this.#dirOf(filename) ?? this.dir, filename);
        const stats = fs.lstatSync(file, { throwIfNoEntry: false });
        return stats ? [{ filename, size: stats.size, modified: stats.mtime.toISOString() }] : [];
      });
  }

  /** Takes `DAY/TIME.json` or `DAY-TIME.json`. Throws an error that says what is wrong. */
  async read(name: string): Promise<{ filename: string; text: string }> {
    const [, day, time] = NAME.exec(name) ?? [];
    if (!day) {
      throw new Error(
        "An artifact is named like 2026-03-31/08-30-00.json or 2026-03-31-08-30-00.json.",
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
    if (text !== undefined) return { filename, text };
    throw new Error(`${filename} is not a readable file of at most ${MAX_EVIDENCE_BYTES} bytes.`);
  }

  /** Deletes our own files that are too old or too many for one directory, and the days that this empties. */
  async prune(limits: { retentionDays: number; maxArtifacts: number }, now: number): Promise<void> {
    const oldest = limits.retentionDays > 0 ? stem(now - limits.retentionDays * DAY_MS) : "";
    for (const dir of this.#dirs) {
      let count = 0;
      for (const name of namesIn(dir)) {
        await yieldToLoop();
        const file = path.join(dir, name);
        if (!name.includes("/") || !hashOf(file)) continue;
        if (++count <= limits.maxArtifacts && name >= oldest) continue;
        fs.rmSync(file, { force: true });
        await fs.promises.rmdir(path.dirname(file)).catch(() => {});
      }
    }
  }

  pathOf(name: string): string {
    return path.join(this.dir, name);
  }

  #dirOf(name: string): string | undefined {
    return this.#dirs.find((dir) => fs.existsSync(path.join(dir, name)));
  }

  /** Asks the disk, so that it holds across restarts and processes. */
  #holdsRecently(
    hash: string,
    sessionKey: string | undefined,
    now: number,
    except?: string,
  ): boolean {
    const [from, to] = [stem(now - DUPLICATE_MS), stem(now + 1_000)];
    return [...new Set([from.slice(0, 10), stem(now).slice(0, 10)])]
      .flatMap((day) => listDir(this.pathOf(day)).map((name) => `${day}/${name}`))
      .filter((name) => name >= from && name < to && name !== except && NAME.test(name))
      .map((name) => this.pathOf(name))
      .filter((file) => hashOf(file) === hash)
      .map((file) => tryParseJson(fs.readFileSync(file, "utf8")))
      .some((artifact) => isRecord(artifact) && artifact.sessionKey === sessionKey);
  }

  /** Takes the first free name of this second by creating its file. */
  #reserve(now: number): string {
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
}
