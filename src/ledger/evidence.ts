// The records of flagged turns, one file each, from which a turn's story is told.
import path from "node:path";
import * as z from "zod";
import { Evidence, withoutPast } from "../digest/evidence.ts";
import { evidenceFromDigest } from "../digest/version-1.ts";
import type { Selection } from "../sessions.ts";
import { readJson, writeJson } from "../storage/files.ts";
import type { Row } from "./row.ts";
import { fileIn, forgetFiles, pruneFiles } from "./turn-files.ts";

export const EVIDENCE_DAYS = 30;
export const MAX_EVIDENCE_FILES = 5_000;

const Stored = z.union([
  z.object({ v: z.literal(2), evidence: Evidence }).transform(({ evidence }) => evidence),
  z
    .object({ v: z.literal(1), digest: z.string() })
    .transform((it) => evidenceFromDigest(it.digest)),
]);

const dirIn = (dir: string): string => path.join(dir, "evidence");
const fileOf = (dir: string, runId: string): string => fileIn(dirIn(dir), runId);

/** Earlier turns are left out, since those may be forgotten by now. Throws if the disk refuses. */
export function keepEvidence(
  dir: string,
  { parentRunId: runId, sessionKey, agentId, spawnedBy }: Row,
  whole: Evidence,
): void {
  const evidence = { ...withoutPast(whole), workspace: undefined };
  writeJson(fileOf(dir, runId), { v: 2, runId, sessionKey, agentId, spawnedBy, evidence });
}

export function readEvidence(dir: string, runId: string): Evidence | undefined {
  const stored = readJson(fileOf(dir, runId), Stored);
  return stored.state === "ok" ? stored.value : undefined;
}

export const forgetEvidence = async (dir: string, selection: Selection, isDryRun: boolean) => ({
  evidence: await forgetFiles(dirIn(dir), selection, isDryRun),
});

export const pruneEvidence = (dir: string, before: number): Promise<void> =>
  pruneFiles(dirIn(dir), before, MAX_EVIDENCE_FILES);
