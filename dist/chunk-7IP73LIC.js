import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Type,
  oneOf
} from "./chunk-GVFSEWVJ.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import {
  addressOf
} from "./chunk-TR67T34T.js";
import {
  sharedState
} from "./chunk-DZEABKA6.js";

// src/companions/proactivity/state.ts
import { AsyncLocalStorage } from "node:async_hooks";

// src/companions/proactivity/conversations.ts
var MAX_TRACKED = 2e3;
var COMPARED_CHARS = 200;
var MINUTE_MS = 6e4;
var HANDOVER_MS = 2 * MINUTE_MS;
var ASK_MS = 10 * MINUTE_MS;
var RUN_MS = 48 * 60 * MINUTE_MS;
var emptyTraffic = () => ({
  /** By session key. */
  runs: /* @__PURE__ */ new Map(),
  owed: [],
  toolSends: [],
  reports: []
});
var wordsOf = (text2) => text2.replace(/[^\p{L}\p{N}]/gu, "");
var reaches = (place, { channel, to }) => place.channel === channel && place.ids.some((id) => id && addressOf(id) === addressOf(to));
var Conversations = class {
  #traffic;
  #now;
  constructor(traffic, now) {
    this.#traffic = traffic;
    this.#now = now;
    traffic.owed = traffic.owed.filter(({ until }) => until > now).slice(-MAX_TRACKED);
    traffic.toolSends = traffic.toolSends.filter(({ until }) => until > now).slice(-MAX_TRACKED);
    traffic.reports = traffic.reports.filter(({ until }) => until > now).slice(-MAX_TRACKED);
  }
  asked(place) {
    this.#takeAsks((ask) => ask.channel === place.channel && ask.ids[0] === place.ids[0]);
    this.#traffic.owed.push({ ...place, until: this.#now + ASK_MS });
  }
  /** The host is about to send this as a reply, or as a part of one. */
  replying(place, text2) {
    this.#takeAsks((ask) => ask.sessionKey === place.sessionKey);
    this.#traffic.owed.push({ ...place, text: text2, until: this.#now + HANDOVER_MS });
  }
  runStarted(run) {
    const isOurs = (ask) => ask.sessionKey === run.sessionKey && ask.channel === run.channel;
    const asks = run.trigger === "user" ? this.#takeAsks(isOurs) : [];
    const earlier = this.#traffic.runs.get(run.sessionKey);
    const known = earlier && earlier.runId === run.runId ? earlier.ids : run.ids;
    const ids = [.../* @__PURE__ */ new Set([...known, ...asks.flatMap((ask) => ask.ids)])];
    setBounded(this.#traffic.runs, run.sessionKey, { ...run, ids, at: this.#now }, MAX_TRACKED);
  }
  runEnded(sessionKey, runId) {
    const run = this.#traffic.runs.get(sessionKey);
    if (run && run.runId === runId) run.isOver = true;
  }
  jobEnded(sessionKey, answer) {
    const words = wordsOf(answer).slice(0, COMPARED_CHARS);
    this.#traffic.reports.push({ sessionKey, words, until: this.#now + HANDOVER_MS });
  }
  /**
   * The cron runs whose report this text may be; the host names only the recipient's session. The host
   * may reword a report, so a text that matches none could be that of any run that has just ended.
   */
  reportersOf(text2) {
    const { reports } = this.#traffic;
    const sent = wordsOf(text2);
    const matching = reports.filter(({ words }) => words !== "" && sent.startsWith(words));
    return (matching.length > 0 ? matching : reports).map(({ sessionKey }) => sessionKey);
  }
  /** What started the turn that is running in this session. */
  triggerIn(sessionKey) {
    const run = this.#traffic.runs.get(sessionKey ?? "");
    return run?.isOver ? void 0 : run?.trigger;
  }
  toolSending(send) {
    this.#traffic.toolSends.push({ ...send, until: this.#now + HANDOVER_MS });
  }
  toolDone(sessionKey, callId) {
    this.#traffic.toolSends = this.#traffic.toolSends.filter(
      (send) => send.sessionKey !== sessionKey || send.callId !== callId
    );
  }
  /** `sender` is the session whose `message` call this is; the host names only the recipient's. */
  classify(send) {
    const { toolSends, runs, owed } = this.#traffic;
    const hasText = (call2) => call2.text.trim() === send.text.trim();
    const hasTarget = ({ to }) => !to || addressOf(to) === addressOf(send.to);
    const call = toolSends.findLast((each) => hasText(each) && hasTarget(each)) ?? toolSends.findLast(hasText) ?? toolSends.findLast((each) => each.to && hasTarget(each));
    const sender = call?.sessionKey;
    const trigger = call && hasText(call) ? this.triggerIn(sender) : void 0;
    const claim = owed.find((each) => !each.isPaid && each.text === send.text) ?? owed.find(
      (each) => !trigger && send.text && reaches(each, send) && each.text?.includes(send.text.trim())
    ) ?? owed.find(
      (each) => !trigger && !each.isPaid && (reaches(each, send) || isSameSession(each, send))
    );
    if (claim) return { isReply: claim.isPaid = true, sender };
    if (trigger && trigger !== "user") return { isReply: false, sender };
    if (trigger && !call?.to) return { isReply: true, sender };
    const isWaiting = (run) => run.trigger === "user" && !run.isOver && this.#now - run.at < RUN_MS;
    return { isReply: runs.values().some((run) => isWaiting(run) && reaches(run, send)), sender };
  }
  #takeAsks(matches) {
    const isTaken = (each) => each.text === void 0 && matches(each);
    const taken = this.#traffic.owed.filter(isTaken);
    this.#traffic.owed = this.#traffic.owed.filter((each) => !isTaken(each));
    return taken;
  }
};
function isSameSession(reply, { channel, sessionKey }) {
  return reply.text !== void 0 && reply.channel === channel && !!sessionKey && reply.sessionKey === sessionKey;
}

// src/companions/proactivity/state.ts
var state = sharedState("proactivity.v2", () => ({
  traffic: emptyTraffic(),
  /** What the running service has to add to the status. */
  problems: void 0,
  /** The audit row's id for each allowed action that has not ended, by a key that the later hook can rebuild. */
  unsettled: /* @__PURE__ */ new Map(),
  /** By session key, the denials that its `message` call has yet to be told of. */
  denials: /* @__PURE__ */ new Map(),
  /** By row id, the held messages that may not go to the disk. */
  unstored: /* @__PURE__ */ new Map(),
  /** The rows whose messages this process is handing to the host. */
  sending: /* @__PURE__ */ new Set(),
  /** Set around a send of our own, which the gate lets pass once. */
  ownSend: new AsyncLocalStorage(),
  /** Whether the store may have a message to deliver or to report. */
  hasWaiting: false,
  cadenceChanges: pLimit(1),
  service: void 0
}));
var conversations = () => new Conversations(state.traffic, Date.now());

// src/companions/proactivity/goals.ts
import { randomUUID } from "node:crypto";
var MAX_OPEN_GOALS = 100;
var MAX_GOALS = 1e3;
var text = (description) => Type.String({ maxLength: 8e3, description });
var goalParams = () => Type.Object({
  op: oneOf("create", "update", "reprioritize", "pause", "resume", "complete", "archive"),
  reasoning: text("Why you make this change."),
  goalId: Type.Optional(text("Needed for every op but create.")),
  title: Type.Optional(text("Needed for create.")),
  objective: Type.Optional(text("What the goal is for.")),
  doneCondition: Type.Optional(text("How you will know that it is reached.")),
  findings: Type.Optional(text("What you have learnt so far.")),
  nextActions: Type.Optional(text("What to do next.")),
  priority: Type.Optional(oneOf("low", "medium", "high", "critical"))
});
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
      goals.findIndex((goal2) => !isOpen(goal2)),
      1
    );
  const goal = {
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
  goals.push(goal);
  return goal;
}
function changeGoal(goals, params, entityId, now) {
  const { op, goalId, priority } = params;
  const time = new Date(now).toISOString();
  if (op === "create") return create(goals, params, entityId, time);
  if (!goalId) throw new Error(`${op} needs a goalId.`);
  const goal = goals.find(({ id }) => id === goalId);
  if (!goal) throw new Error(`There is no goal ${goalId}. briefing lists the open ones.`);
  if (!isOpen(goal) && (op !== "archive" || goal.status === "archived")) {
    throw new Error(`Goal ${goalId} is ${goal.status} and cannot change. Create a new one.`);
  }
  if (op === "reprioritize" && !priority) throw new Error("reprioritize needs a priority.");
  if (op === "update") {
    if (params.title?.trim() === "") throw new Error("A title cannot be blank.");
    for (const field of TEXT_FIELDS) if (params[field] !== void 0) goal[field] = params[field];
  }
  if (op === "update" || op === "reprioritize") goal.priority = priority ?? goal.priority;
  else goal.status = STATUS_AFTER[op];
  goal.updatedAt = time;
  return goal;
}

export {
  state,
  conversations,
  goalParams,
  isOpen,
  changeGoal
};
