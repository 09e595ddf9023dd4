import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  policyLines
} from "./chunk-D3X5ZMMI.js";
import {
  OUTCOME_CHECKS
} from "./chunk-7CCVB7EN.js";
import {
  GAPS_NOTE,
  RANGE_NOTE,
  laterFaultsOf,
  laterNote,
  nameOf,
  rangeOf,
  shareOf,
  trendOf
} from "./chunk-GBITLVHM.js";
import {
  EFFECTS,
  LEGEND,
  MARKS,
  MEANINGS,
  NO_RUN,
  UNCONFIRMED,
  WORTH_A_LOOK,
  expectationsOf,
  markedAnswer,
  nextRunOf,
  noCallIn,
  outcomeOfCall,
  ownerOfJob,
  phraseOf,
  recentRuns,
  troubleOf,
  troubledFirst,
  whyNoStory
} from "./chunk-JZ3VIGGS.js";
import "./chunk-DI5YHHZT.js";
import {
  correctionOf,
  correctionTags
} from "./chunk-24JVE6JF.js";
import {
  anyCostOf,
  costOf,
  costOfRow,
  monthlyBudgetOf,
  pricedOf,
  throttleOf,
  unpricedOf,
  usesOf
} from "./chunk-N5Q6AJRG.js";
import {
  readScorecards,
  runWaiting,
  turnsWaiting
} from "./chunk-YFOZTNXS.js";
import {
  Refusal,
  overviewOf,
  readSpend,
  spendIn,
  zoneOf
} from "./chunk-Y3G3Q3CT.js";
import {
  inFull,
  withDismissals
} from "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import {
  iso_exports
} from "./chunk-YYR2LWL7.js";
import {
  GROUPINGS
} from "./chunk-HIMBSIIB.js";
import "./chunk-ONNHVQHM.js";
import {
  isReviewing,
  layersOf
} from "./chunk-VUSCWHI5.js";
import {
  LATER,
  endingOf,
  finderOf,
  laterNotes,
  laterStatusOf,
  leadsOf,
  shownOutcome,
  stillOpenIn,
  summaryOf,
  titleOf,
  verdictOf,
  whereOf,
  whyPartial,
  whyUnreviewed
} from "./chunk-PH23LCLK.js";
import {
  withoutMarks
} from "./chunk-PM4MGTBD.js";
import {
  causeOf,
  setEntryCommand,
  shellWord
} from "./chunk-C25RYSFX.js";
import {
  addDays,
  ago,
  clock,
  compact,
  count,
  dateOf,
  dollars,
  duration,
  longDay,
  moment,
  shortDay,
  spanOf,
  startOf,
  when,
  whole
} from "./chunk-HKTUJFLL.js";
import {
  CUT_SHORT,
  DOUBTFUL,
  OUTCOMES,
  SCORED,
  fits,
  openDoubts,
  shownStatus,
  sumOf
} from "./chunk-3MIAZ45A.js";
import {
  isByCheck,
  namesFile
} from "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import {
  ownersJobName
} from "./chunk-MYB73OMW.js";
import {
  DAY_MS
} from "./chunk-3WCESWVG.js";
import {
  setBounded
} from "./chunk-RAJGXZ6J.js";
import {
  Rebuilding
} from "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import {
  DISMISSED_AS,
  dismissalsOrNone,
  readDismissals
} from "./chunk-CXLM3TRK.js";
import {
  isLaterOutcome,
  isTurn,
  isUnproven,
  standingIn,
  totalTokens
} from "./chunk-3AP7WWYE.js";
import {
  pLimit
} from "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import {
  PLUGIN_NAME
} from "./chunk-DZEABKA6.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import {
  _enum,
  object,
  string
} from "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import {
  messageOf
} from "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/surfaces/dashboard/respond.ts
import { hash } from "node:crypto";

// src/surfaces/dashboard/period.ts
var MAX_CHART_DAYS = 90;
var LISTED = { isListed: true };
var TURNS = { isTurn: true };
var sinceOf = (days, { now, timeZone }) => days === "all" ? void 0 : startOf(addDays(dateOf(now, timeZone), 1 - Number(days)), timeZone);
function tally(cells = []) {
  const turns = cells.filter(({ traits }) => traits.isTurn);
  const outcomes = OUTCOMES.map((name) => [
    name,
    sumOf(turns, "runs", ({ outcome }) => outcome === name)
  ]);
  return {
    turns: sumOf(turns, "runs"),
    reviewed: sumOf(turns, "runs", ({ isReviewed }) => isReviewed),
    errors: sumOf(turns, "runs", ({ hasFailed }) => hasFailed),
    outcomes: Object.fromEntries(outcomes),
    open: sumOf(cells, "open"),
    dismissed: sumOf(cells, "dismissed"),
    spend: spendIn(cells)
  };
}
async function readDays(ledger, query, { now, timeZone }) {
  const isAll = query.days === "all";
  const length = isAll ? MAX_CHART_DAYS : Number(query.days);
  const today = dateOf(now, timeZone);
  const last = isAll && query.chart && query.chart < today ? query.chart : today;
  const dates = Array.from({ length }, (_, index) => addDays(last, index + 1 - length));
  const spans = dates.map((date2) => spanOf(date2, timeZone));
  const cells = await ledger.query("cellsOfEach", { having: TURNS }, spans);
  const earlier = addDays(last, -length);
  const before = { having: TURNS, since: 1, until: spanOf(earlier, timeZone).until, limit: 1 };
  const since = startOf(addDays(today, 1 - MAX_CHART_DAYS), timeZone);
  const recent = spendIn(await ledger.query("cells", { having: TURNS, since }));
  return {
    /** As on a subscription. It goes by the latest days, so that no choice of period changes the unit. */
    isInTokens: recent.costUsd === 0 && recent.unpricedTokens > 0,
    days: dates.map((date2, index) => ({ date: date2, ...tally(cells[index]) })),
    earlier: isAll && (await ledger.feed(before)).length > 0 ? earlier : void 0,
    later: last < today ? addDays(last, length) : void 0
  };
}

// src/surfaces/dashboard/feed.ts
var PAGE_ROWS = 20;
var FACETS = {
  status: "listedAs",
  findings: "findings",
  kind: "countingKinds",
  trigger: "trigger"
};
var facets = Object.keys(FACETS);
function filterOf(query, clock2, ignored = []) {
  const { session: sessionKey, agent: agentId, model: agentModel, job, like, day } = query;
  const chosen = facets.filter((facet) => !ignored.includes(facet)).map((facet) => [FACETS[facet], query[facet]]);
  return {
    ...day ? spanOf(day, clock2.timeZone) : { since: sinceOf(query.days, clock2) },
    sessionKey,
    agentId,
    agentModel,
    job,
    like,
    having: { ...LISTED, scoredIn: query.scored, ...Object.fromEntries(chosen) }
  };
}
async function readFeed(ledger, dismissals, query, clock2) {
  const cells = await ledger.query("cells", filterOf(query, clock2, facets));
  function choicesOf(facet) {
    const counts = /* @__PURE__ */ new Map();
    const others = filterOf(query, clock2, [facet]);
    for (const { traits, runs } of cells.filter((cell) => fits(cell.traits, others))) {
      for (const value of [traits[FACETS[facet]] ?? []].flat())
        counts.set(value, (counts.get(value) ?? 0) + runs);
    }
    return counts;
  }
  const filter = filterOf(query, clock2);
  const total = sumOf(cells, "runs", (traits) => fits(traits, filter));
  const pages = Math.max(1, Math.ceil(total / PAGE_ROWS));
  const page2 = Math.min(query.page, pages);
  const rows = await ledger.feed({
    ...filter,
    limit: PAGE_ROWS,
    offset: (page2 - 1) * PAGE_ROWS
  });
  const choices = Object.fromEntries(
    facets.map((facet) => [facet, choicesOf(facet)])
  );
  const hasLater = cells.some(({ traits }) => traits.isLater && fits(traits, filter));
  return {
    rows: rows.map((row) => withDismissals(row, dismissals)),
    page: page2,
    pages,
    total,
    hasLater,
    choices
  };
}

// src/surfaces/dashboard/page.css?raw
var page_default = `/* The colours are those of the Control UI's default theme. A frame takes its colour scheme from the
   page around it, so the dashboard follows the Control UI's light or dark setting with no script. */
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
.missed,
.unchecked,
.notice {
  --tone: var(--amber);
}
.error,
.failed {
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
.clean,
.done {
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
  cursor: pointer;
}
.muted,
.meta,
.when,
.times,
.periods a,
.tiles .card,
.finding footer,
summary,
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

/* The overview: its head, tiles and charts */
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
.charts .pager {
  grid-column: 1 / -1;
  padding: 0;
  border: 0;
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
.bar.flagged {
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

/* Lists and their filters */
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

/* Scorecards */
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

/* Jobs */
.watched > header,
.job,
.strip {
  display: flex;
  flex-wrap: wrap;
}
.job {
  gap: 6px 16px;
  align-items: start;
  padding: 10px 16px;
}
.job .what {
  flex: 1 1 320px;
  justify-items: start;
}
.job b {
  color: var(--text);
}
.strip {
  gap: 2px;
}
.strip a {
  border-bottom: 2px solid var(--link);
  text-decoration: none;
}
.run {
  display: block;
  width: 24px;
  background: color-mix(in srgb, var(--tone) 14%, var(--card));
  color: var(--tone);
  font-weight: 700;
  line-height: 24px;
  text-align: center;
}

/* One turn */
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
.calls li + li,
.finding footer {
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
  /* A scorecard's row becomes a short paragraph, with a label before each figure. */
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
  .columns {
    grid-template-columns: 1fr;
  }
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
  .tiles {
    grid-template-columns: 1fr 1fr;
  }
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

// src/surfaces/dashboard/html.ts
var Markup = class {
  #source;
  constructor(source) {
    this.#source = source;
  }
  toString() {
    return this.#source;
  }
};
var UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
function render(content) {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === void 0) return "";
  return withoutMarks(String(content)).replace(UNPRINTABLE, "\uFFFD").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
var html = (parts, ...values) => new Markup(parts.map((part2, index) => part2 + render(values[index])).join(""));
var STYLE = { element: new Markup(`<style>${page_default}</style>`), code: page_default };
var clip = (text3, maxChars) => text3.length > maxChars ? `${withoutMarks(text3).slice(0, maxChars).toWellFormed()}\u2026` : text3;
function script([code = ""]) {
  return { element: new Markup(`<script>${code}</script>`), code };
}

// src/surfaces/dashboard/places.ts
import { randomUUID } from "node:crypto";
var PLACE_KEPT_MS = 30 * 6e4;
var MAX_PLACES = 200;
var COOKIE = "fractal_viewer";
var BROWSER_ID = new RegExp(`(?:^|; *)${COOKIE}=([\\da-f-]{36})(?:;|$)`);
var places = /* @__PURE__ */ new Map();
var browserIn = (cookies = "") => BROWSER_ID.exec(cookies)?.[1];
var newBrowserCookie = () => `${COOKIE}=${randomUUID()}; HttpOnly; Secure; SameSite=None`;
function rememberPlace(viewer, query, now) {
  setBounded(places, viewer, { query, at: now }, MAX_PLACES);
}
function lastPlaceOf(viewer, now) {
  for (const [each, { at }] of places) if (now - at > PLACE_KEPT_MS) places.delete(each);
  return places.get(viewer)?.query;
}

// src/surfaces/dashboard/query.ts
var PERIODS = ["7", "30", "90", "all"];
var DEFAULTS = { days: "30", page: 1 };
var MAX_VALUE_CHARS = 4096;
var oneOf = (values) => _enum(values, `must be one of ${values.join(", ")}`);
var text = string().max(MAX_VALUE_CHARS, `must be at most ${MAX_VALUE_CHARS} characters`);
var date = iso_exports.date("must be a date such as 2026-01-31");
var pageNumber = string().regex(/^[1-9]\d{0,5}$/, "must be a whole number from 1 to 999999").transform(Number);
var Query = object({
  days: oneOf(PERIODS).default(DEFAULTS.days),
  status: oneOf([...OUTCOMES, DOUBTFUL]).optional(),
  findings: oneOf(["open", "dismissed"]).optional(),
  kind: text.optional(),
  session: text.optional(),
  agent: text.optional(),
  model: text.optional(),
  job: text.optional(),
  trigger: text.optional(),
  /** The rows behind one figure of a scorecard. */
  scored: oneOf(SCORED).optional(),
  day: date.optional(),
  /** The last day of the charts of all time. */
  chart: date.optional(),
  /** A finding's id: the turns of its group. */
  like: text.optional(),
  page: pageNumber.default(DEFAULTS.page),
  /** The page of the open promises, below the jobs. */
  promises: pageNumber.optional(),
  run: text.optional(),
  view: oneOf(["sessions", "jobs"]).optional()
});
var HOME = DEFAULTS;
function linkTo(query) {
  const defaults = DEFAULTS;
  const pairs = Object.entries(query).filter(([name, value]) => value !== void 0 && value !== defaults[name]).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs.length > 0 ? pairs : { days: query.days })}`;
}
var feedLink = (query, changes = {}) => `${linkTo({ ...query, run: void 0, view: void 0, page: 1, ...changes })}#turns`;
var unfiltered = ({ days, chart }) => ({ ...HOME, days, chart });

// src/surfaces/dashboard/views/parts.ts
var MAX_TEXT_CHARS = 4e3;
var ICONS = {
  flagged: "M4 14V2.5h8.5L10.5 6l2 3.5H4",
  gap: "M5.5 5.5a2.5 2.5 0 1 1 3.6 2.2C8.4 8.1 8 8.6 8 9.5M8 13v.1",
  unproven: "M3 6.5c3-3 7 3 10 0M3 10.5c3-3 7 3 10 0",
  "cut-short": "M2.5 8h7M12.5 3.5v9",
  error: "M4 4l8 8M12 4l-8 8",
  suspended: "M5.5 3.5v9M10.5 3.5v9",
  skipped: "M3.5 8h9",
  "false-alarm": "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3M4.5 11.5l7-7",
  other: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  clean: "M3 8.5l3.5 3.5L13 4.5"
};
var icon = (outcome) => html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d="${ICONS[outcome]}" />
  </svg>`;
function badge(row) {
  const outcome = shownOutcome(row);
  const label = outcome === "other" ? clip(row.status, 20) : titleOf(laterStatusOf(row) ?? outcome);
  return html`<span class="badge ${outcome}">${icon(outcome)}${label}</span>`;
}
var tag = (text3) => html`<span class="tag">${clip(text3, 60)}</span>`;
var time = (at, { now, timeZone }) => html`<time datetime="${new Date(at).toISOString()}" title="${moment(at, timeZone)}"
    >${when(at, now, timeZone)}</time
  >`;
var command = (line2) => html`<code class="command">${line2}</code>`;
var choice = (label, href, isCurrent) => html`<a href="${href}" aria-current="${String(isCurrent)}">${label}</a>`;
var text2 = (value) => html`<span class="text" dir="auto">${clip(value, MAX_TEXT_CHARS)}</span>`;
var passage = (title, value) => value && html`<section class="card">
    <h2>${title}</h2>
    <p>${text2(value)}</p>
  </section>`;
function pager(page2, pages, hrefOf, [back, on] = ["Newer", "Older"]) {
  const step = (label, to) => to >= 1 && to <= pages ? html`<a class="button" href="${hrefOf(to)}">${label}</a>` : html`<span class="button" aria-disabled="true">${label}</span>`;
  return pages > 1 && html`<nav class="pager" aria-label="Pages">
      ${step(back, page2 - 1)}
      <span class="muted">Page ${whole(page2)} of ${whole(pages)}</span>
      ${step(on, page2 + 1)}
    </nav>`;
}

// src/surfaces/dashboard/views/page.ts
var advice = ({ text: text3, run, link }) => [
  html`<p>${text3} ${link && html`<a href="${link.href}">${link.label}</a>`}</p>`,
  run && command(run)
];
var page = (title, body2) => html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · ${PLUGIN_NAME}</title>
        ${STYLE.element}
      </head>
      <body>
        <main>${body2}</main>
      </body>
    </html>`;
var notices = (messages) => messages.map((message) => html`<div class="notice" role="note">${advice(message)}</div>`);
var messagePage = (title, message) => page(
  title,
  html`<section class="card empty">
      <h1>${title}</h1>
      ${advice(message)}
      <a class="button" href="${linkTo(HOME)}">Go to the overview</a>
    </section>`
);

// src/surfaces/dashboard/views/jobs.ts
var PAGE_ITEMS = 25;
function jobItem(job, query, { now, timeZone }) {
  const strip = recentRuns(job).map(({ at, state, runId: run }) => {
    const label = `${state}, ${moment(at, timeZone)}`;
    const mark = html`<span class="run ${state}" role="img" aria-label="${label}" title="${label}"
      >${MARKS[state]}</span
    >`;
    return run ? html`<a href="${linkTo({ ...query, run })}">${mark}</a>` : mark;
  });
  const facts2 = [nextRunOf(job, now, timeZone), ownerOfJob(job), expectationsOf(job)];
  const trouble = troubleOf(job);
  return html`<li class="job">
    <span class="what">
      <a class="title" dir="auto" href="${feedLink(unfiltered(query), { job: job.id })}"
        >${clip(job.name || job.id, 200)}</a
      >
      <span class="meta">
        ${trouble && html`<b>${trouble}</b>`}
        ${facts2.map((fact) => fact && html`<span>${clip(fact, 600)}</span>`)}
      </span>
    </span>
    <span class="strip muted">${strip.length > 0 ? strip : NO_RUN}</span>
  </li>`;
}
var promiseItem = (promise, query, clock2) => html`<li>
    <a class="row" href="${linkTo({ ...query, run: promise.runId })}">
      ${tag(promise.kind)}
      <span class="what">
        <span class="title" dir="auto">${clip(promise.what, 240)}</span>
        <span class="meta">
          ${promise.ask && html`<q dir="auto">${clip(promise.ask, 90)}</q>`}
          <span>${clip(promise.sessionKey, 120)}</span>
        </span>
      </span>
      <span class="when">${time(promise.at, clock2)}</span>
    </a>
  </li>`;
function jobsPage({ jobs: jobs2, promises }, query, notes, clock2) {
  function list(noun, hint, key, items, itemOf) {
    const pages = Math.max(1, Math.ceil(items.length / PAGE_ITEMS));
    const current = Math.min(query[key] ?? 1, pages);
    const shown = items.slice((current - 1) * PAGE_ITEMS, current * PAGE_ITEMS);
    return html`<section class="card list watched" id="${key}">
      <header>
        <h2>${count(items.length, noun)}</h2>
        <span class="muted">${items.length > 0 && hint}</span>
      </header>
      <ol>
        ${shown.map((item3) => itemOf(item3, query, clock2))}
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
    list("job", LEGEND, "page", troubledFirst(jobs2), jobItem),
    list(
      "open promise",
      "Work that a turn left running or scheduled",
      "promises",
      promises,
      promiseItem
    )
  ]);
}

// src/surfaces/dashboard/views/charts.ts
var TOP = 8;
var PLOT_HEIGHT = 132;
var BASELINE = TOP + PLOT_HEIGHT;
var MIN_BAR_HEIGHT = 2;
var TEXTURES = {
  unproven: "M-1 4l2 2M0 0l5 5M4 -1l2 2",
  "cut-short": "M0 2.5h5M2.5 0v5",
  gap: "M-1 1l2-2M0 5l5-5M4 6l2-2",
  error: "M0 0l5 5M5 0L0 5",
  suspended: "M0 2.5h5",
  skipped: "M2.5 1.9v1.2",
  "false-alarm": "M1.9 2.5h1.2M0 0h5",
  other: "M2.5 0v5"
};
var fillOf = (name) => name in TEXTURES ? `url(#${name})` : "none";
var percent = (share) => `${(100 * share).toFixed(2)}%`;
function axisTop(peak) {
  if (peak <= 0) return 2;
  const unit = 10 ** Math.floor(Math.log10(peak / 2));
  return 2 * unit * ([1, 2, 3, 4, 5, 6, 8].find((step) => 2 * unit * step >= peak) ?? 10);
}
function bars(day, series, top, x, width) {
  let y = BASELINE;
  return series.map(({ name, of }) => {
    if (of(day) === 0) return false;
    const height = Math.max(MIN_BAR_HEIGHT, of(day) / top * PLOT_HEIGHT);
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
function plot(chart, days, query, minTop) {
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
    const figures = chart.columns.map(({ label: label2, of }) => `
${label2}: ${of(day)}`);
    const isLabelled = (days.length - 1 - index) % labelEvery === 0;
    const label = html`<text x="${percent((index + 0.5) * slot)}" y="${BASELINE + 18}"
      >${shortDay(day.date)}</text
    >`;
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
var dayLink = ({ date: date2 }, query) => feedLink(unfiltered(query), { day: date2 });
function table({ title, columns }, days, query) {
  const rows = days.filter(({ turns }) => turns > 0).reverse().map(
    (day) => html`<tr>
          <th scope="row"><a href="${dayLink(day, query)}">${shortDay(day.date)}</a></th>
          ${columns.map(({ of }) => html`<td>${of(day)}</td>`)}
        </tr>`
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
var sumOf2 = (days, of) => days.reduce((sum, day) => sum + of(day), 0);
function verdicts(days) {
  const series = OUTCOMES.map((name) => ({
    name,
    label: titleOf(name),
    of: (day) => day.outcomes[name]
  })).filter(({ of }) => sumOf2(days, of) > 0);
  const totals = series.map(({ name, of }) => `${whole(sumOf2(days, of))} ${name}`);
  return {
    title: "Verdicts per day",
    summary: `Turns per day by verdict. In all: ${totals.join(", ") || "none"}.`,
    series,
    tick: compact,
    columns: series.map(({ label, of }) => ({ label, of: (day) => whole(of(day)) })),
    key: series.map(
      ({ name, label }) => html`<span
          ><svg width="12" height="12" aria-hidden="true">
            <rect class="bar ${name}" fill="${fillOf(name)}" width="12" height="12" rx="2" /></svg
          >${label}</span
        >`
    )
  };
}
function spend(days, isInTokens) {
  const costUsd = sumOf2(days, (day) => day.spend.costUsd);
  const unpricedTokens = sumOf2(days, (day) => day.spend.unpricedTokens);
  const isEstimate = days.some((day) => day.spend.isEstimate);
  const total = costOf({ costUsd, unpricedTokens, isEstimate });
  const of = ({ spend: spend2 }) => isInTokens ? spend2.tokens : spend2.costUsd;
  return {
    title: isInTokens ? "Tokens per day" : "Spend per day",
    summary: `Spend on reviews per day. In all: ${total}.`,
    series: [{ name: "spend", label: "Spend", of }],
    tick: isInTokens ? compact : (value) => value >= 100 ? `$${compact(value)}` : dollars(value),
    columns: [
      { label: "Reviewed", of: (day) => whole(day.reviewed) },
      { label: "Tokens", of: (day) => whole(day.spend.tokens) },
      { label: "Cost", of: (day) => costOf(day.spend) }
    ],
    key: isInTokens ? "In tokens: in the last 90 days, no review has a price" : `What reviews cost: ${total}`
  };
}
function charts({ days, earlier, later, isInTokens }, query) {
  const [first = "", last = ""] = [days[0]?.date, days.at(-1)?.date];
  const range = `${shortDay(first)} to ${longDay(last)}`;
  const step = (label, chart) => chart ? html`<a class="button" href="${linkTo({ ...query, chart })}#charts">${label}</a>` : html`<span class="button" aria-disabled="true">${label}</span>`;
  const steps = html`<nav class="pager" aria-label="Days in the charts">
    ${step("Earlier days", earlier)} ${step("Later days", later)}
  </nav>`;
  const patterns = Object.entries(TEXTURES).map(
    ([name, path]) => html`<pattern id="${name}" class="${name}" width="5" height="5" patternUnits="userSpaceOnUse">
        <rect width="5" height="5" />
        <path d="${path}" />
      </pattern>`
  );
  const card = (chart, minTop) => html`<section class="card chart">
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

// src/surfaces/dashboard/views/filters.ts
var MAX_CHOICES = 24;
var MAX_LABEL_CHARS = 200;
var STATUSES = [
  ...OUTCOMES.map((name) => [name, titleOf(name)]),
  [DOUBTFUL, WORTH_A_LOOK]
];
var SCORED_AS = {
  turns: "Counted in the scorecard",
  flagged: "Flagged or gap",
  outcomes: "Later faults"
};
function commonest(counts, chosen = "") {
  const sorted = [...counts].sort(([, a], [, b]) => b - a).slice(0, MAX_CHOICES);
  const values = /* @__PURE__ */ new Set([...sorted.map(([value]) => value), chosen]);
  return [...values].filter(Boolean).map((value) => [value, clip(value, MAX_LABEL_CHARS)]);
}
var filterRow = (label, control) => html`<div class="filter" role="group" aria-label="${label}">
    <span class="muted">${label}</span>${control}
  </div>`;
function filters({ choices, rows: [latest] }, query) {
  const chips = (name, links) => html`<div class="chips">
      ${choice("All", feedLink(query, { [name]: void 0 }), !query[name])}${links}
    </div>`;
  const facet = (name, options) => chips(
    name,
    options.map(
      ([value, label2]) => choice(
        html`<span>${label2}</span> <small>${whole(choices[name].get(value) ?? 0)}</small>`,
        feedLink(query, { [name]: value }),
        query[name] === value
      )
    )
  );
  const chosen = (name, value) => chips(name, choice(label(value), feedLink(query), true));
  const statuses = STATUSES.filter(([name]) => choices.status.has(name) || name === query.status);
  const kinds = commonest(choices.kind, query.kind);
  const label = (value) => html`<span>${clip(value, MAX_LABEL_CHARS)}</span>`;
  const sessions2 = chips("session", [
    query.session && choice(label(query.session), feedLink(query), true),
    choice("Choose\u2026", linkTo({ ...query, view: "sessions", page: 1 }), false)
  ]);
  const like = latest?.findings.find(({ id }) => id === query.like) ?? latest?.findings[0];
  const rows = [
    filterRow("Status", facet("status", statuses)),
    (query.findings || choices.findings.has("dismissed")) && filterRow(
      "Findings",
      facet("findings", [
        ["open", "Open"],
        ["dismissed", "Dismissed"]
      ])
    ),
    kinds.length > 0 && filterRow("Kind", facet("kind", kinds)),
    (query.trigger || choices.trigger.size > 1) && filterRow("Trigger", facet("trigger", commonest(choices.trigger, query.trigger))),
    filterRow("Session", sessions2),
    query.agent && filterRow("Agent", chosen("agent", query.agent)),
    query.model && filterRow("Model", chosen("model", query.model)),
    query.job && filterRow("Job", chosen("job", latest?.job ? ownersJobName(latest.job) : query.job)),
    query.scored && filterRow("Scored", chosen("scored", SCORED_AS[query.scored])),
    query.day && filterRow("Day", chosen("day", longDay(query.day))),
    query.like && filterRow("Like", chosen("like", like?.claim ?? "A finding outside this period"))
  ];
  return html`<nav class="filters" aria-label="Filters">${rows}</nav>`;
}

// src/surfaces/dashboard/views/feed.ts
var MAX_KINDS_PER_ROW = 3;
function item(row, query, clock2) {
  const findings = standingIn(row);
  const dismissed = findings.filter((finding) => finding.dismissed).length;
  const isSettled = dismissed > 0 && dismissed === findings.length;
  const isUnreviewed = whyUnreviewed(row) !== void 0;
  const kinds = [...new Set(findings.map(({ kind }) => kind))].slice(0, MAX_KINDS_PER_ROW);
  const [doubt] = openDoubts(row);
  const ending = endingOf(row);
  const remarks = [
    findings.length > 1 && count(findings.length, "finding"),
    dismissed > 0 && (isSettled ? "Dismissed" : `${dismissed} dismissed`),
    findings.length < row.findings.length && `${row.findings.length - findings.length} overruled`,
    clip(correctionTags(row).join(", "), 80),
    isUnreviewed && findings.length > 0 && (row.error ? "Checks only, the review failed" : "Checks only, not reviewed"),
    clip(whereOf(row), 120),
    !row.job && row.trigger !== "user" && clip(row.trigger ?? "", 20)
  ];
  return html`<li>
    <a
      class="row ${isSettled && "settled"} ${findings.length === 0 && "plain"}"
      href="${linkTo({ ...query, run: row.parentRunId })}"
    >
      ${badge(row)}
      <span class="what">
        <span class="title" dir="auto">${clip(summaryOf(row), 240)}</span>
        <span class="meta">
          ${isLaterOutcome(row) && tag(LATER)} ${ending && tag(ending)} ${kinds.map(tag)}
          ${doubt && html`<span class="badge doubtful">${WORTH_A_LOOK}</span> <span>${clip(phraseOf(doubt), 80)}</span>`}
          ${row.ask && html`<q dir="auto">${clip(row.ask, 90)}</q>`}
          ${remarks.map((remark) => remark && html`<span>${remark}</span>`)}
        </span>
      </span>
      <span class="when">${time(Date.parse(row.ts), clock2)}</span>
    </a>
  </li>`;
}
function feedSection(feed, query, clock2) {
  const first = (feed.page - 1) * PAGE_ROWS + 1;
  const range = `${whole(first)}\u2013${whole(first + feed.rows.length - 1)} of ${whole(feed.total)}`;
  const list = html`<ol>
    ${feed.rows.map((row) => item(row, query, clock2))}
  </ol>`;
  const none = html`<p class="none">
    No turn in this period matches. <a href="${feedLink(unfiltered(query))}">Clear the filters</a>
  </p>`;
  return html`<div id="turns">
    <section class="card list">
      <header>
        <h2>Turns${feed.hasLater && " and later outcomes"}</h2>
        <span class="muted">${feed.total > 0 && range}</span>
      </header>
      ${filters(feed, query)} ${feed.total > 0 ? list : none}
      ${pager(feed.page, feed.pages, (page2) => feedLink(query, { page: page2 }))}
    </section>
  </div>`;
}

// src/surfaces/dashboard/views/recurring.ts
var SHOWN_GROUPS = 5;
var MAX_GROUPS = 50;
function item2(group, query, clock2) {
  const { latest, turns, dismissed } = group;
  const isSettled = group.open === 0;
  const unit = OUTCOME_CHECKS.some((id) => id === latest.check) ? "times" : "turns";
  return html`<li>
    <a
      class="row ${isSettled && "settled"}"
      href="${feedLink(unfiltered(query), { like: latest.id })}"
    >
      <span class="times"><b>${whole(turns)}</b> ${unit}</span>
      <span class="what">
        <span class="title" dir="auto">${clip(latest.claim || latest.kind, 240)}</span>
        <span class="meta">
          ${tag(latest.kind)}
          <span>Found by ${clip(finderOf(latest), 100)}</span>
          ${namesFile(latest) && html`<code>${clip(latest.path, 120)}</code>`}
          ${dismissed > 0 && html`<span>${isSettled ? "All" : whole(dismissed)} dismissed</span>`}
        </span>
      </span>
      <span class="when">${time(group.at, clock2)}</span>
    </a>
  </li>`;
}
function recurring({ groups, total }, query, clock2) {
  const items = groups.map((group) => item2(group, query, clock2));
  const folded = items.splice(SHOWN_GROUPS);
  const more = html`<details>
    <summary class="more">
      Show ${folded.length} more${total > MAX_GROUPS && ` of ${whole(total)}`}
    </summary>
    <ol>
      ${folded}
    </ol>
  </details>`;
  const list = html`<ol>
    ${items}
  </ol>`;
  return html`<section class="card list" id="recurring">
    <header>
      <h2>Recurring findings</h2>
      <span class="muted">${items.length > 0 && count(total, "group")}</span>
    </header>
    ${items.length > 0 ? list : html`<p class="none">No finding came up twice in this period.</p>`}
    ${folded.length > 0 && more}
  </section>`;
}

// src/surfaces/dashboard/views/scorecards.ts
var SHOWN_GROUPS2 = 10;
var TITLES = { agent: "Agent", model: "Model", job: "Job" };
var HEADINGS = ["Turns", "Flagged", "Range", "Trend", "Commonest fault", "Cost"];
function line(by, score, name, query) {
  const isKnown = by === "job" || score.key !== "unknown";
  const link = (label, scored) => isKnown ? html`<a href="${feedLink(unfiltered(query), { [by]: score.key, scored })}">${label}</a>` : label;
  const share = html`<b>${shareOf(score)}</b> (${whole(score.flagged)})`;
  const later = laterFaultsOf(score);
  const cells = [
    score.turns > 0 ? link(whole(score.turns), "turns") : 0,
    [
      score.turns > 0 && (score.flagged > 0 ? link(share, "flagged") : share),
      later && [score.turns > 0 && " + ", link(later, "outcomes")]
    ],
    rangeOf(score),
    trendOf(score) || score.turns > 0 && query.days !== "all" && "too new",
    clip(score.commonest ?? "", 40),
    anyCostOf(score)
  ];
  return html`<tr>
    <th scope="row" dir="auto">${link(clip(name, 300))}</th>
    ${cells.map((cell, index) => html`<td data-label="${HEADINGS[index]}">${cell}</td>`)}
  </tr>`;
}
function part(by, scores, query) {
  const more = html`<tr>
    <td colspan="7" class="muted">
      And ${whole(scores.length - SHOWN_GROUPS2)} more:
      <code>openclaw fractal scorecard --by ${by}</code>
    </td>
  </tr>`;
  return scores.length > 0 && html`<tbody aria-label="By ${by}">
      <tr class="heads">
        ${[TITLES[by], ...HEADINGS].map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${scores.slice(0, SHOWN_GROUPS2).map((score) => line(by, score, nameOf(score, scores), query))}
      ${scores.length > SHOWN_GROUPS2 && more}
    </tbody>`;
}
var scorecards = (cards, query) => cards.agent.length > 0 && html`<section class="card scores" id="scores">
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

// src/surfaces/dashboard/views/state.ts
var ACTIVITIES = {
  "every-turn": "Reviewing turns",
  risky: "Reviewing risky turns",
  never: "Checks only"
};
function stateBadge(status, config) {
  const state = (look, label) => html`<span class="badge state ${look}">${icon(look)}${label}</span>`;
  if (!status.enabled) return state("skipped", "Switched off");
  if (status.suspended) return state("suspended", "Suspended");
  if (status.problems.length > 0) return state("flagged", "Needs attention");
  const varies = layersOf(config).some(({ review }) => review && review !== config.review);
  return state("clean", varies ? "Reviewing by policy" : ACTIVITIES[config.review]);
}
function obstacles({ enabled, suspended, suspendReason, problems }) {
  const isExplained = problems.some(({ code }) => code === "control-unreadable");
  return [
    !enabled && {
      text: "The plugin is switched off, so no turn is checked. To switch it on, run:",
      run: setEntryCommand("config.enabled", true)
    },
    suspended && !isExplained && {
      text: `Reviews are suspended (${clip(suspendReason ?? "", 500)}). To go on, run:`,
      run: "openclaw fractal resume"
    },
    ...problems.map((problem) => ({ text: causeOf(problem), run: problem.fix }))
  ].filter((notice) => notice !== false);
}
function vitals(status, config, now) {
  const { lastTurnAt, today, bucketRemaining, governorMode, breakerState } = status;
  const budget = config.dailyTokenBudget;
  const spending = [
    `${whole(bucketRemaining)} of ${whole(config.maxSpawnsPerHour)} hourly reviews left`,
    budget !== void 0 && `${compact(today.tokens)} of ${compact(budget)} tokens this UTC day`,
    monthlyBudgetOf(status),
    governorMode === "triage-only" && throttleOf(status),
    breakerState.state === "half-open" && "After three failures, the next review is a probe"
  ];
  return [
    lastTurnAt ? `Last turn ${ago(Date.parse(lastTurnAt), now)}` : "No turn seen yet",
    ...isReviewing(config) ? spending : []
  ].filter((fact) => fact !== false);
}

// src/surfaces/dashboard/views/overview.ts
function tiles({ totals, spend: spend2 }, { query, status }) {
  const { turns, reviewed, errors, outcomes, open, dismissed } = totals;
  const tile = (label, figure, ...details) => html`<div class="card">
      <dt>${label}</dt>
      <dd><b>${figure}</b> ${details.map((detail) => html`<div>${detail}</div>`)}</dd>
    </div>`;
  const money = (label, sum) => sum && tile(label, pricedOf(sum), unpricedOf(sum), ...usesOf(sum));
  return html`<dl class="tiles">
    ${tile(html`<a href="${feedLink(unfiltered(query), { findings: "open" })}">Open findings</a>`, whole(open), `${whole(dismissed)} dismissed`)}
    ${tile("Turns", whole(turns), `${whole(outcomes.clean)} clean`)}
    ${tile("Not reviewed", whole(turns - reviewed), count(errors, "error"))}
    ${money("Spend", spend2)} ${money("Today", status.spend?.today)}
    ${money("This month", status.spend?.month)}
  </dl>`;
}
function emptyState({ status, query, now, timeZone }) {
  const lastTurnAt = status.lastTurnAt ? Date.parse(status.lastTurnAt) : now;
  if (query.days !== "all" && lastTurnAt < now - DAY_MS) {
    return html`<section class="card empty">
      <h2>No turns in the last ${query.days} days</h2>
      <p>The last one: ${moment(lastTurnAt, timeZone)}.</p>
      <a class="button" href="${linkTo({ ...HOME, days: "all" })}">Show all turns</a>
    </section>`;
  }
  return html`<section class="card empty">
    <h2>No turns yet</h2>
    <p>Each finished turn is checked against its own record, and the result appears here.</p>
    <ol class="steps">
      ${obstacles(status).length > 0 && html`<li>Deal with what is listed above.</li>`}
      <li>Give your agent a task, in Chat or on any channel.</li>
      <li>When it has answered, <a href="${linkTo(query)}">refresh this page</a>.</li>
      <li>To check the turns from before, run: ${command("openclaw fractal audit")}</li>
      <li>If nothing appears, this tells you why: ${command("openclaw fractal doctor")}</li>
    </ol>
  </section>`;
}
function body(context, report) {
  const { query } = context;
  if (report.totals.turns + report.feed.total === 0)
    return [tiles(report, context), emptyState(context)];
  return [
    tiles(report, context),
    scorecards(report.cards, query),
    charts(report.days, query),
    recurring(report.repeats, query, context),
    feedSection(report.feed, query, context)
  ];
}
function overviewPage(context, report) {
  const { status, config, query, notes, now, timeZone } = context;
  const periods = PERIODS.map(
    (days) => choice(
      days === "all" ? "All" : `${days} days`,
      linkTo({ ...query, days, chart: void 0, page: 1 }),
      days === query.days
    )
  );
  return page("Overview", [
    html`<header class="top">
      <div class="name">
        <h1>${PLUGIN_NAME}</h1>
        ${stateBadge(status, config)}
      </div>
      <p class="meta">
        ${vitals(status, config, now).map((fact) => html`<span>${fact}</span>`)}
        <span>As of ${clock(now, timeZone)} <a href="${linkTo(query)}">Refresh</a></span>
        <a href="${linkTo({ ...unfiltered(query), view: "jobs" })}">Jobs and promises</a>
      </p>
      <nav class="periods" aria-label="Period">${periods}</nav>
    </header>`,
    notices([...obstacles(status), ...notes]),
    report && body(context, report)
  ]);
}

// src/surfaces/dashboard/views/sessions.ts
var PAGE_SESSIONS = 50;
function sessionsPage({ sessions: sessions2, total }, query, notes, clock2) {
  const items = sessions2.map(({ latest, turns, open }) => {
    const session = jobSessionOf(latest.sessionKey);
    return html`<li>
      <a class="row" href="${feedLink(query, { session })}">
        <span class="times"><b>${whole(turns)}</b> ${turns === 1 ? "turn" : "turns"}</span>
        <span class="what">
          <span class="title" dir="auto">${clip(whereOf(latest), 200)}</span>
          <span class="meta">
            ${open > 0 && html`<span>${count(open, "open finding")}</span>`}
            ${latest.ask && html`<q dir="auto">${clip(latest.ask, 90)}</q>`}
          </span>
        </span>
        <span class="when">${time(Date.parse(latest.ts), clock2)}</span>
      </a>
    </li>`;
  });
  const pages = Math.ceil(total / PAGE_SESSIONS);
  return page("Sessions", [
    html`<header class="turn">
      <a href="${feedLink(query)}">← Back to the turns</a>
      <h1>${total > 0 ? count(total, "session") : "No session matches the filters"}</h1>
    </header>`,
    notices(notes),
    total > 0 && html`<section class="card list">
        <ol>
          ${items}
        </ol>
        ${pager(query.page, pages, (to) => linkTo({ ...query, page: to }))}
      </section>`
  ]);
}

// src/surfaces/dashboard/views/story.ts
var OPEN_SESSION = script`
  if (parent !== window) document.querySelector("[data-session]").addEventListener("click", (event) => {
    event.preventDefault();
    const message = { type: "openclaw-plugin-session-open", sessionKey: event.currentTarget.dataset.session };
    parent.postMessage(message, location.origin);
  });
`;
function callItem(call) {
  const look = call.isOk ? "clean" : "flagged";
  const output = html`<pre dir="auto">${call.result}</pre>`;
  return html`<li>
    <p class="meta">
      <span class="badge ${look}"
        >${icon(call.isOk ? "clean" : "error")}${outcomeOfCall(call)}</span
      >
      <span>${call.number}. ${call.tool}</span>
    </p>
    <pre class="args" dir="auto">${call.args}</pre>
    ${call.result && (call.isOk ? html`<details>
            <summary>Output</summary>
            ${output}
          </details>` : output)}
  </li>`;
}
function answerCard(row) {
  const { story } = row;
  if (!story) return false;
  const pieces = markedAnswer(row).map(
    (piece, index) => index % 2 ? html`<mark>${piece}</mark>` : piece
  );
  return html`<section class="card" id="answer">
    <h2>What it answered</h2>
    ${story.ending && html`<p class="muted">No ordinary answer: ${story.ending}.</p>`}
    <p><span class="text" dir="auto">${pieces}</span></p>
  </section>`;
}
function callsCard(row) {
  const { story } = row;
  if (!story) return false;
  const { calls, omitted, remarks } = story;
  return [
    html`<section class="card" id="calls">
      <h2>What it did</h2>
      ${calls.length > 0 ? html`<ol class="calls">
              ${calls.map(callItem)}
            </ol>` : html`<p>${noCallIn(row)}</p>`}
      ${omitted && html`<p class="muted">And ${count(omitted.count, "more call")}: ${text2(omitted.brief)}</p>`}
    </section>`,
    passage("What it said on the way", remarks)
  ];
}

// src/surfaces/dashboard/views/turn.ts
var MAX_FINDINGS = 100;
function dismissalNote(id, { as, note, ts }, timeZone) {
  return html`<p>
      <b>Dismissed as ${as}</b>,
      ${moment(Date.parse(ts) || 0, timeZone)}${note && [": ", text2(note)]}
    </p>
    <p>To take that back, in a terminal or in chat:</p>
    ${command(`openclaw fractal dismiss ${shellWord(id)} --undo`)}
    ${command(`/fractal dismiss ${id} undo`)}`;
}
function howToDismiss(id) {
  const ways = DISMISSED_AS.map((as) => [
    html`<p>As <b>${as}</b>, if ${MEANINGS[as]}. ${EFFECTS[as]}</p>`,
    command(`openclaw fractal dismiss ${shellWord(id)} --as ${as}`),
    command(`/fractal dismiss ${id} ${as}`)
  ]);
  return html`<p>To dismiss this finding, in a terminal or in chat:</p>
    ${ways}
    <p>To say why, add <code>--note "…"</code>, or in chat just your words.</p>`;
}
function findingCard(finding, row, query, timeZone) {
  const {
    id,
    kind,
    claim,
    path,
    quote,
    said,
    support,
    rule,
    overruled,
    fixHint,
    hard,
    recurrenceCount,
    dismissed: dismissal
  } = finding;
  const file = namesFile(finding) && html`<code>${clip(path, 600)}</code>`;
  const source = isByCheck(finding) || !file ? ["the turn", file && [", about ", file]] : file;
  const earlier = namesFile(finding) && recurrenceCount && count(recurrenceCount, "earlier turn");
  const isLater = isLaterOutcome(row);
  const evidence = html`<figure>
    <figcaption>Evidence${!isLater && [" from ", source]}</figcaption>
    <blockquote>${text2(quote)}</blockquote>
  </figure>`;
  const isOpen = stillOpenIn(row).includes(finding);
  const noEvidence = row.forgotten ? "Its evidence was erased." : "No evidence was recorded.";
  return html`<article class="card finding ${!isOpen && "settled"}">
    <p class="meta">
      ${overruled && tag("Overruled")} ${dismissal && tag("Dismissed")}
      ${finding.revised && tag("Sent back")}
      ${hard && html`<span class="badge flagged">Serious</span>`} ${tag(kind)}
      ${support && tag(support)}
      <span>Found by ${clip(finderOf(finding), 100)}</span>
      ${earlier ? html`<span>Also in ${earlier}</span>` : ""}
      <a href="${feedLink(unfiltered(query), { like: id })}"
        >${isLater ? "Others" : "Turns"} like this</a
      >
    </p>
    <h2>${text2(claim || "No claim was recorded")}</h2>
    ${rule && html`<p><b>The rule:</b> ${text2(rule)}</p>`}
    ${said && said !== quote && html`<p><b>The answer said:</b> ${text2(said)}</p>`}
    ${quote ? evidence : !isLater && html`<p class="muted">${noEvidence}</p>`}
    ${fixHint && !overruled && html`<p><b>Suggested fix:</b> ${text2(fixHint)}</p>`}
    <footer>
      ${dismissal ? dismissalNote(id, dismissal, timeZone) : overruled ? html`<p><b>Overruled by the reviewer:</b> ${text2(overruled)}</p>` : isOpen ? howToDismiss(id) : "An erased finding needs no dismissal."}
    </footer>
  </article>`;
}
function doubtCard(doubt) {
  const { check, said, quote } = doubt;
  const record = html`<figure>
    <figcaption>In the record</figcaption>
    <blockquote>${text2(quote ?? "")}</blockquote>
  </figure>`;
  return html`<article class="card finding">
    <p class="meta"><span class="badge doubtful">${WORTH_A_LOOK}</span> ${tag(check)}</p>
    <h2>${text2(phraseOf(doubt))}</h2>
    ${said && html`<p><b>The answer said:</b> ${text2(said)}</p>`}
    ${quote && quote !== said && record}
    <footer>${UNCONFIRMED}</footer>
  </article>`;
}
function facts(row, query) {
  const { usage, queueWaitMs, timeToDockMs, sessionKey } = row;
  const sessionLink = feedLink(unfiltered(query), { session: jobSessionOf(sessionKey) });
  const tokens = usage && `${row.usageEstimated ? "About " : ""}${whole(totalTokens(usage))} (${whole(usage.output)} out, ${whole(usage.cacheRead)} cached)`;
  const values = {
    Session: html`<a href="${sessionLink}">${clip(sessionKey, 300)}</a>`,
    Agent: row.agentId,
    "Agent's model": row.agentModel,
    Trigger: row.trigger,
    Job: row.job?.name,
    Policy: row.policy && html`${policyLines(row).map((line2) => html`<div>${clip(line2, 300)}</div>`)}`,
    Reviewer: verdictOf(row),
    "Reviewed as": row.reviewer && row.reviewer + (row.reviewerReason ? ` (${row.reviewerReason})` : ""),
    "Reviewer's model": row.model,
    Tokens: tokens,
    Cost: costOfRow(row),
    Waited: queueWaitMs === void 0 ? void 0 : duration(queueWaitMs),
    "Reply held": row.heldMs === void 0 ? void 0 : duration(row.heldMs),
    Took: timeToDockMs === void 0 ? void 0 : duration(timeToDockMs),
    [isLaterOutcome(row) ? "Row" : "Run"]: html`<code>${clip(row.parentRunId, 300)}</code>`
  };
  const pairs = Object.entries(values).map(
    ([name, value]) => value && html`<dt>${name}</dt>
        <dd>${typeof value === "string" ? clip(value, 300) : value}</dd>`
  );
  return html`<aside class="card">
    <h2>Details</h2>
    <dl class="facts">${pairs}</dl>
  </aside>`;
}
function caveats(row) {
  const { findings, abstainedFindings = 0 } = row;
  const reason = isTurn(row) ? whyUnreviewed(row) : void 0;
  return [
    ...laterNotes(row).map((note) => ({ text: clip(note, 300) })),
    reason !== void 0 && {
      text: findings.length > 0 ? `Only the checks saw this turn. It was not reviewed: ${clip(reason, 600)}.` : "This turn has no verdict, so nothing here says that it was right."
    },
    row.partial !== void 0 && {
      text: `The record is partial: ${clip(whyPartial(row) ?? "", 300)}. A claim with no call behind it would pass.`
    },
    isUnproven(row) && {
      text: "The reviewer objected to this turn and proved nothing, so it is neither flagged nor cleared."
    },
    shownStatus(row) === CUT_SHORT && {
      text: "The run did not finish. No fault was found in what it did until then."
    },
    abstainedFindings > 0 && {
      text: `The re-check dropped ${count(abstainedFindings, "finding")} whose evidence did not hold.`
    },
    findings.length > MAX_FINDINGS && {
      text: `Only ${MAX_FINDINGS} of ${whole(findings.length)} findings are shown. For all, run:`,
      run: `openclaw fractal show ${shellWord(row.parentRunId)}`
    }
  ].filter((caveat) => caveat !== false);
}
function turnPage(row, query, notes, timeZone) {
  const findings = row.findings.slice(0, MAX_FINDINGS).map((finding) => findingCard(finding, row, query, timeZone));
  const doubts = openDoubts(row).slice(0, MAX_FINDINGS).map(doubtCard);
  const ending = endingOf(row);
  const missing = whyNoStory(row);
  const conversation = row.link && html`<a href="${new URL(row.link).pathname}" data-session="${jobSessionOf(row.sessionKey)}"
        >Open the conversation</a
      >${OPEN_SESSION.element}`;
  const none = "No finding was proven. That is not proof that the work is right.";
  const leads = leadsOf(row).map(
    ({ label, runId }) => html`<a href="${linkTo({ ...query, run: runId })}">${label}</a>`
  );
  const isLater = isLaterOutcome(row);
  const back = query.view === "jobs" ? linkTo({ ...query, run: void 0 }) : feedLink(query, { page: query.page });
  return page(isLater ? LATER : "Turn", [
    html`<header class="turn">
      <a href="${back}">← Back to the ${query.view === "jobs" ? "jobs" : "turns"}</a>
      <h1 dir="auto">${clip(summaryOf(row), 600)}</h1>
      <p class="meta">
        ${badge(row)} ${isLater && tag(LATER)} ${ending && tag(ending)}
        <span>${moment(Date.parse(row.ts), timeZone)}</span> ${conversation} ${leads}
        ${row.linkNote && html`<span>${row.linkNote}</span>`}
        <a href="${linkTo(query)}">Refresh</a>
      </p>
    </header>`,
    html`<div class="columns">
      <div class="stack">
        ${notices([...caveats(row), ...notes])}
        ${passage("What was asked", row.story?.ask ?? row.ask)} ${answerCard(row)} ${callsCard(row)}
        ${missing && html`<p class="muted">${missing}</p>`}
        ${passage("What the reviewer says is true", row.truth)}
        ${passage("What was done about it", correctionOf(row))} ${findings} ${doubts}
        ${findings.length === 0 && !isLater && !whyUnreviewed(row) && passage("Findings", none)}
        ${passage("The reviewer's reasoning", row.reasoning)}
      </div>
      ${facts(row, query)}
    </div>`
  ]);
}

// src/surfaces/dashboard/respond.ts
var MAX_WAITING_REQUESTS = 16;
var HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": [
    "default-src 'none'",
    `style-src 'sha256-${hash("sha256", STYLE.code, "base64")}'`,
    `script-src 'sha256-${hash("sha256", OPEN_SESSION.code, "base64")}'`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'"
  ].join("; "),
  "Cache-Control": "no-store",
  Allow: "GET, HEAD"
};
var reply = (status, page2) => ({
  status,
  headers: HEADERS,
  body: page2.toString()
});
var oneAtATime = pLimit(1);
async function readReport({ ledger }, query, clock2) {
  const { now } = clock2;
  const period = { having: LISTED, since: sinceOf(query.days, clock2) };
  return {
    totals: tally(await ledger.query("cells", period)),
    spend: await readSpend(ledger, { since: period.since }).catch(() => void 0),
    cards: await readScorecards(ledger, GROUPINGS, period.since, now),
    days: await readDays(ledger, query, clock2),
    repeats: await ledger.query("recurring", period, MAX_GROUPS),
    feed: await readFeed(ledger, await dismissalsOrNone(ledger.dir), query, clock2)
  };
}
async function overview(service, query, notes, clock2) {
  const status = await service.status();
  const waiting = service.waiting().length;
  if (waiting > 0) notes.push({ text: turnsWaiting(waiting) });
  const context = { status, config: service.config, query, notes, ...clock2 };
  try {
    return reply(200, overviewPage(context, await readReport(service, query, clock2)));
  } catch (error) {
    if (error instanceof Rebuilding) notes.push({ text: error.message });
    else if (!status.problems.some(({ code }) => code === "ledger-unreadable")) {
      notes.push({
        text: `Cannot read the ledger (${messageOf(error)}). Check the permissions in ${service.ledger.dir}.`
      });
    }
    return reply(error instanceof Rebuilding ? 503 : 500, overviewPage(context));
  }
}
async function sessions({ ledger }, query, notes, clock2) {
  const paging = { limit: PAGE_SESSIONS, offset: (query.page - 1) * PAGE_SESSIONS };
  const found = await ledger.query("sessions", {
    ...filterOf({ ...query, session: void 0 }, clock2),
    ...paging
  });
  return reply(200, sessionsPage(found, query, notes, clock2));
}
var jobs = async (service, query, notes, clock2) => reply(200, jobsPage(await overviewOf(service), query, notes, clock2));
async function turn(service, query, notes, { timeZone }) {
  const { run = "" } = query;
  const isWaiting = service.waiting().some(({ runId }) => runId === run);
  const row = await service.ledger.byRunId(run);
  if (!row && isWaiting) return reply(200, messagePage("No result yet", { text: runWaiting(run) }));
  if (!row) {
    const text3 = `The ledger has no row for the run \u201C${clip(run, 200)}\u201D.`;
    return reply(404, messagePage("No such turn", { text: text3 }));
  }
  await readDismissals(service.ledger.dir).catch(
    (error) => notes.push({
      text: `Cannot read the dismissals (${messageOf(error)}), so every finding shows as open.`
    })
  );
  return reply(200, turnPage(await inFull(service, row), query, notes, timeZone));
}
var RESUMED = {
  text: "This is where you left off.",
  link: { label: "Go to the overview", href: linkTo(HOME) }
};
async function respond({
  method = "GET",
  url = "",
  headers
}, getService, now = Date.now()) {
  if (method !== "GET" && method !== "HEAD") {
    const message = {
      text: "For the commands that change things, run:",
      run: "openclaw fractal --help"
    };
    return reply(405, messagePage("This page is read-only", message));
  }
  const pairs = [...new URLSearchParams(/\?.*/.exec(url)?.[0])].filter(([, value]) => value);
  const { data: asked, error } = Query.safeParse(Object.fromEntries(pairs));
  if (!asked) {
    const faults = error.issues.map(({ path, message }) => `\u201C${path.join(".")}\u201D ${message}.`);
    return reply(400, messagePage("This address is not valid", { text: faults.join(" ") }));
  }
  const unknown = pairs.map(([name]) => name).filter((name) => !Object.hasOwn(Query.shape, name));
  const notes = unknown.length ? [
    {
      text: `Ignored in the address: ${clip(unknown.join(", "), 200)}. This page has no such parameter.`
    }
  ] : [];
  try {
    const service = await getService();
    if (oneAtATime.pendingCount >= MAX_WAITING_REQUESTS) {
      throw new Error("Too many pages are being loaded at once. Try again in a moment.");
    }
    const browser = browserIn(headers?.cookie);
    const viewer = browser && `${browser} ${service.account}`;
    const isBare = pairs.length === unknown.length;
    const query = isBare && viewer && lastPlaceOf(viewer, now) || asked;
    if (linkTo(query) !== linkTo(asked)) notes.push(RESUMED);
    const view = query.run ? turn : query.view ? { sessions, jobs }[query.view] : overview;
    const clock2 = { now, timeZone: zoneOf(service) };
    const page2 = await oneAtATime(
      () => view({ ...service, ledger: service.ledger.failFast }, query, notes, clock2)
    );
    if (!viewer) return { ...page2, headers: { ...page2.headers, "Set-Cookie": newBrowserCookie() } };
    rememberPlace(viewer, page2.status === 404 ? HOME : query, now);
    return page2;
  } catch (failure) {
    return reply(
      failure instanceof Refusal ? 403 : 503,
      messagePage("This page is not available", { text: messageOf(failure) })
    );
  }
}
export {
  MAX_WAITING_REQUESTS,
  respond
};
