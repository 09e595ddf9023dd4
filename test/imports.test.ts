import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/package.ts";
import { tempDir } from "./support/temp-dir.ts";

/** Lints a project in which each file only imports a type from the given place. */
function lint(imports) {
  const cwd = tempDir();
  fs.copyFileSync(path.join(ROOT, ".oxlintrc.ts"), path.join(cwd, ".oxlintrc.mts"));
  for (const [name, from] of Object.entries(imports)) {
    const file = path.join(cwd, "src", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `import type { A } from "${from}";\nexport type B = A;\n`);
  }
  const oxlint = path.join(ROOT, "node_modules", ".bin", "oxlint");
  const { stdout } = spawnSync(oxlint, ["-c", ".oxlintrc.mts", "-f", "json", "src"], { cwd });
  return JSON.parse(stdout).diagnostics.map(({ filename }) => path.relative("src", filename));
}

test("the linter refuses imports against the flow, circles, and the host outside host/", () => {
  const allowed = {
    "surfaces/down.ts": "../pipeline/x.ts",
    "host/lane/sdk.ts": "openclaw/plugin-sdk/routing",
    "companions/core.ts": "../host/inbox.ts",
  };
  const forbidden = {
    "pipeline/up.ts": "../surfaces/x.ts",
    "ledger/deep/up.ts": "../../review/x.ts",
    "loose.ts": "./turn/x.ts",
    "host/companion.ts": "../companions/x.ts",
    "host/private.ts": "openclaw/dist/x.js",
    "checks/sdk.ts": "openclaw/plugin-sdk/routing",
    "turn/a.ts": "./b.ts",
    "turn/b.ts": "./a.ts",
  };
  expect(lint({ ...allowed, ...forbidden }).sort()).toEqual(Object.keys(forbidden).sort());
});
