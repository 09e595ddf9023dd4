// The thread that owns the index, so that neither a rebuild nor a long query holds up the gateway.
import fs from "node:fs";
import { parentPort } from "node:worker_threads";
import pLimit from "p-limit";
import { hasCode, messageOf } from "../../errors.ts";
import { type Dismissals, readDismissals } from "../dismissals.ts";
import { listArchives, liveFileIn } from "../files.ts";
import { applyDismissals, catchUp } from "./catch-up.ts";
import type { Reply, Request } from "./client.ts";
import { Database, indexFileIn, PAGE_BYTES } from "./database.ts";
import { Queries } from "./queries.ts";
import { identityOf, Stale } from "./rows.ts";

/** An archive that is edited in place changes nothing else, so all are looked at this often. */
const SWEEP_MS = 5_000;
/** A change within the same tick of the file system's clock would go unseen. */
const CLOCK_TICK_MS = 50;
const SQLITE_BUSY = 5;
const TRIES = 4;

interface Open {
  dir: string;
  db: Database;
  /** Of the index's file. There is none while it is in memory. */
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
    // So that a file that was cut short within a page is opened again, and found to be damaged.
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
  // Another process may have applied the dismissals as it read them earlier.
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
  // The status names a file of dismissals that cannot be read.
  const dismissals = await readDismissals(dir).catch(() => new Map());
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
      // A row that is still not in its place shows an edit that the files' sizes and times hid.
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
