import { beforeEach, expect, test, vi } from "vitest";
import { tempDir } from "../../support/temp-dir.ts";
import { openResearch } from "./support.ts";

beforeEach(() => void vi.stubEnv("HOME", "/home/robin"));

const fetchOf = (url) => ["web_fetch", { url }];
const readOf = (path) => ["read", { path }];
const searchOf = (query, more) => ["web_search", { query, ...more }];

/** The second call's warning, from a sibling and then from the previous state. */
async function warnings(first, second) {
  const { lead } = openResearch(tempDir());
  for (const explorationGroupKey of ["sibling", "state"]) {
    await lead.plan({ explorationGroupKey });
    lead.spawn(`first-${explorationGroupKey}`).call(...first);
  }
  await lead.plan();
  const fromState = lead.spawn("later").call(...second);
  await lead.plan({ explorationGroupKey: "sibling", roundIndex: 0 });
  return [lead.spawn("second").call(...second), fromState];
}

test.each([
  ["same call", ["lookup", { a: 1, b: { c: 2, d: 3 } }], ["lookup", { b: { d: 3, c: 2 }, a: 1 }]],
  ["same source", fetchOf("https://a.example/x/"), fetchOf("HTTP://WWW.A.example:80/x#top")],
  [
    "same source",
    fetchOf("https://a.example/?a=1&b=2"),
    fetchOf("https://a.example?b=2&a=1&utm_id=9"),
  ],
  [
    "same source",
    fetchOf("https://a.example/x"),
    ["exec", { command: "curl -s 'https://a.example/x'" }],
  ],
  ["same source", readOf("notes/a b.md"), readOf("/work/other/../notes//a b.md")],
  ["same source", readOf("a b.md"), ["read_file", { file_path: "file:///work/a%20b.md" }]],
  ["same source", readOf("~/a.md"), readOf("/home/robin/a.md")],
  ["near-identical", searchOf("history of the Alder bridges"), searchOf("Alder Bridge history?")],
  [
    "near-identical",
    searchOf("stone bridge river town charter"),
    searchOf("old stone bridge river town charter"),
  ],
  ["near-identical", searchOf("北京大学的历史"), searchOf("历史 北京大学")],
])("%s: %j, then %j", async (how, first, second) => {
  expect(await warnings(first, second)).toEqual([
    expect.stringMatching(`The sibling branch "first-sibling" already .*${how}`),
    expect.stringMatching(`Round 0 already .*${how}`),
  ]);
});

test.each([
  [fetchOf("https://a.example/x?id=1"), fetchOf("https://a.example/x?id=2")],
  [fetchOf("https://a.example/Page"), fetchOf("https://a.example/page")],
  [fetchOf("https://a.example/#/one"), fetchOf("https://a.example/#/two")],
  [["write", { path: "a.md", content: "x" }], readOf("a.md")],
  [
    ["grep", { path: "src", pattern: "cat" }],
    ["grep", { path: "src", pattern: "dog" }],
  ],
  [
    ["grep", { path: "src", pattern: "cat" }],
    ["grep", { path: "test", pattern: "cat" }],
  ],
  [
    searchOf("town bridge toll income report 2023"),
    searchOf("town bridge toll income report 2024"),
  ],
  [searchOf("Alder bridge"), searchOf("Alder bridge architect")],
  [searchOf("Alder bridge"), searchOf("Alder bridge", { page: 2 })],
  [searchOf("Alder bridge"), ["memory_search", { query: "Alder bridge" }]],
  [
    ["tool_search", { query: "reflect" }],
    ["tool_search", { query: "reflect" }],
  ],
  [
    ["sessions_yield", {}],
    ["sessions_yield", {}],
  ],
])("no warning: %j, then %j", async (first, second) => {
  expect(await warnings(first, second)).toEqual([undefined, undefined]);
});

test("a session is not warned about itself, or about the same name in another directory", async () => {
  const { lead } = openResearch(tempDir());
  await lead.plan();
  const child = lead.spawn("a");
  child.call(...readOf("a.md"), { outcome: "failed" });
  expect(child.call(...readOf("a.md"), { outcome: "failed" })).toBeUndefined();
  expect(lead.spawn("b", { cwd: "/elsewhere" }).call(...readOf("a.md"))).toBeUndefined();
  expect(lead.call(...readOf("a.md"))).toContain("(a.md), and it failed");
});
