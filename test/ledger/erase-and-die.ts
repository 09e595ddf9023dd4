// A process for the ledger's tests: runs JOB on DIR, and is killed before its STEPth change to the disk.
import fs from "node:fs";
import { forgetRows, removeRowsBefore } from "../../src/ledger/erase.ts";
import { liveFileIn } from "../../src/ledger/files.ts";
import { Rebuilding } from "../../src/ledger/index/client.ts";
import { Ledger } from "../../src/ledger/ledger.ts";

const [dir, job, step] = process.argv.slice(2);
let left = Number(step);
for (const name of ["writeFileSync", "renameSync", "rmSync", "fsyncSync"]) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    if (--left > 0) return real(file, ...rest);
    if (name === "writeFileSync") real(file, rest[0].subarray(0, 999));
    // A lock that it holds is made to look stale, which spares the test five seconds.
    if (new Error().stack.includes("withLockSync")) fs.utimesSync(`${liveFileIn(dir)}.lock`, 0, 0);
    process.kill(process.pid, "SIGKILL");
  };
}
if (job === "forget") await forgetRows(dir, { sessions: ["agent:main:private"] });
else await retain();

/** Tries again after a rebuild of the index, as the service does. */
function retain() {
  return removeRowsBefore(dir, Date.UTC(2020, 0)).catch((error) => {
    if (!(error instanceof Rebuilding)) throw error;
    return new Ledger(dir).refresh().then(retain);
  });
}
