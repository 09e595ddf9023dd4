import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "../errors.ts";
import { sharedState } from "../shared-state.ts";
import { ensureDir, OWNER_ONLY } from "./files.ts";
import { loadLockfile } from "./lockfile.cjs";

const NEWLINE = 0x0a;
const LOCK_STALE_MS = 5_000;
const LOCK_RETRY_MS = 20;

/**
 * Loading the library adds a listener for every signal, and each config reload would load it anew
 * with the plugin. So a process loads it once.
 */
const lockfile = () => sharedState("proper-lockfile", loadLockfile);

/** Does synchronous work under a lock shared with other processes. Throws `ELOCKED` if it is held. */
function withLockSync<T>(file: string, work: () => T): T {
  ensureDir(path.dirname(file));
  // The lock is held for one synchronous write, so it is released before it needs refreshing.
  // The library's default for a compromised lock is to throw from a timer.
  const release = lockfile().lockSync(file, {
    realpath: false,
    stale: LOCK_STALE_MS,
    onCompromised: () => {},
  });
  try {
    return work();
  } finally {
    release();
  }
}

/** Repeats work that finds a lock held, for long enough that a stale one expires. */
export async function whenUnlocked<T>(work: () => T): Promise<T> {
  for (let waitedMs = 0; ; waitedMs += LOCK_RETRY_MS) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, "ELOCKED") || waitedMs > 2 * LOCK_STALE_MS) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/** Like `withLockSync`, but waits for a held lock. */
export const withLock = <T>(file: string, work: () => T): Promise<T> =>
  whenUnlocked(() => withLockSync(file, work));

function append(file: string, value: unknown, beforeAppend?: () => void): void {
  beforeAppend?.();
  const fd = fs.openSync(file, "a+", OWNER_ONLY);
  try {
    fs.writeFileSync(fd, `${endsMidLine(fd) ? "\n" : ""}${JSON.stringify(value)}\n`);
  } finally {
    fs.closeSync(fd);
  }
}

/** Appends one JSON line under the file's lock. `beforeAppend` runs inside the lock. */
export const appendLineSync = (...args: Parameters<typeof append>): void =>
  withLockSync(args[0], () => append(...args));

/** Like `appendLineSync`, but waits for a held lock. */
export const appendLine = (...args: Parameters<typeof append>): Promise<void> =>
  withLock(args[0], () => append(...args));

/** A write cut short leaves a torn line, which would swallow the next one. */
function endsMidLine(fd: number): boolean {
  const { size } = fs.fstatSync(fd);
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/**
 * Makes a reader of a file's last `maxBytes`, which parses the lines again only when the file has changed.
 * A missing file has no lines. It rejects if the file exists and cannot be read.
 */
export function tailReader<T>(maxBytes: number, parse: (lines: string[]) => T) {
  let cached: { version: string; value: T } | undefined;
  return async (file: string): Promise<T> => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return parse([]);
    if (!stats.isFile()) throw new Error(`${file} is not a regular file`);
    const version = [file, stats.ino, stats.size, stats.mtimeMs].join("\n");
    if (cached?.version === version) return cached.value;
    const start = Math.max(0, stats.size - maxBytes);
    const value = parse((await readText(fs.createReadStream(file, { start }))).split("\n"));
    cached = { version, value };
    return value;
  };
}
