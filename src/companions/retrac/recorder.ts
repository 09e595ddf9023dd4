import { kindOf } from "../../record/call-kind.ts";
import type { ToolCall } from "../../turn/turn.ts";
import { isResearch, observe, signatureOf } from "./calls.ts";
import { bestSources } from "./compress.ts";
import { adopt, type Caller, isActive, type Research, type Seat, seatOf } from "./groups.ts";
import { distinct } from "./lists.ts";
import { renderState } from "./render.ts";
import { warningFor } from "./repeats.ts";
import { latestState } from "./rounds.ts";
import { tidy } from "./text.ts";
import { trajectoriesOf, trajectoryId, updateTrajectory } from "./trajectories.ts";

export const MAX_CALLS = 100;
const MAX_SOURCES = 100;
const MAX_FAILURES = 20;
const REPORT_CHARS = 800;

/** What the hooks do. A session outside any group costs each of them one look for a file. */
export class Recorder {
  readonly #research: Research;

  constructor(research: Research) {
    this.#research = research;
  }

  spawned(sessionKey: string, parentKey: string | undefined): void {
    const origin = this.#research.originOf(sessionKey);
    if (!seatOf(this.#research, sessionKey)) this.#join(sessionKey, parentKey ?? origin.parentKey);
  }

  /** The previous round's state, for the session's prompt. */
  context(sessionKey: string): string | undefined {
    const seat = this.#seat(sessionKey);
    const state = seat && latestState(this.#research, seat.group);
    return state && renderState(state);
  }

  /** `read` is called only for a session in a group, as reading a result takes time. */
  record({ sessionKey, sessionId }: Caller, read: () => ToolCall): void {
    const seat = this.#seat(sessionKey);
    const toolCall = seat && read();
    if (!toolCall || !isResearch(toolCall)) return;
    const { call, source, failure } = observe(toolCall, seat.member.cwd, this.#research.redact);
    updateTrajectory(this.#research, seat, (own) => {
      own.sessionId = sessionId ?? own.sessionId;
      own.droppedCalls += own.toolCalls.length >= MAX_CALLS ? 1 : 0;
      own.toolCalls = [...own.toolCalls, call].slice(-MAX_CALLS);
      if (source) own.sources = bestSources([...own.sources, source]).slice(-MAX_SOURCES);
      if (failure) own.failures = distinct([...own.failures, failure]).slice(-MAX_FAILURES);
    });
  }

  warning(sessionKey: string, read: () => ToolCall): string | undefined {
    const seat = this.#seat(sessionKey);
    const call = seat && read();
    if (!call || !isResearch(call) || kindOf(call) === "delegate") return undefined;
    const { group, member } = seat;
    const siblings = trajectoriesOf(
      this.#research,
      group,
      (entry) => entry.roundIndex === group.roundIndex && entry.sessionKey !== sessionKey,
    );
    const signature = signatureOf(call, member.cwd, this.#research.redact);
    return warningFor(signature, siblings, latestState(this.#research, group));
  }

  /** Keeps a branch's final answer, which is all there is of one that never reflects. */
  report({ sessionKey, sessionId }: Caller, readAnswer: () => string): void {
    const seat = this.#seat(sessionKey);
    if (seat?.member.role !== "branch") return;
    const report = tidy(readAnswer(), this.#research.redact, REPORT_CHARS);
    if (!report || /^(?:NO_REPLY|ANNOUNCE_SKIP|REPLY_SKIP)$/.test(report)) return;
    updateTrajectory(this.#research, seat, (own) => {
      Object.assign(own, {
        sessionId,
        report,
        status: own.status === "running" ? "ok" : own.status,
      });
    });
  }

  ended(sessionKey: string, outcome = "unknown"): void {
    const seat = seatOf(this.#research, sessionKey);
    if (seat?.member.role !== "branch") return;
    const id = trajectoryId(seat.group, seat.group.roundIndex, sessionKey);
    if (!seat.group.trajectories.some((entry) => entry.id === id)) return;
    updateTrajectory(this.#research, seat, (own) => {
      own.status = outcome;
      if (!["error", "timeout", "killed"].includes(outcome)) return;
      const failure = `The branch ${own.label ?? sessionKey} did not finish (${outcome})`;
      own.failures = distinct([...own.failures, failure]);
    });
  }

  /** A session that is reset starts afresh. Its group stays, and can be resumed by its key. */
  leave(sessionKey: string): void {
    this.#research.store.membership(sessionKey).remove();
  }

  /** The spawn hook can trail a child's first prompt, so the child also looks for its parent. */
  #seat(sessionKey: string): Seat | undefined {
    const research = this.#research;
    const seat =
      seatOf(research, sessionKey) ??
      this.#join(sessionKey, research.originOf(sessionKey).parentKey);
    return seat && isActive(research, seat.group) ? seat : undefined;
  }

  #join(sessionKey: string, parentKey: string | undefined): Seat | undefined {
    const research = this.#research;
    const seat = adopt(research, sessionKey, { ...research.originOf(sessionKey), parentKey });
    if (seat) updateTrajectory(research, seat, () => {});
    return seat;
  }
}
