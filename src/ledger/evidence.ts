// The records of flagged turns, one file each, from which a turn's story is told.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { Evidence } from "../digest/evidence.ts";
import { evidenceFromDigest } from "../digest/version-1.ts";
import { tryParseJson } from "../json.ts";
import { isSelected, type Selection } from "../sessions.ts";
import { listDir, readJson, sha256, writeJson } from "../storage/files.ts";
import type { Row } from "./row.ts";

export const EVIDENCE_DAYS = 30;
export const MAX_EVIDENCE_FILES = 5_000;

const Source = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  agentId: z.string().optional(),
  spawnedBy: z.array(z.string()).optional(),
});
const Stored = z.union([
  z.object({ v: z.literal(2), evidence: Evidence }).transform(({ evidence }) => evidence),
  z
    .object({ v: z.literal(1), digest: z.string() })
    .transform((it) => evidenceFromDigest(it.digest)),
]);

const dirIn = (dir: string): string => path.join(dir, "evidence");
const fileOf = (dir: string, runId: string): string =>
  path.join(dirIn(dir), `${sha256(runId)}.json`);
const filesIn = (dir: string): string[] =>
  listDir(dirIn(dir)).map((name) => path.join(dirIn(dir), name));

/** Earlier turns are left out, since those may be forgotten by now. Throws if the disk refuses. */
export function keepEvidence(
  dir: string,
  { parentRunId: runId, sessionKey, agentId, spawnedBy }: Row,
  whole: Evidence,
): void {
  const passages = whole.passages.filter(({ age }) => age === 0);
  const isComplete = { ...whole.isComplete, session: false };
  const evidence = { ...whole, passages, isComplete, workspace: undefined };
  writeJson(fileOf(dir, runId), { v: 2, runId, sessionKey, agentId, spawnedBy, evidence });
}

export function readEvidence(dir: string, runId: string): Evidence | undefined {
  const stored = readJson(fileOf(dir, runId), Stored);
  return stored.state === "ok" ? stored.value : undefined;
}

/** Deletes the selected sessions' files, and any that cannot be read and so might be theirs. */
export async function forgetEvidence(dir: string, selection: Selection, isDryRun: boolean) {
  let evidence = 0;
  for (const file of filesIn(dir)) {
    const text = await fs.promises.readFile(file, "utf8").catch(() => "");
    const stored = Source.safeParse(tryParseJson(text)).data;
    if (stored && !isSelected(selection, stored)) continue;
    if (stored) evidence++;
    if (!isDryRun) await fs.promises.rm(file, { force: true });
  }
  return { evidence };
}

/** Deletes the files from before a time, and the oldest past the limit. */
export async function pruneEvidence(dir: string, before: number): Promise<void> {
  const files: { file: string; at: number }[] = [];
  for (const file of filesIn(dir)) {
    files.push({
      file,
      at: await fs.promises.stat(file).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0,
      ),
    });
  }
  for (const [index, { file, at }] of files.sort((a, b) => b.at - a.at).entries()) {
    if (at < before || index >= MAX_EVIDENCE_FILES) await fs.promises.rm(file, { force: true });
  }
}
