import type { Research, Seat } from "./groups.ts";
import { type Group, STAMP, type Trajectory } from "./records.ts";
import { hash } from "./store.ts";

/** Trajectories that no state holds yet are never pruned, so they have a limit of their own. */
const MAX_UNFOLDED = 200;

export const trajectoryId = (group: Group, roundIndex: number, sessionKey: string): string =>
  hash(group.id, group.createdAt, roundIndex, sessionKey);

export const isRunning = ({ status }: Trajectory): boolean => status === "running";

/** Spawning branches is not yet research. */
export const hasWork = ({ toolCalls, failures, reflection, report }: Trajectory): boolean =>
  Boolean(reflection || report || failures.length > 0 || toolCalls.some((call) => !call.delegated));

/** Those that can be read, oldest first. */
export function trajectoriesOf(
  { store }: Research,
  group: Group,
  wanted: (entry: Group["trajectories"][number]) => boolean,
): Trajectory[] {
  return group.trajectories.filter(wanted).flatMap(({ id }) => store.trajectory(id).peek() ?? []);
}

/** Saves the group, less its oldest trajectories past the limit. */
export function saveGroup({ store, config }: Research, group: Group): void {
  const excess = Math.max(0, group.trajectories.length - config.maxStoredTrajectories);
  const pruned = group.trajectories.filter(({ isFolded }) => isFolded).slice(0, excess);
  group.trajectories = group.trajectories.filter((entry) => !pruned.includes(entry));
  store.group(group.id).write(group);
  for (const { id, sessionKey } of pruned) {
    store.trajectory(id).remove();
    if (group.trajectories.some((entry) => entry.sessionKey === sessionKey)) continue;
    const file = store.membership(sessionKey);
    const member = file.peek();
    if (member?.role === "branch" && member.groupId === group.id) file.remove();
  }
}

/** Changes a session's trajectory in a round, starting it if need be. A throw changes nothing. */
export function updateTrajectory(
  research: Research,
  { group, member }: Seat,
  change: (trajectory: Trajectory) => void,
  roundIndex = group.roundIndex,
): Trajectory {
  const { sessionKey, label, role } = member;
  const id = trajectoryId(group, roundIndex, sessionKey);
  const file = research.store.trajectory(id);
  const trajectory = file.read() ?? {
    ...STAMP,
    id,
    groupId: group.id,
    roundIndex,
    sessionKey,
    label,
    role,
    status: role === "branch" && roundIndex === group.roundIndex ? "running" : undefined,
    toolCalls: [],
    droppedCalls: 0,
    sources: [],
    failures: [],
  };
  change(trajectory);
  const entry = group.trajectories.find((known) => known.id === id);
  if (!entry && group.trajectories.filter(({ isFolded }) => !isFolded).length >= MAX_UNFOLDED) {
    throw new Error(`A round holds ${MAX_UNFOLDED} trajectories. Close it with plan_next_round.`);
  }
  // Listed first, so that a crash cannot leave a file that nothing would prune.
  if (!entry || entry.isFolded) {
    if (entry) entry.isFolded = false;
    else group.trajectories.push({ id, sessionKey, roundIndex, isFolded: false });
    saveGroup(research, group);
  }
  file.write(trajectory);
  return trajectory;
}
