import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { METHODS } from "../../src/surfaces/methods.ts";
import { legacyLedger } from "../support/legacy-ledger.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState } from "./support.ts";

test("a ledger in the original's older shapes reads back through the original's RPCs", async () => {
  const { dir, files } = openState(tempDir());
  fs.writeFileSync(path.join(dir, "results.jsonl"), legacyLedger(Date.now()));
  const rpc = (method, params = {}) => METHODS[method].call(files(), params);
  const { rows } = await rpc("fractal.feed");
  expect(rows.map((row) => row.status)).toEqual(["skipped", "proposed", "acted"]);
  expect((await rpc("fractal.feed", { status: "acted", limit: 9_999 })).rows).toHaveLength(1);
  expect((await rpc("fractal.byRunId", { runId: "old-1" })).row).toMatchObject({
    lane: "fix",
    findings: [{ kind: "orca-miss", claim: "Stale port", path: "notes.md", quote: "port 80" }],
  });
  expect(await rpc("fractal.byRunId", { runId: "none" })).toEqual({ runId: "none", row: null });
  expect(await rpc("fractal.stats")).toMatchObject({
    windowHours: 24,
    stats: {
      fires: 2,
      byStatus: { acted: 1, proposed: 1, "skipped:quota": 1 },
      p50TimeToDockMs: 700,
    },
    pressure: { governorMode: "full" },
    missedTurns: null,
  });
});
