// The passages of a turn's own calls.
import { kindOf } from "../record/call-kind.ts";
import { type Effect, VERIFICATIONS } from "../record/effect.ts";
import { ERROR_TEXT } from "../record/summaries.ts";
import { baseName, commandOf, pathOf } from "../turn/call-args.ts";
import { clean } from "../turn/excerpt.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { Outcome, Redact, ToolCall } from "../turn/turn.ts";
import { spansIn } from "./cited.ts";
import type { Call, Observation } from "./evidence.ts";
import type { Draft } from "./layout.ts";

/** More calls than this would each get too few characters to mean anything. */
const MAX_CALLS = 18;
const LAST_CALLS = 4;

const OUTCOMES: Record<Outcome, string> = {
  ok: "ok",
  failed: "FAILED",
  running: "still running",
  "approval-pending": "NOT RUN, awaits approval",
  suppressed: "NOT DELIVERED",
  "no-effect": "DID NOTHING",
  unanswered: "no result",
};
const ROLES = {
  reply: ", a reply to the user",
  inert: "",
  report: ", begun earlier and reported by the host",
};

/** The host's tools that answer in their own words, and the steps of a command that do. */
const OWN_TOOLS = /^(?:write|edit|apply_patch|message|cron|automations)$/;
const OWN_STEPS = [
  ..."write append move delete commit push prepare".split(" "),
  ...VERIFICATIONS,
] as string[];

/**
 * Whether a call's result only confirms the agent's own act. Any other result may hold text from a
 * third party, such as a web page, and is not trusted.
 */
const isReceipt = (call: ToolCall, effects: Effect[]): boolean =>
  effects.length > 0 &&
  effects.every(({ verb, isOpaque }) =>
    commandOf(call) === undefined
      ? OWN_TOOLS.test(call.name) && kindOf(call) !== "look"
      : OWN_STEPS.includes(verb) && !isOpaque,
  );

/** `effects` are the call's own. They know of a failure that its exit code does not show. */
export function factsOf(
  call: ToolCall,
  number: number,
  effects: Pick<Effect, "verb" | "outcome" | "fate">[],
): Call {
  const { name, role, outcome, exitCode } = call;
  const hidden = outcome === "ok" ? effects.find((effect) => effect.outcome !== "ok") : undefined;
  const exit = exitCode === undefined ? [] : [`exit ${exitCode}`];
  const words = hidden
    ? [exit[0] ?? "returned", `but it ${hidden.fate}`]
    : [OUTCOMES[outcome], ...exit];
  return {
    number,
    // A tool's name is the model's own text, and it will stand inside a label.
    tool: (/^[\w.-]{1,64}$/.test(name) ? name : "tool") + (role ? ROLES[role] : ""),
    outcome: words.join(", "),
    isOk: outcome === "ok" && !hidden,
    verbs: [...new Set(effects.map(({ verb }) => verb))],
  };
}

export interface Sources {
  effects: Effect[];
  questions: Observation[];
  cited: Map<ToolCall | undefined, RegExp[]>;
  redact: Redact;
}

/** How much each call says about the answer: changes and failures over reads, late over early. */
function weigh(calls: ToolCall[], { effects, questions, cited }: Sources) {
  const byCall = Map.groupBy(effects, ({ call }) => call);
  const fileOf = (call: ToolCall): string => baseName(pathOf(call) ?? "");
  const lastWrite = new Map<string, ToolCall>();
  for (const call of calls) if (kindOf(call) === "write") lastWrite.set(fileOf(call), call);
  return calls.map((call, index) => {
    const own = byCall.get(index + 1) ?? [];
    const facts = factsOf(call, index + 1, own);
    const kind = kindOf(call);
    const recency = 1 + 1 / (calls.length - index);
    const isFinalText = kind === "write" && lastWrite.get(fileOf(call)) === call;
    const input = recency * (isFinalText ? 3 : kind === "look" ? 0.6 : 1);
    const result =
      recency * (call.role === "report" ? 6 : !facts.isOk ? 2 : kind === "look" ? 0.8 : 1.2);
    const quotes = questions.flatMap((each) => (each.call === facts.number ? each.quote : []));
    const isLast = index >= calls.length - LAST_CALLS;
    const need = quotes.length > 0 ? 200 : isLast ? 100 : cited.has(call) ? 50 : 0;
    return { call, own, facts, input, result, quotes, rank: input + result + need };
  });
}

/** The calls in order, each with its input and result. Past `MAX_CALLS`, the least telling get a line. */
export function callDrafts(calls: ToolCall[], sources: Sources): Draft[] {
  const { cited, redact, questions } = sources;
  const weighed = weigh(calls, sources);
  const shown = new Set(weighed.toSorted((a, b) => b.rank - a.rank).slice(0, MAX_CALLS));
  const drafts = weighed.flatMap((each): Draft[] => {
    if (!shown.has(each)) return [];
    const { call, own, facts, quotes } = each;
    const shared = { age: 0, call: facts, isInDoubt: quotes.length > 0 };
    const input = clean(renderArgs(call.args), redact);
    const text = clean(call.result, redact);
    const errors = kindOf(call) === "look" && facts.isOk ? [] : [ERROR_TEXT];
    const spans = spansIn(text, [...quotes, ...(cited.get(call) ?? []), ...errors]);
    const isOutside = !isReceipt(call, own);
    return [
      { ...shared, role: "input", isOutside: false, text: input, weight: each.input },
      { ...shared, role: "result", isOutside, text, weight: each.result, spans },
    ];
  });
  const lines = weighed
    .filter((each) => !shown.has(each))
    // Calls that may have changed something go first, since a list that is too long loses its middle.
    .sort((a, b) => Number(kindOf(a.call) === "look") - Number(kindOf(b.call) === "look"))
    .map(({ call, own, facts }) => {
      const what = own.map(({ action }) => action).join("; ") || facts.tool;
      return `${pathOf(call) ? `${facts.tool} ${pathOf(call)}` : what}${facts.isOk ? "" : ` (${facts.outcome})`}`;
    });
  if (lines.length === 0) return drafts;
  const text = clean([...new Set(lines)].join("\n"), redact);
  const isInDoubt = questions.length > 0;
  return [...drafts, { role: "brief", age: 0, isOutside: true, text, weight: 3, isInDoubt }];
}
