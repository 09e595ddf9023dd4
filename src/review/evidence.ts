import path from "node:path";
import { type Part, passagesOf } from "../digest/passages.ts";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome } from "../storage/files.ts";
import { TURN_PATH } from "../turn/turn.ts";
import { isIn, isSameQuote, isTrivial, plain } from "./quotes.ts";
import type { ProposedFinding } from "./verdict.ts";

const MAX_FINDINGS = 20;
/** How a model says that the record has no line to quote. */
const NO_LINE = /^\W*(?:none|null|n\/a)?\W*$/i;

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
}

/** Gives the digest's text in the parts that are named, ready for `isIn`. */
export function partsOf(digest: string): (...parts: Part[]) => string[] {
  const passages = passagesOf(digest).map(({ part, text }) => ({ part, text: plain(text) }));
  return (...parts) => passages.flatMap(({ part, text }) => (parts.includes(part) ? text : []));
}

/** A quote may open with the label of its line, as long as the turn's own words follow. */
export function withoutLabel(quote: string, digest: string): string {
  const label = /^\s*(⟦[^⟧]*⟧)/.exec(quote);
  return label && digest.includes(label[1] ?? "") ? quote.slice(label[0].length).trim() : quote;
}

async function isInFile(
  quote: string,
  name: string | undefined,
  workspaceDir?: string,
): Promise<boolean> {
  if (!name || name === TURN_PATH) return false;
  const file = expandHome(name);
  if (!path.isAbsolute(file) && !workspaceDir) return false;
  const content = await readBounded(path.resolve(workspaceDir ?? "/", file));
  return content !== undefined && isIn(quote, [plain(content)]);
}

async function prove(
  finding: ProposedFinding,
  sources: Sources,
  textOf: ReturnType<typeof partsOf>,
): Promise<ProvenFinding | undefined> {
  const { claim, kind, rule, ...rest } = finding;
  const quote = withoutLabel(finding.quote ?? "", sources.digest);
  const said = withoutLabel(finding.said ?? "", sources.digest) || undefined;
  if (!claim) return undefined;
  const proven = { ...rest, kind, claim, said, quote, path: TURN_PATH };
  if (kind === "rule") {
    const rules = (sources.rules ?? "").split(/⟦[^⟧]*⟧/).map(plain);
    const isRule = rule !== undefined && Buffer.byteLength(rule) > 4 && isIn(rule, rules);
    const act = [quote, said ?? ""].find(
      (each) => !isTrivial(each) && isIn(each, textOf("answer", "call")),
    );
    return isRule && act ? { ...proven, rule, quote: act, said: undefined } : undefined;
  }
  if (said) {
    const answer = textOf("answer");
    if (!isIn(said, answer)) return undefined;
    if (NO_LINE.test(quote) || isSameQuote(quote, said)) {
      const isWhole = answer.some((text) => isSameQuote(text, said));
      return isWhole || !isTrivial(said)
        ? { ...proven, quote: said, support: "unsupported" }
        : undefined;
    }
  }
  if (isTrivial(quote)) return undefined;
  const support = said ? "contradicted" : undefined;
  if (await isInFile(quote, finding.path, sources.workspaceDir))
    return { ...proven, support, path: finding.path ?? "" };
  // A finding with no `said` is in the original's shape, whose one quote may be from either side.
  const record = [...textOf("call", "page", "context"), ...(said ? [] : textOf("answer"))];
  return isIn(quote, record) ? { ...proven, support } : undefined;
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
