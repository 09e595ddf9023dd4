import { DAY_MS } from "../time.ts";

/** The day counts as at least a quarter gone. Otherwise any use just after midnight would be far ahead of pace. */
const MIN_ELAPSED = 0.25;

export interface Pressure {
  governorMode: "full" | "triage-only" | "skip";
  derivedPressure: number;
}

/** Pressure is the share of the budget used minus the share of the UTC day elapsed. */
export function govern(usedTokens: number, budget: number | undefined, now: number): Pressure {
  if (budget === undefined) return { governorMode: "full", derivedPressure: 0 };
  const used = usedTokens / budget;
  const derivedPressure = used - Math.max(MIN_ELAPSED, (now % DAY_MS) / DAY_MS);
  if (used >= 0.85 || derivedPressure > 0.35) return { governorMode: "skip", derivedPressure };
  return { governorMode: derivedPressure > 0.1 ? "triage-only" : "full", derivedPressure };
}
