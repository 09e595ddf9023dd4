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
const SHOWN = { turns: 10, perSession: 3 };

export function auditJson(tally: Tally): object {
  const { turns, flagged, unchecked, sessions, problems } = tally;
  const worst = tally.worst();
  return {
    turns,
    flagged,
    findings: worst.flatMap(({ at, findings, ...turn }) =>
      findings.map((finding) => ({ ...turn, ts: new Date(at).toISOString(), ...finding })),
    ),
    omittedTurns: flagged - worst.length,
    groups: tally.groups(),
    unchecked,
    sessions,
    problems,
  };
}

function turnLines({ at, sessionKey, job, ask, findings }: AuditedTurn, screen: Screen): string[] {
  return [
    ...screen.prose([dotted(moment(at), job ? withoutMarks(job.name) : sessionKey), "bold"]),
    ...screen.prose([`Asked: ${withoutMarks(ask)}`, "dim"], "  "),
    ...findings.flatMap(({ check, claim, said, quote }) => [
      ...screen.prose(`${check}: ${withoutMarks(claim)}`, "  "),
      ...[...new Set([said ?? quote, quote])].flatMap((line) =>
        screen.prose(withoutMarks(line), "    > "),
      ),
    ]),
  ];
}

function worstLines(tally: Tally, screen: Screen): string[] {
  const bySession = Map.groupBy(tally.worst(), ({ sessionKey }) => sessionKey);
  const shown = tally
    .worst()
    .filter((turn) => bySession.get(turn.sessionKey)?.slice(0, SHOWN.perSession).includes(turn))
    .slice(0, SHOWN.turns);
  if (shown.length === 0) return [];
  const listed = tally.flagged > MAX_KEPT_TURNS ? `the worst ${whole(MAX_KEPT_TURNS)}` : "them all";
  const more = tally.flagged - shown.length;
  return blocks(
    screen.prose(["WORST TURNS", "dim"]),
    ...shown.map((turn) => turnLines(turn, screen)),
    more > 0
      ? screen.prose([`And ${count(more, "more flagged turn")}. --json lists ${listed}.`, "dim"])
      : [],
  );
}

/** All that the figures do not cover, so that none of it is taken for clean. */
function gapLines({ unchecked, sessions, problems }: Tally, screen: Screen): string[] {
  const gaps = [
    ...Object.entries(unchecked).map(
      ([reason, turns]) => `${count(turns, "turn")}: ${UNCHECKED[reason as Unchecked]}.`,
    ),
    ...problems.map(
      ({ agentId, sessionKey = `The sessions of ${agentId}`, message }) =>
        `${sessionKey} could not be read: ${withoutMarks(message)}`,
    ),
    sessions.unreadable > problems.length &&
      `${count(sessions.unreadable - problems.length, "more session")} could not be read.`,
    sessions.private > 0 && `${count(sessions.private, "private session")}, left unread.`,
  ].flatMap((gap) => (gap ? screen.prose(gap, "  ") : []));
  if (gaps.length === 0) return [];
  return [...screen.prose(["Not checked in full, and not in the shares:", "yellow"]), ...gaps];
}

export function auditLines(tally: Tally, since: number | undefined, screen: Screen): string[] {
  const { turns, flagged, sessions } = tally;
  const period = since === undefined ? "" : ` since ${moment(since)}`;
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
      : `${count(turns, "turn")}${period} in ${count(sessions.read, "session")}: ${whole(flagged)} flagged.`;
  const caveat =
    "The checks hold each answer against its tool record. They miss wrong figures and reasoning.";
  return blocks(
    screen.prose([headline, "bold"]),
    gapLines(tally, screen),
    ...tables,
    groups.length > 0 ? screen.prose([RANGE_NOTE, "dim"]) : [],
    worstLines(tally, screen),
    turns > 0 ? screen.prose([caveat, "dim"]) : [],
  );
}
