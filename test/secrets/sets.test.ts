// Five sets that were written blind. The rules were mended for the first three; the misses are from the others.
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
  expect(cases).toHaveLength(600);
  expect(leaked.map(({ id }) => id)).toEqual(["s15", "s09", "s51"]);
  expect(hidden.map(({ id }) => id)).toEqual(["h46", "h55", "h17", "h42", "h59"]);
});
