// The owner's `correct`: one message to each chat that a finding misled.
import { readDismissals } from "../ledger/dismissals.ts";
import { findRow, NoMatch } from "../ledger/find.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { standingIn, truthOf } from "../ledger/row.ts";
import { fingerprintOf } from "../ledger/same-finding.ts";
import type { Corrector } from "./corrector.ts";
import { failureOf, MISLED_DAYS } from "./misled.ts";
import { canReach } from "./turn.ts";
import { signed } from "./warnings.ts";

export const MAX_OWN_CHARS = 1_000;

export interface Sent {
  runId: string;
  text: string;
  chats: { channel: string; to: string; failure?: string }[];
}

/** The owner's links and mentions stay. Only what would make the host attach a file or obey a directive is changed. */
const withoutDirectives = (text: string): string =>
  text.replace(/(?<=media):/gi, "∶").replace(/(?<=[[!])\[/g, "⟦");

/** `id` names a finding or its run. Throws `NoMatch`, with the cause, if nothing can be sent. */
export async function setStraight(
  { misled, cases, channels }: Corrector,
  ledger: Ledger,
  { id, text: own }: { id: string; text?: string },
): Promise<Sent> {
  const [row, dismissals] = await Promise.all([findRow(ledger, id), readDismissals(ledger.dir)]);
  const runId = row.parentRunId;
  const named = row.findings.filter((finding) => finding.id === id);
  const findings = standingIn({ findings: named.length > 0 ? named : row.findings }).filter(
    (finding) => !finding.revised && dismissals.get(finding.id)?.as !== "wrong",
  );
  const refusal = (cause: string) => new NoMatch(`Nothing was sent: ${cause}.`);
  if (findings.length === 0)
    throw refusal(`${id} has no finding that stands against words which someone read`);
  const known = misled.readersOf(runId, findings);
  if (known.length === 0)
    throw refusal(`no chat is known for ${id}. Only a channel's is kept, for ${MISLED_DAYS} days`);
  const readers = known.filter(({ isCorrected }) => !isCorrected);
  if (readers.length === 0) throw refusal(`that chat has had its correction for ${id}`);
  const truths = new Set(findings.map((finding) => truthOf(row, finding)));
  const [truth] = truths;
  // A sentence that also speaks of what another chat was told is not for this one.
  const spokenOf = standingIn(row).filter((it) => !it.revised && truthOf(row, it) === truth);
  const isTheirs = spokenOf.every((it) =>
    readers.every((reader) => reader.findings.includes(fingerprintOf(it))),
  );
  const sentence = truth && truths.size === 1 && isTheirs && signed(channels.inert(truth));
  const text = own ? withoutDirectives(own) : sentence;
  if (!text)
    throw refusal(`the reviewer gave no sentence for that chat alone. Add your own after the id`);

  // This is stored first, so that neither a second tap nor a crash sends it twice.
  for (const reader of readers) misled.amend(reader, { isCorrected: true });
  const sending = readers.flatMap((reader) => {
    const { route, warnedOf = reader.findings } = reader;
    if (!canReach(route)) return [];
    return failureOf(channels, route, text).then((failure) => {
      // The owner's own words are the last, so only the reviewer's sentence may be taken back.
      if (!failure) misled.amend(reader, { warnedOf: own ? undefined : warnedOf });
      return { channel: route.channel, to: route.to, failure };
    });
  });
  const chats = await Promise.all(sending);
  // The person has been set straight, so the agent need not do it.
  const open = chats.every(({ failure }) => !failure) && cases.of(runId);
  if (open) cases.update(open, (it) => delete it.note);
  return { runId, text, chats };
}
