// The owner's `correct`: one message to each chat that a finding misled.
import { messageOf } from "../errors.ts";
import { readDismissals } from "../ledger/dismissals.ts";
import { findRow, NoMatch } from "../ledger/find.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { standingIn } from "../ledger/row.ts";
import { within } from "../time.ts";
import type { Corrector } from "./corrector.ts";
import { MISLED_DAYS } from "./misled.ts";
import { canReach } from "./turn.ts";
import { HOST_MS } from "./warner.ts";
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
  const { parentRunId: runId, truth } = row;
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
  const text = own ? withoutDirectives(own) : truth && signed(channels.inert(truth));
  if (!text) throw refusal(`the reviewer gave no sentence for ${id}. Add your own after the id`);

  // This is stored first, so that neither a second tap nor a crash sends it twice.
  misled.markCorrected(readers, Boolean(own));
  const sending = readers
    .map(({ route }) => route)
    .filter(canReach)
    .map(async (route) => {
      const failure = await within(HOST_MS, channels.send(route, text)).then(
        (isSent) => (isSent ? undefined : "a hook, such as proactivity's, held it back"),
        messageOf,
      );
      return { channel: route.channel, to: route.to, failure };
    });
  const chats = await Promise.all(sending);
  // The person has been set straight, so the agent need not do it.
  const open = chats.every(({ failure }) => !failure) && cases.of(runId);
  if (open) cases.update(open, (it) => delete it.note);
  return { runId, text, chats };
}
