import fs from "node:fs";
import path from "node:path";
import { decode, OWNER_ONLY } from "./files.ts";
import { withLock } from "./jsonl.ts";

const NEWLINE = 0x0a;

/** A line's new text, null to drop it, or undefined to keep it byte for byte. */
export type Change = (line: string) => string | null | undefined;

export interface RewriteOptions {
  /** The file whose lock its writers hold. */
  lock?: string;
  /** Count the lines, and change nothing. */
  isDryRun?: boolean;
}

function sync(file: string): void {
  const fd = fs.openSync(file, "r");
  try {
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

function changeLines(bytes: Buffer, change: Change): { kept: Buffer[]; changed: number } {
  const kept: Buffer[] = [];
  let changed = 0;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    const text = change(decode(line));
    if (text !== undefined) changed++;
    if (text !== null) kept.push(text === undefined ? line : Buffer.from(`${text}\n`));
  }
  return { kept, changed };
}

function replace(file: string, temporary: string, kept: Buffer[], before: fs.Stats): void {
  if (kept.length > 0)
    fs.writeFileSync(temporary, Buffer.concat(kept), { mode: OWNER_ONLY, flush: true });
  // After a stall of seconds another process takes the lock as stale, and may have appended.
  const now = fs.statSync(file);
  if (now.ino !== before.ino || now.size !== before.size) {
    throw new Error(`${file} changed while it was being rewritten, and was left as it is.`);
  }
  if (kept.length > 0) fs.renameSync(temporary, file);
  else fs.rmSync(file);
  // Windows cannot sync a directory.
  if (process.platform !== "win32") sync(path.dirname(file));
}

/**
 * Changes lines of a file and returns how many. It holds the writers' lock, and puts a synced copy in
 * the file's place, so a kill or a power cut leaves either the old file or the new. A file that loses
 * every line is deleted.
 */
export async function rewriteLines(
  link: string,
  change: Change,
  { lock = link, isDryRun }: RewriteOptions = {},
): Promise<number> {
  if (!fs.existsSync(link)) return 0;
  if (isDryRun) return changeLines(await fs.promises.readFile(link), change).changed;
  return withLock(lock, () => {
    // The file may have been rotated while we waited.
    if (!fs.existsSync(link)) return 0;
    const file = fs.realpathSync(link);
    const temporary = `${file}.${process.pid}.tmp`;
    const before = fs.statSync(file);
    const { kept, changed } = changeLines(fs.readFileSync(file), change);
    try {
      if (changed > 0) replace(file, temporary, kept, before);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
    return changed;
  });
}
