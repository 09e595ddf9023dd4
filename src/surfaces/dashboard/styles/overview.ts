import { css } from "../html.ts";

export const OVERVIEW = css`
  .top {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 6px 16px;
    align-items: center;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
  }
  .top .meta {
    gap: 2px 16px;
  }
  .periods {
    display: flex;
    grid-area: 1 / 2 / 3;
    padding: 3px;
    border-radius: 9px;
    background: var(--wash);
  }
  .periods a {
    flex: auto;
    padding: 4px 12px;
    border-radius: 6px;
    color: var(--muted);
    font-size: 13px;
    text-align: center;
    text-decoration: none;
  }
  .periods [aria-current="true"] {
    background: var(--card);
    color: var(--text);
    font-weight: 600;
  }
  .tiles,
  .charts {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 16px;
  }
  .tiles .card {
    padding-block: 12px;
    color: var(--muted);
    font-size: 13px;
  }
  .tiles b {
    display: block;
    line-height: 1.3;
    color: var(--text);
    font-size: 24px;
    letter-spacing: -0.02em;
  }

  .charts {
    grid-template-columns: 1fr 1fr;
    align-items: start;
  }
  .defs {
    position: absolute;
    width: 0;
    height: 0;
  }
  .plot {
    margin-top: 12px;
    padding: 0 12px 0 44px;
  }
  .plot svg {
    display: block;
    overflow: visible;
  }
  .plot line {
    stroke: var(--line);
  }
  .plot text {
    fill: var(--muted);
    font-size: 11px;
  }
  .slot {
    fill: transparent;
  }
  a:hover > .slot {
    fill: var(--wash);
  }
  .bar {
    fill: var(--tone);
  }
  pattern rect {
    fill: color-mix(in srgb, var(--tone) 40%, var(--card));
  }
  .bar.clean {
    fill: light-dark(#8fcdb1, #347a5f);
  }
  .bar.spend {
    fill: color-mix(in srgb, var(--tone) 72%, var(--card));
  }
  .bar.gap {
    fill: url(#gap);
  }
  .bar.unproven {
    fill: url(#unproven);
  }
  .bar.cut-short {
    fill: url(#cut-short);
  }
  .bar.error {
    fill: url(#error);
  }
  .bar.suspended {
    fill: url(#suspended);
  }
  .bar.skipped {
    fill: url(#skipped);
  }
  .bar.false-alarm {
    fill: url(#false-alarm);
  }
  .bar.other {
    fill: url(#other);
  }
  pattern.skipped rect {
    fill: color-mix(in srgb, var(--tone) 24%, var(--card));
  }
  pattern path {
    stroke: var(--tone);
    stroke-width: 1.2;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin-block: 4px;
    color: var(--muted);
    font-size: 12px;
  }
  .key span {
    display: flex;
    gap: 5px;
    align-items: center;
  }
  .scroll {
    max-height: 280px;
    margin-top: 8px;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 4px 6px;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }

  @media (max-width: 800px) {
    .charts,
    .top {
      grid-template-columns: 1fr;
      gap: 8px;
    }
    .tiles,
    .charts {
      gap: 12px;
    }
    .tiles {
      grid-template-columns: repeat(3, 1fr);
    }
    .periods {
      grid-area: auto;
    }
  }
  @media (max-width: 560px) {
    .tiles {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
