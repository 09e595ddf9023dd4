// Which findings are sure enough to act on.
import * as z from "zod";
import type { Dismissal, Dismissals } from "../ledger/dismissals.ts";
import { type Finding, standingIn } from "../ledger/row.ts";
import { faultKey, fingerprintOf } from "../ledger/same-finding.ts";
import type { Content } from "../pipeline/capture.ts";
import { TURN_PATH } from "../turn/turn.ts";

const MAX_FAULTS = 3;
const MAX_TEXT_CHARS = 240;

/** A finding, cut down to what a correction may say of it. */
export const Fault = z.object({
  fingerprint: z.string(),
  /** Its `faultKey`. Notes that older versions stored have none. */
  key: z.string().optional(),
  claim: z.string(),
  quote: z.string(),
  said: z.string().optional(),
  /** The verb of the step that failed, if a check found one. */
  failed: z.string().optional(),
});
export type Fault = z.infer<typeof Fault>;

const short = (text: string): string => text.slice(0, MAX_TEXT_CHARS).toWellFormed();

const isSure = ({ source, support, revised }: Finding, { hasWork }: Content): boolean =>
  !revised &&
  (source === "reviewer" ||
    support === "contradicted" ||
    (support === "unsupported" && hasWork === false));

/** The checks' findings as a row will hold them, but for those that need a look at the disk. */
export const earlyFindings = ({ findings }: Content): Finding[] =>
  findings
    .filter(({ unlessExists }) => !unlessExists)
    .map((finding) => ({ ...finding, id: "", path: TURN_PATH, source: "check" }));

export const faultsIn = (content: Content, findings = earlyFindings(content)): Fault[] =>
  standingIn({ findings })
    .filter((finding) => isSure(finding, content))
    .slice(0, MAX_FAULTS)
    .map((finding) => ({
      fingerprint: fingerprintOf(finding),
      key: faultKey(content, finding),
      claim: short(finding.claim),
      quote: short(finding.quote),
      said: finding.said && short(finding.said),
      failed: content.findings.find(({ claim }) => claim === finding.claim)?.failed,
    }));

function settles(dismissal: Dismissal, { fingerprint, key }: Fault, runId: string): boolean {
  const hasSameWords = dismissal.fingerprint === fingerprint;
  if (dismissal.runId === runId) return hasSameWords;
  if (dismissal.as !== "wrong") return false;
  return key && dismissal.repeat ? dismissal.repeat.endsWith(`:${key}`) : hasSameWords;
}

/** Any dismissal settles a fault of its own run. Only `wrong` also covers the same fault in others. */
export const undismissed = (faults: Fault[], runId: string, dismissals: Dismissals): Fault[] =>
  faults.filter((fault) => !dismissals.values().some((each) => settles(each, fault, runId)));
