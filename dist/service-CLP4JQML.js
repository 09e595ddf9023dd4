import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  waitForRunEnd
} from "./chunk-EWD6W4BV.js";
import {
  problems
} from "./chunk-Q24QVJIQ.js";
import "./chunk-YR4ELAOY.js";
import {
  readSuspension
} from "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import {
  Artifacts,
  state
} from "./chunk-RXYHGLC6.js";
import {
  dirsOf
} from "./chunk-A5ONSMDM.js";
import "./chunk-2LMDSULV.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  inFirstScope
} from "./chunk-RUYMBXKA.js";
import {
  dataDir,
  loggerOf
} from "./chunk-73NRCAAS.js";
import {
  excerpt
} from "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import {
  redact
} from "./chunk-7R66K4WE.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/companions/sidecar/service.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/companions/sidecar/digester.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var KEPT_STDERR_CHARS = 4e3;
var STDERR_GRACE_MS = 200;
var INTERPRETERS = {
  ".py": "python3",
  ".js": process.execPath,
  ".mjs": process.execPath,
  ".cjs": process.execPath
};
async function runDigester(script, artifactFile, timeoutSeconds, signal) {
  fs.accessSync(script);
  const input = fs.readFileSync(artifactFile);
  const interpreter = INTERPRETERS[path.extname(script)];
  const child = spawn(interpreter ?? script, interpreter ? [script] : [], {
    cwd: path.dirname(script),
    env: { ...process.env, SIDECAR_ARTIFACT: artifactFile },
    stdio: ["pipe", "ignore", "pipe"],
    detached: true,
    windowsHide: true
  });
  await once(child, "spawn");
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-KEPT_STDERR_CHARS));
  child.stdin.on("error", () => {
  }).end(input);
  const closed = new Promise((resolve) => child.once("close", resolve));
  const limit = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1e3));
  try {
    await once(child, "exit", { signal: AbortSignal.any([signal, limit]) });
  } catch {
    process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
    throw new Error(limit.aborted ? `it was killed after ${timeoutSeconds} s` : "it was stopped");
  }
  if (child.exitCode === 0) return;
  await Promise.race([closed, sleep(STDERR_GRACE_MS)]);
  throw new Error(`it ended with ${child.exitCode ?? child.signalCode}. ${stderr}`.trim());
}

// src/companions/sidecar/service.ts
var UPKEEP_MS = 500;
var PRUNE_EVERY_MS = 36e5;
var PATIENCE_MS = 10 * 6e4;
function startService(api, config, health) {
  const log = loggerOf(api);
  const artifacts = new Artifacts(...dirsOf(config));
  const stopping = new AbortController();
  const { signal } = stopping;
  const oneDigester = pLimit(1);
  const digests = /* @__PURE__ */ new Map();
  state.problems = {};
  async function attempt(job, what, work) {
    try {
      await work();
      state.problems[job] = void 0;
    } catch (error) {
      if (signal.aborted) return;
      log.warn(state.problems[job] = `${what}: ${excerpt(messageOf(error), 600, redact)}`);
    }
  }
  async function digest(runId, script) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    await waitForRunEnd(api.runtime, runId, AbortSignal.any([signal, giveUp.signal]));
    clearTimeout(timer);
    await oneDigester(async () => {
      const name = await state.writes(() => state.files.get(runId));
      if (!name || signal.aborted || readSuspension(dataDir())) return;
      await attempt(
        "digester",
        `The digester ${script} failed on ${name}, which is kept`,
        () => runDigester(script, artifacts.pathOf(name), config.digesterTimeoutSeconds, signal)
      );
    });
    if (!signal.aborted) state.undigested.delete(runId);
    digests.delete(runId);
  }
  async function upkeep() {
    let reported = "";
    for (let pruneAt = 0; !signal.aborted; await sleep2(UPKEEP_MS, null, { ref: false })) {
      const script = config.digesterScript && statePath(config.digesterScript);
      for (const runId of state.undigested) {
        if (script && !digests.has(runId)) digests.set(runId, digest(runId, script).catch(fail));
      }
      if (performance.now() >= pruneAt) {
        pruneAt = performance.now() + PRUNE_EVERY_MS;
        void attempt(
          "retention",
          "Old artifacts could not be deleted",
          () => artifacts.prune(config, Date.now())
        );
      }
      const current = problems().join(" ");
      if (current === reported) continue;
      if (current) health?.reportFailure(new Error(current));
      else health?.clearFailure();
      reported = current;
    }
  }
  const fail = (error) => log.error(`The sidecar's upkeep failed: ${messageOf(error)}`);
  inFirstScope(upkeep).catch(fail);
  return async () => {
    stopping.abort();
    await Promise.all(digests.values());
  };
}
export {
  startService
};
