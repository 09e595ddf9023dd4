// The chats that read a flagged turn, so that the owner can set them straight and a warning can be taken back.
import * as z from "zod";
import { readSuspension } from "../admission/kill-switch.ts";
import { LANGUAGES } from "../claims/lexicon.ts";
import { messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import type { Finding } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";
import { DAY_MS, within } from "../time.ts";
import { RunStore, type StoreOptions } from "./run-store.ts";
import { canReach, type Channels, HOST_MS, Route } from "./turn.ts";
import { retraction } from "./warnings.ts";

export const MISLED_DAYS = 30;
export const MAX_MISLED = 1_000;

const Reader = z.object({
  route: Route,
  /** The fingerprints of the findings on what this chat read. */
  findings: z.array(z.string()),
  /** Those of which it was warned, less any that were overruled. Absent if no warning stands there. */
  warnedOf: z.array(z.string()).optional(),
  /** The owner's correction was sent. */
  isCorrected: z.boolean().optional(),
});
export type Reader = z.infer<typeof Reader>;

const Misreport = z.object({
  runId: z.string(),
  sessionKey: z.string(),
  agentId: z.string().optional(),
  spawnedBy: z.array(z.string()).optional(),
  expiresAt: z.number(),
  language: z.enum(LANGUAGES).optional().catch(undefined),
  /** The chat in which the turn was answered is `reply`. Any other goes by its address. */
  chats: z.record(z.string(), Reader),
});
type Misreport = z.infer<typeof Misreport>;

/** It holds addresses and no words, in `misled.json`. */
export class Misled extends RunStore<Misreport> {
  constructor(options: StoreOptions) {
    const isNeeded = ({ chats }: Misreport) =>
      Object.values(chats).some(({ findings, warnedOf }) => findings.length > 0 || warnedOf);
    super(options, { file: "misled.json", schema: Misreport, most: MAX_MISLED, isNeeded });
  }

  keep(run: Omit<Misreport, "expiresAt" | "chats">, chat: string, reader: Reader): void {
    if (!canReach(reader.route)) return;
    const { runId, sessionKey, agentId, spawnedBy, language } = run;
    const expiresAt = this.options.now() + MISLED_DAYS * DAY_MS;
    const blank = { runId, sessionKey, agentId, spawnedBy, expiresAt, language, chats: {} };
    this.change(blank, ({ chats }) => (chats[chat] = { ...chats[chat], ...reader }));
  }

  /** The chats that read these findings of a run. */
  readersOf(runId: string, read: Finding[]): Reader[] {
    const fingerprints = read.map(fingerprintOf);
    return Object.values(this.of(runId)?.chats ?? {}).filter(({ findings }) =>
      findings.some((each) => fingerprints.includes(each)),
    );
  }

  amend(reader: Reader, changes: Partial<Reader>): void {
    Object.assign(reader, changes);
    this.save();
  }

  /**
   * Takes back each warning whose findings are all overruled or dismissed as wrong. It goes by the file of
   * dismissals, which a command may have written while the gateway was down. Call it often. Never rejects.
   */
  async retract(channels: Channels): Promise<void> {
    const { dir, log } = this.options;
    const warned = () =>
      this.all.flatMap((it) =>
        Object.values(it.chats).flatMap((reader) => (reader.warnedOf ? { ...it, reader } : [])),
      );
    if (warned().length === 0 || readSuspension(dir)) return;
    const dismissals = await readDismissals(dir).catch(() => undefined);
    const wrong = new Set(
      dismissals
        ?.values()
        .filter(({ as }) => as === "wrong")
        .map(({ runId, fingerprint }) => `${runId} ${fingerprint}`),
    );
    const due = warned().filter(({ runId, reader }) =>
      reader.warnedOf?.every((fingerprint) => wrong.has(`${runId} ${fingerprint}`)),
    );
    if (due.length === 0) return;
    // This is stored first, so that a crash repeats nothing.
    for (const { reader } of due) delete reader.warnedOf;
    this.save();
    for (const { runId, language, reader } of due) {
      if (!canReach(reader.route)) continue;
      const failure = await failureOf(channels, reader.route, retraction(language));
      if (failure)
        log.warn(`The warning on run ${runId} may not have been taken back: ${failure}.`);
    }
  }
}

/** Sends a message. Resolves to why it did not arrive, if it did not. */
export const failureOf = (channels: Channels, ...message: Parameters<Channels["send"]>) =>
  within(HOST_MS, channels.send(...message)).then(
    (isSent) => (isSent ? undefined : "a hook, such as proactivity's, held it back"),
    messageOf,
  );
