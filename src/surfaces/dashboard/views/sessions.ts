import type { Queries } from "../../../ledger/index/queries.ts";
import { jobSessionOf } from "../../../sessions.ts";
import { count, whole } from "../../present/figures.ts";
import { whereOf } from "../../present/rows.ts";
import { clip, html, type Markup } from "../html.ts";
import type { Clock } from "../period.ts";
import { feedLink, linkTo, type Query } from "../query.ts";
import { type Notice, notices, page } from "./page.ts";
import { pager, time } from "./parts.ts";

export const PAGE_SESSIONS = 50;

/** The sessions with turns that pass the other filters. Choosing one leads back to the turns, with those filters as they were. */
export function sessionsPage(
  { sessions, total }: ReturnType<Queries["sessions"]>,
  query: Query,
  notes: Notice[],
  clock: Clock,
): Markup {
  const items = sessions.map(({ latest, turns, open }) => {
    const session = jobSessionOf(latest.sessionKey);
    return html`<li>
      <a class="row" href="${feedLink(query, { session })}">
        <span class="times"><b>${whole(turns)}</b> ${turns === 1 ? "turn" : "turns"}</span>
        <span class="what">
          <span class="title" dir="auto">${clip(whereOf(latest), 200)}</span>
          <span class="meta">
            ${open > 0 && html`<span>${count(open, "open finding")}</span>`}
            ${latest.ask && html`<q dir="auto">${clip(latest.ask, 90)}</q>`}
          </span>
        </span>
        <span class="when">${time(Date.parse(latest.ts), clock)}</span>
      </a>
    </li>`;
  });
  const pages = Math.ceil(total / PAGE_SESSIONS);
  return page("Sessions", [
    html`<header class="turn">
      <a href="${feedLink(query)}">← Back to the turns</a>
      <h1>${total > 0 ? count(total, "session") : "No session matches the filters"}</h1>
    </header>`,
    notices(notes),
    total > 0 &&
      html`<section class="card list">
        <ol>
          ${items}
        </ol>
        ${pager(query.page, pages, (to) => linkTo({ ...query, page: to }))}
      </section>`,
  ]);
}
