// When each session or agent was last forgotten. The host keeps its own history of them, and this
// says how much of that history must not be read again.
import fs from "node:fs";
import path from "node:path";
import * as z from "zod";
import { coveringOf, type Selection, type Source } from "../sessions.ts";
import { readJson, sha256, writeJson } from "../storage/files.ts";

const Mark = z.object({ v: z.literal(1), at: z.number() });

const dirIn = (dir: string): string => path.join(dir, "forgotten");

/** One file for each name, so that a look-up costs the same however many there are. */
const filesOf = (dir: string, { agents = [], sessions = [] }: Selection): string[] =>
  [...agents.map((id) => `agent ${id}`), ...sessions.map((key) => `session ${key}`)].map((name) =>
    path.join(dirIn(dir), `${sha256(name)}.json`),
  );

/** Throws if the disk refuses. */
export function markForgotten(dir: string, selection: Selection, at: number): void {
  for (const file of filesOf(dir, selection)) writeJson(file, { v: 1, at });
}

export const isAnyForgotten = (dir: string): boolean => fs.existsSync(dirIn(dir));

/** Whether a `forget` has named exactly one of these. */
export const wasNamed = (dir: string, selection: Selection): boolean =>
  filesOf(dir, selection).some((file) => fs.existsSync(file));

/** The time of the last `forget` that covered the source, or 0. A damaged mark counts from its last change. */
export function forgottenAt(dir: string, source: Source): number {
  const times = filesOf(dir, coveringOf(source))
    .filter((file) => fs.existsSync(file))
    .map((file) => {
      const mark = readJson(file, Mark);
      return mark.state === "ok" ? mark.value.at : fs.statSync(file).mtimeMs;
    });
  return Math.max(0, ...times);
}
