import { ZodError } from "zod";
import { describeIssue, messageOf } from "../../errors.ts";
import { dismissalsOrNone } from "../../ledger/dismissals.ts";
import type { RowFilter } from "../../ledger/ledger.ts";
import { isTurn, isUnproven, standingIn } from "../../ledger/row.ts";
import { isCutShort, openDoubts, openIn } from "../../ledger/traits.ts";
import { jobSessionOf } from "../../sessions.ts";
import { METHODS } from "../methods.ts";
import { sentLines } from "../present/corrections.ts";
import { BOTH_WAYS, whatChanged } from "../present/dismissing.ts";
import { phraseOf, WORTH_A_LOOK } from "../present/doubts.ts";
import { ago, count, when as timeOf } from "../present/figures.ts";
import { resumed } from "../present/resumed.ts";
import { endingOf, labelOf, whyUnreviewed } from "../present/rows.ts";
import { spendOf } from "../present/spend.ts";
import { stateOf } from "../present/state.ts";
import { dotted } from "../present/text.ts";
import { turnsWaiting } from "../present/waiting.ts";
import { type Controls, overviewOf, zoneOf } from "../service.ts";
import { describeInbox, openElsewhere } from "./inbox.ts";
import { describeJobs } from "./jobs.ts";
import { problemLines } from "./problems.ts";
import { inert, showCommand } from "./text.ts";
import { describeTurn } from "./turn.ts";

const SHOWN = { findings: 3, doubtful: 3 };
const LOOK_BACK_DAYS = 30;

const HELP = [
  "/fractal: status and findings",
  "/fractal status",
  "/fractal findings",
  "/fractal inbox",
  "/fractal jobs",
  "/fractal show ID",
  "/fractal suspend REASON",
  "/fractal resume",
  "/fractal resume --retry",
  "/fractal dismiss ID wrong",
  "/fractal dismiss ID handled",
  "/fractal dismiss ID undo",
  "/fractal correct ID",
  "/fractal correct ID YOUR WORDS",
].join("\n");

export interface ChatRequest {
  args?: string;
  sessionKey?: string;
  agentId?: string;
  /** The sender is a channel's owner or the gateway's admin, and not only someone who may write. */
  isOwner?: boolean;
  /** Only the sender will read the reply. */
  isPrivate?: boolean;
  /** Throws if the sender has stopped being the owner. */
  assertOwnerCurrent?: () => void;
}

const FOR_FIXES = "For fixes: openclaw fractal doctor";

/** How many turns of this conversation have no row yet. Ask before reading the rows, or one may be in neither. */
const waitingIn = (service: Controls, sessionKey: string): number =>
  service
    .waiting()
    .filter((turn) => [turn.sessionKey, jobSessionOf(turn.sessionKey)].includes(sessionKey)).length;

async function describeStatus(service: Controls): Promise<string> {
  const status = await service.status();
  const { problems, lastTurnAt } = status;
  const lines = [
    `Fractal is ${inert(stateOf(status), 100)}.`,
    `Today: ${spendOf(status.spend?.today)}`,
    `This month: ${spendOf(status.spend?.month)}`,
    `Last turn: ${lastTurnAt ? ago(lastTurnAt, Date.now()) : "none seen"}`,
    ...problemLines(problems),
  ];
  if (problems.length > 0 || !status.enabled) lines.push(FOR_FIXES);
  return lines.join("\n");
}

async function describeFindings(service: Controls, sessionKey?: string) {
  if (!sessionKey) return "This conversation has no session yet, and so no findings.";
  const { ledger } = service;
  const waiting = waitingIn(service, sessionKey);
  const now = Date.now();
  const dismissals = await dismissalsOrNone(ledger.dir);
  const items: string[] = [];
  const doubtful: string[] = [];
  const seen = { turns: 0, unreviewed: 0, unproven: 0, cutShort: 0, erased: 0 };
  for await (const row of ledger.rows({ sessionKey, since: now - LOOK_BACK_DAYS * 86_400_000 })) {
    const isUnreviewed = whyUnreviewed(row) !== undefined;
    seen.turns += Number(isTurn(row));
    seen.unproven += Number(isUnproven(row));
    seen.unreviewed += Number(isUnreviewed);
    seen.cutShort += Number(isCutShort(row));
    if (row.forgotten) seen.erased += standingIn(row).length;
    const when = dotted(timeOf(row.ts, now, zoneOf(service)), inert(endingOf(row), 20));
    const [doubt] = row.forgotten ? [] : openDoubts(row);
    if (doubt)
      doubtful.push(`• ${inert(phraseOf(doubt), 80)}\n(${when}) ${showCommand(row.parentRunId)}`);
    for (const finding of openIn(row, ({ id }) => dismissals.has(id))) {
      const about = dotted(when, isUnreviewed && "no review", inert(finding.id, 40));
      items.push(`• ${inert(labelOf(finding), 30)}: ${inert(finding.claim, 140)}\n(${about})`);
    }
    if (items.length > SHOWN.findings) break;
  }
  if (seen.turns + waiting + items.length === 0)
    return `No turn of this conversation in the last ${LOOK_BACK_DAYS} days has a row.`;
  return [
    waiting > 0 && turnsWaiting(waiting),
    items.length > 0
      ? "Last findings here:"
      : `No open findings here${waiting > 0 ? " so far" : ""}. Turns reviewed: ${seen.turns - seen.unreviewed} of ${seen.turns + waiting}.`,
    ...items.slice(0, SHOWN.findings),
    seen.unproven > 0 &&
      `Unproven: the reviewer objected to ${count(seen.unproven, "turn")} without evidence that held.`,
    seen.cutShort > 0 && `Cut short: ${count(seen.cutShort, "recent run")} failed or got aborted.`,
    seen.erased > 0 && `Erased: ${count(seen.erased, "finding")}, no longer open.`,
    doubtful.length > 0 && `${WORTH_A_LOOK}, unconfirmed:`,
    ...doubtful.slice(0, SHOWN.doubtful),
    (items.length > SHOWN.findings || doubtful.length > SHOWN.doubtful) &&
      "More: openclaw fractal feed",
  ]
    .filter(Boolean)
    .join("\n");
}

const ownsAll = ({ ledger }: Controls, { isOwner }: ChatRequest) => isOwner && !ledger.isLimited;

async function findings(service: Controls, request: ChatRequest): Promise<string> {
  const { sessionKey } = request;
  const here = await describeFindings(service, sessionKey);
  return ownsAll(service, request)
    ? here + (await openElsewhere(service.ledger, sessionKey))
    : here;
}

async function inbox(service: Controls, page: number, request: ChatRequest): Promise<string> {
  if (!ownsAll(service, request))
    return "⚠ Only an owner may see the inbox. For this conversation: /fractal findings";
  if (!request.isPrivate)
    return "⚠ Others may read this chat, and the inbox quotes every conversation. Ask in a direct chat, or open the Fractal tab: openclaw dashboard";
  const text = await describeInbox(service.ledger, page, Date.now(), zoneOf(service));
  request.assertOwnerCurrent?.();
  return text;
}

/** With no id, this conversation's last row with open findings, or else its last turn, which may be waiting. */
async function show(
  service: Controls,
  asked: string | undefined,
  sessionKey = "",
): Promise<string> {
  const last = async (having: RowFilter["having"]) =>
    (await service.ledger.feed({ sessionKey, having, limit: 1 }))[0];
  const tell = async (id: string) =>
    describeTurn(
      (await METHODS["fractal.find"].call(service, { id })).row,
      Date.now(),
      zoneOf(service),
    );
  if (asked) return tell(asked);
  const waiting = waitingIn(service, sessionKey);
  const flagged = await last({ findings: "open" });
  if (waiting > 0)
    return (
      turnsWaiting(waiting) +
      (flagged
        ? `\n\nAn earlier ${isTurn(flagged) ? "turn" : "finding"}:\n${await tell(flagged.parentRunId)}`
        : "")
    );
  const id = (flagged ?? (await last({ isTurn: true })))?.parentRunId;
  return id ? tell(id) : "No turn of this conversation has a row. For another's: /fractal show ID";
}

/** What starts an option. Phones turn two hyphens into a dash. */
const DASHES = "(?:--|[—–])";
/** What people put between a word and the remark that follows it. */
const PAUSE = "(?:[,:;] ?|[.!]+(?: |$)| ?[—–] | --? | |$)";

/** `ID wrong NOTE`, or as in the terminal, `ID --as wrong --note NOTE`. */
const DISMISSAL = new RegExp(
  `^(?<findingId>[^ ,:]+)[,:]? (?:(?:${DASHES}?as[ =])?(?<as>wrong|handled)${PAUSE}(?:${DASHES}note[ =])?(?<note>.+)?|${DASHES}?undo[.!]?)$`,
  "i",
);
const RETRY = new RegExp(`^${DASHES}?retry$`, "i");

async function dismiss(service: Controls, words: string[], request: ChatRequest): Promise<string> {
  const { findingId, as: how, note } = DISMISSAL.exec(words.join(" "))?.groups ?? {};
  if (!findingId) return `Say why: /fractal dismiss ID, then ${BOTH_WAYS}, or undo.`;
  request.assertOwnerCurrent?.();
  const result = await METHODS["fractal.dismiss"].call(service, {
    findingId,
    as: how?.toLowerCase() ?? null,
    note: note?.replace(/^["“'](.*)["”']$/, "$1"),
  });
  const undo = how ? ` To take that back: /fractal dismiss ${inert(findingId, 40)} undo` : "";
  return whatChanged(result) + undo;
}

async function correct(service: Controls, request: ChatRequest): Promise<string> {
  const [, id, text] = /^\s*\S+\s+([^\s,:]+)[,:]?\s*([^]*)$/.exec(request.args ?? "") ?? [];
  if (!request.isOwner) return "⚠ Only an owner may send a correction.";
  if (!id) return "Say which: /fractal correct ID, and after it any words of your own.";
  request.assertOwnerCurrent?.();
  const sent = await METHODS["fractal.correct"].call(service, { id, text });
  return sentLines(sent)
    .map((line) => inert(line, 1_200))
    .join("\n");
}

async function resume(service: Controls, words: string[], request: ChatRequest): Promise<string> {
  const before = await service.status();
  request.assertOwnerCurrent?.();
  await METHODS["fractal.resume"].call(service, { retry: words.some((word) => RETRY.test(word)) });
  const { text, obstacles } = resumed(before, await service.status());
  if (obstacles.length === 0) return `${text} ${await describeStatus(service)}`;
  return [text, ...problemLines(obstacles), FOR_FIXES].join("\n");
}

async function answer(service: Controls, request: ChatRequest): Promise<string> {
  const [verb = "", ...words] = (request.args ?? "").trim().split(/\s+/);
  switch (verb.toLowerCase()) {
    case "":
      return `${await describeStatus(service)}\n\n${await findings(service, request)}`;
    case "status":
      return describeStatus(service);
    case "findings":
      return findings(service, request);
    case "inbox":
      return inbox(service, Number(words[0]), request);
    case "jobs":
      return describeJobs(await overviewOf(service), Date.now(), zoneOf(service));
    case "suspend":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.suspend"].call(service, { reason: words.join(" ") });
      return "Reviews are suspended in every conversation. To undo: /fractal resume";
    case "resume":
      return resume(service, words, request);
    case "show":
      return show(service, words[0], request.sessionKey);
    case "dismiss":
      return dismiss(service, words, request);
    case "correct":
      return correct(service, request);
    default:
      return HELP;
  }
}

/** The reply to `/fractal`. It never rejects, since the host would hide the cause. */
export async function runChatCommand(service: Promise<Controls>, request: ChatRequest) {
  try {
    const { sessionKey, agentId } = request;
    const typedIn = sessionKey ? { sessionKey, agentId } : undefined;
    return await answer({ ...(await service), typedIn, isOwner: request.isOwner }, request);
  } catch (error) {
    return `⚠ ${inert(error instanceof ZodError ? describeIssue(error) : messageOf(error), 300)}`;
  }
}
