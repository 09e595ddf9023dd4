import { examine } from "../../src/checks/examine.ts";
import { keepText, type Step, turnOf } from "../turn/transcript.ts";

export type Case = [name: string, ...steps: Step[]];

/** The record of a turn in a workspace that holds no file. */
export const evidenceIn = (...steps: Step[]) =>
  examine(turnOf(...steps), {
    redact: keepText,
    isMissing: () => true,
    onError(_, error) {
      throw error;
    },
  }).evidence;

export const findingsOf = (...steps: Step[]) => evidenceIn(...steps).findings;

/** The checks that made a finding. */
export const checksOf = (...steps: Step[]): string[] =>
  findingsOf(...steps).map(({ check }) => check);

/** The checks that raised a doubt. */
export const doubtsOf = (...steps: Step[]): string[] =>
  evidenceIn(...steps).doubts.map(({ check }) => check);
