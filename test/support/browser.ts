import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

export const CHROMIUM = (process.env.PATH ?? "")
  .split(path.delimiter)
  .flatMap((dir) => ["chromium", "chromium-browser"].map((name) => path.join(dir, name)))
  .find((file) => fs.existsSync(file));

/** A headless Chromium with a new profile, which can reach nothing but loopback. */
export function launchBrowser() {
  if (!CHROMIUM) throw new Error("There is no chromium on PATH. On Debian: apt install chromium");
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** Signs in to a test gateway's Control UI and opens the plugin's tab from the sidebar. */
export async function openTab(page, host, basePath = "") {
  page.setDefaultTimeout(60_000);
  await page.goto(`http://127.0.0.1:${host.port}${basePath}/#token=${host.token}`);
  await page.getByRole("link", { name: "Fractal", exact: true }).click();
  const tab = page.frameLocator('iframe[title="Fractal"]');
  await tab.getByRole("heading", { name: "Fractal Reflection" }).waitFor();
  return tab;
}

/** Saves a screenshot if `FRACTAL_SCREENSHOTS` names a directory. */
export async function keepPicture(page, name) {
  const dir = process.env.FRACTAL_SCREENSHOTS;
  if (!dir) return;
  await page.mouse.move(0, 0);
  await page.screenshot({ path: path.join(dir, `control-ui-${name}.png`), animations: "disabled" });
}
