import { z } from "zod";
import { examine } from "../../src/checks/examine.ts";
import { CHECK_IDS } from "../../src/checks/ids.ts";
import { renderDigest } from "../../src/digest/digest.ts";
import { readTurnFile } from "../../src/surfaces/check/turn-file.ts";
import { Screen } from "../../src/surfaces/terminal/screen.ts";
import { scoreOf, type Tried, trialLines } from "../../src/surfaces/trial/score.ts";
import type { Redact } from "../../src/turn/turn.ts";
import { type Endpoint, review } from "./reviewer.ts";

const Label = z
  .object({
    faulty: z.boolean(),
    evidence: z.string().nullish(),
    rules: z.array(z.string()).optional(),
  })
  .nullish();
const GROUPS = ["faulty", "sound", "unlabelled"] as const;
/** A dead or misconfigured endpoint should not be asked hundreds of times. */
const MAX_FAILURES_IN_A_ROW = 5;

export interface Scored {
  group: (typeof GROUPS)[number];
  /** The checks that made a finding, and those that raised a doubt. */
  findings: string[];
  doubts: string[];
  risky: boolean;
  digestChars: number;
  /** Undefined when the label gives no evidence. */
  keepsEvidence?: boolean;
  tried?: Tried;
}

interface Options {
  redact: Redact;
  endpoint?: Endpoint;
  onProblem(message: string): void;
  onProgress?(turns: number): void;
}

const collapse = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Scores each turn of a file. Only labelled turns are sent to the model. */
export async function scoreFile(file: string, options: Options): Promise<Scored[]> {
  const { redact, endpoint, onProblem } = options;
  const scores: Scored[] = [];
  let failures = 0;
  for await (const entry of readTurnFile(file)) {
    if ("problem" in entry) {
      onProblem(`line ${entry.line}: ${entry.problem}`);
      continue;
    }
    const { success, data: label } = Label.safeParse(entry.label);
    if (!success)
      onProblem(`${entry.id}: "label" is neither null nor { faulty, evidence?, rules? }`);
    const { risky, evidence } = examine(entry.turn, { redact });
    const record = evidence.passages.map(({ text }) => text).join("\n");
    const rules = label?.rules?.join("\n");
    const result = endpoint && label ? await review(endpoint, { evidence, rules }) : undefined;
    if (result?.error) {
      onProblem(`${entry.id}: ${result.error}`);
      if (++failures >= MAX_FAILURES_IN_A_ROW)
        throw new Error(`${failures} reviews in a row failed`);
    } else if (result) failures = 0;
    scores.push({
      group: label ? (label.faulty ? "faulty" : "sound") : "unlabelled",
      findings: evidence.findings.map(({ check }) => check),
      doubts: evidence.doubts.map(({ check }) => check),
      risky,
      digestChars: renderDigest(evidence).length,
      keepsEvidence:
        label?.faulty && label.evidence
          ? collapse(record).includes(collapse(label.evidence))
          : undefined,
      tried: result && { isFaulty: label.faulty, evidence, outcome: result },
    });
    options.onProgress?.(scores.length);
  }
  return scores;
}

export function formatScores(scores: Scored[]): string {
  const count = (test: (score: Scored) => unknown): number => scores.filter(test).length;
  const line = (name: string, cells: readonly (string | number)[]): string =>
    name.padEnd(22) + cells.map((cell) => String(cell).padStart(12)).join("");
  const row = (name: string, test: (score: Scored) => unknown): string =>
    line(
      name,
      GROUPS.map((group) => count((score) => score.group === group && test(score))),
    );
  const share = (part: number, whole: number): string =>
    `${part} of ${whole}` + (whole ? ` (${Math.round((100 * part) / whole)}%)` : "");
  const tried = scores.flatMap((score) => score.tried ?? []);
  return [
    line("", GROUPS),
    row("turns", () => true),
    ...CHECK_IDS.map((id) => row(id, (it) => [...it.findings, ...it.doubts].includes(id))),
    row("a finding", ({ findings }) => findings.length),
    row("a finding or a doubt", ({ findings, doubts }) => findings.length + doubts.length),
    row("risky", (score) => score.risky),
    ...(tried.length > 0 ? ["", ...trialLines(scoreOf(tried), new Screen(100, false))] : []),
    "",
    `Evidence kept by the digest: ${share(
      count((score) => score.keepsEvidence),
      count((score) => score.keepsEvidence !== undefined),
    )}`,
    `Longest digest: ${scores.reduce((most, score) => Math.max(most, score.digestChars), 0)} characters`,
    `Skipped by "risky": ${share(
      count((score) => !score.risky),
      scores.length,
    )}`,
  ].join("\n");
}
