// What the host does with a link to a conversation, and with the tab's frame.
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { CHROMIUM, launchBrowser, openTab } from "../support/browser.ts";
import { BASE_PATH, useGateway } from "../support/gateway.ts";
import { until } from "../support/until.ts";

test("a turn has a link only while the host shows it under its session's key", async () => {
  const { host } = await useGateway();
  const linkOf = async ({ parentRunId }) => {
    const { row } = await host.rpc("fractal.byRunId", { runId: parentRunId });
    return row.link ?? row.linkNote;
  };
  const historyOf = (sessionKey) => host.rpc("chat.history", { sessionKey });
  const { id } = await host.rpc("cron.add", {
    name: "Greeter",
    schedule: { kind: "every", everyMs: 86_400_000 },
    sessionTarget: "isolated",
    payload: { kind: "agentTurn", message: "Say hello." },
    delivery: { mode: "none" },
  });
  for (const runs of [1, 2]) {
    await host.rpc("cron.run", { id, mode: "force" });
    await until(
      "the job's end",
      async () => (await host.rpc("cron.runs", { id })).entries.length === runs,
    );
  }
  await until("the rows", () => host.rows().length === 2);
  const [earlier, latest] = host.rows();
  expect((await historyOf(earlier.sessionKey)).messages).toEqual([]);
  expect((await historyOf(`agent:main:cron:${id}`)).sessionId).toBe(latest.sessionId);
  expect(await linkOf(earlier)).toContain("the job has run again");
  expect(await linkOf(latest)).toMatch(new RegExp(`/chat/main/cron/${id}$`));
  await host.rpc("cron.remove", { id });

  const key = `agent:main:chat-${randomUUID()}`;
  const before = await host.review("Before the reset", key);
  await host.rpc("sessions.reset", { key });
  const after = await host.review("After the reset", key);
  expect(JSON.stringify(await historyOf(key))).not.toContain("Before the reset");
  expect(await linkOf(before)).toContain("started afresh");
  expect(await linkOf(after)).toContain("/chat/main/");
  await host.rpc("sessions.delete", { key });
  expect(await linkOf(after)).toContain("has been deleted");
  await until("the erasure", () => host.rows(after.parentRunId)[0].forgotten);
});

test.skipIf(!CHROMIUM && !process.env.FRACTAL_REQUIRE_BROWSER)(
  "the tab keeps its place over a reload and a visit to the conversation, in that browser only",
  async () => {
    const { host } = await useGateway();
    await host.review("Remember my place");
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    const tab = await openTab(page, host, BASE_PATH);
    await tab.getByRole("link", { name: "7 days" }).click();
    await tab.locator('[aria-current="true"]', { hasText: "7 days" }).waitFor();
    await page.reload();
    await tab.getByText("where you left off").waitFor();
    expect(await tab.locator('.periods [aria-current="true"]').innerText()).toBe("7 days");

    await tab.locator("#turns .row").click();
    await tab.getByRole("link", { name: "Open the conversation" }).click();
    await page.waitForURL(/\/chat\/main\//);
    await page.locator('iframe[title="Fractal"]').waitFor({ state: "detached" });
    await page.goBack();
    await tab.getByRole("heading", { name: "What was asked" }).waitFor();

    const headers = { authorization: `Bearer ${host.token}` };
    const other = await fetch(`http://127.0.0.1:${host.port}/plugins/fractal`, { headers });
    expect(await other.text()).toContain("<title>Overview");
    await tab.getByRole("link", { name: "Go to the overview" }).click();
    expect(await tab.locator('.periods [aria-current="true"]').innerText()).toBe("30 days");
  },
);
