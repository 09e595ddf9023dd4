import { OUTCOME_CHECKS } from "../../../checks/ids.ts";
import type { Group, Queries } from "../../../ledger/index/queries.ts";
import { namesFile } from "../../../ledger/same-finding.ts";
import { count, whole } from "../../present/figures.ts";
import { finderOf } from "../../present/rows.ts";
import { clip, html, type Markup } from "../html.ts";
import type { Clock } from "../period.ts";
import { feedLink, type Query, unfiltered } from "../query.ts";
import { tag, time } from "./parts.ts";

const SHOWN_GROUPS = 5;
export const MAX_GROUPS = 50;

function item(group: Group, query: Query, clock: Clock): Markup {
  const { latest, turns, dismissed } = group;
  const isSettled = group.open === 0;
  const unit = OUTCOME_CHECKS.some((id) => id === latest.check) ? "times" : "turns";
  return html`<li>
    <a
      class="row ${isSettled && "settled"}"
      href="${feedLink(unfiltered(query), { like: latest.id })}"
    >
      <span class="times"><b>${whole(turns)}</b> ${unit}</span>
      <span class="what">
        <span class="title" dir="auto">${clip(latest.claim || latest.kind, 240)}</span>
        <span class="meta">
          ${tag(latest.kind)}
          <span>Found by ${clip(finderOf(latest), 100)}</span>
          ${namesFile(latest) && html`<code>${clip(latest.path, 120)}</code>`}
          ${dismissed > 0 && html`<span>${isSettled ? "All" : whole(dismissed)} dismissed</span>`}
        </span>
      </span>
      <span class="when">${time(group.at, clock)}</span>
    </a>
  </li>`;
}

export function recurring(
  { groups, total }: ReturnType<Queries["recurring"]>,
  query: Query,
  clock: Clock,
): Markup {
  const items = groups.map((group) => item(group, query, clock));
  const folded = items.splice(SHOWN_GROUPS);
  const more = html`<details>
    <summary class="more">
      Show ${folded.length} more${total > MAX_GROUPS && ` of ${whole(total)}`}
    </summary>
    <ol>
      ${folded}
    </ol>
  </details>`;
  const list = html`<ol>
    ${items}
  </ol>`;
  return html`<section class="card list" id="recurring">
    <header>
      <h2>Recurring findings</h2>
      <span class="muted">${items.length > 0 && count(total, "group")}</span>
    </header>
    ${items.length > 0 ? list : html`<p class="none">No finding came up twice in this period.</p>`}
    ${folded.length > 0 && more}
  </section>`;
}
