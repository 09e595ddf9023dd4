import { css } from "../html.ts";

export const SCORES = css`
  .scores table {
    margin-bottom: 10px;
    font-size: 13px;
  }
  .scores th {
    font-weight: 600;
    white-space: normal;
  }
  .scores .heads th {
    padding-top: 14px;
    color: var(--muted);
    font-weight: 400;
  }
  .scores [colspan] {
    text-align: left;
    white-space: normal;
  }

  /* Each group becomes a short paragraph, whose figures name themselves. */
  @media (max-width: 800px) {
    .scores table,
    .scores tbody {
      display: block;
    }
    .scores tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0 12px;
      padding-block: 6px;
      border-bottom: 1px solid var(--line);
    }
    .scores th,
    .scores td {
      padding: 0;
      border: 0;
    }
    .scores th {
      width: 100%;
    }
    .scores .heads th + th,
    .scores td:empty {
      display: none;
    }
    .scores td[data-label]::before {
      content: attr(data-label) " ";
      color: var(--muted);
    }
  }
`;
