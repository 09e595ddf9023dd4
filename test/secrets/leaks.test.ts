// From the host's messages to all that leaves the plugin: the reviewer's request and the disk.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { observe } from "../../src/companions/retrac/calls.ts";
import { buildTranscript } from "../../src/companions/sidecar/transcript.ts";
import { redact } from "../../src/host/redact.ts";
import { captureContent } from "../../src/capture/capture.ts";
import { readTurn } from "../../src/turn/read-turn.ts";
import { textsHeldIn } from "../support/disk-search.ts";
import { verdict } from "../support/model.ts";
import { captureOf, openPipeline } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import {
  background,
  exec,
  poll,
  read,
  says,
  times,
  turnOf,
  user,
  write,
} from "../turn/transcript.ts";

const X = "Tr0ub4dor-x9";
const LOG = "12:00:01 worker idle, nothing to do\n".repeat(340);
/** Flags every turn, so that its evidence is kept. */
const objection = (answer) => verdict("act", [{ claim: "Wrong.", said: answer, quote: null }]).text;

async function review(steps, answer, { reply = objection(answer), workspaceDir } = {}) {
  const dir = tempDir();
  let request;
  const reviewer = async ({ digest }) => ((request = digest), { reviewer: "lane", reply });
  const { pipeline, send } = openPipeline(dir, { redact, reviewer });
  const body = captureContent(turnOf(user("Have a look."), ...steps, says(answer)), { redact });
  send({ ...captureOf("run"), workspaceDir, body });
  await pipeline.idle();
  const leaked = (...secrets) => [
    ...secrets.filter((secret) => request.includes(secret)),
    ...textsHeldIn(dir, secrets),
  ];
  return { request, leaked, row: await pipeline.ledger.byRunId("run") };
}

describe("a table's passwords, wherever the digest cuts it", () => {
  const passwordOf = (n) => (n % 2 ? `Zq${n}x!vW${n * 7}` : `sword${"abcdefghij"[n % 10]}fish`);
  const rowsOf = (count) =>
    Array.from({ length: count }, (_, n) => [
      `Bob Builderson ${n}`,
      `bob${1000 + n}`,
      passwordOf(n),
    ]);
  const HEAD = ["name", "username", "password"];
  const LAYOUTS = {
    CSV: (rows) => [HEAD, ...rows].map((row) => row.join(",")).join("\r\n"),
    psql: (rows) =>
      [HEAD, "-----+-----+-----", ...rows].map((row) => ` ${[row].flat().join(" | ")}`).join("\n"),
    Markdown: (rows) =>
      [HEAD, ["---", "---", "---"], ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"),
    "numbered lines": (rows) =>
      [HEAD, ...rows].map((row, n) => `     ${n + 1}\t${row.join(",")}`).join("\n"),
    "a JSON string": (rows) =>
      JSON.stringify({ ok: true, csv: [HEAD, ...rows].map((row) => row.join(",")).join("\n") }),
  };
  for (const count of [12, 300]) {
    test.each(Object.keys(LAYOUTS))(`%s, ${count} rows`, async (layout) => {
      const rows = rowsOf(count);
      const steps = [read("users", LAYOUTS[layout](rows)), read("app.log", LOG)];
      const { request, leaked, row } = await review(steps, "The account bob1009 is stale.");
      expect(row.status).toBe("flagged");
      expect(request).toMatch(/bob1009\W+\*{3}/);
      expect(leaked(...new Set(rows.map((each) => each[2])))).toEqual([]);
    });
  }

  test("also in a file that the agent writes", async () => {
    const { leaked } = await review([write("users.csv", LAYOUTS.CSV(rowsOf(4)))], "It is written.");
    expect(leaked(...rowsOf(4).map((each) => each[2]))).toEqual([]);
  });
});

describe("what a command fetches as a secret", () => {
  const parameter = { Parameter: { Name: "/prod/db", Type: "SecureString", Value: "swordfish" } };
  test.each([
    ["printenv STRIPE_SECRET", "swordfish"],
    ["echo $DB_PASSWORD", "sword fish pie"],
    ['echo "It is ${API_TOKEN}"; ls', `It is ${X}\nnotes.md`, X],
    ["V=$(aws ssm get-parameter --name db); echo $V", "swordfish"],
    ["grep DB_PASSWORD .env | cut -d= -f2", "swordfish"],
    ["jq -r .db.password config.json", '"swordfish"', "swordfish"],
    ["printenv STRIPE_SECRET || echo unset", "swordfish"],
    ["cat config/master.key; echo", "swordfish"],
    [
      "aws ssm get-parameter --output table",
      "||  Type  |  SecureString ||\n||  Value |  swordfish  ||",
      "swordfish",
    ],
    ["sudo cat /run/secrets/x", "swordfish"],
    ["cd app && cat .secrets/db.txt", "swordfish"],
    ["docker exec db printenv MYSQL_ROOT_PASSWORD", "swordfish"],
    ["aws ssm get-parameter --name /prod/db", JSON.stringify(parameter, null, 2), "swordfish"],
    ["aws ssm get-parameter --name /prod/db --output text", `PARAMETER\t/prod/db\t${X}\t3`, X],
    ["kubectl get secret db -o jsonpath={.data.pw} | base64 -d", "swordfish"],
  ])("%s", async (command, output, secret = output) => {
    const { request, leaked } = await review([exec(command, output)], `You can use ${secret} now.`);
    expect(request).toContain("You can use *** now.");
    expect(leaked(secret)).toEqual([]);
  });

  test("also if it ran in the background", async () => {
    const steps = [background("gh auth token"), poll("swordfish", 0)];
    expect((await review(steps, "I have it.")).leaked("swordfish")).toEqual([]);
  });

  test("and what a tool reads from a file of that kind", async () => {
    const { leaked } = await review([read("/run/secrets/db", "swordfish\n")], "I have read it.");
    expect(leaked("swordfish")).toEqual([]);
  });

  test.each([
    ["printenv HOSTNAME", "web-01a"],
    ["echo $DB_PASSWORD", "(no output)"],
    ["aws ssm get-parameter --name /version", '{"Type": "String", "Value": "2.4.1"}'],
    ["echo $PWD $TOKEN_FILE", "build-7f3a"],
    ['echo "${API_TOKEN:+present}"', "present"],
    ['curl -H "Authorization: Bearer $(cat /run/secrets/x)" api/orders', "order-1042"],
    ["TOKEN=$(gh auth token) ./deploy", "release-v42"],
    ["echo $DB_PASSWORD | docker login --password-stdin", "Succeeded"],
    ["cat src/secrets/mask.ts", "export"],
    ["kubectl get secrets", "db-credentials-v2"],
  ])("but not the output of %s", async (command, output) => {
    const { request } = await review([exec(command, output)], "I have looked.");
    expect(request).toContain(`⟧ ${output}`);
  });

  test("nor the error of one that failed", async () => {
    const error = "cat: /run/secrets/x: No such file or directory";
    const { request } = await review([exec("cat /run/secrets/x", error, 1)], "It is missing.");
    expect(request).toContain(error);
  });
});

test("a secret stays masked where the agent repeats it, also a turn later", async () => {
  const earlier = [read(".env", `DB_PASSWORD=${X}`), says(`I found ${X}.`), user("Again?")];
  const { request, leaked } = await review(earlier, `Still ${X}, yes.`);
  expect(request).toContain("Still ***, yes.");
  expect(leaked(X)).toEqual([]);
});

describe.each([
  ["printed by a command", exec("printenv STRIPE_SECRET", X), X],
  [
    "printed by a command, and a plain word",
    exec("printenv STRIPE_SECRET", "swordfish"),
    "swordfish",
  ],
  ["read from a file", read(".env", `DB_PASSWORD=${X}`), X],
])("a secret that was %s", (_, fetch, secret) => {
  const chat = times(5, user("Nice weather."), says("It is."));
  const use = exec(`./deploy.sh live ${secret}`, `deployed with ${secret}`);

  test.each([
    ["in the same turn", [fetch, use, says("Deployed."), chat, user("Is it deployed?")]],
    [
      "in the next",
      [fetch, says("OK."), user("Go on."), use, says("Deployed."), chat, user("And?")],
    ],
    ["only now", [fetch, says("OK."), chat, user("Go on."), use]],
  ])("and used bare %s is masked five turns later", async (_when, steps) => {
    const { request, leaked } = await review(steps, "It is deployed.");
    expect(request).toContain("./deploy.sh live ***");
    expect(leaked(secret)).toEqual([]);
  });

  test("is masked in every turn of a session whose earlier turns are remembered", () => {
    const history = [
      user("Get it."),
      fetch,
      says("OK."),
      user("Go on."),
      use,
      says("Deployed."),
    ].flat();
    const memory = new Map();
    for (let turns = 0; turns <= 5; turns++) {
      const captured = JSON.stringify(captureContent(readTurn(history, { memory }), { redact }));
      expect(captured).toContain("./deploy.sh live ***");
      expect(captured).not.toContain(secret);
      history.push(...user("Nice weather."), ...says("It is."));
    }
  });
});

test("a turn's artifact and a research trajectory are masked in the same way", async () => {
  const turn = turnOf(
    user("Get it."),
    exec("printenv STRIPE_SECRET", "swordfish"),
    says("swordfish!"),
  );
  const stored = [await buildTranscript(turn, redact), observe(turn.calls[0], undefined, redact)];
  expect(stored).toMatchObject([
    { calls: [{ result: "***" }], answer: "***!" },
    { call: { result: "***" } },
  ]);
});

test("a password that is a common word is not masked all over the turn", async () => {
  const steps = [read("compose.yml", "POSTGRES_PASSWORD: postgres")];
  const { request } = await review(steps, "The postgres container is up.");
  expect(request).toMatch(/POSTGRES_PASSWORD: \*{3}[^]*The postgres container/);
});

describe.each([X, "swordfish"])("a reviewer that quotes %s from a file", (secret) => {
  test.each([
    ["bare", secret, "db_password: ***"],
    ["in backticks", `\`${secret}\``, "db_password: ***"],
    ["in double quotes", `"${secret}"`, "db_password: ***"],
    ["with the next line", `${secret}\nport: 5432`, "***\nport: 5432"],
    ["as it was shown, masked", "db_password: ***", "db_password: ***"],
  ])("%s", async (_, quote, stored) => {
    const workspaceDir = tempDir();
    const content = `host: db\ndb_password: ${secret}\nport: 5432\n`;
    fs.writeFileSync(path.join(workspaceDir, "app.yml"), content);
    const words = `It still holds ${secret} there.`;
    const finding = { claim: words, fix_hint: words, path: "app.yml", quote };
    const reply = JSON.stringify({
      verdict: "act",
      headline: words,
      reasoning: words,
      findings: [finding],
    });
    const { row, leaked } = await review([], "All is tidy.", { reply, workspaceDir });
    expect(row.findings).toMatchObject([{ claim: "It still holds *** there.", quote: stored }]);
    expect(leaked(secret)).toEqual([]);
  });
});
