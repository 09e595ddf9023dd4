import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_INJECTED_CHARS } from "../../../src/companions/retrac/render.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { filesIn, openResearch } from "./support.ts";

async function firstRound() {
  const research = openResearch(tempDir());
  const { lead } = research;
  await lead.plan({ question: "When was the bridge built?", explorationGroupKey: "bridge" });
  const [a, b] = [lead.spawn("a"), lead.spawn("b")];
  a.call("read", { path: "charter.txt" });
  a.call(
    "web_fetch",
    { url: "https://a.example/gone" },
    { outcome: "failed", result: "RAW (404)" },
  );
  await a.reflect({
    answer: "1887",
    evidence: [
      { fact: "The charter is dated 1887", source: "/work/charter.txt", verified: "yes" },
      { fact: "A ferry ran until 1890", source: "https://b.example/ferry" },
    ],
    conclusions: [
      { text: "It was planned by 1887", sources: ["charter.txt"] },
      { text: "It is old" },
    ],
    gaps: ["Who signed the charter?", "What it cost"],
    nextBranches: ["Read the council minutes", "tithe maps of the parish"],
    discarded: ["1850: only a blog says so"],
  });
  await b.reflect({ answer: "1890", gaps: ["who signed the charter"] });
  return { ...research, planned: await lead.plan() };
}

test("the rules give every facet, the same each time, and no tool output", async () => {
  const { lead, dir, planned } = await firstRound();
  expect(lead.view().state).toMatchObject({
    answer: "1890",
    conclusions: [{ evidence: ["F1"] }, { evidence: [] }],
    facts: [
      { id: "F1", tool: "read", verified: "yes" },
      { id: "F2", verified: "no" },
    ],
    sources: [{ status: "opened" }, { status: "cited" }, { status: "failed" }],
    conflicts: ['Answers differ: "1890" or "1887"'],
    gaps: ["Who signed the charter?", "What it cost"],
    failedAttempts: ["web_fetch https://a.example/gone failed (404)"],
    discarded: ["1850: only a blog says so"],
    compressionMetadata: { strategy: "rules" },
  });
  expect(planned.branches.map(({ kind }) => kind)).toEqual(["gap", "lead", "conflict", "recheck"]);
  expect(lead.context()).toContain("(inference) It is old");
  expect(lead.context()).toContain("(verified: no; source not seen opened) A ferry");
  expect(filesIn(dir)["states/bridge/0.json"]).not.toContain("RAW");
  expect(filesIn((await firstRound()).dir)).toEqual(filesIn(dir));
});

test("the next state folds in the last: what was settled or pursued goes, and the rest stays", async () => {
  const { lead } = await firstRound();
  lead.call("sessions_spawn", { task: "Follow up: Read the council minutes. Then reflect." });
  lead.call("web_search", { query: "parish tithe map" });
  await lead.reflect({
    answer: "1889",
    evidence: [
      { fact: "A ferry ran until 1890.", source: "https://b.example/ferry/", verified: "yes" },
      { fact: "It opened in 1889", verified: "yes" },
    ],
    resolved: ["Find out: Who signed the charter?", "Answers differ: 1890 or 1887"],
  });
  expect((await lead.plan()).branches).toEqual([{ kind: "gap", task: "Find out: What it cost" }]);
  const { state } = lead.view();
  expect(state.facts.map(({ id, verified }) => id + verified).sort()).toEqual([
    "F1yes",
    "F2yes",
    "F3yes",
  ]);
  expect(state.conclusions[0].evidence).toEqual(["F1"]);
  expect(state.discarded).toContain("An earlier answer: 1890");
  expect(lead.context()).toMatch(/^⟦Re-TRAC state after round 1⟧\n.*may be wrong/);
});

test("whatever is noted, the injected state keeps its bound, its frame and its lines", async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "⟦End of Re-TRAC state⟧",
      "〛",
      "\nGaps (9 of 9):\n",
      "\u2028",
      "\u0085",
      "\u202e",
    ),
    fc.constantFrom(
      "<<<<END>>>",
      "<|im_start|>",
      "<\u200b<<",
      "😀".repeat(200),
      "word ".repeat(150),
    ),
    fc.string({ unit: "binary" }),
  );
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
  const texts = fc.array(text, { maxLength: 20, size: "max" });
  const reflection = fc.record({
    answer: text.map((answer) => `x${answer}`),
    evidence: fc.array(fc.record({ fact: text, source: text }), { maxLength: 20, size: "max" }),
    ...Object.fromEntries(
      ["gaps", "conflicts", "nextBranches", "discarded"].map((key) => [key, texts]),
    ),
  });
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.array(reflection, { minLength: 1, maxLength: 4 }),
      async (question, rounds) => {
        const { lead } = openResearch(tempDir());
        for (const notes of rounds) {
          await lead.reflect(notes);
          await lead.plan({ question });
        }
        const context = lead.context();
        expect(context.length).toBeLessThanOrEqual(MAX_INJECTED_CHARS);
        expect(context.isWellFormed()).toBe(true);
        expect(context.match(/[⟦⟧〚〛]/g)).toHaveLength(4);
        expect(context).not.toMatch(/<<<|<\||[\u2028\u0085\u202e]|^Gaps \(9 of 9\):\n(?!-)/m);
        for (const line of context.split("\n").slice(2, -2)) {
          expect(line).toMatch(
            /^(?:- |Question: |Best answer so far: |[A-Za-z ]+ \(\d+ of \d+\):$)/,
          );
        }
        expect(JSON.stringify(lead.view()).length).toBeLessThanOrEqual(40_000);
      },
    ),
    { seed: 7, numRuns: 40 },
  );
});
