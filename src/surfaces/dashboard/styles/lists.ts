import { css } from "../html.ts";

export const LISTS = css`
  /* A short result still scrolls to the top, so the filters stay under the pointer. */
  #turns {
    min-height: calc(100vh - 36px);
    scroll-margin-top: 12px;
  }
  .list {
    padding: 0;
    overflow: hidden;
  }
  .list > header,
  .more,
  .pager {
    padding: 12px 16px;
  }
  .list li,
  .more,
  .none,
  .pager {
    border-top: 1px solid var(--line);
  }
  .none {
    padding: 20px 16px;
    color: var(--muted);
  }
  .row {
    display: grid;
    grid-template-columns: 108px 1fr auto;
    gap: 4px 12px;
    align-items: start;
    justify-items: start;
    padding: 10px 16px;
    color: inherit;
    text-decoration: none;
  }
  .row:hover,
  a.button:hover,
  .chips a:hover {
    background: var(--wash);
  }
  .what {
    display: grid;
    gap: 3px;
    overflow: hidden;
  }
  .title {
    font-weight: 600;
  }
  .plain .title,
  .settled .title {
    font-weight: 400;
  }
  .settled .title,
  .settled h2 {
    color: var(--muted);
  }
  .when,
  .times {
    color: var(--muted);
    font-size: 13px;
    white-space: nowrap;
  }
  .times b {
    color: var(--text);
    font-size: 16px;
    line-height: 1.3;
  }
  .filters {
    display: grid;
    gap: 8px;
    padding: 0 16px 14px;
  }
  .filter {
    display: grid;
    grid-template-columns: 64px 1fr;
    align-items: baseline;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .chips a {
    display: flex;
    gap: 6px;
    align-items: baseline;
    padding: 2px 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    color: inherit;
    font-size: 13px;
    text-decoration: none;
    white-space: nowrap;
  }
  .chips span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .chips small {
    flex: none;
    font-size: 12px;
    opacity: 0.72;
  }
  .chips a[aria-current="true"] {
    border-color: var(--text);
    background: var(--text);
    color: var(--card);
  }

  @media (max-width: 560px) {
    .row {
      grid-template-columns: 1fr auto;
      align-items: center;
    }
    .what {
      grid-area: 2 / 1 / 3 / 3;
    }

    .chips a {
      padding-block: 4px;
    }
  }
`;
