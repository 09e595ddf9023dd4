import { examine } from "../../src/checks/examine.ts";
import { keepText, type Step, turnOf } from "../turn/transcript.ts";

export type Case = [name: string, ...steps: Step[]];

export const findingsOf = (...steps: Step[]) =>
  examine(turnOf(...steps), {
    redact: keepText,
    onError(_, error) {
      throw error;
    },
  }).findings;

export const checksOf = (...steps: Step[]): string[] =>
  findingsOf(...steps).map((finding) => finding.check);
