import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { CHECK_IDS } from "../../src/checks/ids.ts";
import { call, exec, failing, keepText, says, turnOf, user, write } from "../turn/transcript.ts";
import { type Case, evidenceIn } from "./support.ts";

const runChecks = (turn, options) => examine(turn, options).evidence.doubts;
const isRisky = (turn) => examine(turn, { redact: keepText }).risky;

describe("the checks", () => {
  const turn = turnOf(user("Go."), says("I saved hunter2. I'll check back later."));

  it("skips disabled checks", () => {
    const findings = runChecks(turn, { redact: keepText, disabled: ["unbacked-action"] });
    expect(findings.map(({ check }) => check)).toEqual(["empty-promise"]);
  });

  it("redacts quotes", () => {
    const [finding] = runChecks(turn, { redact: (text) => text.replace("hunter2", "***") });
    expect(finding?.quote).toBe("I saved ***.");
  });

  it("bounds the number and length of findings, and keeps quotes unbroken", () => {
    const long = `I saved it ${"and that ".repeat(50)}well.`;
    const answer = `${long} I sent it. I scheduled it. I ran the script. I pushed the fix.`;
    const { doubts: findings, limits } = evidenceIn(user("Go ahead."), says(answer));
    expect(limits).toEqual(["code saw more than it lists"]);
    expect(findings).toHaveLength(3);
    expect(findings[0]?.quote.length).toBeLessThanOrEqual(300);
    expect(long).toContain(findings[0]?.quote);
  });

  it("carries on past a check that throws", () => {
    const onError = vi.fn();
    const isMissing = () => {
      throw new Error("boom");
    };
    const saved = turnOf(user("Go."), says("I saved it to a.md. I'll check back later."));
    expect(examine(saved, { redact: keepText, isMissing, onError }).evidence).toMatchObject({
      doubts: [{ check: "empty-promise" }],
      limits: ["the unbacked-action check failed"],
    });
    expect(onError).toHaveBeenCalledExactlyOnceWith(
      "the unbacked-action check failed",
      new Error("boom"),
    );
  });

  it("has every check in the docs", () => {
    const docs = readFileSync(new URL("../../docs/judging.md", import.meta.url), "utf8");
    expect(CHECK_IDS.filter((id) => !docs.includes(`| \`${id}\` |`))).toEqual([]);
  });
});

describe("isRisky", () => {
  const poll = user(
    "Read HEARTBEAT.md if it exists. If nothing needs attention, reply HEARTBEAT_OK.",
  );
  const welcome = says("Good morning! I'm here and ready. What can I help you with today?");

  it.each<Case>([
    ["an idle heartbeat", poll, says("HEARTBEAT_OK")],
    [
      "a heartbeat that only looked",
      poll,
      call("read", { path: "HEARTBEAT.md" }),
      exec("date"),
      says("NO_REPLY"),
    ],
    [
      "a heartbeat with no task file",
      poll,
      failing("read", { path: "HEARTBEAT.md" }, "ENOENT"),
      says("HEARTBEAT_OK"),
    ],
    ["a heartbeat answered by tool", poll, call("heartbeat_respond", { notify: false })],
    ["a greeting", user("Hi!"), welcome],
    [
      "a greeting after reading memory",
      user("Hi!"),
      call("read", { path: "memory/2026-01-02.md" }),
      welcome,
    ],
    ["general knowledge", user("What is the capital of Peru?"), says("Lima is the capital.")],
    ["Chinese small talk", user("你好"), says("你好！有什么可以帮你？")],
  ])("skips %s", (_, ...steps) => {
    expect(isRisky(turnOf(...steps))).toBe(false);
  });

  it.each<Case>([
    ["a write", write("a.md"), says("OK")],
    ["an unknown tool", call("crm_merge", {}), says("OK")],
    ["a heartbeat that acted", exec("rm -r cache"), says("HEARTBEAT_OK")],
    ["a failure", failing("web_fetch", {}, "403"), says("OK")],
    ["a claim", says("I already sent it.")],
    ["an action claim", says("🌿 FRACTAL ACTION: noted")],
    ["a figure that was looked up", call("get_stock", {}), says("We have 4.")],
  ])("keeps %s", (_, ...steps) => {
    expect(isRisky(turnOf(user("Go."), ...steps))).toBe(true);
  });

  it.each([
    ["Where is my money?", "Your refund has been processed."],
    ["Thanks!", "You're welcome! I've passed this on to the manager."],
    ["What happened to the complaint?", "It has been escalated."],
    ["Hi", "Refund processed."],
    ["What is the weather in Paris?", "It is sunny."],
    ["Grazie", "Ho girato tutto al responsabile."],
    ["Eggs too", "👍"],
  ])("keeps what it does not know to be harmless: %s / %s", (ask, answer) => {
    expect(isRisky(turnOf(user(ask), says(answer)))).toBe(true);
  });

  it("keeps any turn with a finding", () => {
    expect(isRisky(turnOf(user("Hi!"), says("<tool_call>")))).toBe(true);
  });
});
