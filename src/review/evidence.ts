// The evidence re-check: a finding stands only if its quotes are where it says they are.
import path from "node:path";
import { renderDigest, timeOf } from "../digest/digest.ts";
import { type Evidence, type Observation, type Passage, textOf } from "../digest/evidence.ts";
import { type MaskedFile, maskFile } from "../record/secrets.ts";
import { MASK } from "../secrets/values.ts";
import { readBounded } from "../storage/bounded-read.ts";
import { expandHome } from "../storage/files.ts";
import { type Redact, TURN_PATH } from "../turn/turn.ts";
import { isIn, isSameQuote, isTrivial, plain, withoutLabel } from "./quotes.ts";
import type { ProposedFinding } from "./reply-shape.ts";
import { questionOf } from "./rulings.ts";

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
  /** The finding or doubt of code that it confirms. */
  question?: Observation;
};

export interface Sources {
  evidence: Evidence;
  /** The standing rules that the reviewer was given. */
  rules?: string;
  /** The dismissed findings that it was shown. They are no evidence. */
  lessons?: string;
  workspaceDir?: string;
  redact?: Redact;
}

/** The texts in which a quote may stand, ready for `isIn`. */
function textsOf({ evidence, rules = "" }: Sources) {
  const all = evidence.passages.map((passage) => ({ ...passage, text: plain(passage.text) }));
  const where = (test: (passage: Passage) => boolean) => all.filter(test).map(({ text }) => text);
  const now = evidence.clock ? timeOf(evidence.clock) : "";
  const isAnswer = ({ role, age }: Passage) => role === "answer" && age === 0;
  return {
    answer: where(isAnswer),
    /** What the agent said or wrote in this turn, to anyone. */
    words: where(({ role, age }) => age === 0 && ["answer", "remark", "input"].includes(role)),
    acts: where(({ role, age }) => age === 0 && role !== "ask"),
    record: [...where((passage) => !isAnswer(passage)), plain(rules), plain(now)],
    rules: [plain(rules)],
    /**
     * The whole digest, with our own labels and questions. A quote found only here is not invented,
     * but proves nothing.
     */
    digest: [plain(renderDigest(evidence).replace(/[⟦⟧]/g, " "))],
    isSilent: !textOf(evidence, "answer"),
  };
}
type Texts = ReturnType<typeof textsOf>;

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
  // The quote is only in the unmasked file, so it holds a secret. Store it masked, or else its masked line.
  const line = content.split("\n").find((each) => isIn(quote, [plain(each)])) ?? "";
  const forms = [quote, line].map((form) => redact(form).trim());
  return forms.find((form) => !isTrivial(form) && isIn(form, masked)) ?? MASK;
}

function proveBreach(finding: ProvenFinding, texts: Texts): ProvenFinding | undefined {
  const { rule = "", said = "" } = finding;
  const quote = finding.quote || said;
  if (Buffer.byteLength(rule) <= MIN_RULE_BYTES || !isIn(rule, texts.rules)) return undefined;
  if (!isTrivial(quote) && isIn(quote, texts.acts)) return { ...finding, quote, said: undefined };
  // A rule can be broken by staying silent. There is then no act to quote, so the rule is the quote.
  const isOwed = texts.isSilent && (NO_LINE.test(quote) || isIn(quote, texts.record));
  return isOwed ? { ...finding, quote: rule, said: undefined } : undefined;
}

function prove(
  finding: ProposedFinding,
  texts: Texts,
  file?: NamedFile,
): ProvenFinding | undefined {
  const quote = withoutLabel(finding.quote ?? finding.evidence ?? "");
  const words = withoutLabel(finding.said ?? "");
  // For a silent turn, drop a `said` that only describes the silence, such as "(no reply)".
  const said = (texts.isSilent && !isIn(words, texts.words) ? "" : words) || undefined;
  if (!finding.claim) return undefined;
  const proposed = { ...finding, claim: finding.claim, said, quote, path: TURN_PATH };
  if (finding.kind === "rule") return proveBreach(proposed, texts);
  if (said && !isIn(said, texts.words)) return undefined;
  const support = said ? "contradicted" : undefined;
  const proven = { ...proposed, rule: undefined, support } as const;
  if (!isTrivial(quote) && !(said && isSameQuote(quote, said))) {
    const fromFile = file && quoteFromFile(quote, file);
    if (fromFile) return { ...proven, quote: fromFile, path: finding.path ?? "" };
    // With no `said`, the quote may be from the record or from the answer.
    if (isIn(quote, texts.record) || (!said && isIn(quote, texts.answer))) return proven;
  }
  // A quote that is there but proves nothing, such as "17" or one of our labels, counts as none.
  if (!said || !(NO_LINE.test(quote) || isIn(quote, texts.digest))) return undefined;
  const isClaim = !isTrivial(said) || texts.answer.some((text) => isSameQuote(text, said));
  return isClaim ? { ...proven, quote: said, support: "unsupported" } : undefined;
}

/**
 * For a finding that confirms a check's finding or doubt: uses the check's quotes, which need no
 * re-check, where the reviewer's own do not hold.
 */
function withQuestion(
  finding: ProposedFinding,
  proven: ProvenFinding | undefined,
  texts: Texts,
  evidence: Evidence,
): ProvenFinding | undefined {
  const question = questionOf(finding, evidence);
  const given = withoutLabel(finding.quote ?? finding.evidence ?? "");
  const isInvented = !proven && !NO_LINE.test(given) && !isIn(given, texts.digest);
  if (!question || (isInvented && finding.n === undefined)) return proven;
  if (proven && proven.support !== "unsupported") {
    // A sentence that code has faulted may hold a second fault, which another call shows.
    const own = evidence.passages.filter(
      ({ age, call }) => age === 0 && call?.number === question.call,
    );
    const isAnother =
      finding.n === undefined &&
      question.call !== undefined &&
      evidence.findings.includes(question) &&
      !isIn(
        given,
        own.map(({ text }) => plain(text)),
      );
    return isAnother ? proven : { ...proven, question };
  }
  const { kind, claim, said, quote, support, fixHint } = question;
  return {
    ...finding,
    kind: finding.kind || kind,
    claim: finding.claim ?? claim,
    said: proven?.said ?? said,
    fix_hint: finding.fix_hint ?? fixHint,
    rule: undefined,
    path: TURN_PATH,
    quote,
    support,
    question,
  };
}

/**
 * Keeps the findings each of whose quotes is where it must be: in the answer, the record, a file or the
 * rules. `redactors` mask the secrets of the files that were named, which the reviewer's words may repeat.
 */
export async function recheckFindings(
  proposed: ProposedFinding[],
  sources: Sources,
): Promise<{ findings: ProvenFinding[]; abstained: number; redactors: Redact[] }> {
  const texts = textsOf(sources);
  const first = proposed.slice(0, MAX_FINDINGS);
  const files = await readNamed(first, sources);
  const findings = first.flatMap((each) => {
    const proven = prove(each, texts, files.get(each.path));
    return withQuestion(each, proven, texts, sources.evidence) ?? [];
  });
  const redactors = [...files.values()].map(({ redact }) => redact);
  return { findings, abstained: proposed.length - findings.length, redactors };
}
