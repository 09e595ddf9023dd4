import * as z from "zod";
import { WAYS } from "../config/schema.ts";
import { Observation } from "../digest/evidence.ts";
import { DAY_MS } from "../time.ts";
import { TURN_PATH } from "../turn/turn.ts";
import { Fault } from "./faults.ts";
import { RunStore, type StoreOptions } from "./run-store.ts";

/** A job's note must outlast the wait for a monthly run. */
export const KEPT_MS = { session: 7 * DAY_MS, job: 32 * DAY_MS };
export const MAX_CASES = 200;

/** A finding as a row holds it, but for its id. */
const Revised = Observation.omit({ call: true, failed: true }).extend({
  check: z.string().optional(),
  support: z.string().optional(),
  source: z.enum(["check", "reviewer"]).default("check"),
  path: z.string().default(TURN_PATH),
  rule: z.string().optional(),
  hard: z.boolean().optional(),
});

const Case = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  trigger: z.string().optional(),
  expiresAt: z.number(),
  ways: z.array(z.enum(WAYS)),
  /** The findings on an answer that was sent back. */
  revised: z.array(Revised).optional(),
  /** What the agent is still to be told. */
  note: z.array(Fault).optional(),
  /** How many turns were given the note, and were not seen to set the person straight. */
  tries: z.number().optional(),
  /** A hash of the channel chat that was misled. Several chats may share one session. */
  chat: z.string().optional(),
  /** The cron job whose next run is to be told. */
  job: z.string().optional(),
  /** The run that was given the note, and answered. */
  toldIn: z.string().optional(),
  /** The one-off job that follows the run up. */
  followUp: z.string().optional(),
  hasRow: z.boolean().optional(),
});
/** What has been done about one flagged run. It is kept until that run and its answer have rows. */
export type Case = z.infer<typeof Case>;

export type Run = Pick<Case, "runId" | "sessionKey" | "trigger" | "chat">;

/** The open cases, in `corrections.json`. */
export class Cases extends RunStore<Case> {
  constructor(options: StoreOptions) {
    const isNeeded = (it: Case) => Boolean(!it.hasRow || it.note || it.followUp);
    super(options, { file: "corrections.json", schema: Case, most: MAX_CASES, isNeeded });
  }

  /** Changes a run's case, opening one if there is none. */
  update({ runId, sessionKey, trigger }: Run, change: (it: Case) => void): void {
    const expiresAt = this.options.now() + KEPT_MS[trigger === "cron" ? "job" : "session"];
    this.change({ runId, sessionKey, trigger, expiresAt, ways: [] }, change);
  }
}
