// A second process for the ledger's tests: appends COUNT large rows named PREFIX-n to DIR.
import { appendRow } from "../../src/ledger/files.ts";

const [dir, prefix, count] = process.argv.slice(2);
for (let index = 0; index < Number(count); index++) {
  const row = { parentRunId: `${prefix}-${index}`, status: "clean", reasoning: "x".repeat(20_000) };
  await appendRow(dir, row, Date.now());
}
