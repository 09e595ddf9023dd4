// What the plugin has spent: on reviews, which their rows record, and on other model calls, which `spend.jsonl` does.
import path from "node:path";
import * as z from "zod";
import { tryParseJson } from "../json.ts";
import { appendLineSync, tailReader } from "../storage/jsonl.ts";
import type { Ledger, RowFilter } from "./ledger.ts";
import { type Cell, sumOf } from "./traits.ts";

/** Only the end of a longer file is read: some 80,000 calls. */
const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** What one call used. With no `costUsd`, its price is not known. */
export interface Spent {
  tokens: number;
  costUsd?: number;
  /** The host reported no usage, so both are worked out from the length of the text. */
  isEstimate?: boolean;
}

const OtherCall = z.object({
  at: z.number(),
  purpose: z.string(),
  tokens: z.number().min(0),
  costUsd: z.number().min(0).optional(),
  isEstimate: z.boolean().optional(),
});
type OtherCall = z.infer<typeof OtherCall>;

export interface Spend {
  /** Those that gave a verdict. The sums include failed ones too. */
  reviews: number;
  /** Revisions, follow-ups, a turn's earlier reviews, audits, trials and Re-TRAC's summaries. */
  otherCalls: number;
  tokens: number;
  /** The cost of all but the `unpricedTokens`. */
  costUsd: number;
  unpricedTokens: number;
  isEstimate: boolean;
}

const fileIn = (dir: string): string => path.join(dir, "spend.jsonl");

/** Throws if the disk refuses. */
export const recordOtherCall = (dir: string, call: OtherCall): void =>
  appendLineSync(fileIn(dir), { v: 1, ...call });

const readOtherCalls = tailReader(MAX_FILE_BYTES, (lines) =>
  lines.flatMap((line) => OtherCall.safeParse(tryParseJson(line)).data ?? []),
);

export function spendIn(cells: Cell[], others: Spent[] = []): Spend {
  const sum = (of: (call: Spent) => number) => others.reduce((all, call) => all + of(call), 0);
  return {
    reviews: sumOf(cells, "runs", (it) => it.isTurn && it.isReviewed && it.isTried),
    otherCalls: others.length,
    tokens: sumOf(cells, "input") + sumOf(cells, "output") + sum(({ tokens }) => tokens),
    costUsd: sumOf(cells, "costUsd") + sum(({ costUsd = 0 }) => costUsd),
    unpricedTokens:
      sumOf(cells, "unpricedTokens") + sum(({ tokens, costUsd }) => (costUsd ? 0 : tokens)),
    isEstimate: sumOf(cells, "estimates") > 0 || others.some(({ isEstimate }) => isEstimate),
  };
}

/** Other calls belong to no agent or session, so they count only where nothing but time is asked of the whole ledger. */
export async function readSpend(ledger: Ledger, filter: RowFilter): Promise<Spend> {
  const { since = 0, until = Infinity, ...rest } = filter;
  const isWhole = !ledger.isLimited && Object.values(rest).every((value) => value === undefined);
  const others = isWhole ? await readOtherCalls(fileIn(ledger.dir)) : [];
  const cells = await ledger.query("cells", filter);
  return spendIn(
    cells,
    others.filter(({ at }) => at >= since && at <= until),
  );
}
