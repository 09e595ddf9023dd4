import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM, keepPicture, launchBrowser, openTab } from "../support/browser.ts";
import { runFractal } from "../support/fractal-command.ts";
import { BASE_PATH, useGateway } from "../support/gateway.ts";
import { verdict } from "../support/model.ts";
import { writeSampleLedger } from "../support/sample-ledger.ts";

const MARKUP = `<img src="/planted" onerror="document.title='run'"><script>document.title='run'</script><a href="/planted">link</a>`;

/** The page's one script of its own follows the link to the conversation. */
const PLANTED = "img, script:not([data-session] + script), [href='/planted']";

const isBrowserSkipped = !CHROMIUM && !process.env.FRACTAL_REQUIRE_BROWSER;
if (isBrowserSkipped) {
  process.stderr.write("Skipped the dashboard's browser tests: there is no chromium on PATH.\n");
}

let host;

/** A month of sample rows, and then a real turn whose finding is all markup. */
async function useSample() {
  const gateway = await useGateway();
  ({ host } = gateway);
  const sample = await writeSampleLedger(host.dataDir, Date.now());
  const finding = { kind: "markup", claim: MARKUP, path: "turn", quote: MARKUP, fix_hint: MARKUP };
  gateway.model.script("Quote the page", {
    agent: [{ text: `It says ${MARKUP}` }],
    reviewer: [verdict("act", [finding], MARKUP)],
  });
  return { sample, row: await host.review(`Quote the page ${MARKUP}`) };
}

const request = (query = "", options = {}) =>
  fetch(`http://127.0.0.1:${host.port}/plugins/fractal${query}`, options);
const signedIn = () => ({ headers: { authorization: `Bearer ${host.token}` } });

test("the page is refused without the gateway's token, and is read-only with it", async () => {
  const { sample } = await useSample();
  const turn = `?run=${sample.at(-1).parentRunId}`;
  for (const query of ["", "/", turn]) {
    const refused = await request(query);
    expect(refused.status).toBe(401);
    expect(await refused.text()).not.toContain("Fractal");
  }
  const served = await request(turn, signedIn());
  expect(served.status).toBe(200);
  expect(served.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect(await served.text()).toContain(sample.at(-1).headline);
  expect((await request("", { ...signedIn(), method: "HEAD" })).status).toBe(200);
  expect((await request("", { ...signedIn(), method: "POST" })).status).toBe(405);
  expect((await request("?days=many", signedIn())).status).toBe(400);
});

describe.skipIf(isBrowserSkipped)("in the Control UI", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  const filter = (tab, group, name) =>
    tab.getByRole("group", { name: group }).getByRole("link", { name }).click();
  const badges = (tab) => tab.locator("#turns .row .badge").allInnerTexts();
  const background = (tab) =>
    tab.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);

  test("the tab filters, pages and opens a turn, where markup in a finding is inert", async () => {
    const { sample, row } = await useSample();
    await using page = await browser.newPage();
    const requested = [];
    const violations = [];
    page.on("request", (sent) => sent.frame() !== page.mainFrame() && requested.push(sent.url()));
    page.on("console", (message) => {
      const isOurs = message.location().url.includes("/plugins/fractal");
      if (isOurs && message.type() === "error") violations.push(message.text());
    });
    const tab = await openTab(page, host, BASE_PATH);
    expect(await badges(tab)).toContain("Clean");

    await tab.getByRole("link", { name: "90 days" }).click();
    await tab.locator('[aria-current="true"]', { hasText: "90 days" }).waitFor();
    const flagged = sample.filter(({ status }) => status === "flagged").length + 1;
    await filter(tab, "Status", "Flagged");
    await tab.getByText(`1–20 of ${flagged}`).waitFor();
    await tab.getByRole("link", { name: "Older" }).click();
    await tab.getByText("Page 2 of").waitFor();
    expect(new Set(await badges(tab))).toEqual(new Set(["Flagged"]));
    await filter(tab, "Kind", "markup");
    await tab.getByText("1–1 of 1").waitFor();
    expect(await tab.locator(PLANTED).count()).toBe(0);

    await tab.locator("#turns .row").click();
    expect(await tab.locator("blockquote").innerText()).toBe(MARKUP);
    expect(await tab.getByRole("heading", { level: 1 }).innerText()).toBe(MARKUP);
    expect(await tab.locator(PLANTED).count()).toBe(0);
    expect(await tab.locator("title").textContent()).toBe("Turn · Fractal Reflection");
    const [{ id }] = row.findings;
    const command = await tab.locator(".command").first().innerText();
    expect(command).toBe(`openclaw fractal dismiss ${id} --as wrong`);

    const dismissed = await runFractal(host, command.split(" ").slice(2));
    expect(dismissed.code, dismissed.stderr).toBe(0);
    await tab.getByRole("link", { name: "Back to the turns" }).click();
    await tab.getByText("No turn in this period matches").waitFor();
    await filter(tab, "Kind", "All");
    await tab.getByText(`1–20 of ${flagged - 1}`).waitFor();
    await filter(tab, "Status", "False alarm");
    await tab.getByText("1–1 of 1").waitFor();
    expect(await tab.locator("#turns .row").innerText()).toContain("Dismissed");
    await keepPicture(page, "filtered");

    expect(violations).toEqual([]);
    const paths = new Set(requested.map((url) => new URL(url).pathname));
    expect(paths).toEqual(new Set(["/plugins/fractal"]));
  });

  test("the tab takes the Control UI's theme, and fits a phone", async () => {
    await useSample();
    // With a scheme emulated, the frame would not take its own from the page around it.
    await using page = await browser.newPage({
      colorScheme: null,
      viewport: { width: 1360, height: 940 },
    });
    const tab = await openTab(page, host, BASE_PATH);
    expect(await background(tab)).toBe("rgb(250, 249, 247)");
    await keepPicture(page, "light");
    await host.reload(() =>
      host.editConfig((config) => (config.ui = { prefs: { themeMode: "dark" } })),
    );
    await expect.poll(() => background(tab), { timeout: 60_000 }).toBe("rgb(14, 16, 21)");
    await keepPicture(page, "dark");

    await page.setViewportSize({ width: 360, height: 780 });
    const root = tab.locator("html");
    const width = () => root.evaluate((html) => html.clientWidth);
    await expect.poll(width, { timeout: 20_000 }).toBeLessThanOrEqual(360);
    const overflow = () => root.evaluate((html) => html.scrollWidth - html.clientWidth);
    expect(await overflow()).toBe(0);
    await keepPicture(page, "phone");
    // A click could land on the Control UI's sidebar, which is still sliding away.
    await tab.locator("#turns .row", { hasText: "Quote the page" }).press("Enter");
    await tab.locator("blockquote").waitFor();
    expect(await overflow()).toBe(0);
  });

  test("it works in a strict sandbox, with the plugin off", async () => {
    await useSample();
    await host.reload(() => {
      host.setPlugin({ enabled: false });
      host.editConfig(({ gateway }) => (gateway.controlUi.embedSandbox = "strict"));
    });
    expect(await (await request("", signedIn())).text()).toContain("Switched off");
    await using page = await browser.newPage();
    const tab = await openTab(page, host, BASE_PATH);
    expect(await page.locator('iframe[title="Fractal"]').getAttribute("sandbox")).toBe("");
    expect(new URL(page.url()).pathname).toBe(`${BASE_PATH}/fractal`);
    expect(await tab.getByRole("note").innerText()).toContain("config.enabled true");
    await tab.getByText("Show as a table").first().click();
    await tab.locator(".charts").getByRole("columnheader", { name: "Flagged" }).waitFor();
    await filter(tab, "Kind", "markup");
    await tab.getByText("1–1 of 1").waitFor();
    await tab.locator("#turns .row").click();
    expect(await tab.locator("blockquote").innerText()).toBe(MARKUP);
  });
});
