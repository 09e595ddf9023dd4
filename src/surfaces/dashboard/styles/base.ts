import { css } from "../html.ts";

/**
 * The surfaces are those of the Control UI's default theme. A frame takes its preferred colour
 * scheme from the page around it, so this follows the Control UI's setting with no script.
 */
export const BASE = css`
  :root {
    color-scheme: light dark;
    --page: light-dark(#faf9f7, #0e1015);
    --card: light-dark(#fff, #161920);
    --wash: light-dark(#f4f1ec, #20242e);
    --line: light-dark(#e6e2db, #282c38);
    --text: light-dark(#211f1c, #ececef);
    --muted: light-dark(#68645d, #a0a2ad);
    --link: light-dark(#1c5bb8, #8ab8ff);
    --amber: light-dark(#8a5a00, #f0bf5a);
  }
  .flagged {
    --tone: light-dark(#b9292b, #ff8079);
  }
  .gap,
  .unproven,
  .cut-short,
  .doubtful,
  .notice {
    --tone: var(--amber);
  }
  .error {
    --tone: light-dark(#7b3fb8, #c9a2ff);
  }
  .suspended,
  .spend {
    --tone: var(--link);
  }
  .skipped,
  .other,
  .false-alarm,
  .settled,
  .settled .badge {
    --tone: var(--muted);
  }
  .clean {
    --tone: light-dark(#176f4c, #63d0a0);
  }

  * {
    box-sizing: border-box;
    margin: 0;
    min-width: 0;
  }
  body {
    background: var(--page);
    color: var(--text);
    font:
      14px/1.5 -apple-system,
      BlinkMacSystemFont,
      "Segoe UI",
      Roboto,
      "Liberation Sans",
      sans-serif;
    overflow-wrap: anywhere;
  }
  main,
  .stack {
    display: grid;
    gap: 16px;
    align-content: start;
  }
  main {
    max-width: 1160px;
    margin: auto;
    padding: 24px;
  }
  h1 {
    font-size: 21px;
    line-height: 1.3;
    letter-spacing: -0.01em;
  }
  h2 {
    font-size: 15px;
  }
  a {
    color: var(--link);
    text-underline-offset: 2px;
  }
  :focus-visible {
    outline: 2px solid var(--link);
    outline-offset: -2px;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  code,
  pre,
  blockquote {
    font:
      12.5px/1.6 ui-monospace,
      Menlo,
      Consolas,
      "Liberation Mono",
      monospace;
  }
  summary {
    color: var(--muted);
    font-size: 13px;
    cursor: pointer;
  }
  .muted,
  figcaption {
    color: var(--muted);
    font-size: 13px;
  }
  .text {
    white-space: pre-wrap;
  }
  .card {
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
  .card > header,
  .pager {
    display: flex;
    gap: 12px;
    align-items: baseline;
    justify-content: space-between;
  }
  .meta {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-items: center;
    color: var(--muted);
    font-size: 13px;
  }
  .badge,
  .tag {
    display: inline-flex;
    gap: 5px;
    align-items: center;
    padding: 1px 8px;
    border-radius: 6px;
    background: var(--wash);
    font-size: 12px;
  }
  .badge {
    padding-block: 2px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 11%, var(--card));
    color: var(--tone);
    font-weight: 600;
  }
  .badge.doubtful,
  .badge.skipped,
  .badge.suspended,
  .badge.error {
    background: none;
    outline: 1px dashed;
    outline-offset: -1px;
  }
  .icon {
    flex: none;
    width: 12px;
    height: 12px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .command {
    display: block;
    width: fit-content;
    margin-top: 6px;
    padding: 5px 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--page);
    color: var(--text);
    user-select: all;
  }
  .button {
    padding: 6px 14px;
    border: 1px solid var(--line);
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
  }
  .button[aria-disabled] {
    opacity: 0.4;
  }
  .notice {
    padding: 12px 16px;
    border: 1px solid color-mix(in srgb, var(--tone) 40%, var(--card));
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 7%, var(--card));
  }

  .empty {
    display: grid;
    gap: 12px;
    justify-items: center;
    padding: 56px 20px;
    text-align: center;
  }
  .empty h2 {
    font-size: 18px;
  }
  .empty > p {
    max-width: 70ch;
    color: var(--muted);
  }
  .steps {
    display: grid;
    gap: 8px;
    margin-top: 8px;
    padding-left: 22px;
    list-style: decimal;
    text-align: left;
  }

  @media (max-width: 560px) {
    main,
    .stack {
      gap: 12px;
    }
    main {
      padding: 16px 12px;
    }
    h1 {
      font-size: 18px;
    }
  }
`;
