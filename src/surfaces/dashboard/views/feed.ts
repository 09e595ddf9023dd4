import { isLaterOutcome, standingIn } from "../../../ledger/row.ts";
import { openDoubts } from "../../../ledger/traits.ts";
import { correctionTags } from "../../present/corrections.ts";
import { phraseOf, WORTH_A_LOOK } from "../../present/doubts.ts";
import { count, whole } from "../../present/figures.ts";
import { LATER } from "../../present/later.ts";
import { endingOf, summaryOf, whereOf, whyUnreviewed } from "../../present/rows.ts";
import type { ShownRow } from "../../present/shown-row.ts";
import { type Feed, PAGE_ROWS } from "../feed.ts";
import { clip, html, type Markup } from "../html.ts";
import type { Clock } from "../period.ts";
import { feedLink, linkTo, type Query, unfiltered } from "../query.ts";
import { filters } from "./filters.ts";
import { badge, pager, tag, time } from "./parts.ts";

const MAX_KINDS_PER_ROW = 3;

function item(row: ShownRow, query: Query, clock: Clock): Markup {
  const findings = standingIn(row);
  const dismissed = findings.filter((finding) => finding.dismissed).length;
  const isSettled = dismissed > 0 && dismissed === findings.length;
  const isUnreviewed = whyUnreviewed(row) !== undefined;
  const kinds = [...new Set(findings.map(({ kind }) => kind))].slice(0, MAX_KINDS_PER_ROW);
  const [doubt] = openDoubts(row);
  const ending = endingOf(row);
  const remarks = [
    findings.length > 1 && count(findings.length, "finding"),
    dismissed > 0 && (isSettled ? "Dismissed" : `${dismissed} dismissed`),
    findings.length < row.findings.length && `${row.findings.length - findings.length} overruled`,
    clip(correctionTags(row).join(", "), 80),
    isUnreviewed &&
      findings.length > 0 &&
      (row.error ? "Checks only, the review failed" : "Checks only, not reviewed"),
    clip(whereOf(row), 120),
    !row.job && row.trigger !== "user" && clip(row.trigger ?? "", 20),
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
          ${isLaterOutcome(row) && tag(LATER)} ${ending && tag(ending)} ${kinds.map(tag)}
          ${doubt && html`<span class="badge doubtful">${WORTH_A_LOOK}</span> <span>${clip(phraseOf(doubt), 80)}</span>`}
          ${row.ask && html`<q dir="auto">${clip(row.ask, 90)}</q>`}
          ${remarks.map((remark) => remark && html`<span>${remark}</span>`)}
        </span>
      </span>
      <span class="when">${time(Date.parse(row.ts), clock)}</span>
    </a>
  </li>`;
}

export function feedSection(feed: Feed, query: Query, clock: Clock): Markup {
  const first = (feed.page - 1) * PAGE_ROWS + 1;
  const range = `${whole(first)}–${whole(first + feed.rows.length - 1)} of ${whole(feed.total)}`;
  const list = html`<ol>
    ${feed.rows.map((row) => item(row, query, clock))}
  </ol>`;
  const none = html`<p class="none">
    No turn in this period matches. <a href="${feedLink(unfiltered(query))}">Clear the filters</a>
  </p>`;
  return html`<div id="turns">
    <section class="card list">
      <header>
        <h2>Turns${feed.hasLater && " and later outcomes"}</h2>
        <span class="muted">${feed.total > 0 && range}</span>
      </header>
      ${filters(feed, query)} ${feed.total > 0 ? list : none}
      ${pager(feed.page, feed.pages, (page) => feedLink(query, { page }))}
    </section>
  </div>`;
}
