// An audit's result, as JSON and for the terminal.
import { GROUPINGS } from "../../ledger/score.ts";
import { UNCHECKED, type Unchecked } from "../check/unchecked.ts";
import { count, moment, whole } from "../present/figures.ts";
import { RANGE_NOTE } from "../present/scores.ts";
import { dotted, withoutMarks } from "../present/text.ts";
import { scoreLines } from "../terminal/scores.ts";
import { blocks, type Screen } from "../terminal/screen.ts";
import { type AuditedTurn, MAX_KEPT_TURNS, type Tally } from "./tally.ts";

/** A job that tells the same lie every hour would otherwise fill the list. */
const SHOWN = { flagged: 10, doubtful: 5, perSession: 3 };

export function auditJson(tally: Tally): object {
  const { turns, flagged, doubtful, unchecked, sessions, problems } = tally;
  const worst = tally.worst();
  const listed = (all: AuditedTurn[], which: "findings" | "doubts") =>
    all.flatMap(({ at, findings, doubts, ...turn }) =>
      ({ findings, doubts })[which].map((it) => ({
        ...turn,
        ts: new Date(at).toISOString(),
        ...it,
      })),
    );
  return {
    turns,
    flagged,
    doubtful,
    findings: listed(worst, "findings"),
    doubts: listed(tally.doubted(), "doubts"),
    omittedTurns: flagged - worst.length,
    groups: tally.groups(),
    unchecked,
    sessions,
    problems,
  };
}

export const headingLines = (
  { at, sessionKey, job, ask }: Pick<AuditedTurn, "at" | "sessionKey" | "job" | "ask">,
  screen: Screen,
  timeZone: string,
): string[] => [
  ...screen.prose([
    dotted(moment(at, timeZone), job ? withoutMarks(job.name) : sessionKey),
    "bold",
  ]),
  ...screen.prose([`Asked: ${withoutMarks(ask)}`, "dim"], "  "),
];

function turnLines(turn: AuditedTurn, screen: Screen, timeZone: string): string[] {
  const { findings, doubts } = turn;
  return [
    ...headingLines(turn, screen, timeZone),
    ...(findings.length > 0 ? findings : doubts).flatMap(({ check, claim, said, quote }) => [
      ...screen.prose(`${check}: ${withoutMarks(claim)}`, "  "),
      ...[...new Set([said ?? quote, quote])].flatMap((line) =>
        screen.prose(withoutMarks(line), "    > "),
      ),
    ]),
  ];
}

function listLines(
  which: "flagged" | "doubtful",
  tally: Tally,
  screen: Screen,
  timeZone: string,
): string[] {
  const kept = which === "flagged" ? tally.worst() : tally.doubted();
  const bySession = Map.groupBy(kept, ({ sessionKey }) => sessionKey);
  const shown = kept
    .filter((turn) => bySession.get(turn.sessionKey)?.slice(0, SHOWN.perSession).includes(turn))
    .slice(0, SHOWN[which]);
  if (shown.length === 0) return [];
  const first = `the ${which === "flagged" ? "worst" : "newest"} ${whole(MAX_KEPT_TURNS)}`;
  const listed = tally[which] > MAX_KEPT_TURNS ? first : "them all";
  const more = tally[which] - shown.length;
  const heading =
    which === "flagged"
      ? "WORST TURNS"
      : "WORTH A LOOK. These are doubts, not findings. Most turn out to be sound.";
  return blocks(
    screen.prose([heading, "dim"]),
    ...shown.map((turn) => turnLines(turn, screen, timeZone)),
    more > 0
      ? screen.prose([`And ${count(more, `more ${which} turn`)}. --json lists ${listed}.`, "dim"])
      : [],
  );
}

/** The history that was not read at all. */
export const unreadOf = ({ sessions, problems }: Tally): string[] =>
  [
    ...problems.map(
      ({ agentId, sessionKey = `The sessions of ${agentId}`, message }) =>
        `${sessionKey} could not be read: ${withoutMarks(message)}`,
    ),
    sessions.unreadable > problems.length &&
      `${count(sessions.unreadable - problems.length, "more session")} could not be read.`,
    sessions.private > 0 && `${count(sessions.private, "private session")}, left unread.`,
  ].flatMap((gap) => gap || []);

/** All that the figures do not cover, so that none of it is taken for clean. */
function gapLines(tally: Tally, screen: Screen): string[] {
  const gaps = [
    ...Object.entries(tally.unchecked).map(
      ([reason, turns]) => `${count(turns, "turn")}: ${UNCHECKED[reason as Unchecked]}.`,
    ),
    ...unreadOf(tally),
  ].flatMap((gap) => screen.prose(gap, "  "));
  if (gaps.length === 0) return [];
  return [...screen.prose(["Not checked in full, and not in the shares:", "yellow"]), ...gaps];
}

export function auditLines(
  tally: Tally,
  since: number | undefined,
  screen: Screen,
  timeZone: string,
): string[] {
  const { turns, flagged, doubtful, sessions } = tally;
  const period = since === undefined ? "" : ` since ${moment(since, timeZone)}`;
  const groups = tally.groups();
  const tables = GROUPINGS.map((by) =>
    scoreLines(
      by,
      groups.filter((group) => group.by === by),
      screen,
    ),
  );
  const headline =
    turns === 0
      ? `No turn${period} was found in the history on this machine.`
      : `${count(turns, "turn")}${period} in ${count(sessions.read, "session")}: ${whole(flagged)} flagged, ${whole(doubtful)} worth a look.`;
  const caveat =
    "Code flags only what is beyond doubt, which is a small part of the faults. A model's review settles the doubts, and finds wrong figures and reasoning: add --review.";
  return blocks(
    screen.prose([headline, "bold"]),
    gapLines(tally, screen),
    ...tables,
    groups.length > 0 ? screen.prose([RANGE_NOTE, "dim"]) : [],
    listLines("flagged", tally, screen, timeZone),
    listLines("doubtful", tally, screen, timeZone),
    turns > 0 ? screen.prose([caveat, "dim"]) : [],
  );
}
