// A second process for the ledger's tests: appends large rows named PREFIX-n to DIR, and prints how many.
// END is their number, or a file whose appearance ends a steady trickle.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { appendRow } from "../../src/ledger/files.ts";
import { whenUnlocked } from "../../src/storage/jsonl.ts";

const [dir, prefix, end] = process.argv.slice(2);
const isCounted = /^\d+$/.test(end);
let index = 0;
for (; isCounted ? index < Number(end) : !fs.existsSync(end) && fs.existsSync(dir); index++) {
  const row = { parentRunId: `${prefix}-${index}`, status: "clean", reasoning: "x".repeat(20_000) };
  await whenUnlocked(() => appendRow(dir, row, Date.now()));
  if (!isCounted) await sleep(5);
}
console.log(index);
