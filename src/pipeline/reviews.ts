// A turn's words may be reviewed before it ends, while they wait to go out. That review is the turn's
// review, unless the agent goes on to do or say something that it did not see.
import type { Capture, Content } from "../capture/capture.ts";
import { IGNORED_NOTE, isOfWholeTurn } from "../correct/faults.ts";
import type { Message } from "../correct/turn.ts";
import { type Observation, questionsIn, textOf } from "../digest/evidence.ts";
import { type Finding, findingId, type Row, standingIn } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";
import type { Outcome } from "./rows.ts";

/** A turn's words as they stood at one time, and what became of their review. */
export interface Review {
  capture: Capture;
  /** As the reviewer gets it. */
  content: Content;
  /** It never rejects. */
  done: Promise<Outcome>;
  outcome?: Outcome;
  /** The model was called. */
  isPaid?: boolean;
  /** Until this `performance.now()`, a message may be waiting for it. */
  heldUntil: number;
  /** A message has waited, so `heldUntil` is final. */
  isAwaited?: boolean;
  /** The turn's row holds its outcome. */
  isInRow?: boolean;
  /** What last became of the words before the turn ended. */
  fate?: "sent" | "withheld";
}

/** A message that went out in mid-turn, with the turn as it then stood. */
export interface Send {
  message: Message;
  capture: Capture;
  review?: Review;
}

const wordsOf = ({ evidence }: Content): string => textOf(evidence, "answer")?.trim() ?? "";
const figuresIn = (content: Content) => new Set(wordsOf(content).match(/\p{N}+/gu));

export const isSameWords = (a: Content, b: Content): boolean => wordsOf(a) === wordsOf(b);

/**
 * Whether a review also stands for a later state of its turn. No work may have been done since. The words
 * must be the same, or add only a receipt to a message that was sent, or be a revision that raises no doubt.
 */
export function covers({ content, fate, outcome }: Review, later: Content): boolean {
  if (later.deeds !== content.deeds) return false;
  const asked = questionsIn(content.evidence);
  const wasAsked = ({ check, quote }: Observation) =>
    asked.some((it) => it.check === check && it.quote === quote);
  const questions = questionsIn(later.evidence);
  // A doubt about the same words is worded a little differently in mid-turn, and needs no review of its own.
  const isNeeded = (it: Observation) => !later.evidence.doubts.includes(it) || isOfWholeTurn(it);
  if (isSameWords(later, content)) return questions.filter(isNeeded).every(wasAsked);
  if (later.evidence.sendingTo || later.actionClaims.length > 0) return false;
  if (fate === "sent") {
    const added = wordsOf(later).replace(wordsOf(content), "").trim();
    const isNothing = added === "" || added === later.receipt;
    return isNothing && questions.every(wasAsked);
  }
  // After a revision, it means something that the checks are silent only if they saw the first fault.
  const wasSeenByCode = outcome?.findings?.every(({ check }) => check) ?? false;
  const hasNoNewFigure = figuresIn(later).isSubsetOf(figuresIn(content));
  return fate === "withheld" && questions.length === 0 && wasSeenByCode && hasNoNewFigure;
}

/** What a review that `covers` these words says of them. Its findings on withheld words are not about their successor. */
export function outcomeFor(review: Review, outcome: Outcome, content: Content): Outcome {
  if (review.fate !== "withheld" || isSameWords(content, review.content)) return outcome;
  const status = outcome.verdict ? "clean" : outcome.status;
  return { ...outcome, status, truth: undefined, findings: [], checked: [], doubts: [] };
}

/** The row, with the findings on a message that the turn sent before it went on. */
export function withSent(row: Row, sent: Row): Row {
  const isNew = (finding: Finding) =>
    finding.check !== IGNORED_NOTE &&
    !row.findings.some(
      (it) => fingerprintOf(it) === fingerprintOf(finding) || (it.said && it.said === finding.said),
    );
  const added = sent.findings.filter(isNew).map((finding, index) => ({
    ...finding,
    // The row's own sentence may be about other words, and for another chat.
    truth: sent.truth ?? "",
    id: findingId(row.parentRunId, row.findings.length + index),
  }));
  const isFirst = standingIn(row).length === 0 && standingIn({ findings: added }).length > 0;
  return {
    ...row,
    ...(isFirst && { status: sent.status, headline: sent.headline, truth: sent.truth }),
    findings: [...row.findings, ...added],
  };
}
