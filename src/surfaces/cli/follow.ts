import { setBounded } from "../../bounded-map.ts";
import type { ShownRow } from "../present/shown-row.ts";
import type { Client } from "./client.ts";
import { asFailure } from "./failure.ts";
import type { FeedQuery } from "./options.ts";

const PAGE_ROWS = 20;
const MAX_ROWS_PER_POLL = 5_000;
/** A row can be stored well after its time. The bound keeps a poll out of the older archives. */
const LATE_MS = 24 * 3_600_000;

export interface Follower {
  onRows(oldestFirst: ShownRow[]): void;
  /** Called once for each stretch in which the gateway is away. */
  onOutage(message: string): void;
  /** Waits for the next poll, and resolves to false if there is to be none. */
  pause(): Promise<boolean>;
}

const keyOf = (row: ShownRow): string => `${row.ts} ${row.parentRunId}`;

/** Reports the last rows, then each new one. Rows are told apart by their place, not by a clock. */
export async function follow(client: Client, query: FeedQuery, follower: Follower): Promise<void> {
  const seen = new Map<string, true>();
  const report = (newestFirst: ShownRow[]) => {
    const rows = newestFirst.toReversed();
    for (const row of rows) setBounded(seen, keyOf(row), true, MAX_ROWS_PER_POLL);
    follower.onRows(rows);
  };
  async function poll(): Promise<ShownRow[]> {
    const since = Math.max(query.since ?? 0, Date.now() - LATE_MS);
    // By key, since a row that arrives between two pages repeats one.
    const fresh = new Map<string, ShownRow>();
    for (let offset = 0; offset < MAX_ROWS_PER_POLL; offset += PAGE_ROWS) {
      const { rows } = await client.call("fractal.feed", {
        ...query,
        since,
        offset,
        limit: PAGE_ROWS,
      });
      const known = rows.findIndex((row) => seen.has(keyOf(row)));
      for (const row of known === -1 ? rows : rows.slice(0, known)) fresh.set(keyOf(row), row);
      if (known !== -1 || rows.length < PAGE_ROWS) break;
    }
    return [...fresh.values()];
  }

  report((await client.call("fractal.feed", query)).rows);
  for (let isAway = false; await follower.pause();) {
    try {
      report(await poll());
      isAway = false;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.type !== "unavailable") throw failure;
      if (!isAway) follower.onOutage(failure.message);
      isAway = true;
    }
  }
}
