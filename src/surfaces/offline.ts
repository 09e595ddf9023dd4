import { writeSuspension } from "../admission/kill-switch.ts";
import { Spending } from "../admission/spending.ts";
import type { Config } from "../config/schema.ts";
import { appendRow } from "../ledger/files.ts";
import { Ledger } from "../ledger/ledger.ts";
import { suspendRow } from "../pipeline/rows.ts";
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
export function openOffline(dir: string, config: Config, hostProblems: Problem[]): Controls {
  const ledger = new Ledger(dir);
  const spending = new Spending(dir, config, Date.now, {
    info: ignore,
    warn: ignore,
    error: ignore,
  });
  return {
    pipeline: {
      ledger,
      spending,
      async suspend(reason) {
        const now = Date.now();
        writeSuspension(dir, reason, now);
        // The switch is what counts, and it must work when the ledger is what broke.
        await appendRow(dir, suspendRow(reason, now), now).catch(ignore);
      },
      resume: () => writeSuspension(dir, undefined, Date.now()),
    },
    status() {
      const queue = { depth: spooledTurns(dir), running: 0, unwritten: 0 };
      return readStatus({ config, ledger, spending, queue, missedTurns: 0, hostProblems });
    },
  };
}
