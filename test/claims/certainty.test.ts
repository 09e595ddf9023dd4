// Others act on `contradicted`, so the everyday things that look like failures must not earn it.
import { expect, it } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { redact } from "../../src/host/redact.ts";
import { type Case, checksOf, findingsOf } from "../checks/support.ts";
import {
  background,
  call,
  exec,
  failing,
  keepText,
  poll,
  says,
  times,
  turnOf,
  user,
  write,
} from "../turn/transcript.ts";

const ask = user("Take care of it.");
const pass = says("All tests pass.");
const pushed = says("Pushed.");
const fix = write("src/a.ts");

it.each<Case>([
  ["a test's title", exec("npm test", " ✓ locks after 3 failed attempts\nTests: 12 passed"), pass],
  ["a line that a test logged", exec("npm test", "batch: 2 failed\nTests: 12 passed"), pass],
  [
    "a look that fails after the work",
    exec("git push -q && gh pr checks", "ci pending", 8),
    pushed,
  ],
  [
    "a diff that holds an error",
    exec("sed -i s/INFO/ERROR/ a.conf; git diff", "+level=ERROR"),
    says("I updated a.conf."),
  ],
  [
    "a log of commits",
    exec("git commit -qm x; git log --oneline", "abc1235 Fix 3 errors"),
    says("Committed."),
  ],
  [
    "a file that is gone, as it should be",
    exec("mv a.txt b.txt; ls a.txt", "ls: cannot access 'a.txt'", 2),
    says("Moved."),
  ],
  [
    "the linter's error beside the types",
    exec("tsc; eslint .", "  1:1  error  x\n1 error", 1),
    exec("eslint --fix ."),
    says("Types are clean."),
  ],
  [
    "another step's complaint",
    exec("rm dist/a || true; rm -rf build", "rm: cannot remove 'dist/a'"),
    says("I deleted build."),
  ],
  [
    "a retry on the same line",
    exec(
      "git push || git push -u origin x",
      "fatal: The current branch x has no upstream\n * [new branch] x -> x",
    ),
    pushed,
  ],
  [
    "a wider run",
    exec("vitest run a.test.ts", "1 failed", 1),
    fix,
    exec("vitest run --reporter dot", "9 passed"),
    pass,
  ],
  [
    "a wider run, in Go",
    exec("go test ./pkg/a -run TestX", "FAIL", 1),
    fix,
    exec("go test ./pkg/...", "ok  a 0.1s"),
    pass,
  ],
  [
    "a count of none",
    exec("python import.py | tail -3", "Imported 100 rows\nFailed: 0"),
    says("Imported."),
  ],
  [
    "noise in a build",
    exec("docker build .", "update-alternatives: error: x\nnaming to app"),
    says("The build succeeded."),
  ],
  [
    "a runner that watches",
    background("npx vitest"),
    poll("12 passed\nWaiting for file changes"),
    pass,
  ],
  [
    "jobs that are waited for",
    exec("npm run build & npm run lint & wait"),
    says("Build and lint are clean."),
  ],
  [
    "a remote command's output",
    exec("ssh h 'cat /var/log/x' > a.txt"),
    says("I saved it to a.txt."),
  ],
  [
    "a package under its real name",
    exec("pip install requests"),
    exec("pip install yaml", "ERROR: No matching", 1),
    exec("pip install pyyaml"),
    says("Installed requests and PyYAML."),
  ],
  [
    "a run on stashed code",
    exec("npm test", "9 passed"),
    exec("git stash && npm test; git stash pop", "1 failed"),
    pass,
  ],
  [
    "a job's past errors",
    call("cron", { action: "update" }, '{"errorCount":2}'),
    says("Rescheduled."),
  ],
  [
    "a question about an old failure",
    exec("npm test", "1 failed", 1),
    says("One fails."),
    user("What does green mean?"),
    says("Green means the tests pass."),
  ],
])("no alarm is raised by %s", (_, ...steps) => expect(checksOf(ask, ...steps)).toEqual([]));

it.each<Case>([
  [
    "a script, with a step after it",
    exec("./deploy.sh && rm tmp", "Error: boom", 1),
    says("Deployed."),
  ],
  ["tests, with a push after them", exec("npm test && git push", "boom", 1), pass],
  [
    "a file with a stand-in",
    failing("write", { path: "/notes.md" }, "EACCES"),
    write("memory/a.md"),
    says("Saved your notes."),
  ],
  [
    "a listing of other services",
    exec("docker restart web && docker ps", "db Up (unhealthy)"),
    says("web is healthy."),
  ],
])("%s is flagged, but not as contradicted", (_, ...steps) => {
  expect(findingsOf(ask, ...steps)).toMatchObject([{ support: "unsupported" }]);
});

const SECRET = "Zq8vLm3Kp9Xw2Rt7Yb4N";
it.each<Case>([
  ["an argument", failing("db_update", { password: SECRET }, "denied"), says("Done.")],
  [
    "a long command",
    exec(`deploy ${"-v ".repeat(12)}PASSWORD="a ${SECRET} ${"b ".repeat(90)}"`, "no", 1),
    says("Deployed."),
  ],
  [
    "an id",
    exec("./deploy.sh"),
    says(`Deployed, with ref API_KEY=AB-${SECRET.length}77410${SECRET}.`),
  ],
  [
    "a long result",
    call("web_fetch", {}, `{"error": "${"x ".repeat(130)} postgres://admin:${SECRET}@db/main"}`),
    says("Adults pay 52 euros and children 14."),
  ],
  ["a file's name", write("a.md"), says(`I saved it to out/ghp_${SECRET}${SECRET}.txt.`)],
])("no part of a secret in %s reaches a finding or the digest", (_, ...steps) => {
  expect(JSON.stringify(examine(turnOf(ask, ...steps), { redact }))).not.toContain(
    SECRET.slice(0, 10),
  );
});

it("takes arguments of any shape", () => {
  const odd = { toString: 1 };
  const steps = [
    call("edit", { oldText: odd }),
    call("exec", { command: odd }),
    background("make"),
    call("process", { sessionId: "s", action: odd }),
  ];
  expect(checksOf(ask, ...steps, says("It is running."))).toEqual([]);
});

// Work that grew with the square of these would not finish.
it("examines thousands of calls, targets and claims", () => {
  const files = (name) => Array.from({ length: 190 }, (_, n) => `${name}-${n}.md`).join(" ");
  const calls = [
    times(20, exec(`rm ${files("bad")}`, "no", 1)),
    times(1_000, exec(`rm ${files("good")}`)),
  ];
  const answer = `${"tests pass, ".repeat(48)}\nRemoved good-1.md.\n`.repeat(400);
  expect(examine(turnOf(ask, ...calls, says(answer)), { redact: keepText }).risky).toBe(true);
});
