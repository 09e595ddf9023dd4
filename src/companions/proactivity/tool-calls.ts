import type { OpenClawPluginToolContext as Caller } from "openclaw/plugin-sdk/plugin-entry";
import { isCronSessionKey, parseAgentSessionKey } from "openclaw/plugin-sdk/routing";
import type { ProactivityConfig } from "../../config/proactivity.ts";
import { messageOf } from "../../errors.ts";
import { inFirstScope } from "../../host/service/gateway-life.ts";
import { running } from "../../host/service/running.ts";
import { redact } from "../../host/redact.ts";
import { dataDir } from "../../host/sdk.ts";
import { Ledger } from "../../ledger/ledger.ts";
import { isGroup, jobSessionOf } from "../../sessions.ts";
import { statePath } from "../state-path.ts";
import { openCommitments, recentActions } from "./briefing.ts";
import { setCadence } from "./cadence.ts";
import { changeGoal, type GoalParams, isOpen } from "./goals.ts";
import { conversations, state } from "./state.ts";
import { type Goal, Store } from "./store.ts";

const storeOf = (config: ProactivityConfig) => new Store(statePath(config.dbPath));

const shown = (goal: Goal): Goal => ({ ...goal, writtenIn: undefined });

/** The owner, or a run that only the owner can have set up. */
function actsForOwner({ senderIsOwner, sessionKey, config }: Caller): boolean {
  if (senderIsOwner || isCronSessionKey(sessionKey)) return true;
  const trigger = conversations().triggerIn(sessionKey);
  const isMain = parseAgentSessionKey(sessionKey)?.rest === (config?.session?.mainKey ?? "main");
  // A heartbeat can also be woken in anybody's conversation, by a command that they left running.
  return trigger === "cron" || (trigger === "heartbeat" && isMain);
}

/** Goals and the cadence steer runs that have all of the owner's tools. */
function assertOwner(caller: Caller, tool: string): void {
  if (actsForOwner(caller)) return;
  throw new Error(`${tool} is for the owner (commands.ownerAllowFrom) and for scheduled runs.`);
}

export async function goal(config: ProactivityConfig, caller: Caller, params: GoalParams) {
  assertOwner(caller, "goal");
  const masked = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "string" ? redact(value) : value,
    ]),
  ) as GoalParams;
  return storeOf(config).update(({ goals }) => {
    const changed = changeGoal(goals, masked, config.entityId, Date.now());
    if (caller.sessionKey && (params.op === "create" || params.op === "update")) {
      changed.writtenIn = [
        ...new Set([...(changed.writtenIn ?? []), jobSessionOf(caller.sessionKey)]),
      ];
    }
    return { goal: shown(changed) };
  });
}

export async function briefing(config: ProactivityConfig, caller: Caller) {
  const { goals, attempts } = storeOf(config).read();
  const { sessionKey = "", agentId } = caller;
  const isOwner = actsForOwner(caller);
  // What a group's turn is told stays in a history that its other members can ask about.
  const isPrivate = !isGroup(sessionKey);
  const viewer = { sessionKey, agentId, seesAll: isOwner && isPrivate };
  const ledger = running()?.ledger ?? new Ledger(dataDir());
  return {
    goals: isOwner ? goals.filter(isOpen).map(shown) : [],
    recentActions: recentActions(attempts, viewer, redact, Date.now()),
    ...(await openCommitments(ledger, goals, viewer, Date.now()).then(
      (commitments) => ({ commitments }),
      (error) => ({ commitmentsError: messageOf(error) }),
    )),
  };
}

export async function cadence(config: ProactivityConfig, caller: Caller, schedule: string) {
  assertOwner(caller, "set_cadence");
  const { agentId, deliveryContext } = caller;
  const isChat = deliveryContext?.to && deliveryContext.channel !== "webchat";
  const route = isChat && !isCronSessionKey(caller.sessionKey) ? deliveryContext : undefined;
  const change = () => {
    const cron = state.service?.getCron?.();
    if (!cron) throw new Error("There is no scheduler here. set_cadence needs a running gateway.");
    const allowsConditions = caller.config?.cron?.triggers?.enabled !== false;
    return setCadence(cron, schedule, {
      sessionKey: config.sessionKey,
      agentId,
      route,
      allowsConditions,
    });
  };
  // The scheduler's timer must not descend from this turn, whose scope will close.
  return state.cadenceChanges(() => inFirstScope(change));
}
