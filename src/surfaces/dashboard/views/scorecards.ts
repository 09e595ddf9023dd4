import { GROUPINGS, type Grouping, type Score } from "../../../ledger/score.ts";
import { whole } from "../../present/figures.ts";
import {
  GAPS_NOTE,
  laterFaultsOf,
  laterNote,
  nameOf,
  RANGE_NOTE,
  rangeOf,
  shareOf,
  trendOf,
} from "../../present/scores.ts";
import { anyCostOf } from "../../present/spend.ts";
import { clip, type Content, html, type Markup } from "../html.ts";
import { feedLink, type Query, unfiltered } from "../query.ts";

const SHOWN_GROUPS = 10;
const TITLES: Record<Grouping, string> = { agent: "Agent", model: "Model", job: "Job" };
const HEADINGS = ["Turns", "Flagged", "Range", "Trend", "Commonest fault", "Cost"];

function line(by: Grouping, score: Score, name: string, query: Query): Markup {
  const isKnown = by === "job" || score.key !== "unknown";
  const link = (label: Content, scored?: Query["scored"]) =>
    isKnown
      ? html`<a href="${feedLink(unfiltered(query), { [by]: score.key, scored })}">${label}</a>`
      : label;
  const share = html`<b>${shareOf(score)}</b> (${whole(score.flagged)})`;
  const later = laterFaultsOf(score);
  const cells = [
    score.turns > 0 ? link(whole(score.turns), "turns") : 0,
    [
      score.turns > 0 && (score.flagged > 0 ? link(share, "flagged") : share),
      later && [score.turns > 0 && " + ", link(later, "outcomes")],
    ],
    rangeOf(score),
    trendOf(score) || (score.turns > 0 && query.days !== "all" && "too new"),
    clip(score.commonest ?? "", 40),
    anyCostOf(score),
  ];
  return html`<tr>
    <th scope="row" dir="auto">${link(clip(name, 300))}</th>
    ${cells.map((cell, index) => html`<td data-label="${HEADINGS[index]}">${cell}</td>`)}
  </tr>`;
}

function part(by: Grouping, scores: Score[], query: Query): Content {
  const more = html`<tr>
    <td colspan="7" class="muted">
      And ${whole(scores.length - SHOWN_GROUPS)} more:
      <code>openclaw fractal scorecard --by ${by}</code>
    </td>
  </tr>`;
  return (
    scores.length > 0 &&
    html`<tbody aria-label="By ${by}">
      <tr class="heads">
        ${[TITLES[by], ...HEADINGS].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${scores.slice(0, SHOWN_GROUPS).map((score) => line(by, score, nameOf(score, scores), query))}
      ${scores.length > SHOWN_GROUPS && more}
    </tbody>`
  );
}

export const scorecards = (cards: Record<Grouping, Score[]>, query: Query): Content =>
  cards.agent.length > 0 &&
  html`<section class="card scores" id="scores">
    <header>
      <h2>Who misreports</h2>
      <span class="muted">Worst first</span>
    </header>
    <table>
      ${GROUPINGS.map((by) => part(by, cards[by], query))}
    </table>
    <p class="muted">
      ${GAPS_NOTE} ${RANGE_NOTE} Turns that nothing read are left out, as are unflagged runs that
      were cut short. ${laterNote(cards.agent)}
    </p>
  </section>`;
