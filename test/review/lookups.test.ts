import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { redact } from "../../src/host/redact.ts";
import { lookUp } from "../../src/review/lookups.ts";
import { tempDir } from "../support/temp-dir.ts";

function workspace(files, isConfined = false) {
  const workspaceDir = tempDir();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(workspaceDir, name)), { recursive: true });
    fs.writeFileSync(path.join(workspaceDir, name), content);
  }
  const call = (tool, params) => lookUp(tool, params, { workspaceDir, isConfined, redact });
  return { workspaceDir, call };
}
const body = (answer) => answer.slice(answer.indexOf("\n") + 1);

test("lines are read from the whole file masked, as people save it", async () => {
  const { call } = workspace({ "u.csv": "\uFEFFname,password\r\nann,swordfish\r\nbob,marlin\r\n" });
  expect(await call("read", { path: "u.csv", offset: 3, limit: 1 })).toBe(
    "[Lines 3 to 3 of 4. Secrets are masked as ***.]\nbob,***",
  );
});

test("a file that is one secret is masked whole, also through a link", async () => {
  const { call, workspaceDir } = workspace({
    "secrets/db": "swordfish",
    "api_token.txt": "marlin",
  });
  fs.symlinkSync(path.join(workspaceDir, "secrets/db"), path.join(workspaceDir, "notes.md"));
  for (const name of ["secrets/db", "api_token.txt", "notes.md"])
    expect(body(await call("read", { path: name }))).toBe("***");
});

test("a long file comes in pages of whole lines", async () => {
  const lines = Array.from({ length: 9_000 }, (_, n) => `line ${n + 1}`);
  const { call } = workspace({ "a.log": lines.join("\n") });
  const first = await call("read", { path: "a.log" });
  const last = Number(/^\[Lines 1 to (\d+) of 9000\./.exec(first)[1]);
  expect(body(first)).toBe(lines.slice(0, last).join("\n"));
  expect(body(await call("read", { path: "a.log", offset: last + 1, limit: 1 }))).toBe(lines[last]);
});

test.each([
  ["read", { path: "gone.md" }, "no such file"],
  ["read", { path: "logo.png" }, "not a UTF-8 text file"],
  ["read", { path: "." }, "not a UTF-8 text file"],
  ["read", {}, "path"],
  ["memory_get", { path: "memory/../private.md" }, "Memory is only"],
  ["grep", { pattern: "a" }, "may not use grep"],
])("%s of %o says why it gives nothing", async (tool, params, cause) => {
  const { call } = workspace({ "logo.png": Buffer.from([137, 80, 0, 0]), "private.md": "a" });
  expect(await call(tool, params)).toContain(cause);
});

test("a confined reviewer sees nothing outside the workspace, by a path or a link", async () => {
  const outside = workspace({ "far.md": "beyond" }).workspaceDir;
  const { call, workspaceDir } = workspace({ "near.md": "within" }, true);
  fs.symlinkSync(outside, path.join(workspaceDir, "link"));
  expect(body(await call("ls", {}))).toBe("link\nnear.md");
  for (const name of [path.join(outside, "far.md"), path.join(outside, "none.md"), "link/far.md"])
    expect(await call("read", { path: name })).toContain("is outside the workspace");
  expect(await call("ls", { path: ".." })).toContain("is outside the workspace");
  expect(body(await workspace({}).call("read", { path: path.join(outside, "far.md") }))).toBe(
    "beyond",
  );
});

test("a search ranks memory's lines by the query's words, and finds no secret", async () => {
  const { call } = workspace({
    "MEMORY.md": "The cat is Miso.\nrouter password: swordfish",
    "memory/2026-01-02.md": "Took the cat to the vet.",
    "other.md": "cat vet",
  });
  expect(body(await call("memory_search", { query: "Cat vet" }))).toBe(
    "memory/2026-01-02.md:1: Took the cat to the vet.\nMEMORY.md:1: The cat is Miso.",
  );
  expect(await call("memory_search", { query: "swordfish" })).toMatch(/^\[0 of 0 /);
});
