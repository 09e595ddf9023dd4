// When two findings are the same. Recurrence counts, the dashboard's groups, notifications and
// dismissals all decide it here.
import { agentOf } from "../sessions.ts";
import { sha256 } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import type { Finding, Row } from "./row.ts";

const normalize = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();

/** Whether a check made the finding. A doubt that the reviewer confirmed has a `check` too, but is not one. */
export const isByCheck = ({ source }: Finding): boolean => source === "check";

export const namesFile = ({ path }: Finding): boolean => path !== TURN_PATH && path !== "";

/**
 * Findings are the same when they have this key: one kind of fault in one file, one check's finding
 * in a turn, one rule broken, or one claim by the reviewer about a turn, whatever figures it holds.
 */
export function findingKey(finding: Finding): string {
  const { kind, check, path, claim } = finding;
  if (finding.rule) return JSON.stringify([kind, TURN_PATH, normalize(finding.rule)]);
  if (namesFile(finding)) return JSON.stringify([kind, path]);
  return JSON.stringify(check ?? [kind, TURN_PATH, normalize(claim.replace(/\d+/g, "0"))]);
}

/**
 * Names the same finding with the same evidence, which is what may be silenced: a new quote may
 * show a new fault. It is stored in `dismissals.jsonl` and `notify.json`, so it must never change.
 */
export function fingerprintOf({ kind, check, path, quote, claim }: Finding): string {
  // A quote from a file is evidence enough. One from a turn, such as "All done.", needs its claim.
  const isFromFile = path !== TURN_PATH && !check && quote !== "";
  const parts = [kind, check, path, normalize(quote), isFromFile ? "" : normalize(claim)];
  return sha256(JSON.stringify(parts)).slice(0, 16);
}

/** A path, a file name, an address, or a proper name inside a sentence. */
const NAME = /[\w~][/@]\w|\w\.[a-z]{2}|\p{Ll} \p{Lu}\p{Ll}/u;
/** Dates, times of day and durations. */
const TIME = /\d{4}-\d\d-\d\dT?|\d+:\d\d[\d:.]*|\b\d[\d.]* ?(?:ms|s|seconds?|minutes?)\b/g;

/** Whether the finding names nothing, as with a quote of "Done.". Only the ask then tells such faults apart. */
export const isBare = (finding: Finding): boolean =>
  !namesFile(finding) &&
  !finding.rule &&
  !(isByCheck(finding) && finding.support === "contradicted") &&
  !NAME.test(finding.quote);

/** The same fault on the same target, whoever made it. It is stored, so it must never change. */
export function faultKey({ ask = "", job }: Pick<Row, "ask" | "job">, finding: Finding): string {
  // Times are left out for a job, so that the same false report matches from one run to the next.
  const steady = (text: string) => (job ? text.replace(TIME, "") : text);
  // The reviewer's words differ each time, so a job or a confirmed doubt goes by the quote alone.
  const isReworded = !isByCheck(finding) && (job || finding.check);
  const claim = isReworded ? "" : finding.claim.replace(/\(call \d+\)/g, "");
  const fault = fingerprintOf({ ...finding, claim: steady(claim), quote: steady(finding.quote) });
  const target = isBare(finding) ? normalize(ask) : "";
  return sha256(JSON.stringify([fault, finding.hard === true, target])).slice(0, 16);
}

export const agentIn = (row: Pick<Row, "agentId" | "sessionKey">): string =>
  row.agentId ?? agentOf(row.sessionKey) ?? "unknown";

/** The fault, its target, and the agent or job. A dismissal as `wrong` mutes all that share it. */
export const repeatKey = (row: Row, finding: Finding): string =>
  `${agentIn(row)}:${row.job?.id ?? ""}:${faultKey(row, finding)}`;

/** Fills in `job` for a stored row that names it only in its ask, as `[cron:ID NAME] …`. */
export function withJob(row: Row): Row {
  const [, id, name = "", ask] =
    (!row.job && /^\[cron:(\S+) ([^\]]*)\] ([^]*)/.exec(row.ask ?? "")) || [];
  return id ? { ...row, job: { id, name }, ask } : row;
}
