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
  expect(hidden.length).toBeLessThanOrEqual(16);
});
