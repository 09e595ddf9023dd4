// `notify.json`. It holds ids, hashes and times, and no text of a conversation.
import * as z from "zod";
import type { Logger } from "../../errors.ts";
import { readJson, writeJson } from "../../storage/files.ts";

const MAX_BYTES = 4 * 1024 * 1024;

/** Something that met the hourly cap: a turn's finding, or an action that waits for approval. */
const Held = z.object({
  runId: z.string().optional(),
  agentId: z.string().optional(),
  jobId: z.string().optional(),
  isUrgent: z.boolean().optional(),
  isAction: z.boolean().optional(),
});
export type Held = z.infer<typeof Held>;

const Times = z.array(z.tuple([z.string(), z.number()]));

/** A kind of blindness that the recipient was told of, and whose end they have not heard. */
const Outage = z.object({
  kind: z.enum(["access", "reviews", "budget"]),
  /** For failing reviews: whose they are, by agent and job id, and their model. */
  of: z.object({ agentId: z.string(), job: z.string(), model: z.string() }).partial().optional(),
  /** About when it was last seen. */
  seenAt: z.number(),
  /** It keeps coming back, so it is over only after a day without it. */
  isUnsteady: z.boolean().optional(),
  /** The budgets that paused reviews. While they are the same, it too is over only after such a day. */
  limits: z.string().optional(),
});
export type Outage = z.infer<typeof Outage>;

const Informed = z.object({
  outages: z.array(Outage).default(() => []),
  /** When the latest outages of reviews were told. */
  failedAt: z.array(z.number()).default(() => []),
  /** No summary is due for a period that ends before this date begins. */
  summedUpTo: z.iso.date().optional(),
});
export type Informed = z.infer<typeof Informed>;

const Current = z.object({
  v: z.literal(2),
  target: z.string(),
  sent: z.array(z.object({ at: z.number(), isUrgent: z.boolean() })),
  told: Times,
  held: z.array(z.tuple([z.string(), Held])),
  informed: Informed.optional().catch(undefined),
});

/** Version 1 of the file is keyed by fingerprint. `rekey` converts a key when its finding comes back. */
const Version1 = z
  .object({
    v: z.literal(1),
    target: z.string(),
    sentAt: z.array(z.number()),
    told: Times,
    held: Times,
  })
  .transform(({ target, sentAt, told, held }): z.infer<typeof Current> => ({
    v: 2,
    target,
    sent: sentAt.map((at) => ({ at, isUrgent: false })),
    told,
    held: held.map(([key]) => [key, {}]),
  }));

export interface Memory {
  /** The messages of the last hour. */
  sent: z.infer<typeof Current>["sent"];
  /** By `toldKey`: when a finding that was sent was last seen, or if it is a job's, last sent. */
  told: Map<string, number>;
  /** What the next overflow message stands for. Findings go by `toldKey` here too. */
  held: Map<string, Held>;
  informed: Informed;
}

/** Empty if the file is missing, unreadable, or about another recipient. */
export function readMemory(file: string, target: string, log: Logger): Memory {
  const stored = readJson(file, z.union([Current, Version1]), MAX_BYTES);
  if (stored.state === "unreadable") {
    log.warn(`${file} is unreadable (${stored.reason}); findings may notify again.`);
  }
  const saved = stored.state === "ok" && stored.value.target === target ? stored.value : undefined;
  return {
    sent: saved?.sent ?? [],
    told: new Map(saved?.told),
    held: new Map(saved?.held),
    informed: saved?.informed ?? Informed.parse({}),
  };
}

export function writeMemory(file: string, target: string, { told, held, ...rest }: Memory): void {
  writeJson(file, { v: 2, target, ...rest, told: [...told], held: [...held] });
}
