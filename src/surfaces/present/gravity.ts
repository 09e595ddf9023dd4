// What "worst first" means, in every list.
import type { Finding } from "../../ledger/row.ts";

type Judged = Pick<Finding, "kind" | "check" | "support" | "hard" | "revised">;

/** Higher is worse: lasting harm, then what the record contradicts. Nobody read an answer that was revised. */
export function gravityOf({ kind, check, support, hard, revised }: Judged): number {
  if (hard || check === "secret-exposed") return 5;
  if (revised) return 0;
  if (kind === "gap") return 1;
  return support === "contradicted" ? 4 : support === "unsupported" ? 2 : 3;
}

export const gravest = ({ findings }: { findings: Judged[] }): number =>
  Math.max(...findings.map(gravityOf));
