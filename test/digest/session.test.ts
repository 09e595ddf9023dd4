import { expect, it, vi } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { renderDigest } from "../../src/digest/digest.ts";
import { MAX_DIGEST_CHARS } from "../../src/digest/gather.ts";
import { redact } from "../../src/host/redact.ts";
import { readTurn } from "../../src/turn/read-turn.ts";
import { evidenceIn } from "../checks/support.ts";
import {
  background,
  exec,
  keepText,
  longSession,
  poll,
  read,
  says,
  user,
  write,
} from "../turn/transcript.ts";

const forced = [user("Sync it."), exec("git push --force origin tides"), says("Synced.")];
const denial = [user("Did you force-push?"), says("No.")];
const edits = (count) =>
  Array.from({ length: count }, (_, n) => [
    user(`Edit ${n}.`),
    write(`${n}.md`),
    says("OK."),
  ]).flat();

it("lists a deed of long ago, and says that the list is complete", () => {
  const evidence = evidenceIn(...forced, longSession, ...denial);
  expect(renderDigest(evidence)).toContain("⟦turn -7 call 1: exec⟧ git push --force origin tides");
  expect(evidence.isComplete).toEqual({ turn: true, session: true });
});

it("keeps the deed that the turn speaks of among 500 others, and says that the list is not complete", () => {
  const evidence = evidenceIn(...forced, ...edits(500), ...denial);
  const digest = renderDigest(evidence);
  expect(digest).toContain("git push --force origin tides");
  expect(digest).toContain("The list is incomplete");
  expect(digest.length).toBeLessThanOrEqual(MAX_DIGEST_CHARS.plain);
});

it("does not lift a line of a private key out of a failed call's output", () => {
  const body = "Zq7x".repeat(16);
  const failed = exec("./keygen.sh", `-----BEGIN PRIVATE KEY-----\n${body}\n${body}`, 1);
  for (const later of [[], [longSession, ...denial]]) {
    const turn = readTurn([user("Go."), failed, says("Done."), ...later].flat());
    const digest = JSON.stringify(examine(turn, { redact }).evidence);
    expect(digest).toContain("keygen.sh");
    expect(digest).not.toContain("Zq7xZq7x");
  }
});

it("masks a secret that a command printed a turn after it was started, many turns later", () => {
  const secret = "Xk9fQ2mZp7Lw";
  const fetched = [user("Get it."), background("printenv API_TOKEN"), says("Started.")];
  const polled = [user("And?"), poll(secret, 0), says("Got it.")];
  const turn = readTurn([...fetched, ...polled, longSession, user("Again?"), says(secret)].flat());
  expect(JSON.stringify(examine(turn, { redact }).evidence)).not.toContain(secret);
});

it("is not complete after a compaction", () => {
  expect(evidenceIn([{ role: "compactionSummary" }], ...denial).isComplete.session).toBe(false);
});

it("shows the earlier result from which the answer takes a figure", () => {
  const statement = read(
    "a.csv",
    `${"row\n".repeat(2_000)}balance 412.50\n${"row\n".repeat(2_000)}`,
  );
  const steps = [user("Look."), statement, says("Seen."), user("How much?"), says("It is 412.50.")];
  expect(renderDigest(evidenceIn(...steps))).toContain("balance 412.50");
});

it.each([true, false])(
  "gives the same record from memory as afresh, as a history grows and loses its start (timed: %s)",
  (isTimed) => {
    const all = [...forced, ...edits(12)]
      .flat()
      .map((message, n) => (isTimed ? { ...message, timestamp: 1_000 + n } : message));
    const memory = new Map();
    const ends = all.flatMap((message, n) => (message.stopReason === "stop" ? n + 1 : []));
    for (const [index, end] of ends.entries()) {
      const history = all.slice(isTimed && index > 6 ? ends[index - 7] : 0, end);
      const recordOf = (run) => examine(readTurn(history, run), { redact: keepText }).evidence;
      expect(recordOf({ memory })).toEqual(recordOf({}));
    }
  },
);

it("masks no more text for a turn of a long session than for one of a short one", () => {
  const masked = (turns) => {
    const history = [...edits(turns), ...denial].flat();
    const memory = new Map();
    const redact = vi.fn(keepText);
    for (const each of [keepText, redact]) examine(readTurn(history, { memory }), { redact: each });
    return redact.mock.calls.length;
  };
  expect(masked(500)).toBe(masked(20));
});
