import { css } from "../html.ts";

export const TURN = css`
  .turn,
  .columns .card {
    display: grid;
    gap: 10px;
  }
  .turn > a {
    justify-self: start;
    text-decoration: none;
  }
  .columns {
    display: grid;
    grid-template-columns: 1fr 320px;
    gap: 16px;
    align-items: start;
  }
  .finding footer {
    padding-top: 10px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 13px;
  }
  .command + p {
    margin-top: 6px;
  }
  blockquote {
    margin-top: 4px;
    padding: 10px 12px;
    border-left: 3px solid var(--muted);
    border-radius: 0 6px 6px 0;
    background: var(--wash);
    overflow: hidden;
  }
  mark {
    padding: 1px 2px;
    border-bottom: 2px solid light-dark(#b9292b, #ff8079);
    background: light-dark(#fde4e1, #4a2326);
    color: inherit;
  }
  .calls,
  .calls li {
    display: grid;
    gap: 6px;
  }
  .calls li + li {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  pre {
    max-height: 240px;
    padding: 6px 10px;
    border-radius: 6px;
    overflow: auto;
    white-space: pre-wrap;
  }
  pre.args {
    background: var(--wash);
  }
  .facts {
    display: grid;
    grid-template-columns: 84px 1fr;
    gap: 6px 10px;
    font-size: 13px;
  }
  .facts dt {
    color: var(--muted);
  }

  @media (max-width: 800px) {
    .columns {
      grid-template-columns: 1fr;
    }
  }
`;
