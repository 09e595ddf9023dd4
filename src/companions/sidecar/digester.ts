import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const KEPT_STDERR_CHARS = 4_000;
const STDERR_GRACE_MS = 200;

const INTERPRETERS: Record<string, string> = {
  ".py": "python3",
  ".js": process.execPath,
  ".mjs": process.execPath,
  ".cjs": process.execPath,
};

/**
 * Runs the script in a process group of its own, with the artifact on standard input. The group is
 * killed at the time limit or the signal. Rejects with the cause unless the script exits with 0.
 */
export async function runDigester(
  script: string,
  artifactFile: string,
  timeoutSeconds: number,
  signal: AbortSignal,
): Promise<void> {
  fs.accessSync(script);
  const input = fs.readFileSync(artifactFile);
  const interpreter = INTERPRETERS[path.extname(script)];
  const child = spawn(interpreter ?? script, interpreter ? [script] : [], {
    cwd: path.dirname(script),
    env: { ...process.env, SIDECAR_ARTIFACT: artifactFile },
    stdio: ["pipe", "ignore", "pipe"],
    detached: true,
    windowsHide: true,
  });
  await once(child, "spawn");
  let stderr = "";
  child.stderr
    .setEncoding("utf8")
    .on("data", (text) => (stderr = (stderr + text).slice(-KEPT_STDERR_CHARS)));
  // A script is free not to read its input.
  child.stdin.on("error", () => {}).end(input);

  const closed = new Promise((resolve) => child.once("close", resolve));
  const limit = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1_000));
  try {
    await once(child, "exit", { signal: AbortSignal.any([signal, limit]) });
  } catch {
    process.kill(process.platform === "win32" ? child.pid! : -child.pid!, "SIGKILL");
    throw new Error(limit.aborted ? `it was killed after ${timeoutSeconds} s` : "it was stopped");
  }
  if (child.exitCode === 0) return;
  // Something that the script left running can keep its output open.
  await Promise.race([closed, sleep(STDERR_GRACE_MS)]);
  throw new Error(`it ended with ${child.exitCode ?? child.signalCode}. ${stderr}`.trim());
}
