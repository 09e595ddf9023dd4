import {
  Ledger
} from "./chunk-JUMGHORX.js";
import {
  readDismissals
} from "./chunk-7XKRWGRG.js";
import {
  preview,
  previewParams
} from "./chunk-Z532K5PI.js";
import {
  isHeld
} from "./chunk-HSEQTIVV.js";
import {
  setCadence
} from "./chunk-KDTMQ4X3.js";
import {
  conversations,
  state
} from "./chunk-MZ55UHTB.js";
import {
  Store,
  conversationOf
} from "./chunk-TMXQQBVA.js";
import "./chunk-TEQR3U4M.js";
import "./chunk-IX3PDLOT.js";
import {
  hub
} from "./chunk-RFFMEICS.js";
import {
  dataDir,
  redact
} from "./chunk-TVCP2ODT.js";
import "./chunk-J6THKZ54.js";
import {
  statePath
} from "./chunk-YW4G3ELT.js";
import "./chunk-RUTDRBFE.js";
import {
  isRecord
} from "./chunk-JXX3H2EQ.js";
import {
  messageOf
} from "./chunk-WXIFWEVQ.js";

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
  const own = conversationOf(viewer.sessionKey);
  return attempts.filter(({ conversation }) => conversation ? conversation === own : viewer.seesAll).slice(-MAX_ACTIONS).reverse().map((row) => {
    const isApproved = row.approvedAt && isHeld(row, now);
    return {
      action: row.actionType,
      outcome: row.governanceOutcome,
      target: targetOf(row, redact2),
      denialReason: isApproved ? null : row.denialReason,
      at: row.attemptedAt,
      ...row.error && { error: row.error },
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
  await ledger.scan({ kind: "commitment", since: now - COMMITMENT_MS }, ({ row }) => {
    const { sessionKey, ask, ts: at } = row;
    const agentId = row.agentId ?? /^agent:([^:]+):/.exec(sessionKey)?.[1];
    const isOwn = conversationOf(sessionKey) === conversationOf(viewer.sessionKey);
    if (!isOwn && !(viewer.seesAll && agentId === viewer.agentId)) return true;
    for (const { id, kind, claim, quote } of row.findings) {
      if (kind !== "commitment" || dismissals.has(id) || isTakenOn(id)) continue;
      open.push({ id, at, sessionKey, ask, quote, claim });
    }
    return open.length < MAX_COMMITMENTS;
  });
  return open.slice(0, MAX_COMMITMENTS);
}

// src/companions/proactivity/goals.ts
import { randomUUID } from "node:crypto";
var MAX_OPEN_GOALS = 100;
var MAX_GOALS = 1e3;
var TEXT_FIELDS = ["title", "objective", "doneCondition", "findings", "nextActions"];
var STATUS_AFTER = {
  pause: "paused",
  resume: "active",
  complete: "completed",
  archive: "archived"
};
var isOpen = ({ status }) => status === "active" || status === "paused";
function create(goals, params, entityId, time) {
  if (!params.title?.trim()) throw new Error("create needs a title.");
  if (goals.filter(isOpen).length >= MAX_OPEN_GOALS) {
    throw new Error(`${MAX_OPEN_GOALS} goals are open. Complete or archive one first.`);
  }
  if (goals.length >= MAX_GOALS)
    goals.splice(
      goals.findIndex((goal3) => !isOpen(goal3)),
      1
    );
  const goal2 = {
    id: randomUUID(),
    entityId,
    title: params.title,
    objective: params.objective ?? "",
    doneCondition: params.doneCondition ?? "",
    findings: params.findings ?? "",
    nextActions: params.nextActions ?? null,
    creationReasoning: params.reasoning,
    status: "active",
    priority: params.priority ?? "medium",
    lastWorkedAt: null,
    createdAt: time,
    updatedAt: time
  };
  goals.push(goal2);
  return goal2;
}
function changeGoal(goals, params, entityId, now) {
  const { op, goalId, priority } = params;
  const time = new Date(now).toISOString();
  if (op === "create") return create(goals, params, entityId, time);
  if (!goalId) throw new Error(`${op} needs a goalId.`);
  const goal2 = goals.find(({ id }) => id === goalId);
  if (!goal2) throw new Error(`There is no goal ${goalId}. briefing lists the open ones.`);
  if (!isOpen(goal2) && (op !== "archive" || goal2.status === "archived")) {
    throw new Error(`Goal ${goalId} is ${goal2.status} and cannot change. Create a new one.`);
  }
  if (op === "reprioritize" && !priority) throw new Error("reprioritize needs a priority.");
  if (op === "update") {
    if (params.title?.trim() === "") throw new Error("A title cannot be blank.");
    for (const field of TEXT_FIELDS) if (params[field] !== void 0) goal2[field] = params[field];
  }
  if (op === "update" || op === "reprioritize") goal2.priority = priority ?? goal2.priority;
  else goal2.status = STATUS_AFTER[op];
  goal2.updatedAt = time;
  return goal2;
}

// src/companions/proactivity/tool-calls.ts
var storeOf = (config) => new Store(statePath(config.dbPath));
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
  return storeOf(config).update(({ goals }) => ({
    goal: changeGoal(goals, params, config.entityId, Date.now())
  }));
}
async function briefing(config, caller) {
  const { goals, attempts } = storeOf(config).read();
  const { sessionKey = "", agentId } = caller;
  const isOwner = actsForOwner(caller);
  const isPrivate = !/:(?:group|channel):/.test(sessionKey);
  const viewer = { sessionKey, agentId, seesAll: isOwner && isPrivate };
  const ledger = hub.service?.pipeline.ledger ?? new Ledger(dataDir());
  return {
    goals: isOwner ? goals.filter(isOpen) : [],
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
    return setCadence(cron, schedule, { sessionKey: config.sessionKey, agentId, route });
  };
  return state.cadenceChanges(() => hub.inFirstScope?.(change) ?? change());
}
export {
  briefing,
  cadence,
  goal
};
