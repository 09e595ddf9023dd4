// The host may remove what it has deprecated, and one import that fails stops the whole plugin.
import fs from "node:fs";
import path from "node:path";
import { API } from "typescript/sync";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/package.ts";
import { tempDir } from "../support/temp-dir.ts";

const HOST = path.join(ROOT, "node_modules", "openclaw");
const SOURCES = fs.globSync(["index.ts", "src/**/*.ts"], { cwd: ROOT });

const read = (...parts) => fs.readFileSync(path.resolve(...parts), "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The subpaths that the host's docs call deprecated or private, or list for removal. */
function unsupportedSubpaths() {
  const catalogue = read(HOST, "docs/plugins/sdk-subpaths.md");
  const timeline = read(HOST, "docs/plugins/sdk-migration/removal-timeline.md");
  const rows = /^ *\| `plugin-sdk\/([\w-]+)` +\| (?:Deprecated|Private-local)/gm;
  const prose = catalogue.split("\n\n").filter((text) => /^[^|]*deprecated[^|]*$/i.test(text));
  return new Set([
    ...captures(catalogue, rows),
    ...captures(prose.join(), /`plugin-sdk\/([\w-]+)`/g),
    ...captures(captures(timeline, /^\|.*\|(.*)\|$/gm).join(), /`([\w-]+)`/g),
  ]);
}

test("no subpath of the SDK that we import is deprecated or private in the host's docs", () => {
  const unsupported = unsupportedSubpaths();
  // One from the catalogue's tables, its prose and the timeline, in case the docs change shape.
  expect([...unsupported]).toEqual(
    expect.arrayContaining(["command-auth", "channel-lifecycle", "config-runtime"]),
  );
  const imports = SOURCES.flatMap((file) =>
    captures(read(ROOT, file), /"openclaw\/plugin-sdk\/([^"]+)"/g).map((name) => ({ file, name })),
  );
  expect(imports).toContainEqual({ file: "index.ts", name: "plugin-entry" });
  expect(imports.filter(({ name }) => unsupported.has(name))).toEqual([]);
});

test("no export, method or field that we use is deprecated in the host's types", () => {
  const control = path.join(tempDir(), "control.ts");
  fs.writeFileSync(
    control,
    `import type { PluginCommandContext } from "${HOST}/dist/plugin-sdk/plugin-entry.js";
     export const fileOf = (command: PluginCommandContext) => command.sessionFile;`,
  );
  const compiler = new API({ cwd: ROOT });
  onTestFinished(() => compiler.close());
  const { fileNames, options } = compiler.parseConfigFile(path.join(ROOT, "tsconfig.json"));
  const files = [...fileNames, control];
  const uses = compiler
    .createProgram(files, options)
    .getSuggestionDiagnostics(files)
    .filter(({ reportsDeprecated }) => reportsDeprecated)
    .map(({ fileName, text }) => `${fileName}: ${text}`);
  expect(uses).toEqual([`${control}: 'sessionFile' is deprecated.`]);
});
