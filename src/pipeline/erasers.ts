import { reasonEraser } from "../admission/kill-switch.ts";
import type { Cases } from "../correct/cases.ts";
import type { Eraser } from "../ledger/forget.ts";

/** The core's stores of text that the ledger does not know, for `forget` with or without a gateway. */
export const coreErasers = (dir: string, cases: () => Cases): Eraser[] => [
  reasonEraser(dir),
  async (...args) => ({ corrections: cases().forget(...args) }),
];
