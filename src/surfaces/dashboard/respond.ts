import { hash } from "node:crypto";
import pLimit from "p-limit";
import { messageOf } from "../../errors.ts";
import { readDismissals, dismissalsOrNone } from "../../ledger/dismissals.ts";
import { Rebuilding } from "../../ledger/index/client.ts";
import { GROUPINGS } from "../../ledger/score.ts";
import { readSpend } from "../../ledger/spend.ts";
import { readScorecards } from "../../ledger/scorecard.ts";
import { inFull } from "../present/shown-row.ts";
import { runWaiting, turnsWaiting } from "../present/waiting.ts";
import { overviewOf, type Service, Refusal, zoneOf } from "../service.ts";
import { filterOf, readFeed } from "./feed.ts";
import { clip, type Markup, STYLE } from "./html.ts";
import { type Clock, LISTED, readDays, sinceOf, tally } from "./period.ts";
import { browserIn, lastPlaceOf, newBrowserCookie, rememberPlace } from "./places.ts";
import { HOME, linkTo, Query } from "./query.ts";
import { jobsPage } from "./views/jobs.ts";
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

async function readReport({ ledger }: Service, query: Query, clock: Clock): Promise<Report> {
  const { now } = clock;
  const period = { having: LISTED, since: sinceOf(query.days, clock) };
  return {
    totals: tally(await ledger.query("cells", period)),
    spend: await readSpend(ledger, { since: period.since }).catch(() => undefined),
    cards: await readScorecards(ledger, GROUPINGS, period.since, now),
    days: await readDays(ledger, query, clock),
    repeats: await ledger.query("recurring", period, MAX_GROUPS),
    feed: await readFeed(ledger, await dismissalsOrNone(ledger.dir), query, clock),
  };
}

async function overview(service: Service, query: Query, notes: Notice[], clock: Clock) {
  const status = await service.status();
  const waiting = service.waiting().length;
  if (waiting > 0) notes.push({ text: turnsWaiting(waiting) });
  const context = { status, config: service.config, query, notes, ...clock };
  try {
    return reply(200, overviewPage(context, await readReport(service, query, clock)));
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

async function sessions({ ledger }: Service, query: Query, notes: Notice[], clock: Clock) {
  const paging = { limit: PAGE_SESSIONS, offset: (query.page - 1) * PAGE_SESSIONS };
  const found = await ledger.query("sessions", {
    ...filterOf({ ...query, session: undefined }, clock),
    ...paging,
  });
  return reply(200, sessionsPage(found, query, notes, clock));
}

const jobs = async (service: Service, query: Query, notes: Notice[], clock: Clock) =>
  reply(200, jobsPage(await overviewOf(service), query, notes, clock));

async function turn(service: Service, query: Query, notes: Notice[], { timeZone }: Clock) {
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
  return reply(200, turnPage(await inFull(service, row), query, notes, timeZone));
}

const RESUMED: Notice = {
  text: "This is where you left off.",
  link: { label: "Go to the overview", href: linkTo(HOME) },
};

/**
 * Answers a request that the gateway has authenticated. It never rejects.
 * `getService` also gives the id of the viewer's account, if they have one.
 */
export async function respond(
  {
    method = "GET",
    url = "",
    headers,
  }: { method?: string; url?: string; headers?: { cookie?: string } },
  getService: () => Promise<Service & { account?: string }>,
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
  const { data: asked, error } = Query.safeParse(Object.fromEntries(pairs));
  if (!asked) {
    const faults = error.issues.map(({ path, message }) => `“${path.join(".")}” ${message}.`);
    return reply(400, messagePage("This address is not valid", { text: faults.join(" ") }));
  }
  // Not refused, because a later host may add parameters of its own to the frame's address.
  const unknown = pairs.map(([name]) => name).filter((name) => !Object.hasOwn(Query.shape, name));
  const notes: Notice[] = unknown.length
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
    const browser = browserIn(headers?.cookie);
    const viewer = browser && `${browser} ${service.account}`;
    const isBare = pairs.length === unknown.length;
    const query = (isBare && viewer && lastPlaceOf(viewer, now)) || asked;
    if (linkTo(query) !== linkTo(asked)) notes.push(RESUMED);
    const view = query.run ? turn : query.view ? { sessions, jobs }[query.view] : overview;
    const clock = { now, timeZone: zoneOf(service) };
    const page = await oneAtATime(() =>
      view({ ...service, ledger: service.ledger.failFast }, query, notes, clock),
    );
    if (!viewer) return { ...page, headers: { ...page.headers, "Set-Cookie": newBrowserCookie() } };
    rememberPlace(viewer, page.status === 404 ? HOME : query, now);
    return page;
  } catch (failure) {
    return reply(
      failure instanceof Refusal ? 403 : 503,
      messagePage("This page is not available", { text: messageOf(failure) }),
    );
  }
}
