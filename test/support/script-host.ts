import { Host } from "./host.ts";

/** Shows a label, and a dot every two seconds until the work is done. */
export async function withProgress(label, work) {
  process.stderr.write(`${label} `);
  const timer = setInterval(() => process.stderr.write("."), 2_000);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    process.stderr.write("\n");
  }
}

/** For scripts: runs `use(host)` with the plugin installed, and cleans up, also on Ctrl-C. */
export async function withHost(model, use) {
  const host = await withProgress("Packing and installing the plugin", () => Host.create(model));
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => host.dispose().finally(() => process.exit(130)));
  }
  try {
    return await use(host);
  } finally {
    await host.dispose();
    model.close?.();
  }
}
