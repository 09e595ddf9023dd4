import { hash } from "node:crypto";
import pLimit from "p-limit";
import { messageOf } from "../../errors.ts";
import { readDismissals, dismissalsOrNone } from "../../ledger/dismissals.ts";
import { Rebuilding } from "../../ledger/index/client.ts";
import { GROUPINGS } from "../../ledger/score.ts";
import { readScorecards } from "../../ledger/scorecard.ts";
import { inFull } from "../present/shown-row.ts";
import { runWaiting, turnsWaiting } from "../present/waiting.ts";
import { type Service, Refusal } from "../service.ts";
import { readFeed } from "./feed.ts";
import { clip, type Markup, STYLE } from "./html.ts";
import { readCosts, readDays, sinceOf, tally, TURNS } from "./period.ts";
import { Query } from "./query.ts";
import { overviewPage, type Report } from "./views/overview.ts";
import { messagePage, type Notice } from "./views/page.ts";
import { MAX_GROUPS } from "./views/recurring.ts";
import { PAGE_SESSIONS, sessionsPage } from "./views/sessions.ts";
import { OPEN_SESSION } from "./views/story.ts";
import { turnPage } from "./views/turn.ts";

export const MAX_WAITING_REQUESTS = 16;

const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": [
    "default-src 'none'",
    `style-src 'sha256-${hash("sha256", STYLE.code, "base64")}'`,
    `script-src 'sha256-${hash("sha256", OPEN_SESSION.code, "base64")}'`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join("; "),
  "Cache-Control": "no-store",
  Allow: "GET, HEAD",
};

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const reply = (status: number, page: Markup): Reply => ({
  status,
  headers: HEADERS,
  body: page.toString(),
});

/** So that a flood of pages cannot crowd out the index's other queries. */
const oneAtATime = pLimit(1);

async function readReport(
  { ledger, hostInfo }: Service,
  query: Query,
  now: number,
): Promise<Report> {
  const period = { having: TURNS, since: sinceOf(query.days, now) };
  return {
    totals: tally(await ledger.query("cells", period)),
    costs: await readCosts(ledger, hostInfo?.timeZone() ?? "UTC", now),
    cards: await readScorecards(ledger, GROUPINGS, period.since, now),
    days: await readDays(ledger, query.days, now),
    repeats: await ledger.query("recurring", period, MAX_GROUPS),
    feed: await readFeed(ledger, await dismissalsOrNone(ledger.dir), query, now),
  };
}

async function overview(service: Service, query: Query, notes: Notice[], now: number) {
  const status = await service.status();
  const waiting = service.waiting().length;
  if (waiting > 0) notes.push({ text: turnsWaiting(waiting) });
  const context = { status, config: service.config, query, notes, now };
  try {
    return reply(200, overviewPage(context, await readReport(service, query, now)));
  } catch (error) {
    if (error instanceof Rebuilding) notes.push({ text: error.message });
    else if (!status.problems.some(({ code }) => code === "ledger-unreadable")) {
      notes.push({
        text: `Cannot read the ledger (${messageOf(error)}). Check the permissions in ${service.ledger.dir}.`,
      });
    }
    return reply(error instanceof Rebuilding ? 503 : 500, overviewPage(context));
  }
}

async function sessions({ ledger }: Service, query: Query, _notes: Notice[], now: number) {
  const paging = { limit: PAGE_SESSIONS, offset: (query.page - 1) * PAGE_SESSIONS };
  const found = await ledger.query("sessions", {
    having: TURNS,
    since: sinceOf(query.days, now),
    ...paging,
  });
  return reply(200, sessionsPage(found, query, now));
}

async function turn(service: Service, query: Query, notes: Notice[]) {
  const { run = "" } = query;
  const isWaiting = service.waiting().some(({ runId }) => runId === run);
  const row = await service.ledger.byRunId(run);
  if (!row && isWaiting) return reply(200, messagePage("No result yet", { text: runWaiting(run) }));
  if (!row) {
    const text = `The ledger has no row for the run “${clip(run, 200)}”.`;
    return reply(404, messagePage("No such turn", { text }));
  }
  await readDismissals(service.ledger.dir).catch((error) =>
    notes.push({
      text: `Cannot read the dismissals (${messageOf(error)}), so every finding shows as open.`,
    }),
  );
  return reply(200, turnPage(await inFull(service, row), query, notes));
}

/** Answers a request that the gateway has authenticated. It never rejects. */
export async function respond(
  { method = "GET", url = "" }: { method?: string; url?: string },
  getService: () => Promise<Service>,
  now = Date.now(),
): Promise<Reply> {
  if (method !== "GET" && method !== "HEAD") {
    const message = {
      text: "For the commands that change things, run:",
      run: "openclaw fractal --help",
    };
    return reply(405, messagePage("This page is read-only", message));
  }
  const pairs = [...new URLSearchParams(/\?.*/.exec(url)?.[0])].filter(([, value]) => value);
  const { data: query, error } = Query.safeParse(Object.fromEntries(pairs));
  if (!query) {
    const faults = error.issues.map(({ path, message }) => `“${path.join(".")}” ${message}.`);
    return reply(400, messagePage("This address is not valid", { text: faults.join(" ") }));
  }
  // Not refused, because a later host may add parameters of its own to the frame's address.
  const unknown = pairs.map(([name]) => name).filter((name) => !Object.hasOwn(Query.shape, name));
  const notes = unknown.length
    ? [
        {
          text: `Ignored in the address: ${clip(unknown.join(", "), 200)}. This page has no such parameter.`,
        },
      ]
    : [];
  try {
    const service = await getService();
    if (oneAtATime.pendingCount >= MAX_WAITING_REQUESTS) {
      throw new Error("Too many pages are being loaded at once. Try again in a moment.");
    }
    const view = query.run ? turn : query.view ? sessions : overview;
    return await oneAtATime(() =>
      view({ ...service, ledger: service.ledger.failFast }, query, notes, now),
    );
  } catch (failure) {
    return reply(
      failure instanceof Refusal ? 403 : 503,
      messagePage("This page is not available", { text: messageOf(failure) }),
    );
  }
}
