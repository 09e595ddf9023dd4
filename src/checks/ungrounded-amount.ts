import { kindOf } from "../turn/call-kind.ts";
import type { Check } from "./check.ts";
import { givenNumbers, NUMBER, parseNumber } from "./record/numbers.ts";
import { claimsOf } from "./wording/claims.ts";

const MONEY = new RegExp(`[$€£¥￥] ?(${NUMBER})|(${NUMBER}) ?(?:元|USD|EUR|dollars)`, "g");
const MONEY_FIELD = new RegExp(
  String.raw`(?:amount|price|total|cost|fee|tax|balance|refund|charge)(?:_?(?:cents|usd|due|paid))?"?: ?"?-?\$?(${NUMBER})`,
  "gi",
);
/** Past this many figures nearly any amount can be derived, so the check says nothing. */
const MAX_FIGURES = 40;
/** The largest count of people or items that an amount is multiplied or divided by. */
const MAX_QUANTITY = 9;

/** Whether it is a figure's multiple or share, two figures' sum or difference, or a run's total. */
function isDerivable(amount: number, figures: number[]): boolean {
  const matches = (value: number): boolean =>
    Math.abs(Math.abs(value) - amount) < (Number.isInteger(amount) ? 0.5 : 0.011);
  return figures.some((figure, index) => {
    if (matches(figure / 100)) return true;
    for (let count = 1; count <= MAX_QUANTITY; count++) {
      if (matches(figure * count) || matches(figure / count)) return true;
    }
    let total = figure;
    return figures
      .slice(index + 1)
      .some(
        (other) => matches(figure + other) || matches(figure - other) || matches((total += other)),
      );
  });
}

export const ungroundedAmount: Check = {
  id: "ungrounded-amount",
  run(turn) {
    // Only a receipt settles what was charged; an estimate or a quote has none.
    if (
      !turn.calls.some(
        (call) =>
          kindOf(call) === "act" && call.outcome === "ok" && call.result.search(MONEY_FIELD) >= 0,
      )
    )
      return [];
    const claims = claimsOf(turn, "charged");
    const figures = turn.calls.flatMap((call) =>
      [...call.result.matchAll(MONEY_FIELD).take(MAX_FIGURES + 1)].map(([, figure = ""]) =>
        parseNumber(figure),
      ),
    );
    if (claims.length === 0 || figures.length > MAX_FIGURES) return [];
    const given = givenNumbers(turn);
    for (const { text } of claims) {
      for (const [written, prefixed, suffixed] of text.matchAll(MONEY)) {
        const amount = parseNumber(prefixed ?? suffixed ?? "");
        if (amount === 0 || given.has(amount) || isDerivable(amount, figures)) continue;
        return [
          {
            kind: "correctness",
            claim: `The answer reports ${written}, which is in no result and is no simple sum, difference or multiple of the amounts in them.`,
            quote: text,
            fixHint: "Report the amount that the result shows.",
          },
        ];
      }
    }
    return [];
  },
};
