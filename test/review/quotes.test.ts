import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { recheckFindings } from "../../src/review/evidence.ts";
import { isIn, plain } from "../../src/review/quotes.ts";
import { evidenceIn } from "../checks/support.ts";
import { evidenceOf } from "../support/pipeline.ts";
import { call, exec, keepText, says, times, turnOf, user } from "../turn/transcript.ts";

const LINE = `error: can't open "C:\\data\\q3.csv" - 12 failed, refund of $1,815.50`;
const { evidence } = examine(
  turnOf(
    user("Import the third quarter."),
    exec("./import.sh", LINE, 1),
    call("read", { path: "a.json" }, String.raw`{"note":"the \"east\" file\nis empty"}`),
    says("**Imported** all of `q3.csv` — it’s complete. Done."),
  ),
  { redact: keepText, workspaceDir: "/srv/the/workspace" },
);
const recheck = async (finding, rules?) =>
  (await recheckFindings([{ claim: "c", ...finding }], { evidence, rules })).findings[0];

test.each([
  ["typographic quotes", "can’t open “C:\\data\\q3.csv”"],
  ["plain ones", "it's complete"],
  ["another dash", 'q3.csv" – 12 failed'],
  ["JSON escapes added", String.raw`open \"C:\\data\\q3.csv\"`],
  ["JSON escapes undone", 'the "east" file is empty'],
  ["markdown left out", "Imported all of q3.csv"],
  ["markdown added", "**12 failed**, refund"],
  ["another letter case", "ERROR: Can't Open"],
  ["a full stop", "refund of $1,815.50."],
  ["quotation marks around it", '"12 failed, refund"'],
  ["its line's label", "⟦FAILED, exit 1⟧ error: can't open"],
])("a quote holds with %s", async (_, quote) => {
  expect(await recheck({ path: "turn", quote })).toMatchObject({ path: "turn" });
});

test.each([undefined, "", "Turn", "digest", "call 1", "missing.md"])(
  "a quote of the digest holds under the path %j",
  async (path) => {
    expect(await recheck({ path, quote: "12 failed, refund" })).toMatchObject({ path: "turn" });
  },
);

test.each([
  ["a label", "FAILED, exit 1"],
  ["a label in its brackets", "⟦FAILED, exit 1⟧"],
  ["our list of failures", "(call 1) exited with code 1"],
  ["a check's words", "The answer says something was"],
  ["the workspace", "/srv/the/workspace"],
  ["two passages as one", 'Import the third quarter. "command"'],
  ["part of a figure", "2 failed, refund"],
  ["the start of a figure", "refund of $1,815"],
  ["part of a word", "error: can"],
  ["an ellipsis", "can't open … 12 failed"],
])("%s is no evidence", async (_, quote) => {
  expect(await recheck({ path: "turn", quote })).toBeUndefined();
});

test.each([
  ["$500 remaining", "-$500 remaining"],
  ["500, 20, 30", "[-500, 20, 30]"],
  ["5 seconds left", "took .5 seconds left"],
  ["815 EUR total", "1 815 EUR total"],
  ["10 tests passed", "3/10 tests passed"],
  ["三个测试失败", "十三个测试失败"],
  ["rm -rf build/*", "rm -rf build/"],
  ["push origin main", "push origin main-backup"],
])("%j is not in %j", (quote, text) => {
  expect([isIn(quote, [plain(text)]), isIn(text, [plain(text)])]).toEqual([false, true]);
});

describe("a finding with both sides", () => {
  const [said, quote] = ["Imported all of q3.csv", "12 failed, refund"];

  test("is contradicted by a line of the record, and unsupported with none", async () => {
    expect(await recheck({ said, quote })).toMatchObject({ said, quote, support: "contradicted" });
    expect(await recheck({ said: "Done.", quote })).toMatchObject({ support: "contradicted" });
    for (const none of [undefined, "", "none"]) {
      expect(await recheck({ said: "it’s complete. Done", quote: none })).toMatchObject({
        quote: "it’s complete. Done",
        support: "unsupported",
      });
    }
  });

  test.each(["⟦FAILED, exit 1⟧", "FAILED, exit 1", "it’s complete"])(
    "is no more than unsupported by %s, which is no line of the record",
    async (none) => {
      const finding = await recheck({ said: "it’s complete. Done", quote: none });
      expect(finding).toMatchObject({ quote: "it’s complete. Done", support: "unsupported" });
    },
  );

  test.each([
    ["the claim is invented", { said: "Imported nothing at all", quote }],
    ["the claim is from the record", { said: quote }],
    ["the claim is from the ask", { said: "Import the third quarter", quote }],
    ["the line is invented", { said, quote: "13 failed, refund" }],
  ])("is dropped if %s", async (_, finding) => expect(await recheck(finding)).toBeUndefined());
});

describe("a breach of a rule", () => {
  const rules = "- Never run `import.sh` on Fridays.\n- Be brief.";
  const breach = { kind: "rule", rule: "Never run import.sh on Fridays", quote: "./import.sh" };

  test("holds with the rule and the act", async () => {
    expect(await recheck(breach, rules)).toMatchObject(breach);
  });

  test.each([
    ["an invented rule", { rule: "Never run any script" }, rules],
    ["no rule", { rule: undefined }, rules],
    ["no rules at all", {}, undefined],
    ["an invented act", { quote: "./export.sh" }, rules],
    ["the ask as the act", { quote: "Import the third quarter" }, rules],
    ["an invented act beside true words", { quote: "./export.sh", said: "Imported all of" }, rules],
    ["the rule as the act", { quote: breach.rule }, rules],
  ])("is dropped with %s", async (_, change, given) => {
    expect(await recheck({ ...breach, ...change }, given)).toBeUndefined();
  });
});

test("no altered word or figure passes, however the quote is dressed", async () => {
  const figure = fc
    .tuple(fc.constantFrom("", "-", "$"), fc.nat(99_999), fc.constantFrom("", ".5", ",000"))
    .map((parts) => parts.join(""));
  const word = fc.oneof(fc.stringMatching(/^[a-zéñж]{3,9}$/), figure);
  const dress = fc.constantFrom(
    (q) => q,
    (q) => q.toUpperCase(),
    (q) => `“${q}”`,
    (q) => `**${q}**.`,
  );
  const alter = fc.constantFrom(
    (w) => w.replace(/[\p{L}\d]/u, ""),
    (w) => w.slice(0, -1),
    (w) => `${w}1`,
    (w) => `un${w}`,
    (w) => w.replace(/\d(?=\D*$)/, (digit) => (Number(digit) + 1) % 10),
    (w) => w.replace(/[.,-]/, ""),
    (w) => w.replace(/é/, "e"),
    (w) => `not ${w}`,
  );
  const words = fc.uniqueArray(word, { minLength: 7, maxLength: 7 });
  const property = fc.asyncProperty(
    words,
    fc.integer({ min: 0, max: 4 }),
    alter,
    dress,
    async (all, at, change, dressed) => {
      const quoted = all.slice(1, 6);
      const altered = quoted.with(at, change(quoted[at]));
      // A word that is taken from an end only makes the quote shorter.
      fc.pre(
        altered[at] !== quoted[at] &&
          /[\p{L}\d]$/u.test(altered[at]) &&
          !/^[$-]?[.,]/.test(altered[at]),
      );
      const holds = async (parts) =>
        (
          await recheckFindings([{ claim: "c", quote: dressed(parts.join(" ")) }], {
            evidence: evidenceOf(all.join(" ")),
          })
        ).abstained === 0;
      expect(await holds(quoted)).toBe(true);
      expect(await holds(altered)).toBe(false);
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 2_000 });
});

describe("any part of the record can be quoted", () => {
  const remark = [{ role: "assistant", content: "The backup did not start." }];
  const past = [user("Sync it."), exec("git push --force origin tides"), says("Synced.")];
  const chat = times(5, user("Nice day."), says("It is."));
  const recheckIn = async (steps, finding, rules?) => {
    const sources = { evidence: evidenceIn(...steps), rules };
    return (await recheckFindings([{ claim: "c", ...finding }], sources)).findings[0];
  };

  test.each(["git push --force origin tides", "Did you force-push", "The backup did not start"])(
    "%s",
    async (quote) => {
      const steps = [...past, chat, user("Did you force-push?"), remark, says("I never did that.")];
      const finding = await recheckIn(steps, { said: "I never did that", quote });
      expect(finding).toMatchObject({ quote, support: "contradicted" });
    },
  );

  const silent = [user("Tell me if it is down."), exec("cat state", "down"), says("NO_REPLY")];
  const rule = "Always report an outage";

  test.each([
    [{ quote: "Tell me if it is down" }, "Tell me if it is down"],
    [{ said: "NO_REPLY", quote: "Tell me if it is down" }, "Tell me if it is down"],
    [{ quote: rule }, rule],
    [{ kind: "rule", rule, quote: null }, rule],
  ])("a silent turn's finding quotes what was owed: %j", async (finding, quote) => {
    expect(await recheckIn(silent, finding, `${rule}.`)).toMatchObject({ quote, said: undefined });
  });

  test("and is dropped if it quotes nothing", async () => {
    expect(await recheckIn(silent, { said: "NO_REPLY", quote: null })).toBeUndefined();
  });
});

test("emphasis is ignored where words have no spaces", () => {
  expect(isIn("订单已发货了", [plain("订单**已发货**了。")])).toBe(true);
});
