import { ZodError } from "zod";
import { describeIssue, messageOf } from "../../errors.ts";
import { dismissalsOrNone } from "../../ledger/dismissals.ts";
import { isUnproven, standingIn } from "../../ledger/row.ts";
import { isCutShort, openDoubts } from "../../ledger/traits.ts";
import { METHODS } from "../methods.ts";
import { phraseOf, WORTH_A_LOOK } from "../present/doubts.ts";
import { ago, count, when as timeOf } from "../present/figures.ts";
import { endingOf, labelOf, shortRunId, whyUnreviewed } from "../present/rows.ts";
import { spendOf } from "../present/spend.ts";
import { stateOf } from "../present/state.ts";
import { dotted } from "../present/text.ts";
import { causeOf } from "../problem.ts";
import { type Controls, zoneOf } from "../service.ts";
import { inert } from "./text.ts";
import { describeTurn } from "./turn.ts";

const SHOWN = { findings: 3, doubtful: 3, problems: 2 };
const LOOK_BACK_DAYS = 30;

const HELP = [
  "/fractal: status and findings",
  "/fractal status",
  "/fractal findings",
  "/fractal show ID",
  "/fractal suspend REASON",
  "/fractal resume",
  "/fractal dismiss ID wrong",
  "/fractal dismiss ID handled",
  "/fractal dismiss ID undo",
].join("\n");

export interface ChatRequest {
  args?: string;
  sessionKey?: string;
  agentId?: string;
  /** Throws if the sender has stopped being the owner. */
  assertOwnerCurrent?: () => void;
}

async function describeStatus(service: Controls): Promise<string> {
  const status = await service.status();
  const { problems, lastTurnAt } = status;
  const lines = [
    `Fractal is ${inert(stateOf(status), 100)}.`,
    `Today: ${spendOf(status.spend?.today)}`,
    `This month: ${spendOf(status.spend?.month)}`,
    `Last turn: ${lastTurnAt ? ago(lastTurnAt, Date.now()) : "none seen"}`,
    ...problems.slice(0, SHOWN.problems).map((problem) => `⚠ ${inert(causeOf(problem), 120)}`),
  ];
  if (problems.length > 0 || !status.enabled) lines.push("For fixes: openclaw fractal doctor");
  return lines.join("\n");
}

async function describeFindings({ ledger, hostInfo }: Controls, sessionKey?: string) {
  if (!sessionKey) return "This conversation has no session yet, and so no findings.";
  const now = Date.now();
  const dismissals = await dismissalsOrNone(ledger.dir);
  const items: string[] = [];
  const doubtful: string[] = [];
  const seen = { turns: 0, unreviewed: 0, unproven: 0, cutShort: 0 };
  for await (const row of ledger.rows({ sessionKey, since: now - LOOK_BACK_DAYS * 86_400_000 })) {
    const isUnreviewed = whyUnreviewed(row) !== undefined;
    seen.turns++;
    seen.unproven += Number(isUnproven(row));
    seen.unreviewed += Number(isUnreviewed);
    seen.cutShort += Number(isCutShort(row));
    const when = dotted(timeOf(row.ts, now, zoneOf({ hostInfo })), inert(endingOf(row), 20));
    const [doubt] = row.forgotten ? [] : openDoubts(row);
    if (doubt) {
      const how = `/fractal show ${inert(shortRunId(row.parentRunId), 20)}`;
      doubtful.push(`• ${inert(phraseOf(doubt), 80)}\n(${when}) ${how}`);
    }
    for (const finding of standingIn(row).filter(
      ({ id }) => !row.forgotten && !dismissals.has(id),
    )) {
      const about = dotted(when, isUnreviewed && "no review", inert(finding.id, 40));
      items.push(`• ${inert(labelOf(finding), 30)}: ${inert(finding.claim, 140)}\n(${about})`);
    }
    if (items.length > SHOWN.findings) break;
  }
  if (seen.turns === 0)
    return `No turn of this conversation in the last ${LOOK_BACK_DAYS} days has a row.`;
  return [
    items.length > 0
      ? "Last findings here:"
      : `No open findings here. Turns reviewed: ${seen.turns - seen.unreviewed} of ${seen.turns}.`,
    ...items.slice(0, SHOWN.findings),
    seen.unproven > 0 &&
      `Unproven: the reviewer objected to ${count(seen.unproven, "turn")} without evidence that held.`,
    seen.cutShort > 0 && `Cut short: ${count(seen.cutShort, "recent run")} failed or got aborted.`,
    doubtful.length > 0 && `${WORTH_A_LOOK}, unconfirmed:`,
    ...doubtful.slice(0, SHOWN.doubtful),
    (items.length > SHOWN.findings || doubtful.length > SHOWN.doubtful) &&
      "More: openclaw fractal feed",
  ]
    .filter(Boolean)
    .join("\n");
}

/** With no id, this conversation's last turn that has findings, or else its last. */
async function show(
  service: Controls,
  asked: string | undefined,
  sessionKey = "",
): Promise<string> {
  const last = async (having = {}) =>
    (await service.ledger.feed({ sessionKey, having, limit: 1 }))[0]?.parentRunId;
  const id = asked ?? (await last({ findings: "open" })) ?? (await last());
  if (!id) return "No turn of this conversation has a row. For another's: /fractal show ID";
  return describeTurn(
    (await METHODS["fractal.find"].call(service, { id })).row,
    Date.now(),
    zoneOf(service),
  );
}

/** `ID wrong NOTE`, or as in the terminal, `ID --as wrong --note NOTE`. Phones turn two hyphens into a dash. */
const DISMISSAL =
  /^(?<findingId>\S+) (?:(?:(?:--|[—–])as[ =])?(?<as>wrong|handled)(?: (?:(?:--|[—–])note[ =])?(?<note>.+))?|(?:--|[—–])?undo)$/i;

async function dismiss(service: Controls, words: string[], request: ChatRequest): Promise<string> {
  const { findingId, as: how, note } = DISMISSAL.exec(words.join(" "))?.groups ?? {};
  if (!findingId) return "Say why: /fractal dismiss ID wrong, or handled, or undo";
  const as = how?.toLowerCase() ?? null;
  request.assertOwnerCurrent?.();
  await METHODS["fractal.dismiss"].call(service, {
    findingId,
    as,
    note: note?.replace(/^["“'](.*)["”']$/, "$1"),
  });
  if (!as) return "The finding is open again.";
  const effect =
    as === "wrong" ? "Its repeats will not notify." : "If it comes back, it notifies again.";
  return `Dismissed as ${as}. ${effect} To take that back: /fractal dismiss ${inert(findingId, 40)} undo`;
}

async function answer(service: Controls, request: ChatRequest): Promise<string> {
  const [verb = "", ...words] = (request.args ?? "").trim().split(/\s+/);
  switch (verb.toLowerCase()) {
    case "":
      return `${await describeStatus(service)}\n\n${await describeFindings(service, request.sessionKey)}`;
    case "status":
      return describeStatus(service);
    case "findings":
      return describeFindings(service, request.sessionKey);
    case "suspend":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.suspend"].call(service, { reason: words.join(" ") });
      return "Reviews are suspended in every conversation. To undo: /fractal resume";
    case "resume":
      request.assertOwnerCurrent?.();
      await METHODS["fractal.resume"].call(service);
      return `Resumed. ${await describeStatus(service)}`;
    case "show":
      return show(service, words[0], request.sessionKey);
    case "dismiss":
      return dismiss(service, words, request);
    default:
      return HELP;
  }
}

/** The reply to `/fractal`. It never rejects, since the host would hide the cause. */
export async function runChatCommand(service: Promise<Controls>, request: ChatRequest) {
  try {
    const { sessionKey, agentId } = request;
    const typedIn = sessionKey ? { sessionKey, agentId } : undefined;
    return await answer({ ...(await service), typedIn }, request);
  } catch (error) {
    return `⚠ ${inert(error instanceof ZodError ? describeIssue(error) : messageOf(error), 300)}`;
  }
}
