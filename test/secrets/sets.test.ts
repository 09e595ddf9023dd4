// Sets that were written blind. Each was scored at first contact, and now guards against regressions.
import fs from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scoreSecrets } from "./score.ts";

test("the made-up secrets are masked, and their look-alikes are not", () => {
  // Compressed, so that a scanner does not take the repository for a leak.
  const text = gunzipSync(fs.readFileSync(new URL("sets.jsonl.gz", import.meta.url))).toString();
  const cases = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { leaked, hidden } = scoreSecrets(cases);
  expect(cases).toHaveLength(840);
  expect(leaked).toEqual([]);
  // Look-alikes that are masked all the same, by set. No other may join them.
  const known = ["h46 h55", "h17 h42 h59", "h17 h22 h24 h36 h57", "h21 h29 h35 h41 h58"];
  expect(hidden.map(({ id }) => id).join(" ")).toBe(known.join(" "));
});
