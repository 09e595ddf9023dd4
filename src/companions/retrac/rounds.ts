import { compress } from "./compress.ts";
import { openRound, type Research } from "./groups.ts";
import { type Group, type Round, STAMP, type State, type Trajectory } from "./records.ts";
import { MAX_ROUND_INDEX } from "./tool-specs.ts";
import { hasWork, isRunning, saveGroup, trajectoriesOf, updateTrajectory } from "./trajectories.ts";

/** The state that a round starts from. If that file is damaged, an earlier one stands in. */
export function latestState(
  { store }: Research,
  { id, closedRounds, roundIndex }: Group,
  before = roundIndex,
): State | undefined {
  for (const closed of closedRounds.filter((index) => index < before).reverse()) {
    const state = store.state(id, closed).peek();
    if (state) return state;
  }
  return undefined;
}

/** The open round's trajectories, and those of closed rounds that were added to since. */
export const unfolded = (research: Research, group: Group): Trajectory[] =>
  trajectoriesOf(research, group, ({ isFolded }) => !isFolded);

export const runningIn = (group: Group, trajectories: Trajectory[]): Round["stillRunning"] =>
  trajectories
    .filter((own) => own.roundIndex === group.roundIndex && isRunning(own))
    .map(({ sessionKey, label }) => ({ sessionKey, label }));

/** Files of the group that the next state will have to do without. */
export function damagedFiles({ store }: Research, group: Group): string[] {
  return [
    ...group.closedRounds.slice(-1).map((index) => store.state(group.id, index)),
    ...group.trajectories.filter((entry) => !entry.isFolded).map(({ id }) => store.trajectory(id)),
  ].flatMap((file) => (file.peek() ? [] : [file.path]));
}

/**
 * Moves the group on to round `next`, by default the following one if this one has any work.
 * Returns the new state, if there was work to compress.
 */
export function advance(research: Research, group: Group, next?: number): State | undefined {
  const { store, now, config } = research;
  const { id, roundIndex } = group;
  const trajectories = unfolded(research, group);
  const isEmpty = !trajectories.some(hasWork);
  if (isEmpty && next === undefined) return undefined;
  if (roundIndex > MAX_ROUND_INDEX) {
    throw new Error(
      `Round ${MAX_ROUND_INDEX} was this task's last. Use a new explorationGroupKey.`,
    );
  }
  const state = isEmpty ? undefined : compress(group, trajectories, latestState(research, group));
  if (state && config.compressionStrategy === "hybrid") {
    // True until the summarizer has answered, and for good if the gateway stops first.
    const llmRun = { status: "skipped", reason: "The summarizer did not run to its end." } as const;
    const preferredSummarizerModel = config.summarizerModelSource;
    state.compressionMetadata = { strategy: "hybrid", preferredSummarizerModel, llmRun };
  }
  if (state) store.state(id, roundIndex).write(state);
  const stillRunning = runningIn(group, trajectories);
  const file = store.round(id, roundIndex);
  file.write({
    ...STAMP,
    roundIndex,
    openedAt: file.read()?.openedAt ?? now(),
    closedAt: now(),
    trajectoryIds: trajectories.map((own) => own.id),
    stillRunning,
  });

  const members = stillRunning.flatMap(
    ({ sessionKey }) => store.membership(sessionKey).peek() ?? [],
  );
  if (state) group.closedRounds.push(roundIndex);
  for (const entry of group.trajectories) entry.isFolded = true;
  group.roundIndex = next ?? roundIndex + 1;
  openRound(research, group);
  // This write closes the round. After a crash before it, the next call closes the round again.
  saveGroup(research, group);
  // A branch that outlives its round goes on in the new one, so what it finds later is not lost.
  for (const member of members) {
    store.membership(member.sessionKey).write(member);
    updateTrajectory(research, { group, member }, () => {});
  }
  return state;
}
