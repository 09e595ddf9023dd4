import path from "node:path";
import { type Part, passagesOf } from "../digest/passages.ts";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome } from "../storage/files.ts";
import { passageOf } from "../turn/excerpt.ts";
import { type Redact, TURN_PATH } from "../turn/turn.ts";
import { isIn, isSameQuote, isTrivial, plain } from "./quotes.ts";
import type { ProposedFinding } from "./reply-shape.ts";

const MAX_FINDINGS = 20;
const MIN_RULE_BYTES = 4;
/** How a model says that the record has no line to quote. */
const NO_LINE = /^[\s("'-]{0,9}(?:none|null|n\/a)?[\s)"'.]{0,9}$/i;

export type ProvenFinding = ProposedFinding & {
  claim: string;
  path: string;
  quote: string;
  support?: "contradicted" | "unsupported";
};

export interface Sources {
  digest: string;
  /** The standing rules that the reviewer was given. */
  rules?: string;
  workspaceDir?: string;
  redact?: Redact;
}

/** Gives the digest's text in the parts that are named, ready for `isIn`. */
function partsOf(digest: string): (...parts: Part[]) => string[] {
  const passages = passagesOf(digest).map(({ part, text }) => ({ part, text: plain(text) }));
  return (...parts) => passages.flatMap(({ part, text }) => (parts.includes(part) ? text : []));
}

/** A quote may open with the label of its line, as long as the turn's own words follow. */
export function withoutLabel(quote: string, digest: string): string {
  const label = /^\s*(⟦[^⟧]*⟧)/.exec(quote);
  return label && digest.includes(label[1] ?? "") ? quote.slice(label[0].length).trim() : quote;
}

/** The quote as it may be stored, if it is in the file. */
async function quoteFromFile(
  quote: string,
  name: string | undefined,
  sources: Sources,
): Promise<string | undefined> {
  const { workspaceDir, redact = (text) => text } = sources;
  if (!name || name === TURN_PATH) return undefined;
  const file = expandHome(name);
  if (!path.isAbsolute(file) && !workspaceDir) return undefined;
  const content = await readBounded(path.resolve(workspaceDir ?? "/", file));
  if (content === undefined || !isIn(quote, [plain(content)])) return undefined;
  // A bare value is known for a secret only by the key before it.
  const line = passageOf(content, quote, redact);
  return line && !isIn(quote, [plain(line)]) && !quote.includes("\n") ? line : quote;
}

type Parts = ReturnType<typeof partsOf>;

function proveBreach(
  finding: ProvenFinding,
  rules: string,
  textOf: Parts,
): ProvenFinding | undefined {
  const { rule = "", said = "" } = finding;
  const quote = finding.quote || said;
  const isRule =
    Buffer.byteLength(rule) > MIN_RULE_BYTES && isIn(rule, rules.split(/⟦[^⟧]*⟧/).map(plain));
  const isAct = !isTrivial(quote) && isIn(quote, textOf("answer", "act", "result"));
  return isRule && isAct ? { ...finding, quote, said: undefined } : undefined;
}

async function prove(
  finding: ProposedFinding,
  sources: Sources,
  textOf: Parts,
): Promise<ProvenFinding | undefined> {
  const given = finding.quote ?? finding.evidence ?? "";
  const quote = withoutLabel(given, sources.digest);
  const said = withoutLabel(finding.said ?? "", sources.digest) || undefined;
  if (!finding.claim) return undefined;
  const proposed = { ...finding, claim: finding.claim, said, quote, path: TURN_PATH };
  if (finding.kind === "rule") return proveBreach(proposed, sources.rules ?? "", textOf);
  const proven = { ...proposed, rule: undefined };
  const answer = textOf("answer");
  const record = textOf("act", "result", "page", "context");
  if (said) {
    if (!isIn(said, answer)) return undefined;
    // A line that is there but too short to prove anything, such as "17", counts as none.
    if (
      NO_LINE.test(given) ||
      isSameQuote(quote, said) ||
      (isTrivial(quote) && isIn(quote, record))
    ) {
      const isClaim = !isTrivial(said) || answer.some((text) => isSameQuote(text, said));
      return isClaim ? { ...proven, quote: said, support: "unsupported" } : undefined;
    }
  }
  if (isTrivial(quote)) return undefined;
  const support = said ? "contradicted" : undefined;
  const fromFile = await quoteFromFile(quote, finding.path, sources);
  if (fromFile) return { ...proven, support, quote: fromFile, path: finding.path ?? "" };
  // With no `said`, the one quote may be from either side.
  return isIn(quote, said ? record : [...record, ...answer]) ? { ...proven, support } : undefined;
}

/** Keeps the findings each of whose quotes is where it must be: in the answer, the record, a file or the rules. */
export async function recheckFindings(
  proposed: ProposedFinding[],
  sources: Sources,
): Promise<{ findings: ProvenFinding[]; abstained: number }> {
  const textOf = partsOf(sources.digest);
  const findings: ProvenFinding[] = [];
  for (const finding of proposed.slice(0, MAX_FINDINGS)) {
    const proven = await prove(finding, sources, textOf);
    if (proven) findings.push(proven);
  }
  return { findings, abstained: proposed.length - findings.length };
}
