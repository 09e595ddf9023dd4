import type { Overview, ShownJob, ShownPromise } from "../../../watch/overview.ts";
import { count, moment } from "../../present/figures.ts";
import {
  expectationsOf,
  LEGEND,
  MARKS,
  nextRunOf,
  NO_RUN,
  ownerOfJob,
  recentRuns,
  troubledFirst,
  troubleOf,
} from "../../present/jobs.ts";
import { clip, html, type Markup } from "../html.ts";
import type { Clock } from "../period.ts";
import { feedLink, linkTo, type Query, unfiltered } from "../query.ts";
import { type Notice, notices, page } from "./page.ts";
import { pager, tag, time } from "./parts.ts";

const PAGE_ITEMS = 25;

function jobItem(job: ShownJob, query: Query, { now, timeZone }: Clock): Markup {
  const strip = recentRuns(job).map(({ at, state, runId: run }) => {
    const label = `${state}, ${moment(at, timeZone)}`;
    const mark = html`<span class="run ${state}" role="img" aria-label="${label}" title="${label}"
      >${MARKS[state]}</span
    >`;
    return run ? html`<a href="${linkTo({ ...query, run })}">${mark}</a>` : mark;
  });
  const facts = [nextRunOf(job, now, timeZone), ownerOfJob(job), expectationsOf(job)];
  const trouble = troubleOf(job);
  return html`<li class="job">
    <span class="what">
      <a class="title" dir="auto" href="${feedLink(unfiltered(query), { job: job.id })}"
        >${clip(job.name || job.id, 200)}</a
      >
      <span class="meta">
        ${trouble && html`<b>${trouble}</b>`}
        ${facts.map((fact) => fact && html`<span>${clip(fact, 600)}</span>`)}
      </span>
    </span>
    <span class="strip muted">${strip.length > 0 ? strip : NO_RUN}</span>
  </li>`;
}

const promiseItem = (promise: ShownPromise, query: Query, clock: Clock): Markup =>
  html`<li>
    <a class="row" href="${linkTo({ ...query, run: promise.runId })}">
      ${tag(promise.kind)}
      <span class="what">
        <span class="title" dir="auto">${clip(promise.what, 240)}</span>
        <span class="meta">
          ${promise.ask && html`<q dir="auto">${clip(promise.ask, 90)}</q>`}
          <span>${clip(promise.sessionKey, 120)}</span>
        </span>
      </span>
      <span class="when">${time(promise.at, clock)}</span>
    </a>
  </li>`;

export function jobsPage(
  { jobs, promises }: Overview,
  query: Query,
  notes: Notice[],
  clock: Clock,
): Markup {
  /** Each list has its own pages, which the parameter `key` counts. */
  function list<Item>(
    noun: string,
    hint: string,
    key: "page" | "promises",
    items: Item[],
    itemOf: (item: Item, query: Query, clock: Clock) => Markup,
  ) {
    const pages = Math.max(1, Math.ceil(items.length / PAGE_ITEMS));
    const current = Math.min(query[key] ?? 1, pages);
    const shown = items.slice((current - 1) * PAGE_ITEMS, current * PAGE_ITEMS);
    return html`<section class="card list watched" id="${key}">
      <header>
        <h2>${count(items.length, noun)}</h2>
        <span class="muted">${items.length > 0 && hint}</span>
      </header>
      <ol>
        ${shown.map((item) => itemOf(item, query, clock))}
      </ol>
      ${pager(current, pages, (to) => `${linkTo({ ...query, [key]: to })}#${key}`, ["Previous", "Next"])}
    </section>`;
  }
  return page("Jobs", [
    html`<header class="turn">
      <a href="${linkTo(unfiltered(query))}">← Back to the overview</a>
      <h1>Jobs and promises</h1>
      <p class="meta"><a href="${linkTo(query)}">Refresh</a></p>
    </header>`,
    notices(notes),
    list("job", LEGEND, "page", troubledFirst(jobs), jobItem),
    list(
      "open promise",
      "Work that a turn left running or scheduled",
      "promises",
      promises,
      promiseItem,
    ),
  ]);
}
