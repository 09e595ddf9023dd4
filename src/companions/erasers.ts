import type { Config } from "../config/schema.ts";
import type { Eraser } from "../ledger/forget.ts";
import { statePath } from "./state-path.ts";

/** How `forget` reaches the companions' files, which stay on disk when a companion is switched off. */
export const companionErasers = ({ sidecar, proactivity, retrac }: Config): Eraser[] => [
  async (...args) => (await import("./sidecar/forget.ts")).forget(sidecar, ...args),
  async (...args) =>
    (await import("./proactivity/forget.ts")).forget(statePath(proactivity.dbPath), ...args),
  async (...args) =>
    (await import("./retrac/forget.ts")).forget(
      statePath(retrac.storagePath || "retrac-states"),
      ...args,
    ),
];
