import { reasonEraser, writeSuspension } from "../admission/kill-switch.ts";
import { Spending } from "../admission/spending.ts";
import type { Config } from "../config/schema.ts";
import { Cases } from "../correct/cases.ts";
import { appendRow } from "../ledger/files.ts";
import type { Eraser, Stores } from "../ledger/forget.ts";
import { Ledger } from "../ledger/ledger.ts";
import { suspendRow } from "../pipeline/rows.ts";
import { Spool } from "../pipeline/spool.ts";
import { listDir } from "../storage/files.ts";
import type { Problem } from "./problem.ts";
import type { Controls } from "./service.ts";
import { readStatus } from "./status.ts";

const ignore = () => {};

function spooledTurns(dir: string): number {
  try {
    return listDir(`${dir}/spool`).filter((name) => name.endsWith(".json")).length;
  } catch {
    return 0;
  }
}

/** The state as its files show it, for when no service answers. A service reads the same files. */
export function openOffline(
  dir: string,
  config: Config,
  hostProblems: Problem[],
  erasers: Eraser[] = [],
  listHost?: Stores["listHost"],
): Controls {
  const ledger = new Ledger(dir);
  const log = { info: ignore, warn: ignore, error: ignore };
  const spending = new Spending(dir, config, Date.now, log);
  const corrections: Eraser = async (...args) => ({
    corrections: new Cases(dir, Date.now, log).forget(...args),
  });
  return {
    ledger,
    stores: {
      dir,
      waiting: async (...args) => ({ waiting: new Spool(dir).forget(...args).length }),
      others: [reasonEraser(dir), corrections, ...erasers],
      listHost,
    },
    pipeline: {
      spending,
      async suspend(reason, typedIn) {
        const now = Date.now();
        writeSuspension(dir, reason, now, typedIn);
        // The row is optional: suspending must work even when the ledger cannot be written.
        await appendRow(dir, suspendRow(reason, now, typedIn), now).catch(ignore);
      },
      resume: () => writeSuspension(dir, undefined, Date.now()),
    },
    status() {
      const queue = { depth: spooledTurns(dir), running: 0, unwritten: 0 };
      return readStatus({ config, ledger, spending, queue, missedTurns: 0, hostProblems });
    },
  };
}
