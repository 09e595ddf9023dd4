import type { StoryCall } from "../../../digest/story.ts";
import { count } from "../../present/figures.ts";
import type { ShownRow } from "../../present/shown-row.ts";
import { markedAnswer, noCallIn, outcomeOfCall } from "../../present/story.ts";
import { type Content, html, type Markup, script } from "../html.ts";
import { icon, passage, text } from "./parts.ts";

/** A frame may not leave its sandbox, so it asks the Control UI to open the conversation. */
export const OPEN_SESSION = script`
  if (parent !== window) document.querySelector("[data-session]").addEventListener("click", (event) => {
    event.preventDefault();
    const message = { type: "openclaw-plugin-session-open", sessionKey: event.currentTarget.dataset.session };
    parent.postMessage(message, location.origin);
  });
`;

/** The output of a call that went well stays folded. */
function callItem(call: StoryCall): Markup {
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
    ${
      call.result &&
      (call.isOk
        ? html`<details>
            <summary>Output</summary>
            ${output}
          </details>`
        : output)
    }
  </li>`;
}

export function answerCard(row: ShownRow): Content {
  const { story } = row;
  if (!story) return false;
  const pieces = markedAnswer(row).map((piece, index) =>
    index % 2 ? html`<mark>${piece}</mark>` : piece,
  );
  return html`<section class="card" id="answer">
    <h2>What it answered</h2>
    ${story.ending && html`<p class="muted">No ordinary answer: ${story.ending}.</p>`}
    <p><span class="text" dir="auto">${pieces}</span></p>
  </section>`;
}

export function callsCard(row: ShownRow): Content {
  const { story } = row;
  if (!story) return false;
  const { calls, omitted, remarks } = story;
  return [
    html`<section class="card" id="calls">
      <h2>What it did</h2>
      ${
        calls.length > 0
          ? html`<ol class="calls">
              ${calls.map(callItem)}
            </ol>`
          : html`<p>${noCallIn(row)}</p>`
      }
      ${omitted && html`<p class="muted">And ${count(omitted.count, "more call")}: ${text(omitted.brief)}</p>`}
    </section>`,
    passage("What it said on the way", remarks),
  ];
}
