// The messages that are about no single turn, and how often to look whether one is due.
import { isUnreviewed, type Row } from "../../ledger/row.ts";
import { within } from "../../time.ts";
import type { Redact } from "../../turn/turn.ts";
import { type Service, zoneOf } from "../service.ts";
import { sightNotice } from "./blindness.ts";
import type { Informed } from "./memory.ts";
import { summaryNotice, type SummarySources } from "./summary.ts";

const PAUSE_MS = 60_000;
/** With no new row the status is read only this often, so that the ledger's index can go to sleep. */
const IDLE_PAUSE_MS = 30 * 60_000;
/** How long the host is given to apply a grant that was saved together with `notify`. */
const RELOAD_MS = 5 * 60_000;
/** Findings, and a gateway that stops, wait for the status. */
const PATIENCE_MS = 10_000;

export type Watched = Pick<Service, "config" | "ledger" | "status" | "hostInfo">;

export class Informer {
  readonly #informed: Informed;
  readonly #openedAt: number;
  readonly #isWanted: SummarySources["isWanted"];
  #lookedAt = -Infinity;
  #statusAt = -Infinity;

  constructor(informed: Informed, now: number, isWanted: SummarySources["isWanted"]) {
    this.#informed = informed;
    this.#openedAt = now;
    this.#isWanted = isWanted;
  }

  /** Any row has the status read at the next look. One that may begin or end an outage brings that look forward. */
  noteRow(row: Row): void {
    const isFaulty = this.#informed.outages.some(({ kind }) => kind !== "budget");
    this.#statusAt = -Infinity;
    if (row.error !== undefined || (isFaulty && !isUnreviewed(row))) this.#lookedAt = -Infinity;
  }

  /** What to do now: nothing, for most calls. Each look may change `informed`, and give a message. */
  looks(service: Watched, redact: Redact, now: number): (() => Promise<string | undefined>)[] {
    if (Math.abs(now - this.#lookedAt) < PAUSE_MS) return [];
    this.#lookedAt = now;
    const { config } = service;
    const shared = { ledger: service.ledger.failFast, now, isWanted: this.#isWanted };
    const sight = async () => {
      if (Math.abs(now - this.#statusAt) < IDLE_PAUSE_MS) return undefined;
      this.#statusAt = now;
      const openedAt = this.#openedAt;
      const status = await within(PATIENCE_MS, service.status());
      const isReloading =
        now - openedAt < RELOAD_MS && status.problems.some(({ code }) => code === "restart-needed");
      const text = isReloading
        ? undefined
        : await sightNotice(this.#informed, { ...shared, status, config, redact, openedAt });
      // After one message, another may be due.
      if (isReloading || text) this.#statusAt = -Infinity;
      return text;
    };
    const summary = () =>
      summaryNotice(this.#informed, {
        ...shared,
        every: config.notify?.summary ?? "off",
        timeZone: zoneOf(service),
      });
    return [sight, summary];
  }
}
