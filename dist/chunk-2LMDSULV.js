import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  decode
} from "./chunk-FQUXSGRB.js";
import {
  __callDispose,
  __using
} from "./chunk-UOFCCHBS.js";

// src/storage/bounded-read.ts
import fs from "node:fs/promises";
var MAX_EVIDENCE_BYTES = 2 * 1024 * 1024;
async function readBoundedBytes(file) {
  if (/\.sqlite(?:-\w+)?$/.test(file)) return void 0;
  try {
    var _stack = [];
    try {
      const stats = await fs.stat(file);
      if (!stats.isFile() || stats.size > MAX_EVIDENCE_BYTES) return void 0;
      const handle = __using(_stack, await fs.open(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK), true);
      const { buffer, bytesRead } = await handle.read({ buffer: Buffer.alloc(stats.size) });
      return buffer.subarray(0, bytesRead);
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  } catch {
    return void 0;
  }
}
async function readBounded(file) {
  const bytes = await readBoundedBytes(file);
  return bytes && decode(bytes);
}

export {
  MAX_EVIDENCE_BYTES,
  readBoundedBytes,
  readBounded
};
