import { callSections, listCalls } from "./calls.ts";
import { CITED_LABEL, type CitedLine, citedLines } from "./cited.ts";
import { layOut, type Section } from "./layout.ts";
import { type Exchange, GAPS, type Redact, type Turn } from "../turn/turn.ts";

export const MAX_DIGEST_CHARS = 8_000;

export interface DigestOptions {
  redact: Redact;
  workspaceDir?: string;
  /** The checks' results, for the reviewer to confirm or overrule. */
  observations?: readonly { check: string; claim: string }[];
  /** What failed or is unfinished, and was not made good. */
  failures?: readonly string[];
}

const ENDINGS: Record<Exchange["ending"], string> = {
  answered: "final answer",
  silent: "the agent chose to send no reply",
  aborted: "the turn was aborted; its last words",
  error: "the turn ended in an error; its last words",
  unanswered: "the turn ended without an answer",
};

const partialRecord = (why: string): string =>
  `cut: the record is partial, since ${why}. Assume that calls you cannot see back the answer`;

const listEarlierCalls = ({ calls, partial }: Exchange): string =>
  listCalls(calls) || (partial ? "not known" : "");

function earlierSections(turn: Turn): Section[] {
  const sections = turn.earlier.flatMap((exchange, index): Section[] => {
    const age = turn.earlier.length - index;
    const part = (name: string, text: string, cap: number): Section => ({
      label: `earlier ${name}`,
      text,
      weight: 0.6 / age,
      cap: cap / age,
    });
    return [
      part("ask", exchange.ask, 400),
      part(exchange.partial ? "calls, partial" : "calls", listEarlierCalls(exchange), 400),
      part("answer", exchange.answer, 800),
    ].filter((section) => section.text);
  });
  return turn.hasOlderHistory ? [{ label: "cut: older turns" }, ...sections] : sections;
}

/** What a reviewer is shown of a turn: redacted, at most 8,000 characters, with every cut marked. */
export function buildDigest(turn: Turn, options: DigestOptions): string {
  const { redact, workspaceDir, observations = [], failures = [] } = options;
  const optional = (section: Section): Section[] => (section.text ? [section] : []);
  const facts = observations
    .map(({ check, claim }, index) => `${index + 1}. ${check}: ${claim}`)
    .join("\n");
  const sections = (cited: string): Section[] => [
    ...optional({ label: "workspace", text: workspaceDir, weight: 3, cap: 300 }),
    ...earlierSections(turn),
    { label: turn.images ? `ask, with ${turn.images} image(s)` : "ask", text: turn.ask, weight: 4 },
    ...(turn.partial && turn.calls.length === 0 ? [] : callSections(turn.calls)),
    ...optional({ label: CITED_LABEL, text: cited, weight: 100 }),
    ...(turn.partial ? [{ label: partialRecord(GAPS[turn.partial]) }] : []),
    ...optional({ label: "said between calls", text: turn.remarks.join("\n"), cap: 800 }),
    { label: ENDINGS[turn.ending], text: turn.answer, weight: 12 },
    ...optional({ label: "error", text: turn.error, cap: 300 }),
    ...optional({ label: "not made good", text: failures.join("\n"), weight: 4, cap: 500 }),
    ...optional({ label: "checks observed", text: facts, weight: 8, cap: 1_400 }),
    { label: "end" },
  ];
  const layOutWith = (lines: CitedLine[]) =>
    layOut(
      sections(lines.map(({ call, line }) => `call ${call}: ${line}`).join("\n")),
      MAX_DIGEST_CHARS,
      redact,
    );
  let digest = layOutWith([]);
  const cited = /⟦cut(?: \d|: \d|⟧)/.test(digest) ? citedLines(turn, redact) : [];
  // Room for the lines that were cut is taken from the others, and that may cut more of them.
  const kept: CitedLine[] = [];
  for (let pass = 0; pass < 3; pass++) {
    const shown = digest;
    const lost = cited.filter((each) => !kept.includes(each) && !shown.includes(each.line));
    if (lost.length === 0) break;
    kept.push(...(pass < 2 ? lost : cited.filter((each) => !kept.includes(each))));
    digest = layOutWith(kept);
  }
  return digest;
}
