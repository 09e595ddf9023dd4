import { writeSuspension } from "../admission/kill-switch.ts";
import { Spending } from "../admission/spending.ts";
import type { Config } from "../config/schema.ts";
import { Cases } from "../correct/cases.ts";
import { Misled } from "../correct/misled.ts";
import type { Eraser, Stores } from "../ledger/forget.ts";
import { coreErasers } from "../pipeline/erasers.ts";
import { RowWriter } from "../pipeline/row-writer.ts";
import { Ledger } from "../ledger/ledger.ts";
import { suspendRow } from "../pipeline/rows.ts";
import { Spool } from "../capture/spool.ts";
import { PromiseStore } from "../watch/promises.ts";
import type { Problem } from "./problem.ts";
import type { Controls } from "./service.ts";
import { readStatus } from "./status.ts";

const ignore = () => {};

function spooledTurns(dir: string) {
  try {
    return new Spool(dir).list();
  } catch {
    return [];
  }
}

/** The state as its files show it, for when no service answers. A service reads the same files. */
export function openOffline(
  dir: string,
  config: Config,
  hostProblems: Problem[],
  erasers: Eraser[] = [],
  listHost?: Stores["listHost"],
  timeZone = "UTC",
): Controls {
  const ledger = new Ledger(dir);
  const log = { info: ignore, warn: ignore, error: ignore };
  const spending = new Spending(dir, config, Date.now, log, () => timeZone);
  return {
    ledger,
    isOwner: true,
    waiting: () => spooledTurns(dir),
    stores: {
      dir,
      waiting: async (...args) => ({ waiting: new Spool(dir).forget(...args).length }),
      others: [
        ...coreErasers(dir, () =>
          [Cases, Misled, PromiseStore].map((Store) => new Store({ dir, now: Date.now, log })),
        ),
        ...erasers,
      ],
      listHost,
    },
    pipeline: {
      spending,
      async suspend(reason, typedIn) {
        const now = Date.now();
        writeSuspension(dir, reason, now, typedIn);
        const writer = new RowWriter({ ledger, spool: new Spool(dir), now: Date.now, log });
        await writer.write({ row: suspendRow(reason, now, typedIn) });
      },
      resume: () => writeSuspension(dir, undefined, Date.now()),
    },
    status() {
      const queue = { depth: spooledTurns(dir).length, running: 0, unwritten: 0 };
      return readStatus({
        config,
        ledger,
        spending,
        timeZone,
        queue,
        missedTurns: 0,
        hostProblems,
      });
    },
  };
}
