import { expect, test } from "vitest";
import { fingerprintOf, repeatKey } from "../../src/ledger/same-finding.ts";

test("fingerprints are those that version 0.1.0 stored in dismissals and notify.json", () => {
  const finding = { kind: "correctness", claim: "Wrong  port", quote: "Port 80" };
  const places = [{ path: "a.md" }, { path: "turn" }, { path: "turn", check: "call-loop" }];
  expect(places.map((place) => fingerprintOf({ ...finding, ...place }))).toEqual([
    "19080dca195397f1",
    "3e1605b696a4f263",
    "6c4c378a496fb659",
  ]);
});

test("repeat keys are those that are stored in dismissals and notify.json", () => {
  const finding = { kind: "correctness", claim: "No call.", path: "turn", quote: "Done." };
  const turn = { sessionKey: "agent:ops:main", ask: "Back up." };
  const rows = [turn, { ...turn, job: { id: "a", name: "A" } }];
  expect(rows.map((row) => repeatKey(row, finding))).toEqual([
    "ops::85fd168a1aa808bc",
    "ops:a:3cc42af9c0ce2e43",
  ]);
});
