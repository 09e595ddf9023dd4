// The files that a job's owner expects of each run.
import fs from "node:fs";
import path from "node:path";
import { expandHome } from "../storage/files.ts";

export interface RunFacts {
  workspaceDir: string;
  startedAt: number;
  /** The job's time zone. */
  zone: string;
}

function faultOf(file: string, startedAt: number): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return "does not exist";
  // A file that was moved or copied into place may keep an older `mtime`.
  if (Math.max(stats.mtimeMs, stats.ctimeMs) < startedAt) return "is from before the run";
  return stats.size === 0 ? "is empty" : undefined;
}

/** What is wrong with each file that the run should have written. Throws if one cannot be looked at. */
export function unwritten(files: string[], { workspaceDir, startedAt, zone }: RunFacts) {
  // Canada writes a date as YYYY-MM-DD.
  const date = new Date(startedAt).toLocaleDateString("en-CA", { timeZone: zone });
  return files.flatMap((pattern) => {
    const name = pattern.replaceAll("{date}", date);
    const fault = faultOf(path.resolve(workspaceDir, expandHome(name)), startedAt);
    return fault ? `${name} ${fault}` : [];
  });
}
