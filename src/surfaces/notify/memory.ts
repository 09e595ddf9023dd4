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

const Current = z.object({
  v: z.literal(2),
  target: z.string(),
  sent: z.array(z.object({ at: z.number(), isUrgent: z.boolean() })),
  told: Times,
  held: z.array(z.tuple([z.string(), Held])),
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
}

/** Empty if the file is missing, unreadable, or about another recipient. */
export function readMemory(file: string, target: string, log: Logger): Memory {
  const stored = readJson(file, z.union([Current, Version1]), MAX_BYTES);
  if (stored.state === "unreadable") {
    log.warn(`${file} is unreadable (${stored.reason}); findings may notify again.`);
  }
  const saved = stored.state === "ok" && stored.value.target === target ? stored.value : undefined;
  return { sent: saved?.sent ?? [], told: new Map(saved?.told), held: new Map(saved?.held) };
}

export function writeMemory(file: string, target: string, { sent, told, held }: Memory): void {
  writeJson(file, { v: 2, target, sent, told: [...told], held: [...held] });
}
