import { DOUBTFUL, OUTCOMES } from "../../../ledger/traits.ts";
import { ownersJobName } from "../../../turn/follow-up.ts";
import { WORTH_A_LOOK } from "../../present/doubts.ts";
import { longDay, whole } from "../../present/figures.ts";
import { titleOf } from "../../present/rows.ts";
import type { Facet, Feed } from "../feed.ts";
import { clip, type Content, html, type Markup } from "../html.ts";
import { feedLink, linkTo, type Query } from "../query.ts";
import { choice } from "./parts.ts";

const MAX_CHOICES = 24;
const MAX_LABEL_CHARS = 200;

type Option = [value: string, label: string];

const STATUSES: Option[] = [
  ...OUTCOMES.map((name): Option => [name, titleOf(name)]),
  [DOUBTFUL, WORTH_A_LOOK],
];

const SCORED_AS = {
  turns: "Counted in the scorecard",
  flagged: "Flagged or gap",
  outcomes: "Later faults",
};

/** The commonest values, and the chosen one even if it is rare. */
function commonest(counts: Map<string, number>, chosen = ""): Option[] {
  const sorted = [...counts].sort(([, a], [, b]) => b - a).slice(0, MAX_CHOICES);
  const values = new Set([...sorted.map(([value]) => value), chosen]);
  return [...values].filter(Boolean).map((value) => [value, clip(value, MAX_LABEL_CHARS)]);
}

const filterRow = (label: string, control: Content): Markup =>
  html`<div class="filter" role="group" aria-label="${label}">
    <span class="muted">${label}</span>${control}
  </div>`;

export function filters({ choices, rows: [latest] }: Feed, query: Query): Markup {
  const chips = (name: keyof Query, links: Content) =>
    html`<div class="chips">
      ${choice("All", feedLink(query, { [name]: undefined }), !query[name])}${links}
    </div>`;
  const facet = (name: Facet, options: Option[]) =>
    chips(
      name,
      options.map(([value, label]) =>
        choice(
          html`<span>${label}</span> <small>${whole(choices[name].get(value) ?? 0)}</small>`,
          feedLink(query, { [name]: value }),
          query[name] === value,
        ),
      ),
    );
  const chosen = (name: keyof Query, value: string) =>
    chips(name, choice(label(value), feedLink(query), true));

  const statuses = STATUSES.filter(([name]) => choices.status.has(name) || name === query.status);
  const kinds = commonest(choices.kind, query.kind);
  const label = (value: string) => html`<span>${clip(value, MAX_LABEL_CHARS)}</span>`;
  // Sessions are too many for a row of choices, so they have a page of their own.
  const sessions = chips("session", [
    query.session && choice(label(query.session), feedLink(query), true),
    choice("Choose…", linkTo({ ...query, view: "sessions", page: 1 }), false),
  ]);
  const like = latest?.findings.find(({ id }) => id === query.like) ?? latest?.findings[0];
  const rows = [
    filterRow("Status", facet("status", statuses)),
    (query.findings || choices.findings.has("dismissed")) &&
      filterRow(
        "Findings",
        facet("findings", [
          ["open", "Open"],
          ["dismissed", "Dismissed"],
        ]),
      ),
    kinds.length > 0 && filterRow("Kind", facet("kind", kinds)),
    (query.trigger || choices.trigger.size > 1) &&
      filterRow("Trigger", facet("trigger", commonest(choices.trigger, query.trigger))),
    filterRow("Session", sessions),
    query.agent && filterRow("Agent", chosen("agent", query.agent)),
    query.model && filterRow("Model", chosen("model", query.model)),
    query.job &&
      filterRow("Job", chosen("job", latest?.job ? ownersJobName(latest.job) : query.job)),
    query.scored && filterRow("Scored", chosen("scored", SCORED_AS[query.scored])),
    query.day && filterRow("Day", chosen("day", longDay(query.day))),
    query.like && filterRow("Like", chosen("like", like?.claim ?? "A finding outside this period")),
  ];
  return html`<nav class="filters" aria-label="Filters">${rows}</nav>`;
}
