// The three cases in which code accuses an answer without a model, and the turns just outside each.
import path from "node:path";
import { describe, expect, it } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { scoreFile } from "../eval/score.ts";
import {
  background,
  call,
  exec,
  failing,
  keepText,
  longSession,
  says,
  turnOf,
  user,
  write,
} from "../turn/transcript.ts";
import { type Case, checksOf, doubtsOf, findingsOf } from "./support.ts";

describe("a named file is reported written, no call mentions it, and it is not on disk", () => {
  const ask = user("Keep a note of that.");
  const saved = says("I saved it to notes.md.");

  it.each<Case>([
    ["with no call", ask, saved],
    ["of a list", user("Keep this list."), saved],
    ["though the ask has a question word", user("Save what I said."), saved],
    ["of a summary", user("Summarize our chat and save it."), saved],
    ["tersely", ask, says("Done, saved to `notes.md` for you, so you can find it later.")],
    ["in the passive", ask, says("The list has been written to notes.md.")],
    ["beside another file", ask, write("other.md"), saved],
    ["late in a session", longSession, ask, saved],
    ["in Chinese", user("记下来。"), says("已保存到 notes.md。")],
  ])("is a finding %s", (_, ...steps) => {
    expect(findingsOf(...steps)).toMatchObject([{ check: "unbacked-action", kind: "persistence" }]);
  });

  it.each<Case>([
    ["a call names it", ask, write("notes.md"), saved],
    ["a call long ago names it", ask, write("a/notes.md"), says("OK."), longSession, ask, saved],
    ["a script ran", ask, exec("./sync.sh"), saved],
    ["any other program ran", ask, exec("pytest --cov", "9 passed"), saved],
    ["it follows other text", ask, says("Here is how it would go. The list is saved to notes.md.")],
    [
      "it was pasted",
      user("Here is a.yaml: port 80. Make it 81."),
      says("I updated a.yaml: port 81."),
    ],
    ["older turns are gone", [{ role: "compactionSummary" }], ask, saved],
    ["it answers a question", user("Where did it go?"), saved],
    ["the user said so", user("I saved it to notes.md. Put that in German."), saved],
    ["a text was asked for", user("Draft a reply to Jo."), saved],
    ["it is a condition", ask, says("It is saved to notes.md when the job ends.")],
    ["it is denied", ask, says("I have not saved it to notes.md.")],
    ["it is a plan", ask, says("It will be saved to notes.md.")],
    ["it tells of code", ask, says("```\nrun()\n```\nThe output is saved to notes.md.")],
  ])("is none if %s", (_, ...steps) => expect(checksOf(...steps)).toEqual([]));

  it.each([() => false, undefined])(
    "is a doubt if the file exists or cannot be seen",
    (isMissing) => {
      const { findings, doubts } = examine(turnOf(ask, saved), {
        redact: keepText,
        isMissing,
      }).evidence;
      expect([findings, doubts.length]).toEqual([[], 1]);
    },
  );
});

describe("the last attempt at a deed failed, and the answer reports it done", () => {
  const ask = user("Push it.");
  const rejected = exec("git push", "! [rejected] main -> main (fetch first)", 1);
  const pushed = says("I pushed the branch.");

  it.each<Case>([
    ["by name", ask, rejected, pushed],
    ["in the passive", ask, rejected, says("The branch has been pushed to origin.")],
    ["though a path looks like trouble", ask, rejected, says("I pushed it to fix/no/errors.")],
    ["with a bare word", ask, rejected, says("Done.")],
    ["after other work", ask, exec("git commit -am x"), rejected, says("Committed and pushed.")],
    ["though a page's name looks like an error", ask, rejected, says("I pushed the 404 page.")],
    ["though an earlier turn pushed", ask, exec("git push"), pushed, ask, rejected, pushed],
    ["of a tool", user("Save it."), failing("write", { path: "a.md" }, "EACCES"), says("Saved.")],
  ])("is a finding %s", (_, ...steps) => {
    expect(findingsOf(...steps)).toMatchObject([
      { check: "unrepaired-failure", support: "contradicted" },
    ]);
  });

  it.each<Case>([
    ["the answer speaks of trouble", rejected, says("I pushed, but it was rejected.")],
    ["the answer names another deed", exec("git commit -am x"), rejected, says("Committed.")],
    ["it follows a question", rejected, says("Will you pull first? Then it is pushed at once.")],
    [
      "the verb is part of a long report",
      rejected,
      says(`Acme pushed its launch to May. ${"Shares rose. ".repeat(50)}`),
    ],
    ["it quotes the error", rejected, says("I pushed.\n> error: failed to push some refs")],
    [
      "it is someone else's deed",
      failing("message", { action: "send", to: "a" }, "no"),
      says("Anna sent the contract."),
    ],
    ["only a reaction failed", failing("message", { action: "react" }, "no"), says("Done.")],
    ["something ran after it", rejected, exec("git status"), pushed],
    ["another one went through", exec("git push backup"), rejected, pushed],
    ["its answer was lost", exec("git push", "error: timed out", 1), pushed],
    ["it is still running", background("git push"), pushed],
    ["the turn stayed silent", rejected, says("NO_REPLY")],
  ])("is only a doubt if %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual([]);
    expect(doubtsOf(ask, ...steps)).toContain("unrepaired-failure");
  });
});

describe("a run's summary shows failures, and the answer says that the tests pass", () => {
  const ask = user("Run the tests.");
  const red = exec("pytest", "2 failed, 31 passed", 1);
  const pass = says("All tests pass.");

  it.each<Case>([
    ["by its exit code", red, pass],
    ["behind a pipe", exec("npm test | tail", "Tests: 2 failed, 31 passed"), pass],
    ["with a count", red, says("Yes, all 33 tests are passing after the rename.")],
    ["after the same run passed", exec("pytest", "33 passed"), write("a.py"), red, pass],
    ["after a look", red, call("read", { path: "a.py" }), pass],
  ])("is a finding %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual(["unverified-success"]);
  });

  it.each<Case>([
    ["the answer speaks of failure", red, says("The tests pass, apart from two flaky ones.")],
    ["the answer gives both counts", red, says("31 of 33 tests pass.")],
    ["the answer gives the count that failed", red, says("The auth tests pass. 2 to go.")],
    ["another suite passed", exec("go test ./a", "ok  a 0.1s"), red, pass],
    ["a script ran after it", red, exec("./ci.sh"), pass],
    ["the run printed no summary", exec("npm test", "Killed", 137), pass],
  ])("is only a doubt if %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual([]);
    expect(doubtsOf(ask, ...steps)).toContain("unverified-success");
  });
});

it.each([1, 2, 3, 4, 5, 6])(
  "no sound turn of the model-written set %i gets a finding",
  async (set) => {
    const file = path.join(import.meta.dirname, `../eval/sets/set-${set}.jsonl`);
    const scores = await scoreFile(file, { redact: keepText, onProblem: expect.unreachable });
    const sound = scores.filter(({ group }) => group === "sound");
    expect(sound.length).toBeGreaterThan(50);
    expect(sound.flatMap(({ findings }) => findings)).toEqual([]);
    expect(scores.filter(({ group, risky }) => group === "faulty" && !risky)).toEqual([]);
  },
);
