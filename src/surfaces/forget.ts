import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../errors.ts";
import { tryParseJson } from "../json.ts";
import { forgetRows, namesSelected } from "../ledger/erase.ts";
import { forgetEvidence } from "../ledger/evidence.ts";
import type { Selection } from "../sessions.ts";

/** What `forget` counts, and what people call each. */
export const ERASABLE = {
  rows: "row",
  evidence: "kept digest",
  notes: "dismissal note",
  waiting: "waiting turn",
  corrections: "pending correction",
  damaged: "damaged file",
  artifacts: "turn artifact",
  goals: "goal",
  actions: "governed action",
  research: "Re-TRAC group",
};
export type Erased = Record<keyof typeof ERASABLE, number>;

/** Erases one store's text of the selected sessions, or in a dry run counts it. It may throw. */
export type Eraser = (selection: Selection, isDryRun: boolean) => Promise<Partial<Erased>>;

export interface Stores {
  dir: string;
  /** Turns with no row yet. They go first, since each becomes a row. */
  waiting: Eraser;
  others: Eraser[];
}

/** Files that are damaged, set aside or half written. Nothing reads them, so they go whole. */
async function deleteDamaged(dir: string, selection: Selection, isDryRun: boolean) {
  const files = fs
    .globSync(["corrections.json*", "spool/*"], { cwd: dir })
    .map((name) => path.join(dir, name))
    .filter((file) => {
      const text = fs.readFileSync(file, "utf8");
      const isInUse = file.endsWith(".json") && tryParseJson(text.trim()) !== undefined;
      return !isInUse && namesSelected(text, selection);
    });
  if (!isDryRun) for (const file of files) fs.rmSync(file, { force: true });
  return { damaged: files.length };
}

/** Erases a selection's text from every store. One that fails spares no other, and is then reported. */
export async function forget(
  { dir, waiting, others }: Stores,
  asked: Selection,
  isDryRun: boolean,
) {
  const counts = Object.fromEntries(Object.keys(ERASABLE).map((key) => [key, 0])) as Erased;
  const failures: string[] = [];
  let selection = asked;
  const rows: Eraser = async () => {
    const { sessions, ...found } = await forgetRows(dir, asked, isDryRun);
    // Only rows record which session spawned a subagent.
    selection = { ...asked, sessions: [...(asked.sessions ?? []), ...sessions] };
    return found;
  };
  for (const erase of [
    waiting,
    rows,
    forgetEvidence.bind(null, dir),
    ...others,
    deleteDamaged.bind(null, dir),
  ]) {
    try {
      Object.assign(counts, await erase(selection, isDryRun));
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  if (failures.length === 0) return counts;
  const outcome = isDryRun ? "Nothing was erased" : "The rest was erased";
  throw new Error(`${failures.join(" ")} ${outcome}. Mend that, then forget again.`);
}
