import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { answer } from "../../../src/companions/sidecar/commands.ts";
import { Sidecar } from "../../../src/companions/sidecar/sidecar.ts";
import { readConfig } from "../../../src/config/read-config.ts";
import { recorded, replay } from "../../shapes/replay.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { exec, says, times, turnOf, user } from "../../turn/transcript.ts";

const SECRET = "sk-proj-Zm9vYmFyYmF6cXV4MTIzNDU2Nzg5MGFiY2RlZg";

function setUp() {
  const state = tempDir();
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const { sidecar: config } = readConfig({ sidecar: { artifactsDir: "kept" } });
  return { sidecar: new Sidecar(config, log), dir: path.join(state, "kept"), log };
}

test("the original's settings load unchanged", () => {
  const sidecar = {
    enabled: true,
    artifactsDir: "~/.openclaw/workspace/projects/reflective-sidecar/artifacts",
    digesterScript: "~/.openclaw/workspace/scripts/sidecar_digest.py",
  };
  expect(readConfig({ sidecar }).sidecar).toMatchObject(sidecar);
});

test("a huge turn gives a bounded, redacted artifact whose pages join up", async () => {
  const { sidecar } = setUp();
  const noise = `key ${SECRET} ${"😀 word ".repeat(20_000)}`;
  const turn = turnOf(user(noise), times(300, exec(`echo ${SECRET}`, noise)), says(noise));
  await sidecar.record(turn, { runId: "huge" });
  const [{ filename, size }] = sidecar.list(1).artifacts;
  expect(size).toBeLessThan(500_000);
  const { pages } = await sidecar.read(filename);
  let text = "";
  for (let page = 1; page <= pages; page++) {
    const { content } = await sidecar.read(filename, page);
    expect(content.isWellFormed() && content.length <= 8_001).toBe(true);
    text += content;
  }
  expect(text).not.toContain(SECRET);
  expect(JSON.parse(text).transcript.omittedCalls).toBe(100);
  expect(await answer(sidecar, "sidecar-read", `${filename} 999`)).toContain(
    `ends at page ${pages}`,
  );
});

test("the original's artifact is redacted when read, and stays inside its code block", async () => {
  const { sidecar, dir } = setUp();
  fs.mkdirSync(dir);
  fs.writeFileSync(path.join(dir, "2026-03-31-08-30-00.json"), `${SECRET}\n\`\`\`\`\n**bold**`);
  const reply = await answer(sidecar, "sidecar-read", " 2026-03-31-08-30-00.json ");
  expect(reply).not.toContain(SECRET);
  expect(reply.match(/```/g)).toHaveLength(2);
});

test("a directory that cannot be written is reported until a write succeeds", async () => {
  const { sidecar, dir, log } = setUp();
  fs.writeFileSync(dir, "a file in the way");
  await sidecar.record(turnOf(user("Hi"), says("Hello.")), { runId: "lost" });
  fs.rmSync(dir);
  expect(log.error).toHaveBeenCalledOnce();
  expect(await answer(sidecar, "sidecar-artifacts", "")).toContain("Run lost left no artifact");
  await sidecar.record(turnOf(user("Hi"), says("Hello.")), { runId: "kept" });
  expect(sidecar.list(10)).toMatchObject({ artifacts: [{}], problems: [] });
});

test.each([
  ["running-reported-as-done", "running"],
  ["suppressed-send", "suppressed"],
  ["code-mode-failed-push", "failed"],
])("the artifact of the host's %s records no success", async (name, outcome) => {
  const { sidecar } = setUp();
  await sidecar.record(replay(recorded(name)), { runId: name });
  const { content } = await sidecar.read(sidecar.list(1).artifacts[0].filename);
  expect(JSON.parse(content).transcript.calls).toMatchObject([{ outcome }]);
});
