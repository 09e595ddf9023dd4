import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** Matches the build, where tsup inlines Markdown as a string. */
const markdownAsText = {
  name: "markdown-as-text",
  load: (id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : undefined,
};

export default defineConfig({
  root: new URL("../..", import.meta.url).pathname,
  plugins: [markdownAsText],
  test: {
    // Files share their modules, which the host's SDK makes slow to load, and so share one gateway.
    isolate: false,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/gateway/**", "test/install.test.ts"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          maxWorkers: "100%",
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: "install",
          include: ["test/install.test.ts"],
          testTimeout: 300_000,
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          name: "gateway",
          include: ["test/gateway/**/*.test.ts"],
          fileParallelism: false,
          globalSetup: "test/support/gateway-scratch.ts",
          // The first test may wait for another checkout's gateway to finish.
          testTimeout: 1_200_000,
          hookTimeout: 120_000,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
});
