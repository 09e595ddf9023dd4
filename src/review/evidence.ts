import path from "node:path";
import { type Part, passagesOf } from "../digest/passages.ts";
import { type MaskedFile, maskFile } from "../record/secrets.ts";
import { MASK } from "../secrets/values.ts";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome } from "../storage/files.ts";
import { type Redact, TURN_PATH } from "../turn/turn.ts";
import { isIn, isSameQuote, isTrivial, plain } from "./quotes.ts";
import type { ProposedFinding } from "./reply-shape.ts";

const MAX_FINDINGS = 20;
const MIN_RULE_BYTES = 4;
/** As in `app.yml:12`. */
const LINE_NUMBERS = /:\d+(?:[:-]\d+)?$/;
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

type NamedFile = MaskedFile & { content: string };

/** The files that the findings name, by the name that was given. */
async function readNamed(findings: ProposedFinding[], sources: Sources) {
  const { workspaceDir, redact = (text) => text } = sources;
  const files = new Map<string | undefined, NamedFile>();
  for (const name of new Set(findings.map((finding) => finding.path))) {
    if (!name || name === TURN_PATH) continue;
    if (!path.isAbsolute(expandHome(name)) && !workspaceDir) continue;
    const file = path.resolve(workspaceDir ?? "/", expandHome(name).replace(LINE_NUMBERS, ""));
    const content = await readBounded(file);
    if (content !== undefined) files.set(name, { content, ...maskFile([file], content, redact) });
  }
  return files;
}

/** The quote as it may be stored, if it is in the file. What is stored is always text of the masked file. */
function quoteFromFile(quote: string, { content, text, redact }: NamedFile): string | undefined {
  const masked = [plain(text)];
  if (isIn(quote, masked)) return quote;
  if (!isIn(quote, [plain(content)])) return undefined;
  // It holds a secret, or is nothing else. Then its line says which.
  const line = content.split("\n").find((each) => isIn(quote, [plain(each)])) ?? "";
  const forms = [quote, line].map((form) => redact(form).trim());
  return forms.find((form) => !isTrivial(form) && isIn(form, masked)) ?? MASK;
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

function prove(
  finding: ProposedFinding,
  sources: Sources,
  textOf: Parts,
  file: NamedFile | undefined,
): ProvenFinding | undefined {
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
  const fromFile = file && quoteFromFile(quote, file);
  if (fromFile) return { ...proven, support, quote: fromFile, path: finding.path ?? "" };
  // With no `said`, the one quote may be from either side.
  return isIn(quote, said ? record : [...record, ...answer]) ? { ...proven, support } : undefined;
}

/**
 * Keeps the findings each of whose quotes is where it must be: in the answer, the record, a file or the
 * rules. `redactors` mask the secrets of the files that were named, which the reviewer's words may repeat.
 */
export async function recheckFindings(
  proposed: ProposedFinding[],
  sources: Sources,
): Promise<{ findings: ProvenFinding[]; abstained: number; redactors: Redact[] }> {
  const textOf = partsOf(sources.digest);
  const first = proposed.slice(0, MAX_FINDINGS);
  const files = await readNamed(first, sources);
  const findings = first.flatMap(
    (each) => prove(each, sources, textOf, files.get(each.path)) ?? [],
  );
  const redactors = [...files.values()].map(({ redact }) => redact);
  return { findings, abstained: proposed.length - findings.length, redactors };
}
