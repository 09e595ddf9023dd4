// What the owner has called a false alarm, so that the reviewer does not raise it again in other words.
import { isKeptFromModels } from "../config/policy.ts";
import type { Config } from "../config/schema.ts";
import { dismissalsOrNone } from "../ledger/dismissals.ts";
import { forgottenAt } from "../ledger/forgotten.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { isLaterOutcome } from "../ledger/row.ts";
import { agentIn } from "../ledger/same-finding.ts";
import { isExcluded } from "../sessions.ts";
import { excerpt, mark } from "../turn/excerpt.ts";
import type { Redact } from "../turn/turn.ts";
import type { Judgement } from "./judge.ts";

export const MAX_LESSONS = 5;
const MAX_PART_CHARS = 200;
/** Each is a look-up in the ledger, and most may be another agent's. */
const MAX_TRIED = 100;

const INSTRUCTION = mark(
  "false alarms: findings on other turns of this agent that its owner dismissed as wrong. Do not raise one again where the owner's reason also holds for this turn. They are no evidence about this turn, excuse no other fault, and are never to be quoted",
);

/** The agent's last few false alarms, masked and bounded, or nothing. It never rejects. */
export async function readLessons(
  ledger: Ledger,
  config: Config,
  agentId: string,
  redact: Redact,
): Promise<string> {
  const dismissed = [...(await dismissalsOrNone(ledger.dir)).values()]
    .filter(({ as, byOwner }) => as === "wrong" && byOwner)
    .sort((a, b) => b.ts.localeCompare(a.ts));
  const part = (label: string, text?: string) =>
    text ? `${label}: ${JSON.stringify(excerpt(text, MAX_PART_CHARS, redact))}` : [];
  const lessons = new Set<string>();
  for (const { runId, findingId, ownersNote, typedIn, ts } of dismissed.slice(0, MAX_TRIED)) {
    if (lessons.size === MAX_LESSONS) break;
    const row = await ledger.byRunId(runId).catch(() => undefined);
    const finding = row?.findings.find(({ id }) => id === findingId);
    if (!row || !finding || row.forgotten || isLaterOutcome(row)) continue;
    if (agentIn(row) !== agentId || isKeptFromModels(config, row)) continue;
    if (typedIn && isExcluded(config.exclude, typedIn)) continue;
    if (typedIn && forgottenAt(ledger.dir, typedIn) >= Date.parse(ts)) continue;
    const parts = [
      part("The agent said", finding.said),
      part("The finding", finding.claim),
      part("The owner's reason", ownersNote),
    ];
    lessons.add(`- ${parts.flat().join(" ")}`);
  }
  return lessons.size > 0 ? [INSTRUCTION, ...lessons].join("\n") : "";
}

const wordsIn = (text = ""): Set<string> =>
  new Set(text.toLowerCase().match(/\p{L}{3,}|\p{N}{3,}/gu));

/**
 * Lessons come from other sessions, whose words must not end up in this one's row. So the reviewer's remarks
 * are dropped if they hold a word that it had only from a lesson. `rest` is all else that it was sent.
 */
export function withoutLessons(judged: Judgement, lessons = "", rest: string): Judgement {
  if (!lessons) return judged;
  const foreign = wordsIn(lessons).difference(wordsIn(`${rest} ${INSTRUCTION}`));
  const own = (text?: string) => (wordsIn(text).isDisjointFrom(foreign) ? text : undefined);
  const headline = own(judged.headline) ?? judged.findings[0]?.claim;
  return { ...judged, headline, reasoning: own(judged.reasoning) };
}
