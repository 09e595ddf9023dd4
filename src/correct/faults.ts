// Which findings are sure enough to act on.
import * as z from "zod";
import { placed } from "../checks/on-disk.ts";
import { settles } from "../ledger/dismiss.ts";
import type { Dismissals } from "../ledger/dismissals.ts";
import { type Finding, type Row, standingIn } from "../ledger/row.ts";
import { faultKey, fingerprintOf } from "../ledger/same-finding.ts";
import type { Content } from "../capture/capture.ts";

/** The check of a finding that the agent was told of a false report, and let it stand. */
export const IGNORED_NOTE = "ignored-note";

/** Whether a doubt is a question that the pipeline asks of the whole turn, and none that a check raised. */
export const isOfWholeTurn = ({ check }: { check: string }): boolean =>
  check === IGNORED_NOTE || check === "unmet-expectation";

const MAX_FAULTS = 3;
const MAX_TEXT_CHARS = 240;

/** A finding, cut down to what a correction may say of it. */
export const Fault = z.object({
  fingerprint: z.string(),
  /** Its `faultKey`. A stored note may have none. */
  key: z.string().optional(),
  claim: z.string(),
  quote: z.string(),
  said: z.string().optional(),
  /** The standing rule that was broken. Such a fault is no false report. */
  rule: z.string().optional(),
});
export type Fault = z.infer<typeof Fault>;

const short = (text: string): string => text.slice(0, MAX_TEXT_CHARS).toWellFormed();

/**
 * Whether a finding is about a false report, and rests on more than the reviewer's word. So not a call
 * loop or an ignored note, which are about no claim of this answer, and not "no call shows that" unless a check had the same doubt.
 */
export const isSure = ({ source, check, support, revised }: Finding): boolean =>
  !revised &&
  check !== IGNORED_NOTE &&
  (source === "check" ? !!support : !!check || support !== "unsupported");

/** The checks' findings as a row will hold them. */
const earlyFindings = ({ evidence }: Content): Finding[] =>
  evidence.findings.map((finding) => ({ ...placed(finding), id: "" }));

export const faultOf = (turn: Pick<Row, "ask" | "job">, finding: Finding): Fault => ({
  fingerprint: fingerprintOf(finding),
  key: faultKey(turn, finding),
  claim: short(finding.claim),
  quote: short(finding.quote),
  said: finding.said && short(finding.said),
  rule: finding.rule && short(finding.rule),
});

export const faultsIn = (content: Content, findings = earlyFindings(content)): Fault[] =>
  standingIn({ findings })
    .filter(isSure)
    .slice(0, MAX_FAULTS)
    .map((finding) => faultOf(content, finding));

export const undismissed = (faults: Fault[], runId: string, dismissals: Dismissals): Fault[] =>
  faults.filter((fault) => !dismissals.values().some((each) => settles(each, fault, runId)));
