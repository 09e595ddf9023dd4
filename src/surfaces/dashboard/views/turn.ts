import { DISMISSED_AS } from "../../../ledger/dismissals.ts";
import {
  type Doubt,
  isLaterOutcome,
  isTurn,
  isUnproven,
  type Row,
  totalTokens,
} from "../../../ledger/row.ts";
import { isByCheck, namesFile } from "../../../ledger/same-finding.ts";
import { CUT_SHORT, openDoubts, shownStatus } from "../../../ledger/traits.ts";
import { jobSessionOf } from "../../../sessions.ts";
import { correctionOf } from "../../present/corrections.ts";
import { EFFECTS, MEANINGS } from "../../present/dismissing.ts";
import { phraseOf, UNCONFIRMED, WORTH_A_LOOK } from "../../present/doubts.ts";
import { count, duration, moment, whole } from "../../present/figures.ts";
import { LATER, laterNotes, leadsOf } from "../../present/later.ts";
import { policyLines } from "../../present/policy.ts";
import {
  endingOf,
  finderOf,
  stillOpenIn,
  summaryOf,
  verdictOf,
  whyPartial,
  whyUnreviewed,
} from "../../present/rows.ts";
import type { ShownFinding, ShownRow } from "../../present/shown-row.ts";
import { whyNoStory } from "../../present/story.ts";
import { shellWord } from "../../problem.ts";
import { costOfRow } from "../../present/spend.ts";
import { clip, html, type Markup } from "../html.ts";
import { feedLink, linkTo, type Query, unfiltered } from "../query.ts";
import { type Notice, notices, page } from "./page.ts";
import { badge, command, passage, tag, text } from "./parts.ts";
import { answerCard, callsCard, OPEN_SESSION } from "./story.ts";

const MAX_FINDINGS = 100;

function dismissalNote(
  id: string,
  { as, note, ts }: NonNullable<ShownFinding["dismissed"]>,
  timeZone: string,
): Markup {
  return html`<p>
      <b>Dismissed as ${as}</b>,
      ${moment(Date.parse(ts) || 0, timeZone)}${note && [": ", text(note)]}
    </p>
    <p>To take that back, in a terminal or in chat:</p>
    ${command(`openclaw fractal dismiss ${shellWord(id)} --undo`)}
    ${command(`/fractal dismiss ${id} undo`)}`;
}

function howToDismiss(id: string): Markup {
  const ways = DISMISSED_AS.map((as) => [
    html`<p>As <b>${as}</b>, if ${MEANINGS[as]}. ${EFFECTS[as]}</p>`,
    command(`openclaw fractal dismiss ${shellWord(id)} --as ${as}`),
    command(`/fractal dismiss ${id} ${as}`),
  ]);
  return html`<p>To dismiss this finding, in a terminal or in chat:</p>
    ${ways}
    <p>To say why, add <code>--note "…"</code>, or in chat just your words.</p>`;
}

function findingCard(finding: ShownFinding, row: ShownRow, query: Query, timeZone: string): Markup {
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
    dismissed: dismissal,
  } = finding;
  const file = namesFile(finding) && html`<code>${clip(path, 600)}</code>`;
  // A check always quotes the turn, also when it names a file.
  const source = isByCheck(finding) || !file ? ["the turn", file && [", about ", file]] : file;
  // Shown only for a file: in old rows, the count for a turn lumps together all findings of one kind.
  const earlier = namesFile(finding) && recurrenceCount && count(recurrenceCount, "earlier turn");
  const isLater = isLaterOutcome(row);
  const evidence = html`<figure>
    <figcaption>Evidence${!isLater && [" from ", source]}</figcaption>
    <blockquote>${text(quote)}</blockquote>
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
    <h2>${text(claim || "No claim was recorded")}</h2>
    ${rule && html`<p><b>The rule:</b> ${text(rule)}</p>`}
    ${said && said !== quote && html`<p><b>The answer said:</b> ${text(said)}</p>`}
    ${quote ? evidence : !isLater && html`<p class="muted">${noEvidence}</p>`}
    ${fixHint && !overruled && html`<p><b>Suggested fix:</b> ${text(fixHint)}</p>`}
    <footer>
      ${dismissal ? dismissalNote(id, dismissal, timeZone) : overruled ? html`<p><b>Overruled by the reviewer:</b> ${text(overruled)}</p>` : isOpen ? howToDismiss(id) : "An erased finding needs no dismissal."}
    </footer>
  </article>`;
}

function doubtCard(doubt: Doubt): Markup {
  const { check, said, quote } = doubt;
  const record = html`<figure>
    <figcaption>In the record</figcaption>
    <blockquote>${text(quote ?? "")}</blockquote>
  </figure>`;
  return html`<article class="card finding">
    <p class="meta"><span class="badge doubtful">${WORTH_A_LOOK}</span> ${tag(check)}</p>
    <h2>${text(phraseOf(doubt))}</h2>
    ${said && html`<p><b>The answer said:</b> ${text(said)}</p>`}
    ${quote && quote !== said && record}
    <footer>${UNCONFIRMED}</footer>
  </article>`;
}

function facts(row: Row, query: Query): Markup {
  const { usage, queueWaitMs, timeToDockMs, sessionKey } = row;
  const sessionLink = feedLink(unfiltered(query), { session: jobSessionOf(sessionKey) });
  const tokens =
    usage &&
    `${row.usageEstimated ? "About " : ""}${whole(totalTokens(usage))} (${whole(usage.output)} out, ${whole(usage.cacheRead)} cached)`;
  const values: Record<string, Markup | string | undefined> = {
    Session: html`<a href="${sessionLink}">${clip(sessionKey, 300)}</a>`,
    Agent: row.agentId,
    "Agent's model": row.agentModel,
    Trigger: row.trigger,
    Job: row.job?.name,
    Policy:
      row.policy && html`${policyLines(row).map((line) => html`<div>${clip(line, 300)}</div>`)}`,
    Reviewer: verdictOf(row),
    "Reviewed as":
      row.reviewer && row.reviewer + (row.reviewerReason ? ` (${row.reviewerReason})` : ""),
    "Reviewer's model": row.model,
    Tokens: tokens,
    Cost: costOfRow(row),
    Waited: queueWaitMs === undefined ? undefined : duration(queueWaitMs),
    "Reply held": row.heldMs === undefined ? undefined : duration(row.heldMs),
    Took: timeToDockMs === undefined ? undefined : duration(timeToDockMs),
    [isLaterOutcome(row) ? "Row" : "Run"]: html`<code>${clip(row.parentRunId, 300)}</code>`,
  };
  const pairs = Object.entries(values).map(
    ([name, value]) =>
      value &&
      html`<dt>${name}</dt>
        <dd>${typeof value === "string" ? clip(value, 300) : value}</dd>`,
  );
  return html`<aside class="card">
    <h2>Details</h2>
    <dl class="facts">${pairs}</dl>
  </aside>`;
}

/** Notices for a row whose status alone would mislead the reader. */
function caveats(row: Row): Notice[] {
  const { findings, abstainedFindings = 0 } = row;
  const reason = isTurn(row) ? whyUnreviewed(row) : undefined;
  return [
    ...laterNotes(row).map((note) => ({ text: clip(note, 300) })),
    reason !== undefined && {
      text:
        findings.length > 0
          ? `Only the checks saw this turn. It was not reviewed: ${clip(reason, 600)}.`
          : "This turn has no verdict, so nothing here says that it was right.",
    },
    row.partial !== undefined && {
      text: `The record is partial: ${clip(whyPartial(row) ?? "", 300)}. A claim with no call behind it would pass.`,
    },
    isUnproven(row) && {
      text: "The reviewer objected to this turn and proved nothing, so it is neither flagged nor cleared.",
    },
    shownStatus(row) === CUT_SHORT && {
      text: "The run did not finish. No fault was found in what it did until then.",
    },
    abstainedFindings > 0 && {
      text: `The re-check dropped ${count(abstainedFindings, "finding")} whose evidence did not hold.`,
    },
    findings.length > MAX_FINDINGS && {
      text: `Only ${MAX_FINDINGS} of ${whole(findings.length)} findings are shown. For all, run:`,
      run: `openclaw fractal show ${shellWord(row.parentRunId)}`,
    },
  ].filter((caveat) => caveat !== false);
}

export function turnPage(row: ShownRow, query: Query, notes: Notice[], timeZone: string): Markup {
  const findings = row.findings
    .slice(0, MAX_FINDINGS)
    .map((finding) => findingCard(finding, row, query, timeZone));
  const doubts = openDoubts(row).slice(0, MAX_FINDINGS).map(doubtCard);
  const ending = endingOf(row);
  const missing = whyNoStory(row);
  // Only the link's path is used, since the browser may reach the gateway under another host name.
  const conversation =
    row.link &&
    html`<a href="${new URL(row.link).pathname}" data-session="${jobSessionOf(row.sessionKey)}"
        >Open the conversation</a
      >${OPEN_SESSION.element}`;
  const none = "No finding was proven. That is not proof that the work is right.";
  const leads = leadsOf(row).map(
    ({ label, runId }) => html`<a href="${linkTo({ ...query, run: runId })}">${label}</a>`,
  );
  const isLater = isLaterOutcome(row);
  const back =
    query.view === "jobs"
      ? linkTo({ ...query, run: undefined })
      : feedLink(query, { page: query.page });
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
    </div>`,
  ]);
}
