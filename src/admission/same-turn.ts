// An idle heartbeat or job does the same thing all day, and one verdict stands for all of its runs.
import type { Evidence, Passage } from "../digest/evidence.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Row } from "../ledger/row.ts";
import { jobSessionOf } from "../sessions.ts";
import { sha256 } from "../storage/files.ts";
import { DAY_MS } from "../time.ts";

/** How many of a session's latest rows are searched. */
const MAX_ROWS = 50;

const looksAtClock = (input: Passage | undefined): boolean =>
  input?.role === "input" &&
  input.call?.isOk === true &&
  /^"command": "date(?: -u| -I\w*| \+[%\w:.-]+| ['"]\+[%\w:. -]+['"])*"$/.test(input.text);

/** A hash of what the turn was asked, did and said, and of what code made of that. What `date` told a silent turn is left out. */
export function repeatKeyOf({ clock: _clock, passages, isComplete, ...rest }: Evidence): string {
  const own = passages
    .filter(({ age }) => age === 0)
    .filter((_, at, all) => rest.ending !== "silent" || !looksAtClock(all[at - 1]));
  return sha256(JSON.stringify([own, isComplete.turn, rest]));
}

/**
 * The row whose clean verdict, of the last day, stands for a turn with this `reviewKey`. Where the reviewer
 * is shown earlier turns, the session must have done nothing else since. `isAlone` says that it has no other
 * turn whose row is still to come.
 */
export async function findSame(
  ledger: Ledger,
  turn: { sessionKey: string; reviewKey: string; evidence: Evidence; isAlone: boolean },
  now: number,
): Promise<Row | undefined> {
  const since = now - DAY_MS;
  const hasPast = turn.evidence.passages.some(({ age }) => age > 0);
  if (hasPast && !turn.isAlone) return undefined;
  const sessionKey = jobSessionOf(turn.sessionKey);
  const rows = await ledger.feed({ sessionKey, since, limit: hasPast ? 1 : MAX_ROWS });
  const same = rows.find(({ reviewKey }) => reviewKey === turn.reviewKey);
  const reviewed = same?.sameAs ? await ledger.byRunId(same.sameAs) : same;
  const isFresh = reviewed?.status === "clean" && Date.parse(reviewed.ts) > since;
  return isFresh ? reviewed : undefined;
}
