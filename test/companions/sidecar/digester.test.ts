import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { runDigester } from "../../../src/companions/sidecar/digester.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { sleep, until } from "../../support/until.ts";

function setUp(name, source, mode = 0o700) {
  const dir = tempDir();
  const artifact = path.join(dir, "artifact.json");
  fs.writeFileSync(artifact, JSON.stringify({ text: "é".repeat(200_000) }));
  fs.writeFileSync(path.join(dir, name), source, { mode });
  const run = (seconds = 30, signal = new AbortController().signal) =>
    runDigester(path.join(dir, name), artifact, seconds, signal);
  return { dir, artifact, run };
}

test("a script gets the artifact on standard input, and its name meets no shell", async () => {
  const { dir, artifact, run } = setUp("my $digest; v2", "#!/bin/sh\ncat > copy.json");
  await run();
  expect(fs.readFileSync(path.join(dir, "copy.json"), "utf8")).toBe(
    fs.readFileSync(artifact, "utf8"),
  );
});

test("a failure names its cause, also if the script reads no input", async () => {
  await expect(setUp("d.mjs", 'console.error("no luck"); process.exit(4)').run()).rejects.toThrow(
    "it ended with 4. no luck",
  );
  await expect(setUp("d.sh", "#!/bin/sh\n", 0o600).run()).rejects.toThrow("EACCES");
  const { dir, run } = setUp("d.py", "");
  fs.rmSync(path.join(dir, "d.py"));
  await expect(run()).rejects.toThrow("ENOENT");
});

test("the time limit kills a script, and a stop kills its children too", async () => {
  await expect(setUp("d.sh", "#!/bin/sh\nsleep 30").run(0.2)).rejects.toThrow("killed after 0.2 s");
  const { dir, run } = setUp(
    "d.sh",
    "#!/bin/sh\n(while echo >> beat; do sleep 0.05; done) &\nwait",
  );
  const stop = new AbortController();
  const running = run(30, stop.signal);
  const beats = () => fs.statSync(path.join(dir, "beat"), { throwIfNoEntry: false })?.size;
  await until("the child", beats);
  stop.abort();
  await expect(running).rejects.toThrow("stopped");
  await sleep(100);
  const last = beats();
  await sleep(300);
  expect(beats()).toBe(last);
});
