import fs from "node:fs";
import path from "node:path";
import type { OpenClawPluginServiceContext } from "openclaw/plugin-sdk/plugin-entry";
import { type Logger, messageOf } from "../../errors.ts";
import { ensureDir, OWNER_ONLY } from "../../storage/files.ts";
import { defaultDir, originalDir } from "./directories.ts";
import { ownFilesIn } from "./own-files.ts";
import { state } from "./state.ts";

/** An artifact's file, or the temporary one of a write that a crash cut short. */
const FILE_NAME = /^(\d\d-\d\d-\d\d)(-\d+)?\.json(?:\.\d+\.tmp)?$/;

function isSameDir(a: string, b: string): boolean {
  const [one, other] = [fs.statSync(a, { bigint: true }), fs.statSync(b, { bigint: true })];
  return one.dev === other.dev && one.ino === other.ino;
}

/**
 * The file's own name in `dir`, or else the next number of its second. A file there with the same
 * bytes is the copy of an interrupted move, so its name is used again.
 */
function targetFor(source: string, bytes: Buffer, dir: string): string {
  const [, time, number = ""] = FILE_NAME.exec(path.basename(source)) ?? [];
  for (let nth = 1; ; nth++) {
    const name = `${time}${nth > 1 ? `-${nth}` : number}.json`;
    const target = path.join(dir, name);
    const taken = fs.lstatSync(target, { throwIfNoEntry: false });
    // Both directories are read, so the name of a file that stays behind is taken too.
    const isLeftBehind = nth > 1 && fs.existsSync(path.join(path.dirname(source), name));
    if (taken ? taken.isFile() && bytes.equals(fs.readFileSync(target)) : !isLeftBehind) {
      return target;
    }
  }
}

/**
 * Copies a file into `dir`, which may be on another file system, and deletes it once the copy is on
 * the disk. Returns whether there was anything to move.
 */
async function move(source: string, dir: string): Promise<boolean> {
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  // It was forgotten or pruned while it waited.
  if (!stats) return false;
  ensureDir(dir);
  // Through a link or a mount, the copy would be the source itself.
  if (isSameDir(path.dirname(source), dir)) return false;
  const bytes = await fs.promises.readFile(source);
  // Named after its source, so that the next try overwrites what a kill left.
  const temporary = path.join(dir, `${path.basename(source)}.moving`);
  await fs.promises.writeFile(temporary, bytes, { mode: OWNER_ONLY, flush: true });
  await fs.promises.utimes(temporary, stats.atime, stats.mtime);
  await fs.promises.rename(temporary, targetFor(source, bytes, dir));
  // Windows cannot sync a directory.
  if (process.platform !== "win32") {
    await using handle = await fs.promises.open(dir);
    await handle.sync();
  }
  await fs.promises.rm(source, { force: true });
  await fs.promises.rmdir(path.dirname(source)).catch(() => {});
  return true;
}

/** Moves our artifacts out of the workspace. It never rejects, and the next start moves what is left. */
export async function moveOutOfWorkspace(
  log: Logger,
  health: OpenClawPluginServiceContext["serviceHealth"],
  signal: AbortSignal,
): Promise<void> {
  const [from, to] = [originalDir(), defaultDir()];
  const failures: unknown[] = [];
  const fail = (error: unknown) => void failures.push(error);
  let moved = 0;
  try {
    for await (const { file } of ownFilesIn(from, fail)) {
      if (signal.aborted) return;
      if (!FILE_NAME.test(path.basename(file))) continue;
      const day = path.join(to, path.basename(path.dirname(file)));
      // Queued with the other writes, so that `forget` cannot miss a file that is being moved.
      if (await state.writes(() => move(file, day)).catch(fail)) moved++;
    }
  } catch (error) {
    fail(error);
  }
  await fs.promises.rmdir(from).catch(() => {});
  if (moved > 0) log.info(`Moved ${moved} turn artifact(s) from ${from} to ${to}.`);
  if (failures.length === 0) return;
  const problem = `Turn artifacts are still in ${from}, where an agent's file tools can read them: ${messageOf(failures[0])}. Mend that, then restart the gateway.`;
  log.error(problem);
  health?.reportFailure(new Error(problem));
}
