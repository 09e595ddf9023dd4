import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const exec = promisify(execFile);
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Builds today's source into `dir`, laid out like a checkout, and leaves the real `dist/` alone. */
export async function stagePackage(dir) {
  fs.mkdirSync(dir, { recursive: true });
  for (const name of ["package.json", "package-lock.json", "index.ts", "triage-prompt.md", "src"]) {
    fs.cpSync(path.join(ROOT, name), path.join(dir, name), { recursive: true });
  }
  const tsup = path.join(ROOT, "node_modules", ".bin", "tsup");
  const manifest = ["test/support/write-manifest.ts", path.join(dir, "openclaw.plugin.json")];
  await Promise.all([
    exec(tsup, ["--out-dir", path.join(dir, "dist")], { cwd: ROOT }),
    exec(process.execPath, ["--import", "tsx", ...manifest], { cwd: ROOT }),
  ]);
  return dir;
}

/** Returns the path of the `npm pack` tarball. */
export async function packPackage(dir) {
  const { stdout } = await exec("npm", ["pack", "--silent"], { cwd: await stagePackage(dir) });
  return path.join(dir, stdout.trim());
}
