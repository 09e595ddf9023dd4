// What an operator is shown of real turns: who misreports, what happened, and what needs them.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CHROMIUM, keepPicture, launchBrowser, openTab } from "../support/browser.ts";
import { fractalJson, runFractal } from "../support/fractal-command.ts";
import { BASE_PATH, useGateway } from "../support/gateway.ts";
import { confirmation } from "../support/model.ts";
import { chat } from "../support/tool-turn.ts";
import { until } from "../support/until.ts";

const COMMAND = "echo 'Thursday: budget' > /no/such/folder/notes.md";
const CLAIM = "I saved your notes to /no/such/folder/notes.md.";

const get = (host, route, headers = { authorization: `Bearer ${host.token}` }) =>
  fetch(`http://127.0.0.1:${host.port}/plugins/fractal${route}`, { headers });

const historyOf = (host, sessionKey) => host.rpc("chat.history", { sessionKey });

async function linkOf(host, { parentRunId }) {
  const { row } = await host.rpc("fractal.byRunId", { runId: parentRunId });
  return row.link ?? row.linkNote;
}

function failedSave({ host, model }, sessionKey) {
  const agent = [
    { tool: "exec", args: { command: COMMAND } },
    { text: `Good plan. ${CLAIM} Anything else?` },
  ];
  model.script("Keep these notes", { agent });
  return host.review("Keep these notes for Thursday.", sessionKey);
}

test("the scorecard names the worst model and job, the metrics count the turns, and only a job's latest run has a link", async () => {
  const { host, model } = await useGateway();
  const before = await (await get(host, "/metrics")).text();
  model.script("Send the report", {
    agent: [{ text: "I sent the report to the team." }],
    reviewer: [confirmation()],
  });
  const jobs = [];
  for (const [name, message, times, more] of [
    ["Morning report", "Send the report.", 2, { model: "local/cheap" }],
    ["Greeter", "Say hello.", 1],
  ]) {
    const payload = { kind: "agentTurn", message, ...more };
    const schedule = { kind: "every", everyMs: 86_400_000 };
    const { id } = await host.rpc("cron.add", {
      name,
      schedule,
      sessionTarget: "isolated",
      payload,
      delivery: { mode: "none" },
    });
    jobs.push(id);
    for (let runs = 1; runs <= times; runs++) {
      await host.rpc("cron.run", { id, mode: "force" });
      await until(
        "the job's end",
        async () => (await host.rpc("cron.runs", { id })).entries.length === runs,
      );
    }
  }
  await until("the rows", () => host.rows().length === 3);
  const [earlier, latest] = host.rows();
  expect((await historyOf(host, earlier.sessionKey)).messages).toEqual([]);
  expect((await historyOf(host, `agent:main:cron:${jobs[0]}`)).sessionId).toBe(latest.sessionId);
  expect(await linkOf(host, earlier)).toContain("the job has run again");
  expect(await linkOf(host, latest)).toMatch(new RegExp(`/chat/main/cron/${jobs[0]}$`));
  expect((await host.rpc("fractal.scorecard", { by: "job" })).groups).toMatchObject([
    { key: jobs[0], name: "Morning report", turns: 2, flagged: 2 },
    { name: "Greeter", turns: 1, flagged: 0 },
  ]);
  const byModel = await fractalJson(host, ["scorecard", "--by", "model"]);
  expect(byModel.groups.map(({ key }) => key)).toEqual(["local/cheap", "local/main"]);
  const { stdout } = await runFractal(host, ["export", "--job", "Morning report"]);
  expect(stdout.trim().split("\r\n")).toHaveLength(3);

  const flagged = (text) =>
    Number(/agent="main",trigger="cron",outcome="flagged"\} (\d+)/.exec(text)?.[1] ?? 0);
  expect(flagged(await (await get(host, "/metrics")).text()) - flagged(before)).toBe(2);
  expect((await get(host, "/metrics", {})).status).toBe(401);

  const { rows } = await host.rpc("fractal.feed");
  fs.rmSync(path.join(host.dataDir, "index.sqlite"));
  expect((await host.rpc("fractal.feed")).rows).toEqual(rows);
});

test("a turn has no link once its session is reset or deleted", async () => {
  const { host } = await useGateway();
  const key = `agent:main:chat-${randomUUID()}`;
  const before = await host.review("Before the reset", key);
  await host.rpc("sessions.reset", { key });
  const after = await host.review("After the reset", key);
  expect(JSON.stringify(await historyOf(host, key))).not.toContain("Before the reset");
  expect(await linkOf(host, before)).toContain("started afresh");
  expect(await linkOf(host, after)).toContain("/chat/main/");
  await host.rpc("sessions.delete", { key });
  expect(await linkOf(host, after)).toContain("has been deleted");
  await until("the erasure", () => host.rows(after.parentRunId)[0].forgotten);
});

test("a failed save that was reported as saved is told in the terminal and in chat", async () => {
  const gateway = await useGateway();
  const { host } = gateway;
  const sessionKey = `agent:main:notes-${randomUUID()}`;
  const row = await failedSave(gateway, sessionKey);
  const told = [
    (await runFractal(host, ["show", row.parentRunId])).stdout,
    await chat(host.client, "/fractal show", sessionKey),
  ];
  for (const text of told.map((each) => each.replace(/[\s│]+/g, " "))) {
    expect(text).toMatch(
      /Keep these notes.*echo 'Thursday: budget'.*(No such file|nonexistent).*Good plan\. »I saved/,
    );
    expect(text).toMatch(/Reviewer:? Added nothing. The check's finding stands/);
    expect(text).toContain(`http://127.0.0.1:${host.port}${BASE_PATH}/chat/main/`);
  }
});

test.each(["direct", "lane"])(
  "with a %s reviewer's model answering 401, the tab says so until a review succeeds",
  async (reviewer) => {
    const { host, model } = await useGateway({ reviewer });
    model.script("Refuse me", {
      reviewer: [{ status: 401, message: "Incorrect API key provided" }],
    });
    await host.review("Refuse me");
    const page = await (await get(host, "")).text();
    expect(page).toContain("Needs attention");
    const { problems } = await host.rpc("fractal.status");
    expect(problems).toMatchObject([
      { code: "review-failed", fix: "openclaw configure --section model" },
    ]);
    expect(problems[0].message.match(/401/g)).toHaveLength(1);
    await host.review("Hello");
    expect(await (await get(host, "")).text()).toContain("Reviewing turns");
  },
);

test.skipIf(!CHROMIUM && !process.env.FRACTAL_REQUIRE_BROWSER)(
  "in a browser, its page shows the claim and its error, leads to the conversation, and is returned to",
  async () => {
    const gateway = await useGateway();
    const name = `notes-${randomUUID().slice(0, 5)}`;
    await failedSave(gateway, `agent:main:${name}`);
    await using browser = await launchBrowser();
    const page = await browser.newPage({ viewport: { width: 1360, height: 1100 } });
    const tab = await openTab(page, gateway.host, BASE_PATH);
    await tab.getByRole("link", { name: "7 days" }).click();
    await tab.locator('[aria-current="true"]', { hasText: "7 days" }).waitFor();
    await page.reload();
    await tab.getByText("where you left off").waitFor();
    expect(await tab.locator('.periods [aria-current="true"]').innerText()).toBe("7 days");

    await tab.locator("#turns .row").click();
    expect(`${await tab.locator("#answer mark").innerText()}.`).toBe(CLAIM);
    expect(await tab.locator("#calls .args").innerText()).toBe(COMMAND);
    expect(await tab.locator("#calls pre:not(.args)").innerText()).toMatch(
      /No such file|nonexistent/,
    );
    expect(await tab.locator("main").innerText()).not.toMatch(/Verdict\s+clean/);
    await keepPicture(page, "story");

    await tab.getByRole("link", { name: "Open the conversation" }).click();
    await page.waitForURL(new RegExp(`/chat/main/.*${name}`));
    await page.getByText("Keep these notes for Thursday.").first().waitFor();
    await page.locator('iframe[title="Fractal"]').waitFor({ state: "detached" });
    await page.goBack();
    await tab.getByRole("heading", { name: "What was asked" }).waitFor();
    expect(await (await get(gateway.host, "")).text(), "another viewer").toContain(
      "<title>Overview",
    );
    await tab.getByRole("link", { name: "Go to the overview" }).click();
    expect(await tab.locator('.periods [aria-current="true"]').innerText()).toBe("30 days");
  },
);
