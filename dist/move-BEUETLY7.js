import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ownFilesIn
} from "./chunk-OZGXEVPQ.js";
import {
  state
} from "./chunk-RXYHGLC6.js";
import {
  defaultDir,
  originalDir
} from "./chunk-A5ONSMDM.js";
import "./chunk-2LMDSULV.js";
import "./chunk-3WCESWVG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WOXNB376.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import {
  OWNER_ONLY,
  ensureDir
} from "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  __callDispose,
  __using
} from "./chunk-UOFCCHBS.js";

// src/companions/sidecar/move.ts
import fs from "node:fs";
import path from "node:path";
var FILE_NAME = /^(\d\d-\d\d-\d\d)(-\d+)?\.json(?:\.\d+\.tmp)?$/;
function isSameDir(a, b) {
  const [one, other] = [fs.statSync(a, { bigint: true }), fs.statSync(b, { bigint: true })];
  return one.dev === other.dev && one.ino === other.ino;
}
function targetFor(source, bytes, dir) {
  const [, time, number = ""] = FILE_NAME.exec(path.basename(source)) ?? [];
  for (let nth = 1; ; nth++) {
    const name = `${time}${nth > 1 ? `-${nth}` : number}.json`;
    const target = path.join(dir, name);
    const taken = fs.lstatSync(target, { throwIfNoEntry: false });
    const isLeftBehind = nth > 1 && fs.existsSync(path.join(path.dirname(source), name));
    if (taken ? taken.isFile() && bytes.equals(fs.readFileSync(target)) : !isLeftBehind) {
      return target;
    }
  }
}
async function move(source, dir) {
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  if (!stats) return false;
  ensureDir(dir);
  if (isSameDir(path.dirname(source), dir)) return false;
  const bytes = await fs.promises.readFile(source);
  const temporary = path.join(dir, `${path.basename(source)}.moving`);
  await fs.promises.writeFile(temporary, bytes, { mode: OWNER_ONLY, flush: true });
  await fs.promises.utimes(temporary, stats.atime, stats.mtime);
  await fs.promises.rename(temporary, targetFor(source, bytes, dir));
  if (process.platform !== "win32") {
    var _stack = [];
    try {
      const handle = __using(_stack, await fs.promises.open(dir), true);
      await handle.sync();
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  }
  await fs.promises.rm(source, { force: true });
  await fs.promises.rmdir(path.dirname(source)).catch(() => {
  });
  return true;
}
async function moveOutOfWorkspace(log, health, signal) {
  const [from, to] = [originalDir(), defaultDir()];
  const failures = [];
  const fail = (error) => void failures.push(error);
  let moved = 0;
  try {
    for await (const { file } of ownFilesIn(from, fail)) {
      if (signal.aborted) return;
      if (!FILE_NAME.test(path.basename(file))) continue;
      const day = path.join(to, path.basename(path.dirname(file)));
      if (await state.writes(() => move(file, day)).catch(fail)) moved++;
    }
  } catch (error) {
    fail(error);
  }
  await fs.promises.rmdir(from).catch(() => {
  });
  if (moved > 0) log.info(`Moved ${moved} turn artifact(s) from ${from} to ${to}.`);
  if (failures.length === 0) return;
  const problem = `Turn artifacts are still in ${from}, where an agent's file tools can read them: ${messageOf(failures[0])}. Mend that, then restart the gateway.`;
  log.error(problem);
  health?.reportFailure(new Error(problem));
}
export {
  moveOutOfWorkspace
};
