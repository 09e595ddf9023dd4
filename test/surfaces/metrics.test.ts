import { expect, test } from "vitest";
import { countRow, MAX_AGENTS, metricsText } from "../../src/surfaces/metrics.ts";
import { tempDir } from "../support/temp-dir.ts";
import { findingOf, openState, resetMetrics, rowOf } from "./support.ts";

test("metrics hold no text, and a flood of agents and kinds adds few series", async () => {
  resetMetrics();
  const words = 'quince"} 1\n';
  for (let n = 0; n < 500; n++) {
    const findings = [findingOf({ kind: words + n, check: words + n, claim: words })];
    countRow(
      rowOf(`r${n}`, {
        agentId: n % 2 ? `a${n}` : words,
        trigger: words + n,
        ask: words,
        findings,
        costUsd: 0.5,
      }),
    );
  }
  const text = metricsText(
    await openState(tempDir(), { disabledChecks: [words] })
      .files()
      .status(),
  );
  const samples = text
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("# "));
  expect(
    samples.filter((line) => !/^fractal_\w+(\{(\w+="[\w-]+",?)+\})? [\d.]+$/.test(line)),
  ).toEqual([]);
  expect(text).not.toContain("quince");
  expect(new Set(text.match(/agent="[^"]+"/g)).size).toBe(MAX_AGENTS + 1);
  expect(samples).toEqual(
    expect.arrayContaining([
      'fractal_turns_total{agent="other",trigger="other",outcome="flagged"} 450',
      'fractal_review_cost_usd_total{agent="a1"} 0.5',
      'fractal_problem{code="unknown-check"} 1',
    ]),
  );
});
