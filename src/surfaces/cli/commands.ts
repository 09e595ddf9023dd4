import * as z from "zod";
import { DISMISSED_AS } from "../../ledger/dismissals.ts";
import { GROUPINGS } from "../../ledger/score.ts";
import { diagnose, gatewayProblem, type Observations } from "../doctor.ts";
import { sentLines } from "../present/corrections.ts";
import { BOTH_WAYS, whatChanged } from "../present/dismissing.ts";
import { duration } from "../present/figures.ts";
import { resumed } from "../present/resumed.ts";
import { GAPS_NOTE, laterNote, RANGE_NOTE } from "../present/scores.ts";
import type { ShownRow } from "../present/shown-row.ts";
import { formatJson } from "../present/text.ts";
import { feedHeader, feedRow } from "../terminal/feed.ts";
import { jobsLines } from "../terminal/jobs.ts";
import { scoreLines } from "../terminal/scores.ts";
import { blocks, type Screen, textOf } from "../terminal/screen.ts";
import { showLines } from "../terminal/show.ts";
import { statsLines } from "../terminal/stats.ts";
import { doctorLines, problemBlocks, statusLines } from "../terminal/status.ts";
import { Absent, ABSENCES, type Client, type Request } from "./client.ts";
import { asFailure, EXIT, Failure } from "./failure.ts";
import { follow, type Follower } from "./follow.ts";
import { badOption, type FeedOptions, feedQuery, hoursSince, whose } from "./options.ts";

export interface Context {
  client: Client;
  request: Request;
  local: Observations["local"];
  screen: Screen;
  /** The owner's, if the gateway is this machine's. */
  timeZone?: string;
  json: boolean;
  /** May return a promise, which resolves when the stream can take more. */
  stdout(text: string): unknown;
  stderr(text: string): void;
  pause: Follower["pause"];
  /** Asks a question at the terminal. Absent if there is nobody to ask. */
  ask?: (question: string) => Promise<string>;
}

interface Answer {
  data: object;
  lines: string[];
  exitCode?: number;
  /** Set if `lines` already say that the gateway is absent, so that `run` does not say it again. */
  namesAbsence?: boolean;
}

/** It may throw. It resolves to nothing if it has printed for itself. */
export type Command = (context: Context) => Promise<Answer | void>;

/** Another machine's gateway is asked for its owner's zone. */
export const zoneFor = async ({ timeZone, client }: Context): Promise<string> =>
  timeZone ?? (await client.call("fractal.status")).timeZone;

function noteFiles({ client, screen, stderr }: Context): void {
  if (!client.absence) return;
  stderr(textOf(screen.prose([`${ABSENCES[client.absence]}, so its files were used.`, "dim"])));
}

/** Runs a command, prints its answer or its failure, and returns the exit code. */
export async function run(command: Command, context: Context): Promise<number> {
  const { client, screen, json, stdout, stderr } = context;
  try {
    const answer = await command(context);
    if (!answer) return EXIT.ok;
    const source = client.absence ? "files" : "gateway";
    if (!json && !answer.namesAbsence) noteFiles(context);
    stdout(json ? formatJson({ ...answer.data, source }) : textOf(answer.lines));
    return answer.exitCode ?? EXIT.ok;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(textOf(screen.failure(message)));
    return EXIT[type];
  }
}

export const status: Command = async ({ client, screen }) => {
  const data = await client.call("fractal.status");
  return { data, lines: statusLines(data, !client.absence, screen, Date.now()) };
};

export const feed =
  (options: FeedOptions): Command =>
  async (context) => {
    const { client, screen, json, stdout, stderr, pause } = context;
    const timeZone = await zoneFor(context);
    const query = feedQuery(options, Date.now(), timeZone);
    const linesOf = (rows: ShownRow[]) =>
      rows.flatMap((row) => feedRow(row, screen, Date.now(), timeZone));
    if (options.follow) {
      let isFirst = true;
      return follow(client, query, {
        pause,
        onOutage: (message) => stderr(textOf(screen.prose(`${message} Still trying.`))),
        onRows(rows) {
          if (json) return rows.forEach((row) => stdout(formatJson(row)));
          if (isFirst) noteFiles(context);
          stdout(textOf([...(isFirst ? feedHeader(screen) : []), ...linesOf(rows)]));
          isFirst = false;
        },
      });
    }
    const data = await client.call("fractal.feed", query);
    if (data.rows.length > 0)
      return { data, lines: [...feedHeader(screen), ...linesOf(data.rows)] };
    const { limit: _, ...filters } = query;
    const message = Object.values(filters).some((value) => value !== undefined)
      ? "No rows match."
      : "No rows yet. To see why: openclaw fractal doctor";
    return { data, lines: screen.prose(message) };
  };

export const show =
  (id: string): Command =>
  async (context) => {
    const { client, screen } = context;
    const data = await client.call("fractal.find", { id });
    return { data, lines: showLines(data.row, screen, Date.now(), await zoneFor(context)) };
  };

export const stats =
  ({ since = "24h", ...options }: FeedOptions): Command =>
  async (context) => {
    const { client, screen } = context;
    const timeZone = await zoneFor(context);
    const windowHours = hoursSince(since, Date.now(), timeZone);
    const data = await client.call("fractal.stats", { windowHours, ...whose(options) });
    return { data, lines: statsLines(data.stats, windowHours, screen) };
  };

/** With no `by`, the terminal gets all three scorecards and `--json` the one by agent. */
export const scorecard =
  ({ by, since = "30d" }: { by?: string; since?: string }): Command =>
  async (context) => {
    const { client, screen, json } = context;
    const groupings = GROUPINGS.filter((each) =>
      by ? each === by.toLowerCase() : !json || each === "agent",
    );
    if (groupings.length === 0) throw badOption("--by", by, GROUPINGS.join(", "));
    const timeZone = await zoneFor(context);
    const windowHours = hoursSince(since, Date.now(), timeZone);
    const cards = await Array.fromAsync(groupings, (each) =>
      client.call("fractal.scorecard", { by: each, windowHours }),
    );
    const window = `the last ${duration(windowHours * 3_600_000)}`;
    const tables = cards.map((card) => scoreLines(card.by, card.groups, screen));
    const lines = tables.some((table) => table.length > 0)
      ? blocks(
          screen.prose([`Flagged turns in ${window}, worst first`, "bold"]),
          ...tables,
          screen.prose([
            `${GAPS_NOTE} ${RANGE_NOTE} ${laterNote(cards.flatMap(({ groups }) => groups))}`,
            "dim",
          ]),
        )
      : screen.prose(
          `No turn${by ? ` of any ${by}` : ""} was checked in ${window}. For earlier history: openclaw fractal audit`,
        );
    return { data: cards[0] ?? {}, lines };
  };

export const jobs: Command = async (context) => {
  const data = await context.client.call("fractal.jobs");
  return { data, lines: jobsLines(data, context.screen, Date.now(), await zoneFor(context)) };
};

export const suspend =
  (reason: string): Command =>
  async ({ client, screen }) => {
    const data = await client.call("fractal.suspend", { reason });
    const message = `Reviews are suspended (${data.suspendReason}). To undo: openclaw fractal resume`;
    return { data, lines: screen.prose(message) };
  };

export const resume =
  ({ retry }: { retry?: boolean }): Command =>
  async ({ client, screen }) => {
    const before = await client.call("fractal.status");
    // A gateway that is only slow keeps its breaker in memory, and would not see a change to the file.
    if (retry && client.absence === "silent") throw new Absent("silent", "Nothing was changed.");
    const data = await client.call("fractal.resume", { retry });
    const after = await client.call("fractal.status");
    const absent = gatewayProblem({ absence: client.absence });
    const { text, obstacles } = resumed(before, after, absent && [absent]);
    const lines = blocks(screen.prose(text), ...problemBlocks(obstacles, screen));
    return { data, lines, namesAbsence: true };
  };

export const dismiss =
  (
    findingId: string,
    { as, note, undo }: { as?: string; note?: string; undo?: boolean },
  ): Command =>
  async ({ client, screen }) => {
    if (undo && as !== undefined) throw new Failure("usage", "Give either --as or --undo.");
    if (!undo && !DISMISSED_AS.some((known) => known === as)) {
      throw badOption("--as", as, BOTH_WAYS);
    }
    const data = await client.call("fractal.dismiss", { findingId, as: as ?? null, note });
    return {
      data,
      lines: [...screen.prose(whatChanged(data)), ...screen.prose([data.claim, "dim"], "  ")],
    };
  };

export const correct =
  (id: string, text: string): Command =>
  async ({ client, screen }) => {
    const data = await client.call("fractal.correct", { id, text });
    const exitCode = data.chats.some(({ failure }) => failure) ? EXIT.unavailable : EXIT.ok;
    return { data, lines: sentLines(data).flatMap((line) => screen.prose(line)), exitCode };
  };

const HostStatus = z.object({ runtimeVersion: z.string() });

/** As many rows as a feed gives, to count the shapes that were not understood. */
const DOCTOR_ROWS = 500;

export const doctor: Command = async ({ client, request, local, screen }) => {
  const seen: Observations = { recentRows: [], local, now: Date.now() };
  try {
    seen.status = await client.call("fractal.status");
    // If the ledger cannot be read, the status has said so.
    seen.recentRows =
      (await client.call("fractal.feed", { limit: DOCTOR_ROWS }).catch(() => undefined))?.rows ??
      [];
    seen.absence = client.absence;
  } catch (error) {
    if (!(error instanceof Absent && error.absence === "no-plugin")) throw error;
    seen.absence = error.absence;
  }
  if (seen.absence === "no-plugin") {
    const reply = await request("status", {}, "operator.read").catch(() => undefined);
    seen.gatewayVersion = HostStatus.safeParse(reply).data?.runtimeVersion;
  }
  const isUp = !seen.absence || seen.absence === "no-plugin";
  seen.policyProblems = await local?.checkPolicies?.(isUp);
  const data = diagnose(seen);
  const exitCode = data.ok ? EXIT.ok : EXIT.problems;
  return { data, lines: doctorLines(data, screen), exitCode, namesAbsence: true };
};
