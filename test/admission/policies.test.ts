import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { Breaker } from "../../src/admission/breaker.ts";
import { govern } from "../../src/admission/governor.ts";
import { readSuspension } from "../../src/admission/kill-switch.ts";
import { RANKS } from "../../src/admission/priority.ts";
import { Spending } from "../../src/admission/spending.ts";
import { refill, take } from "../../src/admission/token-bucket.ts";
import { tempDir } from "../support/temp-dir.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

describe("the bucket", () => {
  test("refills continuously up to its size", () => {
    const dry = { tokens: 0, at: 0 };
    expect(take(dry, 30, 2 * MINUTE - 1)).toBeUndefined();
    expect(take(dry, 30, 2 * MINUTE)).toMatchObject({ tokens: 0, at: 2 * MINUTE });
    expect(refill(dry, 30, 9 * HOUR).tokens).toBe(30);
  });

  test("a raised limit holds at once, for plain turns too, and what was spent stays spent", () => {
    const dir = tempDir();
    const open = (maxSpawnsPerHour) =>
      new Spending(dir, { maxSpawnsPerHour, maxCorrectionsPerHour: 0 }, () => 0, console);
    const admit = (spending, count) =>
      Array.from({ length: count }, () =>
        spending.admit({ estimatedTokens: 1, rank: RANKS.harmless }),
      );
    admit(open(30), 3);
    const raised = open(100);
    expect(admit(raised, 12)).not.toContain("budget");
    expect(raised.status().bucketRemaining).toBe(85);
    expect(open(100).status().bucketRemaining).toBe(85);
    expect(open(30).status().bucketRemaining).toBe(30);
  });

  test("neither gains nor loses when the clock goes back", () => {
    expect(refill({ tokens: 3, at: HOUR }, 30, 0).tokens).toBe(3);
  });
});

describe("the breaker", () => {
  const after = (...healths) => {
    const breaker = new Breaker();
    for (const health of healths) breaker.begin()(health, 0);
    return breaker;
  };

  test("opens on three failures in a row, and only then", () => {
    expect(after("failure", "failure", "success", "failure", "cancelled").allows(0)).toBe(true);
    const open = after("failure", "failure", "failure");
    expect(open.state(1)).toEqual({ state: "open", opensAtMs: 15 * MINUTE });
    expect(open.allows(15 * MINUTE - 1)).toBe(false);
  });

  test.each([
    ["success", { state: "closed" }, true],
    ["failure", { state: "open", opensAtMs: 31 * MINUTE }, false],
    ["cancelled", { state: "half-open" }, true],
  ])("lets one probe through, whose %s decides", (health, state, allows) => {
    const breaker = after("failure", "failure", "failure");
    const end = breaker.begin();
    expect(breaker.allows(15 * MINUTE)).toBe(false);
    end(health, 16 * MINUTE);
    expect([breaker.state(16 * MINUTE), breaker.allows(16 * MINUTE)]).toEqual([state, allows]);
  });

  test("ignores a review that began before it opened", () => {
    const breaker = after("failure", "failure");
    const slow = breaker.begin();
    breaker.begin()("failure", 0);
    slow("success", 1);
    expect(breaker.state(2).state).toBe("open");
  });

  test("waits no longer than 15 minutes after the clock goes back", () => {
    const breaker = new Breaker({ state: "open", opensAtMs: 100 * HOUR });
    expect(breaker.state(0)).toEqual({ state: "open", opensAtMs: 15 * MINUTE });
  });
});

describe("the governor", () => {
  test("is neutral with no budget", () => {
    expect(govern(1e9, undefined, 0)).toEqual({ governorMode: "full", derivedPressure: 0 });
  });

  test.each([
    ["one review just after midnight", 3_000, MINUTE, "full"],
    ["on pace at noon", 5_900, 12 * HOUR, "full"],
    ["ahead at noon", 6_100, 12 * HOUR, "triage-only"],
    ["far ahead in the morning", 6_100, 6 * HOUR, "skip"],
    ["85% used, however late", 8_500, 23 * HOUR, "skip"],
  ])("%s", (_, used, now, mode) => {
    expect(govern(used, 10_000, now).governorMode).toBe(mode);
  });
});

describe("control.json", () => {
  const suspensionOf = (content) => {
    const dir = tempDir();
    fs.writeFileSync(path.join(dir, "control.json"), content);
    return readSuspension(dir);
  };

  test("opens as an editor saves it", () => {
    expect(
      suspensionOf('\uFEFF{\r\n"suspended": false, "updatedAt": 1\r\n}\r\n\r\n'),
    ).toBeUndefined();
    expect(suspensionOf('{"suspended":true,"suspendReason":null}').reason).toBe("operator suspend");
  });

  test.each(["", '{"suspended": fal', '{"suspended":"no"}', "[]"])(
    "%j means suspended",
    (content) => {
      expect(suspensionOf(content)).toMatchObject({
        isUnreadable: true,
        reason: expect.stringContaining("control.json"),
      });
    },
  );
});
