import { runChecks } from "../../src/checks/run-checks.ts";
import { keepText, type Step, turnOf } from "../turn/transcript.ts";

export type Case = [name: string, ...steps: Step[]];

export const findingsOf = (...steps: Step[]) =>
  runChecks(turnOf(...steps), {
    redact: keepText,
    onError(_, error) {
      throw error;
    },
  });

export const checksOf = (...steps: Step[]): string[] =>
  findingsOf(...steps).map((finding) => finding.check);
