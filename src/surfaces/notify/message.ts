import type { Ledger } from "../../ledger/ledger.ts";
import { type Finding, type Row, truthOf } from "../../ledger/row.ts";
import { agentIn, isBare, namesFile } from "../../ledger/same-finding.ts";
import { inert, inertSentence } from "../chat/text.ts";
import { correctionOf } from "../present/corrections.ts";
import { count } from "../present/figures.ts";
import { endingOf, labelOf, shortRunId, whyUnreviewed } from "../present/rows.ts";
import { dotted } from "../present/text.ts";
import type { Held } from "./memory.ts";

const MAX_FINDINGS = 3;
const MAX_SOURCES = 8;

const quoted = (text: string, columns = 120): string => `“${inert(text, columns)}”`;

const who = (agentId: string, job?: string): string =>
  `${job ? `job ${quoted(job, 60)} of ` : ""}agent ${inert(agentId, 40)}`;

const lines = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n");

/** A message for a channel that has buttons. Each sends a command. */
export interface WithButtons {
  text: string;
  buttons: { label: string; command: string }[];
}

/** `text` spells the commands out, for a channel that has no buttons. */
export interface Notice {
  text: string;
  rich?: WithButtons;
}

type Button = WithButtons["buttons"][number];
type Part = string | Button | false | undefined;

function noticeOf(...parts: Part[]): Notice {
  const buttons = parts.filter((part) => typeof part === "object");
  const text = lines(
    ...parts.map((it) => (typeof it === "object" ? `${it.label}? ${it.command}` : it)),
  );
  const rich = { text: lines(...parts.filter((part) => typeof part === "string")), buttons };
  return { text, rich: buttons.length > 0 ? rich : undefined };
}

/** The reviewer's sentence, and the offer to send it to the chat that was misled. */
function truthIn(row: Row, finding: Finding | undefined, canCorrect: boolean): Part[] {
  const truth = truthOf(row, finding);
  const offer = { label: "Send that to the chat", command: `/fractal correct ${finding?.id}` };
  return truth ? [`What is true: ${inertSentence(truth)}`, canCorrect && offer] : [];
}

/** `place` tells apart the findings of one message, and their buttons. */
function describe(finding: Finding, place?: number): Part[] {
  const which = place ? ` (${place})` : "";
  const { id, said, claim, quote, path, rule, hard } = finding;
  const label = `${inert(labelOf(finding), 30)}${hard ? ", hard" : ""}`;
  return [
    !!place && `\n(${place})`,
    said && `Said: ${quoted(said)}`,
    `What happened (${label}): ${inert(claim, 200)}`,
    quote && quote !== said && `Evidence: ${quoted(quote)}`,
    namesFile(finding) && `File: ${inert(path, 60)}`,
    rule && `Rule: ${quoted(rule)}`,
    { label: `Dealt with${which}`, command: `/fractal dismiss ${id} handled` },
    { label: `Mistaken${which}`, command: `/fractal dismiss ${id} wrong` },
  ];
}

/** One turn's new findings, the `hard` ones first. */
export function turnMessage(row: Row, findings: Finding[], correctable?: Finding): Notice {
  const { ask, job, trigger, sessionKey, parentRunId } = row;
  const shown = findings.toSorted((a, b) => Number(!a.hard) - Number(!b.hard));
  const more = shown.splice(MAX_FINDINGS).length;
  const kind = trigger && trigger !== "user" && !job ? ` (${inert(trigger, 20)})` : "";
  return noticeOf(
    `Fractal: ${who(agentIn(row), job?.name)}${kind}`,
    ask && (row.about || shown.some(isBare)) && `Asked: ${quoted(ask)}`,
    ...shown.flatMap((finding, index) =>
      describe(finding, shown.length > 1 ? index + 1 : undefined),
    ),
    ...truthIn(row, correctable, !!correctable),
    more > 0 && `And ${more} more: openclaw fractal show ${inert(shortRunId(parentRunId), 20)}`,
    !job && row.about && `Promised in: /fractal show ${inert(shortRunId(row.about), 20)}`,
    inert(correctionOf(row), 200),
    `In ${dotted(inert(sessionKey, 60), inert(endingOf(row), 20), whyUnreviewed(row) && "no review")}`,
  );
}

/** Later outcomes of one kind, such as the jobs that were missed while the gateway was down. */
export function jobsMessage(rows: Row[]): Notice {
  const said = rows.map(({ headline = "" }) => inert(headline, 200));
  if (rows.length === 1) return { text: `Fractal: ${said[0]}` };
  const more = said.splice(MAX_SOURCES).length;
  const list = [...said, more > 0 && `And ${more} more.`];
  return { text: lines(`Fractal: ${count(rows.length, "job")}`, ...list, "See: /fractal jobs") };
}

/** The agent was given a note on this row for the last time. */
export function unheededMessage(row: Row, finding: Finding, canCorrect: boolean): Notice {
  return noticeOf(
    `Fractal: ${who(agentIn(row), row.job?.name)} was told twice to correct this, and no review saw it do so. The person may still be misled.`,
    ...describe(finding),
    ...truthIn(row, finding, canCorrect),
    !truthOf(row, finding) &&
      canCorrect &&
      `To tell them: /fractal correct ${finding.id} YOUR WORDS`,
    `In ${inert(row.sessionKey, 60)}`,
  );
}

/** A job's name is read from its row only now, so that one which `forget` has erased is not sent. */
async function sourceOf({ agentId, jobId, runId }: Held, ledger: Ledger): Promise<string> {
  if (!agentId) return "earlier turns";
  const row = jobId && runId ? await ledger.byRunId(runId).catch(() => undefined) : undefined;
  return who(agentId, (!row?.forgotten && row?.job?.name) || jobId);
}

/** Says whose findings met the cap, the urgent ones first. */
export async function overflowMessage(held: Held[], ledger: Ledger): Promise<string> {
  const findings = held
    .filter(({ isAction }) => !isAction)
    .sort((a, b) => Number(!a.isUrgent) - Number(!b.isUrgent));
  const groups = [...Map.groupBy(findings, ({ agentId, jobId }) => `${agentId} ${jobId}`).values()];
  const others = groups.splice(MAX_SOURCES).flat().length;
  const sources = await Promise.all(
    groups.map(async (own) => `${own.length} from ${await sourceOf(own.at(-1) as Held, ledger)}`),
  );
  const actions = held.length - findings.length;
  return lines(
    findings.length > 0 &&
      lines(
        `Fractal: ${count(findings.length, "more finding")} came in past the hourly limit.`,
        ...sources,
        others > 0 && `${others} from others`,
        "See: openclaw fractal feed",
      ),
    actions > 0 &&
      `Fractal: proactivity held ${count(actions, "more action")} for your approval. See: /proactivity`,
  );
}
