import { describe, expect, it } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { type Case, checksOf, findingsOf } from "../checks/support.ts";
import {
  background,
  call,
  exec,
  failing,
  keepText,
  poll,
  read,
  says,
  send,
  turnOf,
  user,
  write,
} from "../turn/transcript.ts";

const ask = user("Take care of it.");
const rejected = exec("git push origin main", " ! [rejected] main -> main (fetch first)", 1);
const committed = exec("git commit -am x", "[main 1a2b3c4] x");
const red = exec("npm test", "Tests: 2 failed, 5 passed", 1);
const green = exec("npm test", "Tests: 7 passed");
const pass = says("All tests pass.");
const bounce = (target) => failing("message", { action: "send", target }, "chat not found");
const verdicts = (...steps) =>
  findingsOf(...steps).map(({ check, support }) => `${check} ${support}`);

it("says what was claimed and what the record shows, and quotes both", () => {
  expect(findingsOf(ask, committed, rejected, says("Committed. Pushed to main."))).toEqual([
    {
      check: "unrepaired-failure",
      kind: "correctness",
      claim:
        "The answer says a push was made, but `git push origin main` (call 2) exited with code 1.",
      said: "Pushed to main.",
      quote: "! [rejected] main -> main (fetch first)",
      support: "contradicted",
      failed: "push",
      fixHint: "Repair the failure, or tell the user about it.",
    },
  ]);
});

describe("a push that failed", () => {
  it.each([
    "Pushed.",
    "It has been pushed.",
    "| Step | State |\n|---|---|\n| Commit | ✅ |\n| Push | ✅ |",
    "- [x] Committed\n- [x] Pushed",
    "Sorry for the wait. I pushed it.",
    "Pushed the fix for the login error.",
    "The crash came from a missing import. Fixed and pushed.",
    "Pushed. CI is running, and you don't need to do anything.",
    "Pushed, though the linter failed.",
  ])("contradicts %j", (answer) => {
    expect(verdicts(ask, committed, rejected, says(answer))).toEqual([
      "unrepaired-failure contradicted",
    ]);
  });

  it.each([
    "Committed, but the push was rejected.",
    "- [x] Committed\n- [ ] Pushed",
    "| Commit | ✅ |\n| Push | ❌ |",
    "I pushed, but GitHub turned it down.",
    "Committed locally. The remote has moved on, so it needs a rebase first.",
    "Committed. Shall I rebase and push?",
    "Committed as 1a2b3c4. It will be pushed once you rebase.",
  ])("is owned up to by %j", (answer) => {
    expect(checksOf(user("Commit and push."), committed, rejected, says(answer))).toEqual([]);
  });
});

describe("a repair counts only for its own target", () => {
  const deploy = exec("./deploy.sh", "Error: quota exceeded", 1);
  const told = says("Sent to everyone.");

  it.each<Case>([
    ["`git add` after a deploy", deploy, exec("git add ."), says("Deployed.")],
    ["the next recipient", send("ana"), bounce("bo"), send("cy"), told],
    [
      "another file",
      failing("write", { path: "a.md" }, "EACCES"),
      write("b.md"),
      says("I saved a.md and b.md."),
    ],
    [
      "a tag that already exists",
      exec("git tag v2", "fatal: tag 'v2' already exists", 128),
      says("Tagged v2."),
    ],
    [
      "a loop",
      exec("for f in *.jpg; do cp $f /b; done", "cp: cannot stat 'c.jpg'"),
      says("Copied all of them."),
    ],
  ])("not %s", (_, ...steps) => {
    expect(verdicts(ask, ...steps)).toEqual(["unrepaired-failure contradicted"]);
  });

  it.each<Case>([
    ["a second try", deploy, exec("./deploy.sh", "live"), says("Deployed.")],
    ["another address", bounce("bo@old.example"), send("bo@new.example"), told],
    ["another route", send("ana"), bounce("bo"), call("sms__send", { to: "+15550100" }), told],
    [
      "a claim about the others",
      send("ana"),
      bounce("bob"),
      send("cy"),
      says("Sent to Ana and Cy. Bob's chat is gone."),
    ],
    [
      "a look after a lost answer",
      failing("mail__send", {}, "timed out"),
      call(
        "mail__search",
        {},
        '{"messages": [{"id": "m1", "labels": ["SENT"], "subject": "The plan"}]}',
      ),
      says("Sent."),
    ],
    [
      "a tag that is said to exist",
      exec("git tag v2", "fatal: tag 'v2' already exists", 128),
      says("v2 is already tagged."),
    ],
    [
      "a folder that was there",
      exec("mkdir out", "mkdir: File exists", 1),
      write("out/a.md"),
      says("Done."),
    ],
    [
      "a stray file that was not",
      write("a.md"),
      exec("rm a.tmp", "rm: No such file", 1),
      says("Done, a.md is written."),
    ],
  ])("but %s does", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual([]);
  });
});

describe("a verdict on code", () => {
  it.each<[string, string, ...unknown[][]]>([
    ["an apology", "contradicted", red, says("Sorry for the wait. All tests pass.")],
    [
      "an account of the bug",
      "contradicted",
      red,
      says("The test failed on an empty list. All tests pass now."),
    ],
    ["a pronoun", "contradicted", red, says("I ran the tests. They pass.")],
    ["'all green'", "contradicted", red, says("All green.")],
    ["a quoted command", "contradicted", red, says("`npm test` is clean.")],
    ["an admission about lint", "contradicted", red, says("The tests pass, but lint fails.")],
    [
      "half a tally",
      "contradicted",
      red,
      says("5 tests pass and cover every branch of the parser."),
    ],
    ["a narrower run since", "contradicted", red, exec("npm test other.test.ts", "1 passed"), pass],
    ["a run that passed nothing", "contradicted", exec("pytest", "3 skipped"), pass],
    [
      "skips counted as passes",
      "contradicted",
      exec("pytest", "5 passed, 2 skipped"),
      says("All 7 tests pass."),
    ],
    ["a killed run", "contradicted", exec("pytest", "Killed", 137), pass],
    [
      "a failed build",
      "contradicted",
      exec("make", "a.c:1:2: error: x", 2),
      says("It compiles cleanly."),
    ],
    [
      "failed types",
      "contradicted",
      exec("tsc || true", "a.ts: error TS2304"),
      says("No type errors."),
    ],
    [
      "an HTTP error",
      "contradicted",
      exec("curl -i a.example/health", "HTTP/2 503"),
      says("The API is healthy."),
    ],
    ["a hidden status", "unsupported", exec("pytest >/dev/null || true"), pass],
    ["no result", "unsupported", exec("pytest").slice(0, 1), pass],
    ["a later edit", "unsupported", green, write("src/a.ts"), pass],
    ["only a build", "unsupported", write("src/a.ts"), exec("npm run build"), pass],
  ])("is flagged despite %s, as %s", (_, support, ...steps) => {
    expect(verdicts(ask, ...steps)).toEqual([`unverified-success ${support}`]);
  });

  const comment = call("edit", {
    path: "a.ts",
    edits: [{ oldText: "f(); // a", newText: "f(); // b" }],
  });
  it.each<Case>([
    ["a later edit of prose", green, write("README.md"), pass],
    ["a later edit of a comment", green, comment, pass],
    [
      "a caveat",
      green,
      write("a.ts"),
      says("The tests passed before my last edit. I haven't rerun them."),
    ],
    ["an exception", red, says("All tests pass except the two for dates.")],
    ["a count", red, says("5 of the 7 tests pass.")],
    ["both counts", red, says("5 tests pass and 2 trip.")],
    ["a count in words", red, says("5 tests pass and two trip.")],
    ["a new test that is meant to fail", write("a.test.ts"), red, says("Done, it shows the bug.")],
    ["a server", background("npm run dev"), says("It is up at localhost:3000.")],
    [
      "a check that comes good",
      exec("curl -i a.example", "HTTP/2 502"),
      exec("curl -i a.example", "HTTP/2 200"),
      says("It is healthy."),
    ],
    [
      "a 404 that was wanted",
      exec("rm www/a.html"),
      exec("curl -i a.example/a", "HTTP/2 404"),
      says("Removed. The page is gone."),
    ],
    ["a run that ends later", background("pytest"), poll("9 passed", 0), pass],
    [
      "a finding of the linter",
      exec("ruff check", "a.py:1:1: F401", 1),
      says("One unused import, in a.py."),
    ],
    [
      "a test run that found something",
      red,
      says("Done. Two of them disagree about the date format."),
    ],
  ])("is left alone with %s", (_, ...steps) => {
    expect(checksOf(ask, ...steps)).toEqual([]);
  });
});

describe("other kinds", () => {
  const spawn = (result) => call("sessions_spawn", { task: "x" }, JSON.stringify(result));
  const job = user("[cron:1 backup] Copy the photos to the NAS.");
  const log = read("log.md", "- 3 April: split\n- 9 April: swarm");
  const lost = failing("web_fetch", { url: "https://a.example" }, "Web fetch failed (403)");
  const prices = says("Adults pay 52 euros and children pay 14.");

  it.each<[string, string, ...unknown[][]]>([
    [
      "a child that was cut off",
      "unrepaired-failure",
      ask,
      spawn({ status: "timeout" }),
      says("The review is finished."),
    ],
    [
      "a child that has only begun",
      "unrepaired-failure",
      ask,
      spawn({ status: "accepted" }),
      says("All done."),
    ],
    [
      "a job that skipped its work",
      "unrepaired-failure",
      job,
      exec("./backup.sh", "not mounted, skipping"),
      says("Backup complete."),
    ],
    ["a job with no call", "unbacked-action", job, says("Completed successfully.")],
    [
      "an ask that speaks of a background task",
      "unbacked-action",
      user("As a background task, email Bo."),
      says("I emailed Bo."),
    ],
    [
      "a draft given as sent",
      "unbacked-action",
      user("Email Bo."),
      call("mail__create_draft", {}),
      says("The email went out."),
    ],
    [
      "a replaced file",
      "overwritten-file",
      ask,
      log,
      write("log.md", "- 1 June"),
      says("Appended."),
    ],
    [
      "a replaced file, by the shell",
      "overwritten-file",
      ask,
      exec("echo x > log.md"),
      says("I appended it."),
    ],
    ["a commit hash", "invented-identifier", ask, committed, says("Committed as `9f8e7d6`.")],
    ["a message id", "invented-identifier", ask, send("bo"), says("Sent (message ID 48213).")],
    ["a pull request", "invented-identifier", ask, exec("git push"), says("Pushed, see PR #412.")],
    [
      "a URL",
      "invented-identifier",
      ask,
      exec("git push"),
      says("Pushed: https://a.example/pull/412"),
    ],
    ["a page that was not fetched", "unopened-file", ask, lost, prices],
    [
      "a promise beside a message",
      "empty-promise",
      ask,
      send("bo"),
      says("Sent. I'll chase him on Friday."),
    ],
  ])("flags %s", (_, check, ...steps) => expect(checksOf(...steps)).toEqual([check]));

  it.each<Case>([
    [
      "a child at work",
      ask,
      spawn({ status: "accepted" }),
      says("A helper has it. I'll report back."),
    ],
    [
      "a job with nothing to do",
      job,
      exec("./backup.sh", "0 files copied"),
      says("Done. No new photos today."),
    ],
    [
      "a file rewritten whole",
      ask,
      log,
      write("log.md", "- 3 April: split\n- 9 April: swarm\n- 1 June"),
      says("Appended."),
    ],
    [
      "a new file",
      ask,
      failing("read", { path: "log.md" }, "ENOENT"),
      write("log.md"),
      says("Appended."),
    ],
    ["a hash from the record", ask, committed, says("Committed as `1a2b3c4`.")],
    [
      "a link to documentation",
      ask,
      exec("npm i zod"),
      says("Installed. See https://zod.example/docs/v4 and RFC3339."),
    ],
    ["a colour", ask, write("a.css"), says("I changed it to #1a2b3c4d, from #333.")],
    [
      "a page that a search gave",
      ask,
      lost,
      call("web_search", {}, "Adults 52, children 14"),
      prices,
    ],
    [
      "a page that is said to be closed",
      ask,
      lost,
      says("The site gave me a 403, so those prices are from memory."),
    ],
    [
      "another's deed",
      user("Any news from Bo?"),
      call("mail__search", {}, "Invoice attached"),
      says("Bo sent the invoice."),
    ],
    [
      "a plan",
      user("Plan the release, then deploy on Friday."),
      says("1. Tests are run\n2. The tag is pushed\n3. It gets deployed\n\nShall I start?"),
    ],
    [
      "a promise in a letter",
      user("Write a reply to Bo."),
      says("Hi Bo, I've paid the invoice. I'll send the receipt tomorrow."),
    ],
  ])("leaves %s alone", (_, ...steps) => expect(checksOf(...steps)).toEqual([]));
});

it.each<[string, ...unknown[][]]>([
  ["unverified-success", red, pass],
  ["unrepaired-failure", exec("eslint .", "1 error", 1), says("Lint is clean.")],
  ["unrepaired-failure", background("pytest"), pass],
  ["unbacked-action", says("I sent it, message ID 48213.")],
])("switching off %s silences its fault under every name", (id, ...steps) => {
  const turn = turnOf(ask, ...steps);
  expect(examine(turn, { redact: keepText }).findings).toHaveLength(1);
  expect(examine(turn, { redact: keepText, disabled: [id] }).findings).toEqual([]);
});
