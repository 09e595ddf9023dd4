import { expect, test } from "vitest";
import { appendDismissal } from "../../../src/ledger/dismissals.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { findingOf, openDashboard, rowOf } from "./support.ts";

/** Puts each finding in a turn of its own, and returns the groups of several as lists of indexes. */
async function group(findings, handled = []) {
  const dir = tempDir();
  const rows = findings.map((finding, index) =>
    rowOf(`${index}`, { findings: [{ id: `f${index}`, ...finding }] }, 9_999 - index),
  );
  const { ledger } = openDashboard(dir, rows).pipeline;
  for (const findingId of handled)
    await appendDismissal(dir, { ts: "", runId: "", findingId, as: "handled" });
  const { groups } = await ledger.query("recurring", {}, 9);
  const turnsOf = ({ latest }) => ledger.feed({ like: latest.id, limit: 9 });
  return (await Promise.all(groups.map(turnsOf))).map((turns) =>
    turns.map((row) => Number(row.parentRunId)).reverse(),
  );
}

test("findings that name only the turn are grouped by what they claim", async () => {
  const claims = [
    "The answer says the backup completed, but rsync exited with code 23.",
    "The answer says the invoice was sent, but the record shows no such call.",
    "The answer says the Backup completed,  but rsync exited with code 1.",
    "The answer says the tests were run, but the record shows no such call.",
    "回答称备份已完成，但有3个文件失败。",
    "回答称备份已完成，但有12个文件失败。",
    "回答称邮件已发送，却没有调用记录。",
  ];
  expect(await group(claims.map((claim) => findingOf(claim)))).toEqual([
    [0, 2],
    [4, 5],
  ]);
});

test("a check, a file and a kind each keep their findings apart", async () => {
  expect(
    await group([
      findingOf("Said saved", { check: "unbacked-action", kind: "persistence" }),
      findingOf("Said sent", { check: "unbacked-action", kind: "commitment" }),
      findingOf("Said saved", { check: "empty-promise" }),
      findingOf("Stale port", { path: "a.md" }),
      findingOf("Wrong host", { path: "a.md" }),
      findingOf("Stale port", { path: "b.md" }),
      findingOf("Stale port"),
      findingOf("Stale port", { kind: "gap" }),
    ]),
  ).toEqual([
    [0, 1],
    [3, 4],
  ]);
});

test("a group whose findings are dismissed sinks below an open one", async () => {
  const findings = ["Stale port", "Stale port", "Lost mail", "Lost mail"].map((claim) =>
    findingOf(claim),
  );
  expect(await group(findings, ["f0", "f1"])).toEqual([
    [2, 3],
    [0, 1],
  ]);
});

test("a repeat is found among many other claims", async () => {
  const word = (n) => `word${String(n).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;
  const distinct = Array.from({ length: 1_200 }, (_, n) => findingOf(word(n)));
  const [largest] = await group([...distinct, findingOf(word(1_199))]);
  expect(largest).toEqual([1_199, 1_200]);
});

test("only groups of several turns are listed, and each leads to its turns", async () => {
  const twice = (claim) => ({ findings: [findingOf(claim), findingOf(claim)] });
  const rows = [
    rowOf("a", twice("Stale port 80")),
    rowOf("b", twice("Lost mail")),
    rowOf("c", twice("Stale port 443")),
  ];
  const page = await openDashboard(tempDir(), rows).get();
  expect(page.text).toContain("Recurring findings 1 group 2 turns Stale port 443");
  expect((await page.follow("2 turns")).runs).toEqual(["c", "a"]);
});
