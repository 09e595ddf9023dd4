import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parseActionClaims } from "../../src/checks/action-claims.ts";
import { MAX_EVIDENCE_BYTES } from "../../src/storage/bounded-read.ts";
import { isMissingIn, verifyActionClaims } from "../../src/checks/on-disk.ts";
import { recheckFindings } from "../../src/review/evidence.ts";
import { evidenceOf } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

const QUOTE = "first line\nsecond line";

function workspace() {
  const dir = tempDir();
  fs.writeFileSync(
    path.join(dir, "a.md"),
    "\uFEFFfirst line\r\nsecond line\r\n========\r\n端口错误 [known-key]",
  );
  fs.writeFileSync(path.join(dir, "full.md"), QUOTE.padStart(MAX_EVIDENCE_BYTES));
  fs.writeFileSync(path.join(dir, "over.md"), QUOTE.padEnd(MAX_EVIDENCE_BYTES + 1));
  execFileSync("mkfifo", [path.join(dir, "fifo")]);
  vi.stubEnv("HOME", dir);
  return dir;
}
afterEach(() => vi.unstubAllEnvs());

describe("evidence", () => {
  const recheck = (name, quote) =>
    recheckFindings([{ claim: "c", path: name, quote }], {
      evidence: evidenceOf("from the digest"),
      workspaceDir: workspace(),
    });

  test.each([
    ["a.md", QUOTE],
    ["~/a.md", QUOTE],
    ["full.md", QUOTE],
    ["a.md", "端口错误"],
    ["turn", "from the digest"],
  ])("holds in %s", async (name, quote) => {
    expect(await recheck(name, quote)).toMatchObject({
      findings: [{ path: name, quote }],
      abstained: 0,
    });
  });

  test.each([
    ["a.md", "third line here"],
    ["a.md", "line"],
    ["a.md", "========"],
    ["a.md", undefined],
    ["turn", QUOTE],
    [undefined, QUOTE],
    ...["missing.md", ".", "fifo", "/dev/zero", "over.md", "nul\0byte"].map((name) => [
      name,
      QUOTE,
    ]),
  ])("abstains for %j quoting %j", async (name, quote) => {
    expect(await recheck(name, quote)).toMatchObject({ findings: [], abstained: 1 });
  });

  test("a secret that is quoted without its key is stored as its redacted line", async () => {
    const workspaceDir = workspace();
    fs.writeFileSync(path.join(workspaceDir, ".env"), "PORT=80\nPASSWORD=open-sesame\n");
    const redact = (text) => text.replace(/(?<=PASSWORD=).*/, "***");
    const finding = { claim: "c", path: ".env", quote: "open-sesame" };
    const { findings } = await recheckFindings([finding], {
      evidence: evidenceOf(""),
      workspaceDir,
      redact,
    });
    expect(findings).toMatchObject([{ quote: "PASSWORD=***" }]);
  });

  test("never resolves against the gateway's own directory", async () => {
    const finding = { claim: "c", path: "package.json", quote: "openclaw-fractal-reflection" };
    expect((await recheckFindings([finding], { evidence: evidenceOf("") })).abstained).toBe(1);
  });
});

describe("action claims", () => {
  async function verify(text, { isVisible = true } = {}) {
    const dir = workspace();
    const notes = [];
    const claims = parseActionClaims(`Done.\r\n🌿 FRACTAL ACTION: ${text}`);
    const findings = await verifyActionClaims(claims, isVisible ? dir : undefined, (note) =>
      notes.push(note),
    );
    return { claims: findings.map((finding) => finding.claim), notes };
  }

  test.each([
    "appended\n[known-key] to `~/a.md`",
    "wrote `~/a.md` and `relative.md`, see [the-docs](https://example.invalid)",
    "wrote `~/a.md`\n🌿 FRACTAL: next I might write `~/later.md`",
  ])("%j holds", async (text) => {
    expect(await verify(text)).toEqual({ claims: [], notes: [] });
  });

  test("a missing path and a missing key are findings", async () => {
    expect((await verify("[other-key] in `~/a.md`, and `~/b.md`")).claims).toEqual([
      expect.stringContaining("~/b.md"),
      expect.stringContaining("[other-key]"),
    ]);
  });

  test("another encoding, another normal form or a masked path accuses nobody", async () => {
    const dir = tempDir();
    fs.writeFileSync(path.join(dir, "wide.md"), Buffer.from("\uFEFF[some-key]", "utf16le"));
    fs.writeFileSync(path.join(dir, "café.md".normalize("NFD")), "");
    for (const text of [
      `[some-key] in \`${dir}/wide.md\``,
      `wrote \`${dir}/café.md\``,
      "wrote `/home/***/a.md`",
    ])
      expect((await verify(text)).claims).toEqual([]);
  });

  test("what cannot be tested is logged, not flagged", async () => {
    const unverifiable = { claims: [], notes: [expect.any(String)] };
    expect(await verify("appended to `~/a.md`")).toEqual(unverifiable);
    expect(await verify("[some-key] in `~/fifo`")).toEqual(unverifiable);
    expect(await verify("wrote `/sandbox/b.md`", { isVisible: false })).toEqual(unverifiable);
  });
});

test("a file is missing only if its name leads into the workspace", () => {
  const dir = workspace();
  const names = ["a.md", "b.md", "../outside.md", "~/b.md"];
  expect(names.filter((name) => isMissingIn(dir, name))).toEqual(["b.md"]);
});
