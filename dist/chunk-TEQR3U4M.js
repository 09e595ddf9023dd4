import {
  sharedState
} from "./chunk-RUTDRBFE.js";
import {
  OWNER_ONLY,
  ensureDir
} from "./chunk-JXX3H2EQ.js";
import {
  hasCode
} from "./chunk-WXIFWEVQ.js";

// src/storage/jsonl.ts
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var NEWLINE = 10;
var LOCK_STALE_MS = 5e3;
var LOCK_RETRY_MS = 20;
var lockfile = sharedState(
  "proper-lockfile",
  () => createRequire(import.meta.url)("proper-lockfile")
);
function withLockSync(file, work) {
  ensureDir(path.dirname(file));
  const release = lockfile.lockSync(file, {
    realpath: false,
    stale: LOCK_STALE_MS,
    onCompromised: () => {
    }
  });
  try {
    return work();
  } finally {
    release();
  }
}
async function withLock(file, work) {
  for (let waitedMs = 0; ; waitedMs += LOCK_RETRY_MS) {
    try {
      return withLockSync(file, work);
    } catch (error) {
      if (!hasCode(error, "ELOCKED") || waitedMs > 2 * LOCK_STALE_MS) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}
function append(file, value, beforeAppend) {
  beforeAppend?.();
  const fd = fs.openSync(file, "a+", OWNER_ONLY);
  try {
    fs.writeFileSync(fd, `${endsMidLine(fd) ? "\n" : ""}${JSON.stringify(value)}
`);
  } finally {
    fs.closeSync(fd);
  }
}
var appendLineSync = (...args) => withLockSync(args[0], () => append(...args));
var appendLine = (...args) => withLock(args[0], () => append(...args));
function endsMidLine(fd) {
  const { size } = fs.fstatSync(fd);
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

export {
  withLock,
  appendLineSync,
  appendLine
};
