import fs from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { liveFileIn } from "../../src/ledger/files.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { BLOCK_ROWS, Totals } from "../../src/ledger/totals.ts";
import { tempDir } from "../support/temp-dir.ts";

const lineOf = (run, n) =>
  `${JSON.stringify({
    // The clock goes back now and then.
    ts: n % 97 === 0 ? n >> 1 : n,
    parentRunId: `r${run}`,
    sessionKey: "s",
    status: ["clean", "flagged", "skipped"][n % 3],
    findings: n % 3 === 1 ? [{ kind: "gap", check: `check-${n % 2}` }] : [],
    usage: { input: n, output: 1 },
    timeToDockMs: n,
  })}\n`;

test("kept sums equal a row-by-row count through appends, replaced rows and rotations", async () => {
  const step = fc.record({
    action: fc.constantFrom("append", "append", "append", "replace", "rotate", "rewrite"),
    count: fc.integer({ min: 1, max: BLOCK_ROWS * 1.5 }),
    sinceShare: fc.integer({ min: 0, max: 10 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4 }), async (steps) => {
    const dir = tempDir();
    const [ledger, live] = [new Ledger(dir), liveFileIn(dir)];
    let n = 0;
    const fresh = (count) => Array.from({ length: count }, () => lineOf(++n, n)).join("");
    fs.writeFileSync(live, fresh(BLOCK_ROWS));
    for (const [index, { action, count, sinceShare }] of steps.entries()) {
      if (action === "rotate") {
        fs.renameSync(live, path.join(dir, `results-${String(index).padStart(3, "0")}.jsonl`));
      }
      if (action === "rewrite") fs.writeFileSync(live, fresh(count));
      else fs.appendFileSync(live, action === "replace" ? lineOf(n - count, ++n) : fresh(count));
      for (const since of [0, (n * sinceShare) / 10]) {
        const expected = new Totals();
        await ledger.scan({ since }, (entry) => expected.add(entry));
        expect(await ledger.totals(since)).toEqual(expected);
      }
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 10 });
});
