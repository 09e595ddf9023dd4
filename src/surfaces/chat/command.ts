import { ZodError } from "zod";
import { describeIssue, messageOf } from "../../errors.ts";
import { isUnproven, standingIn } from "../../ledger/row.ts";
import { dismissalsOrNone } from "../findings.ts";
import { METHODS } from "../methods.ts";
import { ago, count } from "../present/figures.ts";
import { spendOf, stateOf, labelOf, whyUnreviewed } from "../present/rows.ts";
import { dotted } from "../present/text.ts";
import { causeOf } from "../problem.ts";
import type { Controls } from "../service.ts";
import { inert } from "./text.ts";

const SHOWN = { findings: 3, problems: 2 };
const LOOK_BACK_DAYS = 30;

const HELP = [
  "/fractal: status and findings",
  "/fractal status",
  "/fractal findings",
  "/fractal suspend REASON",
  "/fractal resume",
  "/fractal dismiss ID wrong",
  "/fractal dismiss ID handled",
].join("\n");

export interface ChatRequest {
  args?: string;
  sessionKey?: string;
  /** Throws if the sender has stopped being the owner. */
  assertOwnerCurrent?: () => void;
}

async function describeStatus(service: Controls): Promise<string> {
  const status = await service.status();
  const { problems, lastTurnAt } = status;
  const lines = [
    `Fractal is ${inert(stateOf(status), 100)}.`,
    `Today: ${spendOf(status.today)}`,
    `Last turn: ${lastTurnAt ? ago(lastTurnAt, Date.now()) : "none seen"}`,
    ...problems.slice(0, SHOWN.problems).map((problem) => `⚠ ${inert(causeOf(problem), 120)}`),
  ];
  if (problems.length > 0 || !status.enabled) lines.push("For fixes: openclaw fractal doctor");
  return lines.join("\n");
}

async function describeFindings({ ledger }: Controls, sessionKey?: string) {
  if (!sessionKey) return "This conversation has no session yet, and so no findings.";
  const now = Date.now();
  const dismissals = await dismissalsOrNone(ledger.dir);
  const items: string[] = [];
  const seen = { turns: 0, unreviewed: 0, unproven: 0 };
  await ledger.scan({ sessionKey, since: now - LOOK_BACK_DAYS * 86_400_000 }, ({ row }) => {
    const isUnreviewed = whyUnreviewed(row) !== undefined;
    seen.turns++;
    seen.unproven += Number(isUnproven(row));
    seen.unreviewed += Number(isUnreviewed);
    for (const finding of standingIn(row).filter(
      ({ id }) => !row.forgotten && !dismissals.has(id),
    )) {
      const about = dotted(ago(row.ts, now), isUnreviewed && "no review", inert(finding.id, 40));
      items.push(`• ${inert(labelOf(finding), 30)}: ${inert(finding.claim, 140)}\n(${about})`);
    }
    return items.length <= SHOWN.findings;
  });
  if (seen.turns === 0)
    return `No turn of this conversation in the last ${LOOK_BACK_DAYS} days has a row.`;
  const unproven =
    seen.unproven > 0
      ? [
          `Unproven: the reviewer objected to ${count(seen.unproven, "turn")} without evidence that held.`,
        ]
      : [];
  if (items.length === 0) {
    return [
      `No open findings here. Turns reviewed: ${seen.turns - seen.unreviewed} of ${seen.turns}.`,
      ...unproven,
    ].join("\n");
  }
  const more = items.length > SHOWN.findings ? ["More: openclaw fractal feed"] : [];
  return ["Last findings here:", ...items.slice(0, SHOWN.findings), ...unproven, ...more].join(
    "\n",
  );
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
    case "dismiss": {
      const [findingId, how = "", ...note] = words;
      const as = how.toLowerCase();
      if (as !== "wrong" && as !== "handled")
        return "Say why: /fractal dismiss ID wrong, or handled";
      request.assertOwnerCurrent?.();
      const params = { findingId, as, note: note.join(" ") || undefined };
      await METHODS["fractal.dismiss"].call(service, params);
      return `Dismissed as ${as}. Its repeats will not notify.`;
    }
    default:
      return HELP;
  }
}

/** The reply to `/fractal`. It never rejects, since the host would hide the cause. */
export async function runChatCommand(service: Promise<Controls>, request: ChatRequest) {
  try {
    return await answer(await service, request);
  } catch (error) {
    return `⚠ ${inert(error instanceof ZodError ? describeIssue(error) : messageOf(error), 300)}`;
  }
}
