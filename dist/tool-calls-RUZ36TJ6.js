import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  setCadence
} from "./chunk-W7XJMB5T.js";
import {
  inFirstScope
} from "./chunk-RUYMBXKA.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import {
  preview,
  previewParams
} from "./chunk-PRQ5C2AU.js";
import {
  changeGoal,
  conversations,
  isOpen,
  state
} from "./chunk-7IP73LIC.js";
import {
  running
} from "./chunk-7DMDWAAA.js";
import "./chunk-GVFSEWVJ.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  statePath
} from "./chunk-WOXNB376.js";
import {
  Ledger
} from "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import {
  readDismissals
} from "./chunk-CXLM3TRK.js";
import {
  standingIn
} from "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import {
  Store,
  WILL_BE_SENT,
  isHeld
} from "./chunk-C4TBDV5G.js";
import "./chunk-TR67T34T.js";
import "./chunk-FJ26OPIC.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import {
  agentOf,
  isGroup,
  jobSessionOf
} from "./chunk-MDEWI74E.js";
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

// src/companions/proactivity/tool-calls.ts
import { isCronSessionKey, parseAgentSessionKey } from "openclaw/plugin-sdk/routing";

// src/companions/proactivity/briefing.ts
var MAX_ACTIONS = 20;
var MAX_COMMITMENTS = 10;
var COMMITMENT_MS = 7 * 864e5;
function targetOf({ target, fingerprint }, redact2) {
  if (fingerprint || !isRecord(target)) return target;
  const { to, content, toolName, params } = target;
  return isRecord(params) ? { toolName, params: previewParams(params, redact2) } : { to, content: preview(String(content ?? ""), redact2) };
}
function recentActions(attempts, viewer, redact2, now) {
  const own = jobSessionOf(viewer.sessionKey);
  return attempts.filter(({ conversation }) => conversation ? conversation === own : viewer.seesAll).slice(-MAX_ACTIONS).reverse().map((row) => {
    const isApproved = row.approvedAt && isHeld(row, now);
    return {
      action: row.actionType,
      outcome: row.governanceOutcome,
      target: targetOf(row, redact2),
      denialReason: isApproved ? null : row.denialReason,
      at: row.attemptedAt,
      ...row.error && { error: row.error },
      ...row.governanceOutcome === "held" && { held: WILL_BE_SENT },
      ...isApproved && { approved: "Repeat it unchanged.", params: row.payload?.params }
    };
  });
}
async function openCommitments(ledger, goals, viewer, now) {
  const dismissals = await readDismissals(ledger.dir);
  const isTakenOn = (id) => goals.some(
    (goal2) => [goal2.objective, goal2.title, goal2.findings].some((text) => String(text).includes(id))
  );
  const open = [];
  for await (const row of ledger.failFast.rows({
    kind: "commitment",
    since: now - COMMITMENT_MS
  })) {
    const { sessionKey, ask, ts: at, forgotten } = row;
    if (forgotten) continue;
    const agentId = row.agentId ?? agentOf(sessionKey);
    const isOwn = jobSessionOf(sessionKey) === jobSessionOf(viewer.sessionKey);
    if (!isOwn && !(viewer.seesAll && agentId === viewer.agentId)) continue;
    for (const { id, kind, claim, quote } of standingIn(row)) {
      if (kind !== "commitment" || dismissals.has(id) || isTakenOn(id)) continue;
      open.push({ id, at, sessionKey, ask, quote, claim });
    }
    if (open.length >= MAX_COMMITMENTS) break;
  }
  return open.slice(0, MAX_COMMITMENTS);
}

// src/companions/proactivity/tool-calls.ts
var storeOf = (config) => new Store(statePath(config.dbPath));
var shown = (goal2) => ({ ...goal2, writtenIn: void 0 });
function actsForOwner({ senderIsOwner, sessionKey, config }) {
  if (senderIsOwner || isCronSessionKey(sessionKey)) return true;
  const trigger = conversations().triggerIn(sessionKey);
  const isMain = parseAgentSessionKey(sessionKey)?.rest === (config?.session?.mainKey ?? "main");
  return trigger === "cron" || trigger === "heartbeat" && isMain;
}
function assertOwner(caller, tool) {
  if (actsForOwner(caller)) return;
  throw new Error(`${tool} is for the owner (commands.ownerAllowFrom) and for scheduled runs.`);
}
async function goal(config, caller, params) {
  assertOwner(caller, "goal");
  const masked = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "string" ? redact(value) : value
    ])
  );
  return storeOf(config).update(({ goals }) => {
    const changed = changeGoal(goals, masked, config.entityId, Date.now());
    if (caller.sessionKey && (params.op === "create" || params.op === "update")) {
      changed.writtenIn = [
        .../* @__PURE__ */ new Set([...changed.writtenIn ?? [], jobSessionOf(caller.sessionKey)])
      ];
    }
    return { goal: shown(changed) };
  });
}
async function briefing(config, caller) {
  const { goals, attempts } = storeOf(config).read();
  const { sessionKey = "", agentId } = caller;
  const isOwner = actsForOwner(caller);
  const isPrivate = !isGroup(sessionKey);
  const viewer = { sessionKey, agentId, seesAll: isOwner && isPrivate };
  const ledger = running()?.ledger ?? new Ledger(dataDir());
  return {
    goals: isOwner ? goals.filter(isOpen).map(shown) : [],
    recentActions: recentActions(attempts, viewer, redact, Date.now()),
    ...await openCommitments(ledger, goals, viewer, Date.now()).then(
      (commitments) => ({ commitments }),
      (error) => ({ commitmentsError: messageOf(error) })
    )
  };
}
async function cadence(config, caller, schedule) {
  assertOwner(caller, "set_cadence");
  const { agentId, deliveryContext } = caller;
  const isChat = deliveryContext?.to && deliveryContext.channel !== "webchat";
  const route = isChat && !isCronSessionKey(caller.sessionKey) ? deliveryContext : void 0;
  const change = () => {
    const cron = state.service?.getCron?.();
    if (!cron) throw new Error("There is no scheduler here. set_cadence needs a running gateway.");
    const allowsConditions = caller.config?.cron?.triggers?.enabled !== false;
    return setCadence(cron, schedule, {
      sessionKey: config.sessionKey,
      agentId,
      route,
      allowsConditions
    });
  };
  return state.cadenceChanges(() => inFirstScope(change));
}
export {
  briefing,
  cadence,
  goal
};
