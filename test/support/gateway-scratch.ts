import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Gives the gateway tests a directory for their homes. Afterwards it ends their gateway and removes it. */
export default function setUp(project) {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "fractal-tests-")));
  project.provide("scratch", scratch);
  return () => {
    for (const file of fs.globSync(path.join(scratch, "*", "gateway.pid"))) {
      try {
        process.kill(-Number(fs.readFileSync(file, "utf8")), "SIGKILL");
      } catch {
        // It ended with the tests' own process.
      }
    }
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
}
