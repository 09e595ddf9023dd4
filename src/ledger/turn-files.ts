// A folder with one small file for each turn. Each file says whose turn it is, so that `forget` finds it.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { tryParseJson } from "../json.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { listDir, sha256 } from "../storage/files.ts";

const Source = z.object({
  runId: z.string().optional(),
  sessionKey: z.string(),
  agentId: z.string().optional(),
  spawnedBy: z.array(z.string()).optional(),
});

export const fileIn = (folder: string, id: string): string =>
  path.join(folder, `${sha256(id)}.json`);
const filesIn = (folder: string): string[] =>
  listDir(folder).map((name) => path.join(folder, name));

/** Deletes and counts the selected sessions' files. Any that cannot be read might be theirs, and go too. */
export async function forgetFiles(folder: string, selection: Selection, isDryRun: boolean) {
  let count = 0;
  for (const file of filesIn(folder)) {
    const text = await fs.promises.readFile(file, "utf8").catch(() => "");
    const stored = Source.safeParse(tryParseJson(text)).data;
    if (stored && !isSelected(selection, stored)) continue;
    if (stored) count++;
    if (!isDryRun) await fs.promises.rm(file, { force: true });
  }
  return count;
}

/** Deletes the files from before a time, and the oldest past the limit. */
export async function pruneFiles(folder: string, before: number, limit = Infinity): Promise<void> {
  const files: { file: string; at: number }[] = [];
  for (const file of filesIn(folder)) {
    files.push({
      file,
      at: await fs.promises.stat(file).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0,
      ),
    });
  }
  for (const [index, { file, at }] of files.sort((a, b) => b.at - a.at).entries()) {
    if (at < before || index >= limit) await fs.promises.rm(file, { force: true });
  }
}
