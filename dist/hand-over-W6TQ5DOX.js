import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Spool,
  captureContent,
  isSandboxed
} from "./chunk-DETRZSWY.js";
import {
  buildRow,
  outcomeWithoutContent,
  skipped
} from "./chunk-IHDUCD5Q.js";
import {
  verifyOnDisk
} from "./chunk-RITGZ4DK.js";
import "./chunk-U7O3JZU7.js";
import {
  readAttempt,
  toolsForLane
} from "./chunk-5S2PA6E4.js";
import {
  Ledger,
  appendRowSync
} from "./chunk-Q27CYDYX.js";
import "./chunk-J6K7QKFG.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-DLCGURUG.js";
import "./chunk-4R576Z5Y.js";
import "./chunk-EZAE7BA7.js";
import "./chunk-JNWMYPTJ.js";
import "./chunk-W3BLB5QO.js";
import {
  hub
} from "./chunk-FPHSTL2T.js";
import "./chunk-ZQORNPWH.js";
import {
  isIncognitoSessionKey,
  triggerOf
} from "./chunk-VJ5NQD7Z.js";
import "./chunk-7CO5JNCB.js";
import {
  readSuspension
} from "./chunk-5T7MX5C6.js";
import {
  dataDir,
  loggerOf
} from "./chunk-73NRCAAS.js";
import {
  redact
} from "./chunk-JG3PC7WI.js";
import "./chunk-HCHLOLKO.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MQKNULJL.js";
import {
  messageOf
} from "./chunk-WIGU64HX.js";

// src/host/hooks/capture-turn.ts
import { randomUUID } from "node:crypto";
function captureAttempt(event, context, { config, dir, log }, keep) {
  const { agentId, sessionId, workspaceDir, modelProviderId, modelId } = context;
  const runId = context.runId || `unknown:${randomUUID()}`;
  const sessionKey = context.sessionKey || "unknown";
  const facts = {
    v: 1,
    runId,
    sessionKey,
    sessionId,
    agentId,
    agentModel: modelProviderId && modelId ? `${modelProviderId}/${modelId}` : void 0,
    trigger: triggerOf(sessionKey, context.trigger),
    capturedAt: Date.now(),
    isAnswered: true
  };
  const failed = (cause) => ({
    ...facts,
    body: { type: "failed", error: `The turn could not be read: ${redact(cause)}` }
  });
  function captureOf(turn) {
    const onError = (check, error) => log?.warn(`The ${check} check failed on run ${runId}: ${redact(messageOf(error))}`);
    const disabled = config.disabledChecks;
    const allowed = hub.readTools.get(runId);
    try {
      return {
        ...facts,
        agentModel: facts.agentModel ?? turn.model,
        workspaceDir,
        isAnswered: turn.ending === "answered" || turn.ending === "silent",
        readTools: allowed && toolsForLane(allowed, turn.calls),
        body: captureContent(turn, { redact, disabled, workspaceDir, onError })
      };
    } catch (error) {
      return failed(messageOf(error));
    }
  }
  if (isIncognitoSessionKey(sessionKey)) return keep({ ...facts, body: { type: "incognito" } });
  const suspension = readSuspension(dir);
  if (suspension) return keep({ ...facts, body: { type: "suspended", reason: suspension.reason } });
  if (event.messages.length === 0)
    return keep(failed(event.error ?? "the host passed no messages."));
  try {
    readAttempt("review", event, runId, (turn) => keep(captureOf(turn)));
  } catch (error) {
    keep(failed(messageOf(error)));
  }
}

// src/host/hooks/no-gateway.ts
var QUIET_MS = 3 * 6e4;
var pendingWrites = /* @__PURE__ */ new Set();
var writeAll = () => pendingWrites.forEach((write) => write());
async function recordWithoutGateway(api, capture, dir) {
  const { body, runId } = capture;
  const spool = new Spool(dir);
  const wasSpooled = spool.has(runId);
  const ledger = new Ledger(dir);
  const visibleDir = isSandboxed(api.runtime, capture) ? void 0 : capture.workspaceDir;
  const checked = body.type === "content" ? await verifyOnDisk(body, visibleDir) : [];
  const outcome = body.type === "content" ? skipped("no-gateway") : outcomeWithoutContent(body);
  const row = await ledger.withRecurrences(buildRow(capture, outcome, checked, Date.now()));
  const isStored = await ledger.hasRecent(runId);
  const log = loggerOf(api);
  const write = () => {
    pendingWrites.delete(write);
    if (pendingWrites.size === 0) process.off("exit", writeAll);
    if (hub.inbox.get(runId) !== capture) return;
    try {
      const isTaken = wasSpooled && !spool.has(runId);
      if (!isStored && !isTaken) appendRowSync(dir, row, Date.now());
      hub.inbox.delete(runId);
      spool.remove(runId);
    } catch (error) {
      log.warn(`The row for run ${runId} waits for the next gateway: ${messageOf(error)}`);
    }
  };
  if (pendingWrites.size === 0) process.on("exit", writeAll);
  pendingWrites.add(write);
  setTimeout(write, QUIET_MS).unref();
}

// src/host/hooks/hand-over.ts
var MAX_INBOX = 1e3;
function handOver(capture, dir) {
  hub.lastTurnAt = capture.capturedAt;
  if (hub.inbox.size >= MAX_INBOX && !hub.inbox.has(capture.runId)) {
    hub.droppedTurns++;
    return;
  }
  try {
    new Spool(dir).put(capture);
    hub.spoolFailure = void 0;
  } catch (error) {
    hub.spoolFailure = messageOf(error);
  }
  hub.inbox.set(capture.runId, capture);
  hub.wake?.();
}
async function recordAttempt(api, config, attempt, context) {
  const dir = dataDir();
  let recorded;
  captureAttempt(attempt, context, { config, dir, log: loggerOf(api) }, (capture) => {
    handOver(capture, dir);
    if (!hub.hasServed) recorded = recordWithoutGateway(api, capture, dir);
  });
  await recorded;
}
export {
  handOver,
  recordAttempt
};
