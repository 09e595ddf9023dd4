// Sessions that were deleted and are not forgotten yet, one file each, so that a crash loses none.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { readJson, sha256, writeJson } from "../storage/files.ts";

const Deletion = z.object({
  v: z.literal(1),
  sessionKey: z.string(),
  /** Why the last try failed. */
  failure: z.string().optional(),
});

const fileOf = (dir: string, sessionKey: string): string =>
  path.join(dir, "deleted", `${sha256(sessionKey)}.json`);

/** Throws if the disk refuses. */
export const noteDeletion = (dir: string, sessionKey: string, failure?: string): void =>
  writeJson(fileOf(dir, sessionKey), { v: 1, sessionKey, failure });

export const dropDeletion = (dir: string, sessionKey: string): void =>
  fs.rmSync(fileOf(dir, sessionKey), { force: true });

export const readDeletions = (dir: string): z.infer<typeof Deletion>[] =>
  fs
    .globSync("deleted/*.json", { cwd: dir })
    .map((name) => readJson(path.join(dir, name), Deletion))
    .flatMap((stored) => (stored.state === "ok" ? [stored.value] : []));
