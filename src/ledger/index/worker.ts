// The thread that owns the index, so that neither a rebuild nor a long query holds up the gateway.
import fs from "node:fs";
import { parentPort } from "node:worker_threads";
import pLimit from "p-limit";
import { hasCode, messageOf } from "../../errors.ts";
import { type Dismissals, dismissalsOrNone } from "../dismissals.ts";
import { listArchives, liveFileIn } from "../files.ts";
import { applyDismissals, catchUp } from "./catch-up.ts";
import type { Reply, Request } from "./client.ts";
import { Database, indexFileIn, PAGE_BYTES } from "./database.ts";
import { Queries } from "./queries.ts";
import { identityOf, Stale } from "./rows.ts";

/** Editing an archive changes neither the directory nor the live file, so all files are checked this often. */
const SWEEP_MS = 5_000;
/** File times are this coarse, so a file that changed more recently is checked again at the next query. */
const CLOCK_TICK_MS = 50;
const SQLITE_BUSY = 5;
const TRIES = 4;

interface Open {
  dir: string;
  db: Database;
  /** Identifies the index's file, to notice when it is replaced. Unset while the index is in memory. */
  identity?: string;
  swept?: { stamp: string; at: number };
  dismissals?: Dismissals;
  othersWrites?: number;
}
let open: Open | undefined;

const statOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false });
const send = (reply: Reply) => parentPort?.postMessage(reply);

function close(): void {
  open?.db.close();
  open = undefined;
}

/** A disk that refuses the index does not hide the ledger: the index is then kept in memory. */
function openIn(dir: string, isInMemory: boolean): Open {
  const identityNow = () => {
    const stats = statOf(indexFileIn(dir));
    // The size is part of it, so that a truncated file is opened again and found to be damaged.
    return stats && `${identityOf(stats)}/${stats.size % PAGE_BYTES}`;
  };
  if (open?.dir === dir && (!open.identity || open.identity === identityNow())) return open;
  close();
  const db = new Database(isInMemory ? undefined : indexFileIn(dir));
  return (open = { dir, db, identity: isInMemory ? undefined : identityNow() });
}

function update(index: Open, dismissals: Dismissals): void {
  const { db, dir, swept } = index;
  const seen = [dir, liveFileIn(dir)].map(statOf);
  const stamp = seen.map((stats) => stats && [identityOf(stats), stats.size, stats.mtimeMs]).join();
  const at = Date.now();
  if (swept?.stamp !== stamp || Math.abs(at - swept.at) > SWEEP_MS) {
    catchUp(db, dir, () => send({ rebuilding: dir }));
    const isSettled = seen.every((stats) => at - (stats?.mtimeMs ?? 0) > CLOCK_TICK_MS);
    index.swept = isSettled ? { stamp, at } : undefined;
  }
  // Another process may have written an older list of dismissals, so they are applied again after any such write.
  const { othersWrites } = db;
  if (index.dismissals !== dismissals || index.othersWrites !== othersWrites)
    applyDismissals(db, dir, dismissals);
  Object.assign(index, { dismissals, othersWrites });
}

const isIndexFault = (error: unknown, dir: string): boolean =>
  error instanceof Error &&
  ("errcode" in error
    ? error.errcode !== SQLITE_BUSY
    : "path" in error && error.path === indexFileIn(dir));

async function answer({ dir, visible, query, args }: Request): Promise<unknown> {
  const dismissals = await dismissalsOrNone(dir);
  let faults = 0;
  for (let tries = 1; ; tries++) {
    const isEmpty =
      ![indexFileIn(dir), liveFileIn(dir)].some(statOf) && listArchives(dir).length === 0;
    try {
      const index = openIn(dir, isEmpty || faults > 1);
      update(index, dismissals);
      const queries = new Queries(index.db, dir, visible);
      return index.db.read(() => Reflect.apply(queries[query], queries, args));
    } catch (error) {
      const isMoved = error instanceof Stale || hasCode(error, "ENOENT");
      if (tries === TRIES || !(isMoved || isIndexFault(error, dir))) throw error;
      close();
      // Delete the index if it is damaged, or if a row is still misplaced after a retry: a file was
      // then edited with no change of size or time.
      const isWrong = isMoved ? error instanceof Stale && tries > 1 : ++faults === 1;
      for (const suffix of isWrong ? ["-journal", ""] : []) {
        await fs.promises.rm(indexFileIn(dir) + suffix, { force: true }).catch(() => {});
      }
    } finally {
      if (isEmpty) close();
    }
  }
}

const oneAtATime = pLimit(1);
parentPort?.on("message", (request: Request) =>
  oneAtATime(answer, request).then(
    (result) => send({ id: request.id, result }),
    (error) => send({ id: request.id, error: messageOf(error) }),
  ),
);
