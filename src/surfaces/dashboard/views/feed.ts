import type { Dismissals } from "../../../ledger/dismissals.ts";
import { isTurn, standingIn } from "../../../ledger/row.ts";
import type { Entry } from "../../../ledger/segment.ts";
import { correctionTags } from "../../present/corrections.ts";
import { count, whole } from "../../present/figures.ts";
import { summaryOf, whyUnreviewed } from "../../present/rows.ts";
import { type Feed, PAGE_ROWS } from "../feed.ts";
import { clip, html, type Markup } from "../html.ts";
import { feedLink, linkTo, type Query, unfiltered } from "../query.ts";
import { filters } from "./filters.ts";
import { badge, tag, timeAgo } from "./parts.ts";

const MAX_KINDS_PER_ROW = 3;

function item({ row, at }: Entry, dismissals: Dismissals, query: Query, now: number): Markup {
  const findings = standingIn(row);
  const dismissed = findings.filter(({ id }) => dismissals.has(id)).length;
  const isSettled = dismissed > 0 && dismissed === findings.length;
  const isUnreviewed = whyUnreviewed(row) !== undefined;
  const kinds = [...new Set(findings.map(({ kind }) => kind))].slice(0, MAX_KINDS_PER_ROW);
  const remarks = [
    findings.length > 1 && count(findings.length, "finding"),
    dismissed > 0 && (isSettled ? "Dismissed" : `${dismissed} dismissed`),
    findings.length < row.findings.length && `${row.findings.length - findings.length} overruled`,
    clip(correctionTags(row).join(", "), 80),
    isUnreviewed && findings.length > 0 && "Checks only, not reviewed",
    isTurn(row) && clip(row.sessionKey, 60),
    row.trigger !== "user" && clip(row.trigger ?? "", 20),
  ];
  return html`<li>
    <a
      class="row ${isSettled && "settled"} ${findings.length === 0 && "plain"}"
      href="${linkTo({ ...query, run: row.parentRunId })}"
    >
      ${badge(row)}
      <span class="what">
        <span class="title" dir="auto">${clip(summaryOf(row), 240)}</span>
        <span class="meta">
          ${kinds.map(tag)} ${row.ask && html`<q dir="auto">${clip(row.ask, 90)}</q>`}
          ${remarks.map((remark) => remark && html`<span>${remark}</span>`)}
        </span>
      </span>
      <span class="when">${timeAgo(at, now)}</span>
    </a>
  </li>`;
}

function pager({ page, pages }: Feed, query: Query): Markup {
  const step = (label: string, to: number) =>
    to >= 1 && to <= pages
      ? html`<a class="button" href="${feedLink(query, { page: to })}">${label}</a>`
      : html`<span class="button" aria-disabled="true">${label}</span>`;
  return html`<nav class="pager" aria-label="Pages">
    ${step("Newer", page - 1)}
    <span class="muted">Page ${whole(page)} of ${whole(pages)}</span>
    ${step("Older", page + 1)}
  </nav>`;
}

export function feedSection(feed: Feed, dismissals: Dismissals, query: Query, now: number): Markup {
  const first = (feed.page - 1) * PAGE_ROWS + 1;
  const range = `${whole(first)}–${whole(first + feed.entries.length - 1)} of ${whole(feed.total)}`;
  const list = html`<ol>
    ${feed.entries.map((entry) => item(entry, dismissals, query, now))}
  </ol>`;
  const none = html`<p class="none">
    No turn in this period matches. <a href="${feedLink(unfiltered(query))}">Clear the filters</a>
  </p>`;
  return html`<div id="turns">
    <section class="card list">
      <header>
        <h2>Turns</h2>
        <span class="muted">${feed.total > 0 && range}</span>
      </header>
      ${filters(feed, query)} ${feed.total > 0 ? list : none}
      ${feed.pages > 1 && pager(feed, query)}
    </section>
  </div>`;
}
