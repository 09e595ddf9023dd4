import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Matches the build, where tsup inlines Markdown as a string. */
const markdownAsText = {
  name: "markdown-as-text",
  load: (id) =>
    id.endsWith(".md") ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : undefined,
};

/**
 * Any order works, but this one saves restarts and reloads. `config` needs a new gateway. The files with
 * default settings come together. `faults` starts a gateway with the bundled plugins that `lane` and
 * `no-trace` need, and `shutdown` one with the sign-in that `roles` needs.
 */
const LAST = `policies forget health operator review shapes commands correct-chat dashboard doctor
  faults lane no-trace shutdown roles`.split(/\s+/);
const PLACES = { config: -1, ...Object.fromEntries(LAST.map((name, index) => [name, index + 1])) };

class Sequencer extends BaseSequencer {
  async sort(files) {
    const placeOf = ({ moduleId }) => PLACES[/gateway\/([\w-]+)\.test/.exec(moduleId)?.[1]] ?? 0;
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}

export default defineConfig({
  root: new URL("../..", import.meta.url).pathname,
  plugins: [markdownAsText],
  test: {
    // Files share their modules, which the host's SDK makes slow to load, and so share one gateway.
    isolate: false,
    unstubEnvs: true,
    sequence: process.argv.some((arg) => arg.includes("shuffle")) ? {} : { sequencer: Sequencer },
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
