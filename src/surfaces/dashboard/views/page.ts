import { PLUGIN_NAME } from "../../../identity.ts";
import { type Content, html, type Markup, STYLE } from "../html.ts";
import { HOME, linkTo } from "../query.ts";
import { command } from "./parts.ts";

export interface Notice {
  text: string;
  /** What to run about it. */
  run?: string;
  link?: { label: string; href: string };
}

const advice = ({ text, run, link }: Notice): Content => [
  html`<p>${text} ${link && html`<a href="${link.href}">${link.label}</a>`}</p>`,
  run && command(run),
];

export const page = (title: string, body: Content): Markup =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${PLUGIN_NAME}</title>
        ${STYLE.element}
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`;

export const notices = (messages: Notice[]): Markup[] =>
  messages.map((message) => html`<div class="notice" role="note">${advice(message)}</div>`);

export const messagePage = (title: string, message: Notice): Markup =>
  page(
    title,
    html`<section class="card empty">
      <h1>${title}</h1>
      ${advice(message)}
      <a class="button" href="${linkTo(HOME)}">Go to the overview</a>
    </section>`,
  );
