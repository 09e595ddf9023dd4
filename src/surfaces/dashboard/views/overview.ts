import type { Config } from "../../../config/schema.ts";
import { PLUGIN_NAME } from "../../../identity.ts";
import type { Queries } from "../../../ledger/index/queries.ts";
import type { Grouping, Score } from "../../../ledger/score.ts";
import type { Spend } from "../../../ledger/spend.ts";
import { DAY_MS } from "../../../time.ts";
import { clock, count, moment, whole } from "../../present/figures.ts";
import { pricedOf, unpricedOf, usesOf } from "../../present/spend.ts";
import type { Status } from "../../status.ts";
import type { Feed } from "../feed.ts";
import { type Content, html, type Markup } from "../html.ts";
import type { Days, Tally } from "../period.ts";
import { feedLink, HOME, linkTo, PERIODS, type Query, unfiltered } from "../query.ts";
import { charts } from "./charts.ts";
import { feedSection } from "./feed.ts";
import { type Notice, notices, page } from "./page.ts";
import { choice, command } from "./parts.ts";
import { recurring } from "./recurring.ts";
import { scorecards } from "./scorecards.ts";
import { obstacles, stateBadge, vitals } from "./state.ts";

interface Context {
  status: Status;
  config: Config;
  query: Query;
  notes: Notice[];
  now: number;
  timeZone: string;
}

export interface Report {
  totals: Tally;
  /** Of the period, with the calls that are no reviews. Absent while those cannot be read, which the status reports. */
  spend?: Spend;
  cards: Record<Grouping, Score[]>;
  days: Days;
  repeats: ReturnType<Queries["recurring"]>;
  feed: Feed;
}

function tiles({ totals, spend }: Report, { query, status }: Context): Markup {
  const { turns, reviewed, errors, outcomes, open, dismissed } = totals;
  const tile = (label: Content, figure: string, ...details: string[]) =>
    html`<div class="card">
      <dt>${label}</dt>
      <dd><b>${figure}</b> ${details.map((detail) => html`<div>${detail}</div>`)}</dd>
    </div>`;
  const money = (label: string, sum?: Spend) =>
    sum && tile(label, pricedOf(sum), unpricedOf(sum), ...usesOf(sum));
  return html`<dl class="tiles">
    ${tile(html`<a href="${feedLink(unfiltered(query), { findings: "open" })}">Open findings</a>`, whole(open), `${whole(dismissed)} dismissed`)}
    ${tile("Turns", whole(turns), `${whole(outcomes.clean)} clean`)}
    ${tile("Not reviewed", whole(turns - reviewed), count(errors, "error"))}
    ${money("Spend", spend)} ${money("Today", status.spend?.today)}
    ${money("This month", status.spend?.month)}
  </dl>`;
}

function emptyState({ status, query, now, timeZone }: Context): Markup {
  const lastTurnAt = status.lastTurnAt ? Date.parse(status.lastTurnAt) : now;
  // A recent turn with no row is still being reviewed.
  if (query.days !== "all" && lastTurnAt < now - DAY_MS) {
    return html`<section class="card empty">
      <h2>No turns in the last ${query.days} days</h2>
      <p>The last one: ${moment(lastTurnAt, timeZone)}.</p>
      <a class="button" href="${linkTo({ ...HOME, days: "all" })}">Show all turns</a>
    </section>`;
  }
  return html`<section class="card empty">
    <h2>No turns yet</h2>
    <p>Each finished turn is checked against its own record, and the result appears here.</p>
    <ol class="steps">
      ${obstacles(status).length > 0 && html`<li>Deal with what is listed above.</li>`}
      <li>Give your agent a task, in Chat or on any channel.</li>
      <li>When it has answered, <a href="${linkTo(query)}">refresh this page</a>.</li>
      <li>To check the turns from before, run: ${command("openclaw fractal audit")}</li>
      <li>If nothing appears, this tells you why: ${command("openclaw fractal doctor")}</li>
    </ol>
  </section>`;
}

function body(context: Context, report: Report): Content {
  const { query } = context;
  if (report.totals.turns + report.feed.total === 0)
    return [tiles(report, context), emptyState(context)];
  return [
    tiles(report, context),
    scorecards(report.cards, query),
    charts(report.days, query),
    recurring(report.repeats, query, context),
    feedSection(report.feed, query, context),
  ];
}

/** With no report, as when the ledger cannot be read, it shows the state alone. */
export function overviewPage(context: Context, report?: Report): Markup {
  const { status, config, query, notes, now, timeZone } = context;
  const periods = PERIODS.map((days) =>
    choice(
      days === "all" ? "All" : `${days} days`,
      linkTo({ ...query, days, chart: undefined, page: 1 }),
      days === query.days,
    ),
  );
  return page("Overview", [
    html`<header class="top">
      <div class="name">
        <h1>${PLUGIN_NAME}</h1>
        ${stateBadge(status, config)}
      </div>
      <p class="meta">
        ${vitals(status, config, now).map((fact) => html`<span>${fact}</span>`)}
        <span>As of ${clock(now, timeZone)} <a href="${linkTo(query)}">Refresh</a></span>
        <a href="${linkTo({ ...unfiltered(query), view: "jobs" })}">Jobs and promises</a>
      </p>
      <nav class="periods" aria-label="Period">${periods}</nav>
    </header>`,
    notices([...obstacles(status), ...notes]),
    report && body(context, report),
  ]);
}
