import { reasonEraser } from "../admission/kill-switch.ts";
import type { Eraser } from "../ledger/forget.ts";

/** The core's stores of text that the ledger does not know, for `forget` with or without a gateway. */
export const coreErasers = (
  dir: string,
  stores: () => { forget(...args: Parameters<Eraser>): number }[],
): Eraser[] => [
  reasonEraser(dir),
  async (...args) => ({
    corrections: stores().reduce((sum, store) => sum + store.forget(...args), 0),
  }),
];
