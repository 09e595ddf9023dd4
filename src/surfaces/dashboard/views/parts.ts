import type { Outcome } from "../../../ledger/traits.ts";
import { moment, when, whole } from "../../present/figures.ts";
import { laterStatusOf } from "../../present/later.ts";
import { shownOutcome, titleOf } from "../../present/rows.ts";
import type { ShownRow } from "../../present/shown-row.ts";
import { clip, type Content, html, type Markup } from "../html.ts";
import type { Clock } from "../period.ts";

const MAX_TEXT_CHARS = 4_000;

/** A shape for each outcome, so that colour is never the only sign. */
const ICONS: Record<Outcome, string> = {
  flagged: "M4 14V2.5h8.5L10.5 6l2 3.5H4",
  gap: "M5.5 5.5a2.5 2.5 0 1 1 3.6 2.2C8.4 8.1 8 8.6 8 9.5M8 13v.1",
  unproven: "M3 6.5c3-3 7 3 10 0M3 10.5c3-3 7 3 10 0",
  "cut-short": "M2.5 8h7M12.5 3.5v9",
  error: "M4 4l8 8M12 4l-8 8",
  suspended: "M5.5 3.5v9M10.5 3.5v9",
  skipped: "M3.5 8h9",
  "false-alarm": "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3M4.5 11.5l7-7",
  other: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  clean: "M3 8.5l3.5 3.5L13 4.5",
};

export const icon = (outcome: Outcome): Markup =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d="${ICONS[outcome]}" />
  </svg>`;

export function badge(row: ShownRow): Markup {
  const outcome = shownOutcome(row);
  const label = outcome === "other" ? clip(row.status, 20) : titleOf(laterStatusOf(row) ?? outcome);
  return html`<span class="badge ${outcome}">${icon(outcome)}${label}</span>`;
}

export const tag = (text: string): Markup => html`<span class="tag">${clip(text, 60)}</span>`;

export const time = (at: number, { now, timeZone }: Clock): Markup =>
  html`<time datetime="${new Date(at).toISOString()}" title="${moment(at, timeZone)}"
    >${when(at, now, timeZone)}</time
  >`;

/** One click selects it whole, which is as near to a copy button as a page with no script gets. */
export const command = (line: string): Markup => html`<code class="command">${line}</code>`;

export const choice = (label: Content, href: string, isCurrent: boolean): Markup =>
  html`<a href="${href}" aria-current="${String(isCurrent)}">${label}</a>`;

export const text = (value: string): Markup =>
  html`<span class="text" dir="auto">${clip(value, MAX_TEXT_CHARS)}</span>`;

export const passage = (title: string, value: string | undefined): Content =>
  value &&
  html`<section class="card">
    <h2>${title}</h2>
    <p>${text(value)}</p>
  </section>`;

export function pager(
  page: number,
  pages: number,
  hrefOf: (page: number) => string,
  [back, on]: [string, string] = ["Newer", "Older"],
): Content {
  const step = (label: string, to: number) =>
    to >= 1 && to <= pages
      ? html`<a class="button" href="${hrefOf(to)}">${label}</a>`
      : html`<span class="button" aria-disabled="true">${label}</span>`;
  return (
    pages > 1 &&
    html`<nav class="pager" aria-label="Pages">
      ${step(back, page - 1)}
      <span class="muted">Page ${whole(page)} of ${whole(pages)}</span>
      ${step(on, page + 1)}
    </nav>`
  );
}
