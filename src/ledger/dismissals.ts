import path from "node:path";
import * as z from "zod";
import { tryParseJson } from "../json.ts";
import { appendLine, tailReader } from "../storage/jsonl.ts";
import { TypedIn } from "./row.ts";

/** Only the end of a longer file is read: some 40,000 dismissals. */
const MAX_DISMISSAL_BYTES = 8 * 1024 * 1024;

export const DISMISSED_AS = ["wrong", "handled"] as const;

const Line = z.object({
  ts: z.string(),
  findingId: z.string(),
  runId: z.string(),
  /** Null takes an earlier dismissal back. */
  as: z.enum(DISMISSED_AS).nullable(),
  note: z.string().optional().catch(undefined),
  typedIn: TypedIn,
  /** Absent if another operator dismissed it, or if it is not known who did. */
  byOwner: z.boolean().optional().catch(undefined),
  /** The finding's `fingerprintOf`. Other agents and other asks may have findings with the same one. */
  fingerprint: z.string().optional().catch(undefined),
  /** The finding's `repeatKey`. Older lines have only the fingerprint. */
  repeat: z.string().optional().catch(undefined),
});
type Line = z.infer<typeof Line>;

export type Dismissal = Line & {
  as: (typeof DISMISSED_AS)[number];
  /** `note` without what others added. */
  ownersNote?: string;
};
export type Dismissals = ReadonlyMap<string, Dismissal>;

export const dismissalsFileIn = (dir: string): string => path.join(dir, "dismissals.jsonl");

const BETWEEN_NOTES = " · ";

function joinNotes(earlier: string | undefined, note: string | undefined): string | undefined {
  if (!earlier || !note) return earlier || note;
  const isRepeated = (BETWEEN_NOTES + earlier).endsWith(BETWEEN_NOTES + note);
  return isRepeated ? earlier : earlier + BETWEEN_NOTES + note;
}

const readFile = tailReader(MAX_DISMISSAL_BYTES, (lines): Dismissals => {
  const dismissals = new Map<string, Dismissal>();
  for (const text of lines) {
    const line = Line.safeParse(tryParseJson(text)).data;
    if (line?.as) {
      const earlier = dismissals.get(line.findingId);
      const note = joinNotes(earlier?.note, line.note);
      const ownersNote = joinNotes(earlier?.ownersNote, line.byOwner ? line.note : undefined);
      dismissals.set(line.findingId, { ...line, as: line.as, note, ownersNote });
    } else if (line) dismissals.delete(line.findingId);
  }
  return dismissals;
});

/**
 * The dismissals in force, by finding id. A finding's last line wins, but keeps the notes since its last
 * undo. They are joined only here, so that each is erased with the session that it was typed in. A damaged
 * line is passed over. Rejects if the file exists and cannot be read.
 */
export const readDismissals = (dir: string): Promise<Dismissals> => readFile(dismissalsFileIn(dir));

/** An unreadable file counts as empty here. `status` is what reports it. */
export const dismissalsOrNone = (dir: string): Promise<Dismissals> =>
  readDismissals(dir).catch(() => new Map());

export function appendDismissal(dir: string, line: Line): Promise<void> {
  return appendLine(dismissalsFileIn(dir), { v: 1, ...line });
}
