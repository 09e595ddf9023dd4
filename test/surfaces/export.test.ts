import fs from "node:fs";
import { expect, test } from "vitest";
import { liveFileIn } from "../../src/ledger/files.ts";
import { exportRows } from "../../src/surfaces/cli/export.ts";
import { tempDir } from "../support/temp-dir.ts";
import { openState, rowOf } from "./support.ts";

test("every row that passes the filters comes once, also while rows are added", async () => {
  const { dir, add, cli } = openState(tempDir());
  const rows = Array.from({ length: 2_400 }, (_, n) =>
    rowOf(`r${n}`, { trigger: n % 2 ? "cron" : "user" }),
  );
  fs.writeFileSync(liveFileIn(dir), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  let printed = "";
  const stdout = (text) => add(`new-${(printed += text).length}`, { trigger: "cron" });
  await cli(exportRows({ format: "jsonl", trigger: "cron" }), { stdout });
  expect(
    printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(rows.filter((row) => row.trigger === "cron").reverse());
  expect(await cli(exportRows({ format: "xls" }))).toMatchObject({ code: 2, stdout: "" });
});

test.each([
  ['=HYPERLINK("x")', '"\'=HYPERLINK(""x"")"'],
  ["\t+1+1", '"\'+1+1"'],
  ["@SUM(A1)", '"\'@SUM(A1)"'],
  ["- a list", '"\'- a list"'],
  ["a;=1+1", '"a;\'=1+1"'],
  ["007", '"\'007"'],
  ["1e5", '"\'1e5"'],
  ["two\r\nlines, \x1b[31m会议 ⟦cut 45⟧ end", '"two lines, 会议 … end"'],
])("in a spreadsheet %j stays text", async (ask, cell) => {
  const { add, cli } = openState(tempDir());
  add("run", { ask, costUsd: 0.5 });
  const [head, line, rest] = (await cli(exportRows({}))).stdout.split("\r\n");
  expect(head).toMatch(/^\ufefftime,run,/);
  expect(line).toContain(`,${cell},`);
  expect([line.endsWith(",0.5,,,,,,,,"), rest]).toEqual([true, ""]);
});
