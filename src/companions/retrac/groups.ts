import { randomBytes } from "node:crypto";
import type { Config } from "../../config/schema.ts";
import type { Redact } from "../../turn/turn.ts";
import { type Group, type Membership, STAMP } from "./records.ts";
import { hash, type Store } from "./store.ts";
import { tidy } from "./text.ts";

export const MAX_GROUPS = 200;
const MAX_SPAWN_DEPTH = 16;
/** A model may never say that it has finished, and a chat session goes on for months. */
const DORMANT_AFTER_MS = 24 * 3_600_000;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** What the host knows of a spawned session. */
export interface Origin {
  parentKey?: string;
  createdAt?: number;
  label?: string;
  cwd?: string;
}

/** What the module needs of the world. */
export interface Research {
  config: Config["retrac"];
  store: Store;
  redact: Redact;
  now(): number;
  /** For the owner, of trouble that is no failure of the agent's call. */
  warn(message: string): void;
  originOf(sessionKey: string): Origin;
}

export interface Caller {
  sessionKey: string;
  sessionId?: string;
  agentId?: string;
  workspaceDir?: string;
}

/** A session's place in a group. */
export interface Seat {
  member: Membership;
  group: Group;
}

export function seatOf({ store }: Research, sessionKey: string): Seat | undefined {
  const member = store.membership(sessionKey).peek();
  const group = member && store.group(member.groupId).read();
  return group && { member, group };
}

export const isActive = ({ now }: Research, group: Group): boolean =>
  !group.isFinished && now() - group.usedAt < DORMANT_AFTER_MS;

/** Puts a spawned session in its parent's group, if that was under way when it was spawned. */
export function adopt(research: Research, sessionKey: string, origin: Origin): Seat | undefined {
  const parent = origin.parentKey ? seatOf(research, origin.parentKey) : undefined;
  if (!parent || !isActive(research, parent.group)) return undefined;
  const { group } = parent;
  if (origin.createdAt !== undefined && origin.createdAt < group.createdAt) return undefined;
  const member: Membership = {
    ...STAMP,
    sessionKey,
    groupId: group.id,
    role: "branch",
    label: origin.label && tidy(origin.label, research.redact, 100),
    cwd: origin.cwd ?? parent.member.cwd,
  };
  research.store.membership(sessionKey).write(member);
  return { member, group };
}

function ownerOf({ originOf }: Research, sessionKey: string): string {
  let owner = sessionKey;
  for (let depth = 0; depth < MAX_SPAWN_DEPTH; depth++) owner = originOf(owner).parentKey ?? owner;
  return owner;
}

/**
 * The file names that a key may get, in order. A plain key is its own name unless another
 * conversation, or another plugin, has taken that.
 */
function idsFor(owner: string, key: string): string[] {
  const words = key.toLowerCase().match(/[a-z0-9][a-z0-9_]*/g) ?? ["group"];
  const slug = words.join("-").slice(0, 64);
  const hashed = [0, 1, 2].map((attempt) => `${slug}-${hash(owner, key, attempt)}`);
  return slug === key && !WINDOWS_DEVICE.test(key) ? [key, ...hashed] : hashed;
}

/** Keys are private to a conversation and its subagents: another's key finds nothing here. */
export function findGroup(research: Research, sessionKey: string, key: string): Group | undefined {
  const owner = ownerOf(research, sessionKey);
  return idsFor(owner, key)
    .map((id) => research.store.group(id).peek())
    .find((group) => group?.owner === owner && group.explorationGroupKey === key);
}

function pruneGroups({ store }: Research): void {
  const ids = store.groupIds();
  if (ids.length < MAX_GROUPS) return;
  const groups = ids.flatMap((id) => {
    const group = store.group(id).peek();
    // A copy under another name is the user's own.
    return group?.id === id ? [group] : [];
  });
  groups.sort((a, b) => b.usedAt - a.usedAt);
  for (const group of groups.slice(MAX_GROUPS - 1)) store.removeGroup(group);
}

export function openRound({ store, now }: Research, { id, roundIndex }: Group): void {
  const round = { ...STAMP, roundIndex, openedAt: now(), trajectoryIds: [], stillRunning: [] };
  store.round(id, roundIndex).write(round);
}

function createGroup(research: Research, sessionKey: string, key: string, roundIndex: number) {
  const { store, now } = research;
  const owner = ownerOf(research, sessionKey);
  pruneGroups(research);
  const id = idsFor(owner, key).find((name) => store.isFree(name));
  if (!id) throw new Error("Other files hold this key's name. Use another explorationGroupKey.");
  const group: Group = {
    ...STAMP,
    id,
    explorationGroupKey: key,
    owner,
    createdAt: now(),
    usedAt: now(),
    isFinished: false,
    roundIndex,
    closedRounds: [],
    trajectories: [],
  };
  store.group(id).write(group);
  openRound(research, group);
  return group;
}

/** The caller's seat, if it is the one that `key` names. A branch can name no other. */
export function seatNamed(research: Research, sessionKey: string, key: string): Seat | undefined {
  const { store, originOf } = research;
  const member = store.membership(sessionKey).peek();
  // A lead can leave a damaged group for a new one.
  if (key && member?.role === "lead" && !store.group(member.groupId).peek()) return undefined;
  const seat = seatOf(research, sessionKey) ?? adopt(research, sessionKey, originOf(sessionKey));
  if (!seat || !key || key === seat.group.explorationGroupKey) return seat;
  if (seat.member.role === "lead") return undefined;
  throw new Error(
    `This session is a branch of "${seat.group.explorationGroupKey}" and can use no other group. Leave out explorationGroupKey.`,
  );
}

export const keyIn = ({ redact }: Research, params: { explorationGroupKey?: string }): string =>
  tidy(params.explorationGroupKey ?? "", redact);

/** The seat from which a caller plans or reflects. It starts or resumes a group as needed. */
export function enter(
  research: Research,
  { sessionKey, workspaceDir }: Caller,
  params: { explorationGroupKey?: string; roundIndex?: number },
): Seat {
  const { store, now, originOf } = research;
  const key = keyIn(research, params);
  let seat = seatNamed(research, sessionKey, key);
  if (seat?.group.isFinished && seat.member.role === "branch") {
    throw new Error("This research task has finished. Give your findings in your answer.");
  }
  if (!seat || (seat.group.isFinished && !key)) {
    const name = key || `research-${randomBytes(6).toString("hex")}`;
    const group =
      findGroup(research, sessionKey, name) ??
      createGroup(research, sessionKey, name, params.roundIndex ?? 0);
    const cwd = originOf(sessionKey).cwd ?? workspaceDir;
    seat = { group, member: { ...STAMP, sessionKey, groupId: group.id, role: "lead", cwd } };
    store.membership(sessionKey).write(seat.member);
  }
  Object.assign(seat.group, { usedAt: now(), isFinished: false });
  store.group(seat.group.id).write(seat.group);
  return seat;
}
