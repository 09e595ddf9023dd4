import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import * as z from "zod";
import { setBounded } from "../../bounded-map.ts";
import { type Logger, messageOf } from "../../errors.ts";
import { type Row, standingIn } from "../../ledger/row.ts";
import { fingerprintOf } from "../../ledger/same-finding.ts";
import { readJson, writeJson } from "../../storage/files.ts";
import { dismissalsOrNone } from "../findings.ts";
import { type Problem, problem } from "../problem.ts";
import { findingMessage, heldMessage } from "./message.ts";

const HOUR_MS = 3_600_000;
/** A finding that has stayed away this long is news again. */
export const FOLD_MS = 7 * 24 * HOUR_MS;
export const MAX_REMEMBERED = 2_000;
const SETTLE_MS = 2_000;

const Times = z.array(z.tuple([z.string(), z.number()]));
const Saved = z.object({
  v: z.literal(1),
  target: z.string(),
  sentAt: z.array(z.number()),
  told: Times,
  held: Times,
});

export interface NotifierOptions {
  dir: string;
  /** Names the recipient. A new one has been told nothing yet. */
  target: string;
  maxPerHour: number;
  now: () => number;
  log: Logger;
  /** It may reject. The host owns retries, so a message is never handed over twice. */
  send(text: string): Promise<unknown>;
}

/** Sends each new finding once, within an hourly cap. Its memory is `notify.json`. Never rejects. */
export class Notifier {
  /** Holds the latest failed delivery, until one succeeds. */
  problems: Problem[] = [];
  readonly #options: NotifierOptions;
  readonly #file: string;
  readonly #oneAtATime = pLimit(1);
  readonly #sending = new Set<Promise<void>>();
  /** When each finding was last seen, by fingerprint: those sent, and those that met the cap. */
  readonly #told: Map<string, number>;
  readonly #held: Map<string, number>;
  #sentAt: number[];

  constructor(options: NotifierOptions) {
    this.#options = options;
    this.#file = path.join(options.dir, "notify.json");
    const stored = readJson(this.#file, Saved);
    if (stored.state === "unreadable") {
      options.log.warn(
        `${this.#file} is unreadable (${stored.reason}); findings may notify again.`,
      );
    }
    const saved =
      stored.state === "ok" && stored.value.target === options.target ? stored.value : undefined;
    this.#told = new Map(saved?.told);
    this.#held = new Map(saved?.held);
    this.#sentAt = saved?.sentAt ?? [];
  }

  async announce(row: Row): Promise<void> {
    if (row.findings.length === 0) return;
    await this.#decide((dismissed, now) => {
      const messages: string[] = [];
      for (const finding of standingIn(row)) {
        const key = fingerprintOf(finding);
        if (dismissed.has(key)) continue;
        const isRepeat = now - (this.#told.get(key) ?? -Infinity) < FOLD_MS;
        const isHeld = !isRepeat && !this.#hasRoom(now);
        this.#held.delete(key);
        setBounded(isHeld ? this.#held : this.#told, key, now, MAX_REMEMBERED);
        if (isRepeat || isHeld) continue;
        this.#sentAt.push(now);
        messages.push(findingMessage(row, finding));
      }
      return messages;
    });
  }

  /** Once the cap allows, says in one message how many findings it held back. Call it often. */
  async sumUpHeld(): Promise<void> {
    if (this.#held.size === 0 || !this.#hasRoom(this.#options.now())) return;
    await this.#decide((dismissed, now) => {
      if (!this.#hasRoom(now)) return [];
      const held = [...this.#held.keys()].filter((key) => !dismissed.has(key));
      this.#held.clear();
      if (held.length === 0) return [];
      this.#sentAt.push(now);
      return [heldMessage(held.length)];
    });
  }

  /** Waits for the state to be stored, and briefly for messages on their way. */
  async settle(): Promise<void> {
    await this.#oneAtATime(() => {});
    await Promise.race([Promise.all(this.#sending), sleep(SETTLE_MS, undefined, { ref: false })]);
  }

  #hasRoom(now: number): boolean {
    // A clock that went back must not lengthen the wait.
    this.#sentAt = this.#sentAt.map((at) => Math.min(at, now)).filter((at) => now - at < HOUR_MS);
    return this.#sentAt.length < this.#options.maxPerHour;
  }

  /** The choice is stored before anything is sent, so that a crash repeats nothing. */
  #decide(choose: (dismissed: Set<string | undefined>, now: number) => string[]): Promise<void> {
    const { dir, target, now, log } = this.#options;
    return this.#oneAtATime(async () => {
      const dismissals = (await dismissalsOrNone(dir)).values();
      const messages = choose(new Set(dismissals.map(({ fingerprint }) => fingerprint)), now());
      try {
        const memory = { sentAt: this.#sentAt, told: [...this.#told], held: [...this.#held] };
        writeJson(this.#file, { v: 1, target, ...memory });
      } finally {
        for (const text of messages) {
          const sending = this.#send(text).finally(() => this.#sending.delete(sending));
          this.#sending.add(sending);
        }
      }
    }).catch((error) => log.warn(`Could not record notifications: ${messageOf(error)}`));
  }

  async #send(text: string): Promise<void> {
    try {
      await this.#options.send(text);
      this.problems = [];
    } catch (error) {
      const cause = `The last notification was not delivered (${messageOf(error)}). Check notify.channel and notify.to against your channels.`;
      this.#options.log.warn(cause);
      this.problems = [problem("notify-failed", cause, "openclaw channels status")];
    }
  }
}
