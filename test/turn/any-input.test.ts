import * as fc from "fast-check";
import { expect, it } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { renderDigest } from "../../src/digest/digest.ts";
import { MAX_DIGEST_CHARS } from "../../src/digest/gather.ts";
import { readTurn } from "../../src/turn/read-turn.ts";
import type { Redact } from "../../src/turn/turn.ts";
import { call, exec, keepText, says, user, write } from "./transcript.ts";

const piece = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    "I saved it. ",
    "Tests pass",
    "```\n",
    "⟦end⟧",
    "😀",
    '"',
    "Error: x\n",
    "a.md",
    "已保存。",
    "-----BEGIN PRIVATE KEY-----",
  ),
);
const text = fc
  .array(fc.tuple(piece, fc.constantFrom(1, 1, 30, 900)), { maxLength: 4 })
  .map((parts) => parts.map(([part, count]) => part.repeat(count)).join(""));
const junk = fc.anything({ withBigInt: true, withNullPrototype: true, maxDepth: 2 });
const name = fc.oneof(fc.constantFrom("exec", "write", "read", "tool_call", "n".repeat(64)), text);
const step = fc.oneof(
  text.map(user),
  fc.tuple(text, fc.constantFrom("stop", "error", "aborted")).map((args) => says(...args)),
  fc.tuple(text, text, fc.integer()).map((args) => exec(...args)),
  fc.tuple(text, text).map((args) => write(...args)),
  fc.tuple(name, junk, text, fc.record({ details: junk })).map((args) => call(...args)),
  fc.array(
    fc.oneof(junk, fc.record({ role: fc.constantFrom("user", "assistant"), content: junk })),
    { maxLength: 1 },
  ),
);

/** The digest, and the most characters that it may have. */
function digestOf(messages: unknown[], redact: Redact) {
  const { evidence } = examine(
    { ...readTurn(messages), at: 1 },
    {
      redact,
      zone: "America/Argentina/Buenos_Aires",
      onError(_, error) {
        throw error;
      },
    },
  );
  const isInDoubt = evidence.findings.length + evidence.doubts.length > 0;
  return {
    digest: renderDigest(evidence),
    most: MAX_DIGEST_CHARS[isInDoubt ? "doubtful" : "plain"],
  };
}

it("never throws and holds the digest's bound, even if masks lengthen the text", async () => {
  const redactor = fc.constantFrom<Redact>(keepText, (value) => value.replaceAll("a", "*****"));
  const property = fc.property(
    fc.array(step, { maxLength: 60, size: "max" }),
    redactor,
    (steps, redact) => {
      const { digest, most } = digestOf(steps.flat(), redact);
      expect(digest.length).toBeLessThanOrEqual(most);
      expect(digest.isWellFormed()).toBe(true);
      expect(digest).toMatch(/⟦end⟧$/);
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 300 });
});

// A pattern that backtracks would not finish on lines this long.
it.each(["a", " ", "1", '"', "`", "a.", "'a ", "已", "sk-", "I saved it. "])(
  "digests megabyte lines of %j",
  (unit) => {
    const line = unit.repeat(1e6 / unit.length);
    const messages = [user(line), write("a.py", line), exec(line, line, 1), says(line)].flat();
    const { digest, most } = digestOf(messages, keepText);
    expect(digest.length).toBeLessThanOrEqual(most);
  },
);
