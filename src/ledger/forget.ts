import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../errors.ts";
import { tryParseJson } from "../json.ts";
import type { Selection } from "../sessions.ts";
import { forgetVerdicts } from "./audit-verdicts.ts";
import { forgetRows, namesSelected } from "./erase.ts";
import { forgetEvidence } from "./evidence.ts";
import { markForgotten } from "./forgotten.ts";

/** The kinds of thing that `forget` counts. */
const ERASABLE = [
  "rows",
  "evidence",
  "verdicts",
  "notes",
  "reasons",
  "waiting",
  "corrections",
  "damaged",
  "artifacts",
  "goals",
  "actions",
  "research",
] as const;
export type Erased = Record<(typeof ERASABLE)[number], number>;

/** Erases one store's text of the selected sessions, or in a dry run counts it. It may throw. */
export type Eraser = (selection: Selection, isDryRun: boolean) => Promise<Partial<Erased>>;

export interface Stores {
  dir: string;
  /** Turns with no row yet. They go first, since each becomes a row. */
  waiting: Eraser;
  /** The stores that the ledger does not own: the suspend reason, pending corrections, the companions'. */
  others: Eraser[];
  /** The agents and sessions that the host knows, whether or not any of their text is here. */
  listHost?: () => Promise<Selection>;
}

/** Deletes the damaged or half-written files that name a selected session. Nothing reads them, so they go whole. */
async function deleteDamaged(dir: string, selection: Selection, isDryRun: boolean) {
  const files = fs
    .globSync(
      ["corrections.json*", "misled.json*", "promises.json*", "control.json.*", "spool/*"],
      { cwd: dir },
    )
    .map((name) => path.join(dir, name))
    .filter((file) => {
      const text = fs.readFileSync(file, "utf8");
      const isInUse = file.endsWith(".json") && tryParseJson(text.trim()) !== undefined;
      return !isInUse && namesSelected(text, selection);
    });
  if (!isDryRun) for (const file of files) fs.rmSync(file, { force: true });
  return { damaged: files.length };
}

/** Thrown by `forget` when some stores failed. All the others were erased, or in a dry run counted. */
export class Unfinished extends Error {
  readonly failures: string;
  readonly counts: Erased;
  /** Tries the failed stores again, and no other. */
  readonly retry: () => Promise<Erased>;

  constructor(failures: string, counts: Erased, isDryRun: boolean, retry: Unfinished["retry"]) {
    const outcome = isDryRun ? "Nothing was erased" : "The rest was erased";
    super(`${failures} ${outcome}. Mend that, then forget again.`);
    this.failures = failures;
    this.counts = counts;
    this.retry = retry;
  }
}

/**
 * Erases a selection's text from every store, and returns the counts. If a store fails, the rest are
 * still erased, and then it throws `Unfinished`.
 */
export function forget({ dir, waiting, others }: Stores, asked: Selection, isDryRun: boolean) {
  const counts = Object.fromEntries(ERASABLE.map((key) => [key, 0])) as Erased;
  const now = Date.now();
  let selection = asked;
  const history: Eraser = async () => {
    if (!isDryRun) markForgotten(dir, asked, now);
    return {};
  };
  const rows: Eraser = async () => {
    const { reached, ...found } = await forgetRows(dir, asked, isDryRun);
    selection = reached;
    return found;
  };
  const afterRows: Eraser[] = [
    forgetEvidence.bind(null, dir),
    forgetVerdicts.bind(null, dir),
    ...others,
    deleteDamaged.bind(null, dir),
  ];
  async function run(erasers: Eraser[]): Promise<Erased> {
    const failed = new Map<Eraser, string>();
    const attempt = async (erase: Eraser) => {
      try {
        Object.assign(counts, await erase(selection, isDryRun));
      } catch (error) {
        failed.set(erase, messageOf(error));
      }
    };
    for (const erase of erasers) await attempt(erase);
    // The rows add subagents to the selection. So when a retry gets through them, the later stores run again.
    if (erasers.includes(rows) && !failed.has(rows))
      for (const erase of afterRows) if (!erasers.includes(erase)) await attempt(erase);
    if (failed.size === 0) return counts;
    const failures = [...failed.values()].join(" ");
    throw new Unfinished(failures, counts, isDryRun, () => run([...failed.keys()]));
  }
  // `history` goes first, so that a turn that ends meanwhile does not store the forgotten text again.
  return run([history, waiting, rows, ...afterRows]);
}
