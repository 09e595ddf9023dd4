// Asks the index's thread. It is started on demand, and ended when it has been idle for a while.
import { Worker } from "node:worker_threads";
import type { VisibleSessions } from "./filters.ts";
import type { Queries } from "./queries.ts";

const IDLE_MS = 5 * 60_000;
/** The build puts the thread's code beside this file's, under the name that `package.json` gives it. */
const ENTRY = import.meta.url.endsWith(".ts")
  ? new URL("./worker.ts", import.meta.url)
  : new URL("./index-worker.js", import.meta.url);

export interface Request {
  id: number;
  dir: string;
  visible?: VisibleSessions;
  query: keyof Queries;
  args: unknown[];
}
export type Reply = { id: number; result?: unknown; error?: string } | { rebuilding: string };

/** What a query of `Ledger.failFast` rejects with while the index is being rebuilt. */
export class Rebuilding extends Error {
  constructor() {
    super("The ledger's index is being rebuilt. No row is lost. Try again in a moment.");
  }
}

type Waiter = PromiseWithResolvers<unknown> & { dir: string; isFailFast: boolean };

const waiting = new Map<number, Waiter>();
let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let rebuilding: string | undefined;
let lastId = 0;

function receive(reply: Reply): void {
  rebuilding = "rebuilding" in reply ? reply.rebuilding : undefined;
  for (const [id, { dir, isFailFast, resolve, reject }] of waiting) {
    if ("rebuilding" in reply ? !isFailFast || dir !== rebuilding : id !== reply.id) continue;
    waiting.delete(id);
    if ("rebuilding" in reply) reject(new Rebuilding());
    else if (reply.error === undefined) resolve(reply.result);
    else reject(new Error(reply.error));
  }
  if (waiting.size > 0) return;
  // A process that has no more to do may end in the middle of a rebuild. The next one goes on with it.
  worker?.unref();
  clearTimeout(idle);
  if (!rebuilding) idle = setTimeout(stopIndex, IDLE_MS).unref();
}

/** Ends the thread, in the middle of a rebuild too. The next query starts it again, and it goes on. */
export function stopIndex(cause = new Error("The ledger's index was stopped.")): void {
  void worker?.removeAllListeners("message").terminate();
  [worker, rebuilding] = [undefined, undefined];
  for (const { reject } of waiting.values()) reject(cause);
  waiting.clear();
}

function start(): Worker {
  const started = new Worker(ENTRY, { execArgv: [] });
  return started
    .on("message", receive)
    .on("error", (error: Error) => started === worker && stopIndex(error));
}

export function ask(request: Omit<Request, "id">, isFailFast: boolean): Promise<unknown> {
  if (isFailFast && rebuilding === request.dir) return Promise.reject(new Rebuilding());
  const waiter = { ...Promise.withResolvers(), dir: request.dir, isFailFast };
  clearTimeout(idle);
  (worker ??= start()).ref();
  waiting.set(++lastId, waiter);
  worker.postMessage({ ...request, id: lastId });
  return waiter.promise;
}
