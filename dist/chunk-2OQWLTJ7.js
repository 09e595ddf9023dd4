import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/ledger/index/client.ts
import { Worker } from "node:worker_threads";
var IDLE_MS = 5 * 6e4;
var ENTRY = import.meta.url.endsWith(".ts") ? new URL("./worker.ts", import.meta.url) : new URL("./index-worker.js", import.meta.url);
var Rebuilding = class extends Error {
  constructor() {
    super("The ledger's index is being rebuilt. No row is lost. Try again in a moment.");
  }
};
var waiting = /* @__PURE__ */ new Map();
var worker;
var idle;
var rebuilding;
var lastId = 0;
function receive(reply) {
  rebuilding = "rebuilding" in reply ? reply.rebuilding : void 0;
  for (const [id, { dir, isFailFast, resolve, reject }] of waiting) {
    if ("rebuilding" in reply ? !isFailFast || dir !== rebuilding : id !== reply.id) continue;
    waiting.delete(id);
    if ("rebuilding" in reply) reject(new Rebuilding());
    else if (reply.error === void 0) resolve(reply.result);
    else reject(new Error(reply.error));
  }
  if (waiting.size > 0) return;
  worker?.unref();
  clearTimeout(idle);
  if (!rebuilding) idle = setTimeout(stopIndex, IDLE_MS).unref();
}
function stopIndex(cause = new Error("The ledger's index was stopped.")) {
  void worker?.removeAllListeners("message").terminate();
  [worker, rebuilding] = [void 0, void 0];
  for (const { reject } of waiting.values()) reject(cause);
  waiting.clear();
}
function start() {
  const started = new Worker(ENTRY, { execArgv: [] });
  return started.on("message", receive).on("error", (error) => started === worker && stopIndex(error));
}
function ask(request, isFailFast) {
  if (isFailFast && rebuilding === request.dir) return Promise.reject(new Rebuilding());
  const waiter = { ...Promise.withResolvers(), dir: request.dir, isFailFast };
  clearTimeout(idle);
  (worker ??= start()).ref();
  waiting.set(++lastId, waiter);
  worker.postMessage({ ...request, id: lastId });
  return waiter.promise;
}

export {
  Rebuilding,
  stopIndex,
  ask
};
