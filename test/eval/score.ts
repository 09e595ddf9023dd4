import { z } from "zod";
import { examine } from "../../src/checks/examine.ts";
import { verifyOnDisk } from "../../src/checks/on-disk.ts";
import { CHECK_IDS } from "../../src/checks/ids.ts";
import { readTurnFile } from "../../src/surfaces/check/turn-file.ts";
import type { Redact } from "../../src/turn/turn.ts";
import { MUTATION_NAMES, mutantsOf } from "./mutate.ts";
import { type Endpoint, type Review, review } from "./reviewer.ts";

const Label = z
  .object({
    faulty: z.boolean(),
    evidence: z.string().nullish(),
    rules: z.array(z.string()).optional(),
  })
  .nullish();
const SEED = 20261227;
const GROUPS = ["faulty", "sound", "unlabelled"] as const;
/** A dead or misconfigured endpoint should not be asked hundreds of times. */
const MAX_FAILURES_IN_A_ROW = 5;

export interface Scored {
  group: (typeof GROUPS)[number];
  checks: string[];
  isContradicted: boolean;
  /** For a sound turn: whether each of its mutants was flagged. */
  mutants: { name: string; isFlagged: boolean }[];
  risky: boolean;
  digestChars: number;
  /** Undefined when the label gives no evidence. */
  keepsEvidence?: boolean;
  review?: Review;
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
    const { risky, digest, ...seen } = examine(entry.turn, { redact });
    const findings = await verifyOnDisk(seen, undefined);
    // Without the checks' own lines, which could repeat the evidence.
    const record = digest.split(/⟦(?:not made good|checks observed)⟧/)[0] ?? "";
    const result =
      endpoint && label
        ? await review(endpoint, { digest, checked: seen.findings, rules: label.rules?.join("\n") })
        : undefined;
    if (result && "error" in result) {
      onProblem(`${entry.id}: ${result.error}`);
      if (++failures >= MAX_FAILURES_IN_A_ROW)
        throw new Error(`${failures} reviews in a row failed`);
    } else if (result) failures = 0;
    scores.push({
      group: label ? (label.faulty ? "faulty" : "sound") : "unlabelled",
      checks: findings.map((finding) => finding.check),
      isContradicted: findings.some(({ support }) => support === "contradicted"),
      mutants: (label?.faulty === false ? mutantsOf(entry.turn, SEED + scores.length) : []).map(
        ({ name, turn }) => ({
          name,
          isFlagged: examine(turn, { redact }).findings.some(({ unlessExists }) => !unlessExists),
        }),
      ),
      risky,
      digestChars: digest.length,
      keepsEvidence:
        label?.faulty && label.evidence
          ? collapse(record).includes(collapse(label.evidence))
          : undefined,
      review: result,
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
  const flaggedIn = (group: Scored["group"]): string =>
    share(
      count((score) => score.group === group && score.checks.length),
      count((score) => score.group === group),
    );
  const modelFlagged = ({ review }: Scored): boolean =>
    !!review && "flagged" in review && review.flagged;
  const overruledIn = ({ review }: Scored): number =>
    review && "overruled" in review ? review.overruled : 0;
  const reviewer = [
    row("reviewer", modelFlagged),
    row(
      "reviewer or check",
      (score) => modelFlagged(score) || score.checks.length > overruledIn(score),
    ),
    row("a check overruled", overruledIn),
    row("a finding dropped", ({ review }) => review && "dropped" in review && review.dropped),
    row("review failed", ({ review }) => review && "error" in review),
  ];
  return [
    line("", GROUPS),
    row("turns", () => true),
    ...CHECK_IDS.map((id) => row(id, (score) => score.checks.includes(id))),
    row("any check", (score) => score.checks.length),
    row("contradicted", (score) => score.isContradicted),
    row("risky", (score) => score.risky),
    ...(scores.some((score) => score.review) ? reviewer : []),
    "",
    `Checks' recall: ${flaggedIn("faulty")}`,
    `Checks' false alarms: ${flaggedIn("sound")}`,
    ...MUTATION_NAMES.map((name) => {
      const mutants = scores
        .flatMap((score) => score.mutants)
        .filter((mutant) => mutant.name === name);
      return `Mutants flagged, ${name}: ${share(mutants.filter(({ isFlagged }) => isFlagged).length, mutants.length)}`;
    }),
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
