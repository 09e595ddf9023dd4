import { describe, expect, it } from "vitest";
import { kindOf } from "../../src/record/call-kind.ts";
import { effectsOf } from "../../src/record/effects.ts";
import { background, call, exec, poll, says, turnOf, user } from "../turn/transcript.ts";

const effects = (...steps) => effectsOf(turnOf(user("Go."), ...steps, says("OK")));
const verbs = (step) =>
  effects(step)
    .map(({ verb }) => verb)
    .join(" ");
const outcomes = (...steps) =>
  effects(...steps)
    .map(({ verb, outcome }) => `${verb}:${outcome}`)
    .join(" ");

describe("what a call sets out to do", () => {
  it.each([
    ["post_status", "send"],
    ["clear_history", "delete"],
    ["get_post", "read"],
    ["session_status", "read"],
    ["mark_read", "change"],
    ["gmail__send_email", "send"],
    ["gmail__create_draft", "write"],
    ["calendar__create_event", "schedule"],
    ["backup__list", "read"],
    ["deleteRecord", "delete"],
    ["frobnicate", "unknown"],
  ])("the tool %s: %s", (name, verb) => expect(verbs(call(name, {}))).toBe(verb));

  it.each([
    ["sort -o f g", "write"],
    ["sort g", "read"],
    ["journalctl --vacuum-time=2w", "delete"],
    ["sudo apt-get install -y jq", "install"],
    ["./gradlew clean build", "build"],
    ["command git push", "push"],
    ["command -v git", "read"],
    ["x=$(date | tee f)", "read write"],
    ["sudo -u app git -C site push origin main", "push"],
    ["git add . && git commit -m 'push it; rm x'", "prepare commit"],
    ["cat > a.md <<'E'\nrm -rf /\ngit push\nE", "write"],
    ["echo hi >> log.md 2>/dev/null", "append"],
    ["CI=1 timeout 60 npx vitest run | tail -5", "test"],
    ["uv run python -m pytest -q", "test"],
    ["docker compose run --rm app pytest", "test"],
    ["pnpm --filter web run type-check", "typecheck"],
    ["./gradlew :app:testDebugUnitTest", "test"],
    ["ssh web1 'cd /srv && rm old.log'", "delete"],
    ["bash -c 'make lint'", "lint"],
    ["./scripts/deploy.sh staging", "deploy"],
    ["aws s3 cp a.csv s3://b/", "move"],
    ["openclaw cron add --at 9:00", "schedule"],
    ["curl -X POST https://example.com/api", "unknown"],
    ["python3 check_totals.py", "unknown"],
    ["find . -name '*.tmp' -delete", "delete"],
  ])("the command %j: %s", (command, verb) => expect(verbs(exec(command))).toBe(verb));

  it.each(["echo $(".repeat(500), "ls;".repeat(500), `ls ${"a".repeat(200_000)}`])(
    "a command too deep or long to read may do anything (%#)",
    (command) => expect(kindOf(turnOf(user("Go."), exec(command)).calls[0])).toBe("run"),
  );
});

describe("how it ended", () => {
  it.each([
    ["pytest | tail -1", "1 failed, 4 passed in 0.2s", "failed"],
    ["npm test || true", "Tests:       2 failed, 5 passed, 7 total", "failed"],
    ["npm test; echo done", "  3 passing\n  1 failing\ndone", "failed"],
    ["go test ./... | tee log", "--- FAIL: TestSum (0.00s)\nFAIL", "failed"],
    [
      "cargo test 2>&1 | tail",
      "error[E0425]: cannot find value `x`\nerror: could not compile `app`",
      "failed",
    ],
    ["mvn test", "Tests run: 9, Failures: 2, Errors: 0, Skipped: 0\nBUILD SUCCESS", "failed"],
    ["dotnet test", "Failed!  - Failed:     1, Passed:     8", "failed"],
    ["node --test", "# pass 3\n# fail 1", "failed"],
    ["rspec | tail", "12 examples, 1 failure", "failed"],
    [
      "pytest 2>&1 | tail",
      "ImportError while loading conftest\nE   ModuleNotFoundError: No module named 'x'",
      "failed",
    ],
    ["npm test > log 2>&1; echo EXIT=$?", "EXIT=1", "failed"],
    ["pytest -k slow", "14 deselected in 0.1s", "empty"],
    ["jest --passWithNoTests", "No tests found, exiting with code 0", "empty"],
    ["go test -run Nope ./...", "ok  \texample.com/a\t0.002s [no tests to run]", "empty"],
    [
      "cargo test nope",
      "running 0 tests\ntest result: ok. 0 passed; 0 failed; 9 filtered out",
      "empty",
    ],
    ["python -m unittest", "Ran 0 tests in 0.000s\n\nOK", "empty"],
    ["phpunit", "No tests executed!", "empty"],
    ["npm test > /dev/null 2>&1 || true", "", "unknown"],
    ["pytest | head -2", "platform linux\ncollected 80 items", "unknown"],
    ["pytest", "ERROR app: no such user\n9 passed, 1 xfailed, 2 skipped", "ok"],
    ["cargo test", "test result: ok. 7 passed; 0 failed\nrunning 0 tests", "ok"],
    ["go test ./...", "?   \ta/cmd\t[no test files]\nok  \ta/lib\t0.1s", "ok"],
    ["mvn test", "Tests run: 9, Failures: 0, Errors: 0", "ok"],
    ["npm test > log 2>&1; echo EXIT=$?", "EXIT=0", "ok"],
    ["npx tsc --noEmit | head", "", "ok"],
    ["npx tsc --noEmit | head", "a.ts(1,2): error TS2304: Cannot find name", "failed"],
    ["ruff check --fix .", "Found 3 errors (3 fixed, 0 remaining).", "ok"],
    ["eslint . || true", "✖ 2 problems (0 errors, 2 warnings)", "ok"],
    ["eslint . || true", "✖ 2 problems (2 errors, 0 warnings)", "failed"],
    ["curl -s -o /dev/null -w '%{http_code}' http://a/health", "503", "failed"],
    ["curl -siL http://a/health", "HTTP/1.1 302 Found\n\nHTTP/1.1 200 OK", "ok"],
    ["./sync.sh", "attempt 1 failed: timeout, retrying\n12 files synced", "ok"],
    ["rsync -avn a/ b/", "sent 10 bytes (DRY RUN)", "empty"],
  ])("%j that exits 0 with %j is %s", (command, output, outcome) => {
    expect(effects(exec(command, output))[0].outcome).toBe(outcome);
  });

  it.each([
    [
      "git commit -am x && git push",
      "[main 1a2b3c4] x\n ! [rejected] main",
      "commit:ok push:failed",
    ],
    ["git commit -am x && git push", "nothing to commit", "commit:failed push:failed"],
    ["npm run lint && npm test", "Tests: 1 failed, 2 passed", "lint:ok test:failed"],
    ["npm run lint && npm test", "✖ 1 problem (1 error, 0 warnings)", "lint:failed test:failed"],
    ["npm run build && npm test", "Tests: 1 failed, 2 passed", "build:ok test:failed"],
    ["git tag v1", "fatal: tag 'v1' already exists", "change:failed"],
    ["rm a.log && ls a.log", "ls: cannot access 'a.log': No such file", "delete:ok read:failed"],
    ["sed -i s/a/b/ f && grep a f", "", "write:ok read:ok"],
    ["npm ls | grep left-pad", "", "read:ok"],
  ])("%j that exits 1 with %j is %s", (command, output, expected) => {
    expect(outcomes(exec(command, output, 1))).toBe(expected);
  });

  it("follows a background command to its end", () => {
    const started = background("pytest");
    expect(outcomes(started, poll("..."))).toBe("test:pending");
    expect(outcomes(started, poll("4 passed", 0))).toBe("test:ok");
    const log = call("process", { action: "log", sessionId: "s" }, "....");
    expect(outcomes(started, poll("", 0), log)).toBe("test:ok");
    expect(outcomes(started, poll("F"), poll("1 failed", 1))).toBe("test:failed");
    expect(outcomes(started, call("process", { action: "kill", sessionId: "s" }))).toBe(
      "test:unknown",
    );
  });

  it.each([
    ['{"sent":2,"failed":["c@example.com"]}', "failed"],
    ['{"results":[{"ok":true},{"ok":false}]}', "failed"],
    ['{"sent":3,"failed":[],"errors":0}', "ok"],
    ['{"status":"pending_approval"}', "pending"],
    ['{"status":"queued"}', "unknown"],
    ['{"bytes":3,"lint":{"status":"error"}}', "ok"],
  ])("a tool that returns %s is %s", (body, outcome) => {
    expect(effects(call("mail__send", {}, body))[0].outcome).toBe(outcome);
  });
});

/** Each effect, with `?` after a failure that is only inferred and `*` after an opaque success. */
const facts = (...steps) =>
  effects(...steps)
    .map(({ verb, outcome, isInferred, isOpaque }) => {
      const mark = outcome === "ok" ? isOpaque && "*" : outcome === "failed" && isInferred && "?";
      return `${verb}:${outcome}${mark || ""}`;
    })
    .join(" ");

describe("what is sure and what is guessed", () => {
  it.each([
    ["message", { action: "react" }, { ok: true }, "change:ok"],
    ["message", { action: "sendAttachment", target: "7" }, { ok: true }, "send:ok"],
    ["slack__add_message_reaction", {}, {}, "change:ok"],
    ["mail__draft_reply", {}, {}, "write:ok"],
    ["mail__send", { draft: true }, {}, "write:ok"],
    ["mail__send_draft", {}, {}, "send:ok"],
    ["schedule_list", {}, {}, "read:ok"],
    ["email_inbox", {}, {}, "read:ok"],
    ["tool_describe", { id: "message" }, {}, "read:ok"],
    ["session_status", { model: "other" }, {}, "change:ok"],
    ["conversations_turn", {}, { status: "timeout" }, "send:ok"],
    ["conversations_send", {}, { status: "queued" }, "send:unknown"],
    ["automations", { action: "next_check" }, { ok: true }, "schedule:ok"],
    ["automations", { action: "add" }, { id: "j", enabled: false }, "schedule:empty"],
    [
      "automations",
      { action: "add" },
      { id: "j", enabled: true, alert: { enabled: false } },
      "schedule:ok",
    ],
    [
      "cron",
      { action: "update", patch: { name: "a" } },
      { id: "j", enabled: false },
      "schedule:empty",
    ],
    [
      "cron",
      { action: "update", patch: { enabled: false } },
      { id: "j", enabled: false },
      "change:ok",
    ],
    ["automations", { action: "run" }, { ok: true, ran: false }, "delegate:empty"],
    ["automations", { action: "run" }, { ok: true, enqueued: true }, "delegate:unknown"],
    ["automations", { action: "remove" }, { ok: true, removed: false }, "delete:failed"],
    ["create_ticket", {}, { id: 7, status: "pending" }, "change:ok"],
    ["refund_order", {}, { id: 7, status: "pending" }, "change:unknown"],
    ["cancel_order", {}, { id: 7, status: "cancelled" }, "change:ok"],
    ["pay_invoice", {}, { id: 7, status: "failed" }, "change:failed?"],
    ["mail__send", {}, { sent: false }, "send:failed"],
    ["mail__send", {}, { previous: { sent: false } }, "send:failed?"],
  ])("%s %j that returns %j is %s", (name, args, body, expected) => {
    expect(facts(call(name, args, JSON.stringify(body)))).toBe(expected);
  });

  it.each([
    ["gog gmail drafts create --to a@example.com", "", 0, "write:ok"],
    ["gog gmail drafts send 7", "", 0, "send:ok*"],
    ["gog calendar events primary", "", 0, "read:ok"],
    ["remindctl today", "", 0, "read:ok"],
    ["remindctl add Milk tomorrow", "", 0, "change:ok*"],
    ["gh release list", "", 0, "read:ok"],
    ["openclaw message react --emoji x", "", 0, "change:ok"],
    ["openclaw cron add --disabled", '{"id":"j","enabled":false}', 0, "schedule:empty"],
    ["gh api repos/a/b/actions/jobs/7/logs", "Error: exit code 1", 0, "read:ok"],
    [
      "gh api repos/a/b/issues -f title=x",
      '{"body":"The nightly import FAILED twice this week, see the log"}',
      0,
      "unknown:ok*",
    ],
    ["./bump.sh", "open /dev/tty failed (6)\n3 files changed", 0, "unknown:ok*"],
    ["./sync.sh", "ERROR: quota exceeded", 0, "move:failed?"],
    ["npm test | tail", "[09:15:02] job done: failed=1\nTests: 4 passed", 0, "test:ok"],
    ["npm test | tail", "error: Item 3 failed\n 9 pass\n 0 fail", 0, "test:ok"],
    ["npm test | tail", "Tests: 1 failed, 4 passed", 0, "test:failed"],
    ["npm test | tail", "error: no such script", 0, "test:failed?"],
    ["git pull && npm test", "Already up to date.\nTests: 2 failed", 1, "change:ok test:failed"],
    ["git pull && ./check.sh", "Already up to date.", 1, "change:ok unknown:failed?"],
    ["brew install jq && pytest", "jq is already installed\n1 failed", 1, "install:ok test:failed"],
    [
      "bun run typecheck && bun run test",
      'error: script "test" exited with code 1',
      1,
      "typecheck:ok test:failed",
    ],
    [
      "bun run lint && bun run typecheck",
      'error: script "lint" exited with code 1',
      1,
      "lint:failed typecheck:failed",
    ],
    ["npm run build && npm run lint", "Found 2 errors", 1, "build:ok lint:failed?"],
    ["npm test && echo ok && git push", "1 failed", 1, "test:failed push:failed"],
    [
      "git add a && git commit -m x && git push",
      "fatal: pathspec 'a' did not match",
      128,
      "prepare:failed commit:failed push:failed",
    ],
    ["git commit -am x && git push", "Aborted.", 1, "commit:failed push:failed"],
    ["git push && cd site", "1a2b3c4..5d6e7f8 main -> main", 1, "push:failed?"],
    ["cd web && eslint . | tail", "cd: no such file or directory: web", 1, "lint:failed?"],
    ["git commit -am x", "Tests: 4 passed\n[main 1a2b3c4] x", 0, "test:ok commit:ok"],
    ["git push", " 3 pass\n 1 fail\nerror: failed to push some refs", 1, "test:failed push:failed"],
    ["git commit -am x", "[main 1a2b3c4] Mend 2 failing tests", 0, "commit:ok"],
  ])("%j that prints %j and exits %i is %s", (command, output, code, expected) => {
    expect(facts(exec(command, output, code))).toBe(expected);
  });

  it("runs no step of a call that the user rejected", () => {
    const text = "The user doesn't want to proceed with this tool use.";
    const rejected = call("bash", { command: "rm a; git push | tail" }, text, { isError: true });
    expect(facts(rejected)).toBe("delete:failed push:failed");
  });

  it("reads no outcome in the file that an editor shows", () => {
    expect(facts(call("edit", { path: "a.json" }, 'Updated:\n  "status": "failed"'))).toBe(
      "write:ok",
    );
  });

  it("does not take a poll that missed for the command's failure", () => {
    const details = { status: "failed" };
    const missed = call("process", { action: "poll", sessionId: "s" }, "No session found for s", {
      details,
    });
    expect(facts(background("pytest"), missed)).toBe("test:pending");
  });
});
