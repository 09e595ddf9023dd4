import { OUTCOMES } from "../../../ledger/traits.ts";
import { compact, dollars, longDay, shortDay, whole } from "../../present/figures.ts";
import { costOf } from "../../present/spend.ts";
import { titleOf } from "../../present/rows.ts";
import { type Content, html, type Markup } from "../html.ts";
import type { Day, Days } from "../period.ts";
import { feedLink, linkTo, type Query, unfiltered } from "../query.ts";

const TOP = 8;
const PLOT_HEIGHT = 132;
const BASELINE = TOP + PLOT_HEIGHT;
/** One flagged turn among a thousand must still be seen. */
const MIN_BAR_HEIGHT = 2;

/** Each series has a texture as well as a colour. Flagged is dark and solid, clean pale and solid. */
const TEXTURES = {
  unproven: "M-1 4l2 2M0 0l5 5M4 -1l2 2",
  "cut-short": "M0 2.5h5M2.5 0v5",
  gap: "M-1 1l2-2M0 5l5-5M4 6l2-2",
  error: "M0 0l5 5M5 0L0 5",
  suspended: "M0 2.5h5",
  skipped: "M2.5 1.9v1.2",
  "false-alarm": "M1.9 2.5h1.2M0 0h5",
  other: "M2.5 0v5",
};

/** A series with no texture gets its colour from the style sheet. */
const fillOf = (name: string): string => (name in TEXTURES ? `url(#${name})` : "none");

interface Series {
  name: string;
  label: string;
  of(day: Day): number;
}

interface Chart {
  title: string;
  summary: string;
  /** Stacked, from the baseline up. */
  series: Series[];
  tick(value: number): string;
  /** The figures behind the chart, for its table and its tooltips. */
  columns: { label: string; of(day: Day): string }[];
  key: Content;
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A round number at or above the peak, whose half is round too. */
function axisTop(peak: number): number {
  if (peak <= 0) return 2;
  const unit = 10 ** Math.floor(Math.log10(peak / 2));
  return 2 * unit * ([1, 2, 3, 4, 5, 6, 8].find((step) => 2 * unit * step >= peak) ?? 10);
}

function bars(day: Day, series: Series[], top: number, x: number, width: number): Content {
  let y = BASELINE;
  return series.map(({ name, of }) => {
    if (of(day) === 0) return false;
    const height = Math.max(MIN_BAR_HEIGHT, (of(day) / top) * PLOT_HEIGHT);
    y -= height;
    return html`<rect
      class="bar ${name}"
      fill="${fillOf(name)}"
      x="${percent(x)}"
      width="${percent(width)}"
      y="${y.toFixed(1)}"
      height="${height.toFixed(1)}"
    />`;
  });
}

function plot(chart: Chart, days: Day[], query: Query, minTop: number): Markup {
  const heights = days.map((day) => chart.series.reduce((sum, { of }) => sum + of(day), 0));
  const top = axisTop(Math.max(minTop, ...heights));
  const slot = 1 / days.length;
  const labelEvery = days.length <= 7 ? 2 : Math.ceil(days.length / 4);
  const grid = [0, 0.5, 1].map((share) => {
    const y = BASELINE - share * PLOT_HEIGHT;
    return html`<line x2="100%" y1="${y}" y2="${y}" />
      <text x="-8" y="${y + 4}" text-anchor="end">${chart.tick(share * top)}</text>`;
  });
  const columns = days.map((day, index) => {
    const figures = chart.columns.map(({ label, of }) => `\n${label}: ${of(day)}`);
    const isLabelled = (days.length - 1 - index) % labelEvery === 0;
    const label = html`<text x="${percent((index + 0.5) * slot)}" y="${BASELINE + 18}"
      >${shortDay(day.date)}</text
    >`;
    // The table below has the same links for the keyboard, so these are no tab stops.
    const column = html`<a href="${dayLink(day, query)}" tabindex="-1">
      <title>${shortDay(day.date)}${figures}</title>
      <rect
        class="slot"
        x="${percent(index * slot)}"
        width="${percent(slot)}"
        height="${BASELINE}"
      />
      ${bars(day, chart.series, top, (index + 0.14) * slot, 0.72 * slot)}
    </a>`;
    return [isLabelled && label, day.turns > 0 && column];
  });
  return html`<div class="plot">
    <svg width="100%" height="${BASELINE + 24}" role="img" aria-label="${chart.summary}">
      ${grid}
      <g text-anchor="middle">${columns}</g>
    </svg>
  </div>`;
}

const dayLink = ({ date }: Day, query: Query): string => feedLink(unfiltered(query), { day: date });

function table({ title, columns }: Chart, days: Day[], query: Query): Markup {
  const rows = days
    .filter(({ turns }) => turns > 0)
    .reverse()
    .map(
      (day) =>
        html`<tr>
          <th scope="row"><a href="${dayLink(day, query)}">${shortDay(day.date)}</a></th>
          ${columns.map(({ of }) => html`<td>${of(day)}</td>`)}
        </tr>`,
    );
  return html`<details>
    <summary>Show as a table</summary>
    <div class="scroll">
      <table aria-label="${title}">
        <tr>
          <th scope="col">Day</th>
          ${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}
        </tr>
        ${rows}
      </table>
    </div>
  </details>`;
}

const sumOf = (days: Day[], of: Series["of"]): number =>
  days.reduce((sum, day) => sum + of(day), 0);

function verdicts(days: Day[]): Chart {
  const series = OUTCOMES.map((name) => ({
    name,
    label: titleOf(name),
    of: (day: Day) => day.outcomes[name],
  })).filter(({ of }) => sumOf(days, of) > 0);
  const totals = series.map(({ name, of }) => `${whole(sumOf(days, of))} ${name}`);
  return {
    title: "Verdicts per day",
    summary: `Turns per day by verdict. In all: ${totals.join(", ") || "none"}.`,
    series,
    tick: compact,
    columns: series.map(({ label, of }) => ({ label, of: (day) => whole(of(day)) })),
    key: series.map(
      ({ name, label }) =>
        html`<span
          ><svg width="12" height="12" aria-hidden="true">
            <rect class="bar ${name}" fill="${fillOf(name)}" width="12" height="12" rx="2" /></svg
          >${label}</span
        >`,
    ),
  };
}

function spend(days: Day[], isInTokens: boolean): Chart {
  const costUsd = sumOf(days, (day) => day.spend.costUsd);
  const unpricedTokens = sumOf(days, (day) => day.spend.unpricedTokens);
  const isEstimate = days.some((day) => day.spend.isEstimate);
  const total = costOf({ costUsd, unpricedTokens, isEstimate });
  const of = ({ spend }: Day) => (isInTokens ? spend.tokens : spend.costUsd);
  return {
    title: isInTokens ? "Tokens per day" : "Spend per day",
    summary: `Spend on reviews per day. In all: ${total}.`,
    series: [{ name: "spend", label: "Spend", of }],
    tick: isInTokens ? compact : (value) => (value >= 100 ? `$${compact(value)}` : dollars(value)),
    columns: [
      { label: "Reviewed", of: (day) => whole(day.reviewed) },
      { label: "Tokens", of: (day) => whole(day.spend.tokens) },
      { label: "Cost", of: (day) => costOf(day.spend) },
    ],
    key: isInTokens
      ? "In tokens: in the last 90 days, no review has a price"
      : `What reviews cost: ${total}`,
  };
}

export function charts({ days, earlier, later, isInTokens }: Days, query: Query): Markup {
  const [first = "", last = ""] = [days[0]?.date, days.at(-1)?.date];
  const range = `${shortDay(first)} to ${longDay(last)}`;
  const step = (label: string, chart: string | undefined) =>
    chart
      ? html`<a class="button" href="${linkTo({ ...query, chart })}#charts">${label}</a>`
      : html`<span class="button" aria-disabled="true">${label}</span>`;
  const steps = html`<nav class="pager" aria-label="Days in the charts">
    ${step("Earlier days", earlier)} ${step("Later days", later)}
  </nav>`;
  const patterns = Object.entries(TEXTURES).map(
    ([name, path]) =>
      html`<pattern id="${name}" class="${name}" width="5" height="5" patternUnits="userSpaceOnUse">
        <rect width="5" height="5" />
        <path d="${path}" />
      </pattern>`,
  );
  const card = (chart: Chart, minTop: number) =>
    html`<section class="card chart">
      <header>
        <h2>${chart.title}</h2>
        <span class="muted">${range}</span>
      </header>
      ${plot(chart, days, query, minTop)}
      <p class="key">${chart.key}</p>
      ${table(chart, days, query)}
    </section>`;
  return html`<div class="charts" id="charts">
    <svg class="defs" aria-hidden="true"><defs>${patterns}</defs></svg>
    ${card(verdicts(days), 2)} ${card(spend(days, isInTokens), 0)} ${(earlier || later) && steps}
  </div>`;
}
