import { hash } from "node:crypto";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf } from "../../errors.ts";
import { type Dismissals, readDismissals } from "../../ledger/dismissals.ts";
import { inFull } from "../findings.ts";
import { whole } from "../present/figures.ts";
import { shellWord } from "../problem.ts";
import type { Service } from "../service.ts";
import { Refusal } from "../sight.ts";
import { selectFeed } from "./feed.ts";
import { groupFindings } from "./groups.ts";
import { clip, type Markup } from "./html.ts";
import { findTurn, MAX_ROWS, type Period, readPeriod, tally, tallyDays } from "./period.ts";
import { Query } from "./query.ts";
import { overviewPage } from "./views/overview.ts";
import { messagePage, type Notice, STYLES } from "./views/page.ts";
import { turnPage } from "./views/turn.ts";

export const MAX_WAITING_REQUESTS = 16;

const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": [
    "default-src 'none'",
    `style-src ${STYLES.map(({ rules }) => `'sha256-${hash("sha256", rules, "base64")}'`).join(" ")}`,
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

/** So that many requests at once hold no more rows in memory than one does. */
const oneAtATime = pLimit(1);

/** A file of dismissals that cannot be read must not hide the findings. */
function dismissalsOf({ ledger }: Service, notes: Notice[]): Promise<Dismissals> {
  return readDismissals(ledger.dir).catch((error) => {
    notes.push({
      text: `Cannot read the dismissals (${messageOf(error)}), so every finding shows as open.`,
    });
    return new Map();
  });
}

async function overview(service: Service, query: Query, notes: Notice[], now: number) {
  const status = await service.status();
  // The status names a file that cannot be read, so it needs no note here.
  const dismissals = await dismissalsOf(service, []);
  let period: Period | undefined;
  try {
    period = await readPeriod(service.ledger, query.days, now);
  } catch (error) {
    if (!status.problems.some(({ code }) => code === "ledger-unreadable")) {
      notes.push({
        text: `Cannot read the ledger (${messageOf(error)}). Check the permissions in ${service.ledger.dir}.`,
      });
    }
  }
  const context = { status, config: service.config, query, dismissals, notes, now };
  if (!period) return reply(500, overviewPage(context));
  const groups = await groupFindings(period.entries, dismissals);
  const totals = tally(period.entries);
  const days = tallyDays(period, query.days, now);
  await yieldToLoop();
  const feed = selectFeed(period.entries, groups, dismissals, query);
  await yieldToLoop();
  return reply(200, overviewPage(context, { period, totals, days, groups, feed }));
}

async function turn(service: Service, runId: string, query: Query, notes: Notice[]) {
  const { entry, isCut } = await findTurn(service.ledger, runId);
  if (entry) {
    const shown = { ...entry, row: await inFull(service.ledger, entry.row) };
    return reply(200, turnPage(shown, await dismissalsOf(service, notes), query, notes));
  }
  const message = isCut
    ? {
        text: `This run is not among the newest ${whole(MAX_ROWS)} rows. To search them all, run:`,
        run: `openclaw fractal show ${shellWord(runId)}`,
      }
    : {
        text: `The ledger has no row for the run “${clip(runId, 200)}”. Its review may still be running.`,
      };
  return reply(404, messagePage("No such turn", message));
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
    return await oneAtATime(() =>
      query.run ? turn(service, query.run, query, notes) : overview(service, query, notes, now),
    );
  } catch (failure) {
    return reply(
      failure instanceof Refusal ? 403 : 503,
      messagePage("This page is not available", { text: messageOf(failure) }),
    );
  }
}
