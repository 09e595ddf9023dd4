// The verdicts that `audit --review` has paid for, one file for each past turn. They are no rows, since
// a turn has only one of those, written in its own time.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import type { Selection, Source } from "../sessions.ts";
import { readJson, writeJson } from "../storage/files.ts";
import { forgottenAt } from "./forgotten.ts";
import { fileIn, forgetFiles, pruneFiles } from "./turn-files.ts";

const text = z.string().optional();

/** A finding that stood after a review. Parsing a finding with this drops its other fields. */
export const Fault = z.object({
  kind: z.string(),
  check: text,
  claim: z.string(),
  said: text,
  quote: z.string(),
  support: text,
  rule: text,
  hard: z.boolean().optional(),
});
export type Fault = z.infer<typeof Fault>;

/** All of its text is masked. */
const Verdict = z.object({
  model: text,
  truth: text,
  findings: z.array(Fault),
  /** The reviewer objected and proved nothing. */
  isUnproven: z.boolean().optional(),
});
export type Verdict = z.infer<typeof Verdict>;

/** Until a turn has a verdict, its file counts the reviews that failed. */
const Kept = z.object({ verdict: Verdict.optional(), failures: z.number().optional() });
type Kept = z.infer<typeof Kept>;
const Stored = Kept.extend({ v: z.literal(1) });

const folderIn = (dir: string): string => path.join(dir, "audited");

/** A damaged file reads as none, and the next review replaces it. */
export function readVerdict(dir: string, turnId: string): Kept {
  const stored = readJson(fileIn(folderIn(dir), turnId), Stored);
  return stored.state === "ok" ? stored.value : {};
}

/** Keeps nothing if the session was forgotten after the turn was read, at `readAt`. Throws if the disk refuses. */
export function keepVerdict(
  dir: string,
  turn: { id: string; source: Source; readAt: number },
  kept: Kept,
): void {
  const file = fileIn(folderIn(dir), turn.id);
  const isForgotten = () => forgottenAt(dir, turn.source) >= turn.readAt;
  if (isForgotten()) return;
  writeJson(file, { v: 1, ...turn.source, ...kept });
  // A `forget` in another process leaves its mark and then sweeps, so either it sees the file or this sees the mark.
  if (isForgotten()) fs.rmSync(file, { force: true });
}

export const forgetVerdicts = async (dir: string, selection: Selection, isDryRun: boolean) => ({
  verdicts: await forgetFiles(folderIn(dir), selection, isDryRun),
});

export const pruneVerdicts = (dir: string, before: number) => pruneFiles(folderIn(dir), before);
