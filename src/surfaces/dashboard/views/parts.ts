import type { Row } from "../../../ledger/row.ts";
import { ago, moment } from "../../present/figures.ts";
import { type Outcome, outcomeOf, titleOf } from "../../present/rows.ts";
import { clip, type Content, html, type Markup } from "../html.ts";

/** A shape for each outcome, so that colour is never the only sign. */
const ICONS: Record<Outcome, string> = {
  flagged: "M4 14V2.5h8.5L10.5 6l2 3.5H4",
  gap: "M5.5 5.5a2.5 2.5 0 1 1 3.6 2.2C8.4 8.1 8 8.6 8 9.5M8 13v.1",
  unproven: "M3 6.5c3-3 7 3 10 0M3 10.5c3-3 7 3 10 0",
  error: "M4 4l8 8M12 4l-8 8",
  suspended: "M5.5 3.5v9M10.5 3.5v9",
  skipped: "M3.5 8h9",
  other: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  clean: "M3 8.5l3.5 3.5L13 4.5",
};

export const icon = (outcome: Outcome): Markup =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d="${ICONS[outcome]}" />
  </svg>`;

export function badge(row: Row): Markup {
  const outcome = outcomeOf(row);
  const label = outcome === "other" ? clip(row.status, 20) : titleOf(outcome);
  return html`<span class="badge ${outcome}">${icon(outcome)}${label}</span>`;
}

export const tag = (text: string): Markup => html`<span class="tag">${clip(text, 60)}</span>`;

export const timeAgo = (at: number, now: number): Markup =>
  html`<time datetime="${new Date(at).toISOString()}" title="${moment(at)}">${ago(at, now)}</time>`;

/** One click selects it whole, which is as near to a copy button as a page with no script gets. */
export const command = (line: string): Markup => html`<code class="command">${line}</code>`;

export const choice = (label: Content, href: string, isCurrent: boolean): Markup =>
  html`<a href="${href}" aria-current="${String(isCurrent)}">${label}</a>`;
