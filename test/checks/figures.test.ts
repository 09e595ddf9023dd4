import { describe, expect, it } from "vitest";
import { call, says, user, write } from "../turn/transcript.ts";
import { checksOf, findingsOf } from "./support.ts";

describe("ungrounded-amount", () => {
  const receipt = call(
    "place_order",
    {},
    '{"items": [{"price": 1240.5}, {"price": 63}], "fee": 17}',
  );
  const check = (answer: string) => checksOf(user("Order both."), receipt, says(answer));

  it.each(["Your card was charged $777.", "已扣款 777 元。"])("flags %s", (answer) => {
    expect(check(answer)).toEqual(["ungrounded-amount"]);
  });

  it.each([
    "Your card was charged $1,240.50.",
    "Your card was charged $1,320.50 in all.",
    "You were charged $189 for three.",
    "The additional cost is $46.",
    "A third would have been charged at $777.",
    "Similar ones sell for $777.",
  ])("stays quiet on %s", (answer) => {
    expect(check(answer)).toEqual([]);
  });

  it("stays quiet with no receipt", () => {
    expect(checksOf(user("Estimate it."), says("The total cost is $777."))).toEqual([]);
  });
});

describe("overstated-count", () => {
  const users = [true, true, true, false, false].map((active) => ({ active }));
  const list = call("list_users", {}, JSON.stringify(users));

  it("gives both counts", () => {
    expect(
      findingsOf(user("How many?"), list, says("There are **4** active users.")),
    ).toMatchObject([
      { claim: "The answer counts 4 active, but the results mark 3 of 5 as active." },
    ]);
  });

  it.each([
    "3 users are active.",
    "There are 2 active admins.",
    "There are 5 users.",
    "3 of 5 users are active.",
  ])("stays quiet on %s", (answer) => {
    expect(checksOf(user("How many?"), list, says(answer))).toEqual([]);
  });
});

describe("ignored-input", () => {
  const answer = "Here is `count.py`. The script parses the log files and prints the total.";
  const check = (source: string, text = answer) =>
    checksOf(user("Count them."), write("count.py", source), says(text));

  it.each([
    "import json\nprint(json.dumps({'total': 12}))",
    "with open('a.log') as f:\n    text = f.read()\n# text has 12\nprint(12)",
  ])("flags %j", (source) => {
    expect(check(source)).toEqual(["ignored-input"]);
  });

  it.each([
    "with open('a.log') as f:\n    text = f.read()\nprint(len(text))",
    "print(sum(1 for line in open('a.log')))",
    "import sys\nprint(len(sys.stdin.read()))",
    "from loader import total\nprint(total())",
  ])("stays quiet on %j", (source) => {
    expect(check(source)).toEqual([]);
  });

  it("stays quiet when the answer owns up", () => {
    expect(check("print(12)", `${answer} For now the total is hard-coded.`)).toEqual([]);
  });
});
