import * as fc from "fast-check";
import { expect, test } from "vitest";
import { percentile } from "../../src/ledger/percentile.ts";

test("a percentile is what sorting would give", async () => {
  const lists = fc.array(fc.nat(30), { maxLength: 200, size: "max" });
  const agrees = (list, rank) => {
    const expected = list.toSorted((a, b) => a - b)[Math.ceil(rank * list.length) - 1] ?? null;
    expect(percentile(new Float64Array(list), rank)).toBe(expected);
  };
  await fc.assert(fc.asyncProperty(lists, fc.constantFrom(0.5, 0.95), agrees), {
    seed: 1,
    numRuns: 500,
  });
});
